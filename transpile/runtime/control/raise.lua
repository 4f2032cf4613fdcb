-- Raises an exception. An exception raised again keeps the text, and so the place, of its first time.
function raise(raised, again)
  local text = again and raised.__text
  if not text then
    text = getmetatable(raised).__name
    local args = raised.args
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
    text = debug.traceback(text, 2)
    raised.__text = text
  end
  in_flight.exception, in_flight.text = raised, text
  error(text, 0)
end
