-- Passes a result on, unless a finite argument made it infinite.
function unless_overflowed(result, argument)
  if math.abs(result) == math.huge and argument - argument == 0 then fail(OverflowError, "math range error") end
  return result
end
