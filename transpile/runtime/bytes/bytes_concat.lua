-- a + b
function bytes_concat(a, b)
  return a .. b:sub(2)
end
