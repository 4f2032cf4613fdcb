-- An iterator over the values of a bytes.
function bytes_iter(data)
  local position = 1
  return function()
    position = position + 1
    return (data:byte(position))
  end
end
