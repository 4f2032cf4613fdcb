-- sum(iterable, start). Like the other helpers that build up an int, it raises rather than wrap.
function sum(iterable, start)
  local total, meta = start == nil and 0 or start, class_of(iterable)
  if type(total) ~= "number" then
    local kind = kind_of(plain(total))
    if kind == "str" then fail(TypeError, "sum() can't sum strings [use ''.join(seq) instead]") end
    if kind:find("^byte") then fail(TypeError, "sum() can't sum " .. kind .. " [use b''.join(seq) instead]") end
  end
  if meta.__sequence and not meta.__iter__ then
    for i = 0, iterable.n - 1 do
      local item = iterable[i]
      if type(item) == "number" and type(total) == "number" and (total + item < total) == (item < 0) then
        total = total + item
      else
        total = plus(total, item)
      end
    end
  else
    for item in iter(iterable) do total = plus(total, item) end
  end
  return total
end
