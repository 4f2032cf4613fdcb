-- math.floor(x)
function math_floor(x)
  if type(x) == "table" then
    if getmetatable(x).__floor__ then return x:__floor__() end
    x = x:__float__()
  end
  return math.tointeger(x // 1) or whole(x)
end
