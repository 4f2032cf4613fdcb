-- data[i]. A bytes is a Lua string that starts with \xFF, which no UTF-8 has.
function bytes_index(data, i)
  if i >= 0 then return data:byte(i + 2) or fail(IndexError, "index out of range") end
  return -i < #data and data:byte(i) or fail(IndexError, "index out of range")
end
