-- Where a slice of n items starts, how many it takes, and its step.
function slice_span(n, start, stop, step)
  if not step or step > 0 then
    start, stop = start or 0, stop or n
    if start < 0 then start = start < -n and 0 or start + n elseif start > n then start = n end
    if stop < 0 then stop = stop + n elseif stop > n then stop = n end
    if stop <= start then return start, 0, step or 1 end
    if not step then return start, stop - start, 1 end
    return start, (stop - start - 1) // step + 1, step
  end
  if step == 0 then fail(ValueError, "slice step cannot be zero") end
  if not start or start >= n then start = n - 1 elseif start < 0 then start = start < -n and -1 or start + n end
  if not stop or stop < -n then stop = -1 elseif stop < 0 then stop = stop + n end
  return start, stop < start and (stop - start + 1) // step + 1 or 0, step
end
