-- a < b. Sorting and heaps lean on it, so tuples that start with numbers and a class's own __lt__ are quick.
function lt(a, b)
  local kind = type(a)
  if kind == "table" then
    local meta = getmetatable(a)
    if meta == getmetatable(b) then
      if meta == Tuple then
        for i = 0, (a.n < b.n and a.n or b.n) - 1 do
          local x, y = a[i], b[i]
          if x ~= y then
            if type(x) == "number" and type(y) == "number" and x == x then return x < y end
            if not same(x, y) then return lt(x, y) end
          end
        end
        return a.n < b.n
      elseif meta and meta.__lt__ then
        local answer = meta.__lt__(a, b)
        if answer ~= NotImplemented then return answer end
      end
    end
  elseif (kind == "number" or kind == "string") and kind == type(b) then
    return a < b
  end
  return compare("<", a, b)
end
