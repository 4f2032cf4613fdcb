-- A copy of one of the SDK's objects, for those that can make one.
function sdk_copy(x)
  if not x.copy then fail(TypeError, "this object of the SDK cannot be copied") end
  return (x:copy())
end
