-- What an object's __len__ gave, which may not be negative.
function sized(size)
  if size < 0 then fail(ValueError, "__len__() should return >= 0") end
  return size
end
