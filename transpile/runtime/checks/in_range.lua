-- In a checked build, the result of a builtin that can outgrow 32 bits on a wider Lua.
function in_range(x)
  if math.type(x) == "integer" and x ~= int32(x) then
    fail(OverflowError, "the result does not fit in 32 bits")
  end
  return x
end
