-- str() of an exception whose class has no __str__.
function exception_text(raised)
  local args = raised.args
  if args.n == 0 then return "" end
  if args.n == 1 then return (raised.__quotes and repr or str)(args[0]) end
  if args.n == 2 and raised.__numbered then return "[Errno " .. str(args[0]) .. "] " .. str(args[1]) end
  return repr(args)
end
