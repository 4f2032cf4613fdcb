-- Raises an exception. An exception raised again keeps the text, and so the place, of its first time.
function raise(raised, again)
  local text = again and raised.__text
  if not text then
    raised.__head = (raised.__headline or headline)(raised)
    text = debug.traceback(raised.__head, 2)
    raised.__text = text
  end
  if in_flight.tries == 0 and in_flight.explain then text = in_flight.explain(raised) end
  in_flight.exception, in_flight.text = raised, text
  error(text, 0)
end
