-- What dict[key] gives when the key is not there: a default, or KeyError.
function dict_missing(dict, key)
  local missing = getmetatable(dict).__missing__
  if missing then return missing(dict, key) end
  fail(KeyError, key)
end
