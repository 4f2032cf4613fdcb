-- A yield whose value is used, or that an exception may be thrown into.
function suspend(item)
  local _, sent, marker, thrown = yield(item)
  if marker == in_flight then raise(thrown) end
  return sent
end
