-- Like pcall, but a failure comes back as a Python exception.
do
  local function outcome(ok, first, ...)
    in_flight.tries = in_flight.tries - 1
    -- With the C stack full, Lua cannot even call the handler.
    if not ok and type(first) ~= "table" then
      return false, exception(RecursionError, "maximum recursion depth exceeded")
    end
    return ok, first, ...
  end

  function attempt(body, ...)
    in_flight.tries = in_flight.tries + 1
    return outcome(xpcall(body, as_exception, ...))
  end
end
