-- sum(iterable, start). Like the other helpers that build up an int, it raises rather than wrap.
function sum(iterable, start)
  local total, meta = start or 0, class_of(iterable)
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
