-- The metatable that holds a value's methods, or an empty table if it has none.
do
  local bare = {}

  function class_of(x)
    return type(x) == "table" and getmetatable(x) or bare
  end
end
