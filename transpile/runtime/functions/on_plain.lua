-- A builtin that takes numbers or strings, for a caller that may give it bools or members of enums.
function on_plain(builtin)
  return function(...)
    local args = table.pack(...)
    for i = 1, args.n do args[i] = plain(args[i]) end
    return (builtin(table.unpack(args, 1, args.n)))
  end
end
