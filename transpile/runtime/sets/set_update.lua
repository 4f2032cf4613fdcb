-- set.update(*iterables)
function set_update(set, ...)
  for _, iterable in ipairs({ ... }) do
    if class_of(iterable).__keyed == "set" then
      dict_merge(set, iterable)
    else
      for item in iter(iterable) do
        local is_own_key = type(item) == "number" and item == item or type(item) == "string"
        if is_own_key then set[item] = true else set_add(set, item) end
      end
    end
  end
end
