-- max(...)
function maximum(key, default, ...)
  local items = ...
  if not key and select("#", ...) == 1 and class_of(items).__sequence and items.n > 0 then
    local best = items[0]
    for i = 1, items.n - 1 do
      local item = items[i]
      if type(item) == "number" and type(best) == "number" then
        if item > best then best = item end
      elseif gt(item, best) then
        best = item
      end
    end
    return best
  end
  return extreme("max", gt, key, default, ...)
end
