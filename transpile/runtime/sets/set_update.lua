-- set.update(*iterables)
function set_update(set, ...)
  for _, iterable in ipairs({ ... }) do
    if class_of(iterable).__keyed == "set" then
      dict_merge(set, iterable)
    else
      for item in iter(iterable) do set_add(set, unboxed(item)) end
    end
  end
end
