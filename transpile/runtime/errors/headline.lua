-- An exception's class and arguments. It runs none of the program's code, since the exception may yet be caught.
function headline(raised)
  local text, args = getmetatable(raised).__name, raised.args
  for i = 0, args and args.n - 1 or -1 do
    local arg = args[i]
    local kind = type(arg)
    if kind == "string" and text == "KeyError" then
      arg = "'" .. arg .. "'"
    elseif kind ~= "string" and kind ~= "number" then
      arg = "..."
    end
    text = text .. (i == 0 and ": " or ", ") .. arg
  end
  return text
end
