-- Adds two numbers, and raises where ints would wrap.
function exact_add(a, b)
  local total = a + b
  if (total < a) ~= (b < 0) and math.type(total) == "integer" then too_large() end
  return total
end
