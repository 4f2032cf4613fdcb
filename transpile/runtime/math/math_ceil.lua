-- math.ceil(x)
function math_ceil(x)
  if type(x) == "table" then return x:__ceil__() end
  return whole(math.ceil(x))
end
