-- Raises the TypeError of an operator that neither operand knows.
function unsupported(op, a, b)
  if op == "**" then op = "** or pow()" end
  fail(TypeError, ("unsupported operand type(s) for %s: '%s' and '%s'"):format(op, type_name(a), type_name(b)))
end
