-- The first item that no later one beats: the work of min and max.
function extreme(name, beats, key, default, first, ...)
  local best, best_key
  for item in iter(select("#", ...) == 0 and first or tuple_of(first, ...)) do
    local rank = item
    if rank == NONE then rank = nil end
    if key then rank = key(rank) end
    if best == nil or beats(rank, best_key) then best, best_key = item, rank end
  end
  if best ~= nil then return unboxed(best) end
  if default == ABSENT then fail(ValueError, name .. "() arg is an empty sequence") end
  return default
end
