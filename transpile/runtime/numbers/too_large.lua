-- Raises for a result that the VM's integers cannot hold.
function too_large()
  fail(OverflowError, "the result does not fit in the Playdate's 32-bit integers")
end
