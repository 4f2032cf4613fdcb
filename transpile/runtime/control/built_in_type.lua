-- The one table that stands for a built-in class such as int.
do
  local known = {}

  function built_in_type(name)
    known[name] = known[name] or { __name = name }
    return known[name]
  end
end
