-- Counter.elements()
function counter_elements(counter)
  local entries, key, left = dict_walk(counter), nil, 0
  return function()
    while left and left <= 0 do key, left = entries() end
    left = left and left - 1
    return key
  end
end
