-- a / b
function true_divide(a, b)
  if b == 0 then
    fail(ZeroDivisionError, math.type(a + b) == "integer" and "division by zero" or "float division by zero")
  end
  return a / b
end
