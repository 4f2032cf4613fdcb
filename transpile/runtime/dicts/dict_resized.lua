-- Raises the error of a dict or set that changed size under a loop.
function dict_resized(dict)
  local meta = getmetatable(dict)
  if meta.__name == "OrderedDict" then fail(RuntimeError, "OrderedDict mutated during iteration") end
  fail(RuntimeError, (meta.__keyed == "set" and "Set" or "dictionary") .. " changed size during iteration")
end
