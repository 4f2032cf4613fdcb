-- type(x)
function type_of(x)
  local meta = type(x) == "table" and getmetatable(x)
  if meta and (meta.__class or meta.__fields) then return meta end
  return built_in_type(type_name(x))
end
