-- Whether a sequence pattern applies: to a list, a tuple, a range or a deque.
function is_sequence(x)
  local meta = type(x) == "table" and getmetatable(x)
  return meta and meta.__sequence and meta.__kind ~= "bytearray" or false
end
