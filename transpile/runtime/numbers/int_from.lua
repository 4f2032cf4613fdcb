-- int(x) and int(text, base)
function int_from(x, base)
  if type(x) == "number" then return whole(x < 0 and math.ceil(x) or math.floor(x)) end
  if type(x) == "string" then return int_parse(x, base or 10) end
  if x == ABSENT then return 0 end
  local meta = class_of(x)
  local method = meta.__int__ or meta.__index__ or meta.__trunc__
  if method then return method(x) end
  if meta.__bytes__ then return int_parse(meta.__bytes__(x), base or 10) end
  if plain(x) ~= x then return int_from(plain(x), base) end
  fail(TypeError, "int() argument must be a string, a bytes-like object or a real number, not '" .. type_name(x) .. "'")
end
