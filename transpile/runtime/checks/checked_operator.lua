-- `binary` or `unary`, raising where the ints among its operands would wrap.
function checked_operator(helper)
  return function(op, a, b)
    local x, y = plain(a), plain(b)
    if b == nil then x, y = 0, x end
    if math.type(x) and math.type(y) and (op == "-" or op == "<<") then checked(op, x, y) end
    return (helper(op, a, b))
  end
end
