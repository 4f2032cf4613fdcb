-- math.trunc(x)
function math_trunc(x)
  if type(x) == "table" then return x:__trunc__() end
  return whole(x < 0 and math.ceil(x) or math.floor(x))
end
