-- float(x)
function float_from(x)
  if type(x) == "number" then return x * 1.0 end
  if type(x) == "string" then return float_parse(x) end
  if x == ABSENT then return 0.0 end
  local meta = class_of(x)
  local method = meta.__float__ or meta.__index__
  if method then return method(x) * 1.0 end
  if plain(x) ~= x then return float_from(plain(x)) end
  fail(TypeError, "float() argument must be a string or a real number, not '" .. type_name(x) .. "'")
end
