-- Calls a function of `math` with values that may be objects with __float__.
function math_of_reals(builtin, ...)
  local args = table.pack(...)
  for i = 1, args.n do args[i] = real(args[i]) end
  return (builtin(table.unpack(args, 1, args.n)))
end
