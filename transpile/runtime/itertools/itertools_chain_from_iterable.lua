-- itertools.chain.from_iterable(iterables)
function itertools_chain_from_iterable(iterables)
  local sources, items = iter(iterables), nil
  return function()
    while true do
      if items then
        local item = items()
        if item ~= nil then return item end
      end
      local source = sources()
      if source == nil then return nil end
      items = iter(source)
    end
  end
end
