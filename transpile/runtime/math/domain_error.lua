-- Raises what math's functions raise outside their domain.
function domain_error()
  fail(ValueError, "math domain error")
end
