-- itertools.cycle(iterable)
function itertools_cycle(iterable)
  local items, seen, position = iter(iterable), {}, nil
  return function()
    if not position then
      local item = items()
      seen[#seen + 1] = item
      if item ~= nil or #seen == 0 then return item end
    end
    position = (position or 0) % #seen + 1
    return seen[position]
  end
end
