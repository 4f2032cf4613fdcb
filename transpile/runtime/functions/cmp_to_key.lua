-- functools.cmp_to_key(order)
function cmp_to_key(order)
  local Key = { __name = "functools.KeyWrapper" }
  function Key.__lt__(a, b) return plain(order(a.value, b.value)) < 0 end
  function Key.__le__(a, b) return plain(order(a.value, b.value)) <= 0 end
  function Key.__gt__(a, b) return plain(order(a.value, b.value)) > 0 end
  function Key.__ge__(a, b) return plain(order(a.value, b.value)) >= 0 end
  function Key.__eq__(a, b) return plain(order(a.value, b.value)) == 0 end
  return function(value) return setmetatable({ value = value }, Key) end
end
