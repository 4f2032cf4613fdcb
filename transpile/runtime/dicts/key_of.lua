-- The Lua key for a Python key: values that Python finds equal get the same one. An object whose class decides
-- that, or that may change, has a key only within one dict; with no dict given, this is nil for it.
do
  local number_type, has_probed = math.type, false

  local function joined(prefix, items)
    for i = 0, items.n - 1 do
      local item = items[i]
      if number_type(item) ~= "integer" then
        item = key_of(item)
        if not item then return nil end
        item = key_part(item)
      end
      prefix = prefix .. item .. ","
    end
    return prefix
  end

  local function compared(x, dict, meta)
    if not dict then return nil end
    has_probed = true
    local is_record = meta.__hashed and not (meta.__eq__ or meta.__hash__)
    local hashed = is_record and joined("", hashed_fields(x)) or hash(x)
    return probe(dict, x, tostring(hashed))
  end

  function key_of(x, dict, is_sought)
    if has_probed and dict and dict[ORDER].chains then -- a built-in value may equal one of its objects
      local own = key_of(x)
      if own then return dict[own] == nil and probe(dict, x, tostring(hash(x)), true) or own end
    end
    local meta = getmetatable(x)
    if meta == Tuple and x.n == 2 then
      local a, b = x[0], x[1]
      if number_type(a) == "integer" and number_type(b) == "integer" then return "\xFE" .. a .. "," .. b .. "," end
    elseif type(x) ~= "table" then
      if x == nil then return NONE end
      if x ~= x then return "\xFA" .. string.pack("n", x) end
      return x == true and 1 or x or 0
    end
    if not meta then return x end
    if meta.__mixed then return x.value end
    if meta.__hash__ then return compared(x, dict, meta) end
    if meta.__kind == "tuple" then return not meta.__eq__ and joined("\xFE", x) or compared(x, dict, meta) end
    if meta.__key then return meta.__key(x) or compared(x, dict, meta) end
    if meta.__hashed then
      local is_fixed = meta.__hashed == true and not meta.__eq__
      return is_fixed and joined(("\xFD%p,"):format(meta), compared_fields(x)) or compared(x, dict, meta)
    end
    if not (meta.__eq__ or meta.__compared or meta.__sequence or meta.__keyed) then return x end
    if is_sought and meta.__kind == "set" then return key_of(frozenset_from(x), dict) end
    fail(TypeError, "unhashable type: '" .. type_name(x) .. "'")
  end
end
