-- Makes new items the same kind of sequence as a model. Part of a NamedTuple is a plain tuple.
function list_like(model, items)
  local meta = getmetatable(model)
  local kind = meta.__kind
  return setmetatable(items, kind == "list" and List or kind == "tuple" and Tuple or meta)
end
