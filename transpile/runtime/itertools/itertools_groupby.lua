-- itertools.groupby(iterable, key). The groups share the source, so moving on ends the last one.
function itertools_groupby(iterable, key)
  local items, wanted = iter(iterable), ABSENT
  local item, label, current
  local function fetch()
    item = items()
    if item ~= nil and key then label = key(unboxed(item)) elseif item ~= nil then label = unboxed(item) end
    return item ~= nil
  end
  return function()
    current = nil
    if wanted == ABSENT and not fetch() then return nil end
    while wanted ~= ABSENT and same(wanted, label) do
      if not fetch() then return nil end
    end
    wanted = label
    local function group()
      if current ~= group or item == nil and not fetch() or not same(wanted, label) then return nil end
      local taken = item
      item = nil
      return taken
    end
    current = group
    return pair(label, group)
  end
end
