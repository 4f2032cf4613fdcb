-- math.isclose(a, b, rel_tol=, abs_tol=)
function math_isclose(a, b, relative, absolute)
  relative, absolute = relative or 1e-9, absolute or 0
  if relative < 0 or absolute < 0 then fail(ValueError, "tolerances must be non-negative") end
  if a == b then return true end
  if a - a ~= 0 or b - b ~= 0 then return false end
  local gap = math.abs(a * 1.0 - b)
  return gap <= math.abs(relative * a) or gap <= math.abs(relative * b) or gap <= absolute
end
