-- format(x, spec)
function format(x, spec)
  local meta, kind = class_of(x), kind_of(x)
  if type(spec) == "table" then spec = spec.value end -- a member of a StrEnum
  if meta.__format__ then return meta.__format__(x, spec or "") end
  if meta.__mixed and not meta.__str__ then return format(x.value, spec) end
  if not spec or spec == "" then return str(x) end
  if meta.__mixed then return format_simple(x.value, spec) end
  if kind == "enum" then return format_simple(str(x), spec) end
  if kind == "int" or kind == "float" or kind == "str" or kind == "bool" then return format_simple(x, spec) end
  fail(TypeError, "unsupported format string passed to " .. type_name(x) .. ".__format__")
end
