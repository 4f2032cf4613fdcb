-- str() of an exception whose class has no __str__.
function exception_text(raised)
  local args, own = raised.args, raised.__describe and raised:__describe(str, repr)
  if own then return own end
  if args.n == 0 then return "" end
  if args.n == 1 then return (raised.__quotes and repr or str)(args[0]) end
  return repr(args)
end
