-- zip(*iterables, strict=)
do
  local function uneven(position, how)
    local others = position == 2 and " 1" or "s 1-" .. position - 1
    fail(ValueError, "zip() argument " .. position .. " is " .. how .. " than argument" .. others)
  end

  function zip(strict, ...)
    local sources, n = { ... }, select("#", ...)
    for i = 1, n do sources[i] = iter(sources[i]) end
    return function()
      if n == 0 then return nil end
      local row = { n = n }
      for i = 1, n do
        local item = sources[i]()
        if item == nil then
          if strict and i > 1 then uneven(i, "shorter") end
          for j = 2, strict and n or 0 do
            if sources[j]() ~= nil then uneven(j, "longer") end
          end
          return nil
        end
        if item ~= NONE then row[i - 1] = item end
      end
      return setmetatable(row, Tuple)
    end
  end
end
