-- math.floor(x)
function math_floor(x)
  if type(x) == "table" then return x:__floor__() end
  return math.tointeger(x // 1) or whole(x)
end
