-- math.ceil(x)
function math_ceil(x)
  if type(x) == "table" then
    if getmetatable(x).__ceil__ then return x:__ceil__() end
    x = x:__float__()
  end
  return whole(math.ceil(x))
end
