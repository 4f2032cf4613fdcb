-- repr() of a function, or nil if the program keeps no name for it.
function function_text(f)
  local known = function_names[f]
  if not known or known.copy then return nil end
  if known.kind == "type" then return "<class '" .. known.module .. known.name .. "'>" end
  if known.kind == "builtin_function_or_method" then return "<built-in function " .. known.name .. ">" end
  return ("<%s %s at %p>"):format(known.kind, known.name, f)
end
