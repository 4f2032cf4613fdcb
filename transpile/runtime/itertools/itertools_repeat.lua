-- itertools.repeat(value, times)
function itertools_repeat(value, left)
  return function()
    if left and left <= 0 then return nil end
    left = left and left - 1
    return boxed(value)
  end
end
