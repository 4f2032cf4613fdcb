-- The Lua key for a Python key: values that Python finds equal get the same one.
do
  local number_type = math.type

  local function joined(prefix, items)
    for i = 0, items.n - 1 do
      local item = items[i]
      prefix = prefix .. (number_type(item) == "integer" and item or key_part(key_of(item))) .. ","
    end
    return prefix
  end

  function key_of(x)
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
    if meta.__kind == "tuple" and not meta.__eq__ then return joined("\xFE", x) end
    if meta.__key then return meta.__key(x) end
    if meta.__mixed then return x.value end
    if meta.__eq__ or meta.__compared then
      if meta.__hashed and not meta.__eq__ then return joined(("\xFD%p,"):format(meta), compared_fields(x)) end
      if meta.__hash__ then return representative(x, meta.__hash__(x)) end
      if meta.__hashed then return representative(x, joined("", compared_fields(x))) end
    elseif not meta.__sequence and not meta.__keyed then
      return x
    end
    fail(TypeError, "unhashable type: '" .. type_name(x) .. "'")
  end
end
