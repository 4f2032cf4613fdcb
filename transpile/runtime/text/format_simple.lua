-- format(x, text) for a number, a bool or a str.
do
  local function format_str(x, spec, name)
    if spec.code ~= "" and spec.code ~= "s" then unknown_format_code(spec.code, name) end
    local refused = spec.sign == " " and "Space"
      or spec.sign ~= "" and "Sign"
      or spec.no_minus_zero and "Negative zero coercion (z)"
      or spec.alternate and "Alternate form (#)"
      or spec.align == "=" and "'=' alignment"
    if refused then fail(ValueError, refused .. " not allowed in string format specifier") end
    if spec.precision then x = str_slice(x, 0, spec.precision) end
    return aligned("", x, spec.width, spec.align or "<", spec.fill)
  end

  function format_simple(x, text)
    if text == "" then
      if type(x) == "boolean" then return x and "True" or "False" end
      return type(x) == "string" and x or float_text(x)
    end
    if math.type(x) == "integer" and text:find("^0?[1-9]?d$") then return ("%" .. text):format(x) end
    if math.type(x) == "float" and x == x and text:find("^%.%df$") then return ("%" .. text):format(x) end
    local name = kind_of(x)
    local spec = format_spec(text)
      or fail(ValueError, "Invalid format specifier '" .. text .. "' for object of type '" .. name .. "'")
    if spec.group then
      local code = spec.code == "" and name == "str" and "s" or spec.code
      if not code:find(spec.group == "_" and "^[deEfFgG%%boxX]?$" or "^[deEfFgG%%]?$") then
        fail(ValueError, "Cannot specify '" .. spec.group .. "' with '" .. code .. "'.")
      end
    end
    return (name == "str" and format_str or format_number)(plain(x), spec, name)
  end
end
