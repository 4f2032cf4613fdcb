-- isinstance() for one class.
function isinstance(x, wanted)
  local meta = type(x) == "table" and getmetatable(x)
  while meta do
    if meta == wanted then return true end
    meta = meta.__base
  end
  return false
end
