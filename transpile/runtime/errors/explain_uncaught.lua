-- From here on, an exception that nothing can catch is told of as CPython does: by str(), after its cause.
do
  local function explained(raised, seen)
    local ok, own = attempt(str, raised)
    local head = raised.__name .. (ok and own == "" and "" or ": " .. (ok and own or "<exception str() failed>"))
    if raised.__headline then head = raised:__headline(own) end
    local text, cause = raised.__text or head, raised.__cause__
    local first, last = text:find(raised.__head or head, 1, true)
    if raised.__head and first then text = text:sub(1, first - 1) .. head .. text:sub(last + 1) end
    seen[raised] = true
    if not cause or seen[cause] or raised.__headline then return text end
    return "Cause: " .. explained(cause, seen) .. "\nEffect: " .. text
  end

  function explain_uncaught()
    function in_flight.explain(raised) return explained(raised, {}) end
  end
end
