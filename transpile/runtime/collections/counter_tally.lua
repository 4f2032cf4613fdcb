-- Adds items, or a mapping's counts, to a Counter (`sign` 1) or takes them away (-1).
function counter_tally(counter, source, sign)
  if class_of(source).__kind == "dict" then
    for key, count in dict_walk(source) do
      local change = exact_multiply(plain(count), sign)
      dict_setitem(counter, unboxed(key), exact_add(dict_get(counter, unboxed(key), 0), change))
    end
  elseif source ~= nil then
    for item in iter(source) do
      local key = key_of(item, counter)
      local count = counter[key]
      if count then counter[key] = exact_add(count, sign) else dict_store(counter, key, item, sign) end
    end
  end
end
