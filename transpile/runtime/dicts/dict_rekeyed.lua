-- Raises for a loop that has found more keys than the dict has, because some were replaced under it.
function dict_rekeyed()
  fail(RuntimeError, "dictionary keys changed during iteration")
end
