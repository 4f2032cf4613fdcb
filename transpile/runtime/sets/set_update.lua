-- set.update(*iterables)
function set_update(set, ...)
  for _, iterable in ipairs({ ... }) do
    if class_of(iterable).__keyed == "set" then
      dict_merge(set, iterable)
    else
      for item in iter(iterable) do
        if type(item) == "number" or type(item) == "string" then set[item] = true else set_add(set, item) end
      end
    end
  end
end
