-- The work of str.format: `values` is a tuple, and `named` a mapping or nil.
do
  local conversions = { r = repr, s = str, a = ascii }

  local function attribute(value, name)
    local meta = class_of(value)
    for i, field in ipairs(meta.__fields or {}) do
      if field == name then return value[i - 1] end
    end
    local found = nil
    if meta.__name and not meta.__sequence then found = value[name] end
    if found == nil or type(found) == "function" then
      fail(NotImplementedError, "a template can only name fields that hold a value: use an f-string for ." .. name)
    end
    return found
  end

  local function argument(first, state)
    if first:find("%D") then return getitem(state.named or dict_new(), first) end
    local is_automatic = first == ""
    if state.is_automatic == not is_automatic then
      local modes = { [true] = "automatic field numbering", [false] = "manual field specification" }
      fail(ValueError, "cannot switch from " .. modes[not is_automatic] .. " to " .. modes[is_automatic])
    end
    local index = tonumber(first) or state.used
    state.is_automatic, state.used = is_automatic, state.used + 1
    if not state.values then fail(ValueError, "Format string contains positional fields") end
    if index >= state.values.n then
      fail(IndexError, "Replacement index " .. index .. " out of range for positional args tuple")
    end
    return state.values[index]
  end

  local fill

  local function replacement(field, state)
    local first, rest = field:match("^([^.[!:]*)(.*)$")
    local value = argument(first, state)
    while rest:find("^[.[]") do
      local name, after = rest:match("^%.([^.[!:]*)(.*)$")
      if name then
        value, rest = attribute(value, name), after
      else
        name, rest = rest:match("^%[(.-)%](.*)$")
        if not name then fail(ValueError, "expected '}' before end of string") end
        value = getitem(value, name:find("^%d+$") and tonumber(name) or name)
      end
    end
    local letter, after = rest:match("^!(.)(.*)$")
    if not (after or rest):find("^:") and (after or rest) ~= "" then
      fail(ValueError, "expected ':' after conversion specifier")
    end
    if letter then
      value = (conversions[letter] or fail(ValueError, "Unknown conversion specifier " .. letter))(value)
    end
    return format(value, fill((after or rest):sub(2), state))
  end

  function fill(template, state)
    local parts, from = {}, 1
    while true do
      local position, _, brace = template:find("([{}])", from)
      if not position then return table.concat(parts) .. template:sub(from) end
      local before, field = template:sub(from, position - 1), template:match("^%b{}", position)
      if template:sub(position + 1, position + 1) == brace then
        parts[#parts + 1], from = before .. brace, position + 2
      elseif field then
        parts[#parts + 1], from = before .. replacement(field:sub(2, -2), state), position + #field
      elseif brace == "}" or position == #template then
        fail(ValueError, "Single '" .. brace .. "' encountered in format string")
      elseif template:find(":", position) then
        fail(ValueError, "unmatched '{' in format spec")
      else
        fail(ValueError, "expected '}' before end of string")
      end
    end
  end

  function fill_template(template, values, named)
    return fill(template, { values = values, named = named, used = 0 })
  end
end
