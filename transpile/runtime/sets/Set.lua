-- The metatable of sets, which are dicts whose values are all `true`.
Set = { __kind = "set", __keyed = "set", __newindex = Dict.__newindex }
