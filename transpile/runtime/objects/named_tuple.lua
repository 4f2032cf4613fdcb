-- The class of a NamedTuple: its instances are tuples that also find the class's methods.
function named_tuple(name, fields)
  local made = { __kind = "tuple", __sequence = true, __name = name, __fields = fields }
  function made.__index(items, key)
    if type(key) == "string" then return made[key] end
    return Tuple.__index(items, key)
  end
  return made
end
