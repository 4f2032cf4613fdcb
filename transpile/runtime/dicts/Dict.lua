-- The metatable of dicts. Entries are the table's own, so only a new key reaches it.
Dict = { __kind = "dict", __keyed = "dict" }

function Dict.__newindex(dict, key, value)
  local order = dict[ORDER]
  rawset(dict, key, value)
  order[#order + 1] = key
  order.n = order.n + 1
end
