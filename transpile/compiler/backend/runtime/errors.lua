-- Raising and catching exceptions.

-- Errors travel as text, so that an uncaught one reads well on the device's error screen.
-- This holds the exception that the latest such text stands for, and in `fatal` an error that has to stop the game.
in_flight = { exception = false, text = "", fatal = false }

-- Makes an exception without running an __init__.
function exception(kind, ...)
  local made = setmetatable({ args = tuple_of(...) }, kind)
  if kind.__made then made:__made(true) end
  return made
end

-- An exception's class and arguments. It runs none of the program's code, since the exception may yet be caught.
function headline(raised)
  local text, args = getmetatable(raised).__name, raised.args
  for i = 0, args and args.n - 1 or -1 do
    local arg = args[i]
    local kind = type(arg)
    if kind == "string" and text == "KeyError" then
      arg = "'" .. arg .. "'"
    elseif kind ~= "string" and not is_number(arg) then
      arg = "..."
    end
    text = text .. (i == 0 and ": " or ", ") .. arg
  end
  return text
end

-- Raises an exception. An exception raised again keeps the text, and so the place, of its first time.
function raise(raised, again)
  local text = again and raised.__text
  if not text then
    raised.__head = (raised.__headline or headline)(raised)
    text = debug.traceback(raised.__head, 2)
    raised.__text = text
  end
  if in_flight.explain then text = in_flight.explain(raised) or text end
  in_flight.exception, in_flight.text = raised, text
  error(text, 0)
end

-- Raises a built-in exception.
function fail(kind, ...)
  raise(exception(kind, ...))
end

-- What `raise` makes of a value that may be a class or an instance.
function to_raise(value, constructor)
  return value and rawget(value, "__class") and instantiate(value, constructor) or value
end

-- Keywords do not reach an exception's `args`, unless its __init__ has passed them on.
function with_positional(raised, ...)
  if not raised.__has_args then raised.args = tuple_of(...) end
  return raised
end

TOO_DEEP = "RecursionError: maximum recursion depth exceeded"

-- Whether Lua has no room for one more nested C call.
function is_too_deep()
  return not coroutine.resume(coroutine.create(type), nil)
end

-- Stops the game, past every `except`, `finally` and `with`. CPython might have gone on, so any answer could be wrong.
-- Lua calls no message handler when it is out of memory, or too deep even for that.
function halt()
  if not in_flight.fatal then
    in_flight.fatal = "MemoryError" -- first, since the test itself needs memory
    if is_too_deep() then in_flight.fatal = TOO_DEEP end
  end
  error(in_flight.fatal, 0)
end

-- Stops the game in the same way, where it needs something that only running could show to be missing here.
function not_implemented(message)
  in_flight.fatal = in_flight.fatal or debug.traceback("NotImplementedError: " .. message, 2)
  error(in_flight.fatal, 0)
end

-- For an exception that leaves a loop over a set which has changed something, and that may be caught.
function set_loop_failed(raised)
  local effect = "NotImplementedError: the order of a set would show in how far its loop had got: use sorted(items)"
  in_flight.fatal = "Cause: " .. raised.__text .. "\nEffect: " .. debug.traceback(effect, 2)
  halt()
end

-- The message handler of every `try`: gives the exception that an error stands for, or text if nothing may catch it.
-- The device words Lua's errors in its own way, so only the place where one arose tells what it is.
do
  local function is_luas_own(builtin)
    for _, library in ipairs({ math, string, table, utf8 }) do
      for _, each in next, library do
        if each == builtin then return true end
      end
    end
  end

  function as_exception(problem)
    if in_flight.fatal then return in_flight.fatal end
    problem = tostring(problem)
    local caught, text = in_flight.exception, in_flight.text
    -- Each coroutine that an error leaves puts a position before its text.
    if not caught or problem:sub(-#text) ~= text then
      local source, message = debug.getinfo(2, "Sf"), problem:gsub("^[^\n]-:%d+: ", "")
      local is_stack_full = not pcall(table.unpack, {}, 1, 1000)
      local limit = (is_stack_full or is_too_deep()) and TOO_DEEP
        or (source.func == table.unpack or source.func == string.rep) and "MemoryError"
      if limit then
        in_flight.fatal = debug.traceback(limit, 2)
        return in_flight.fatal
      elseif resumers[source.func] then
        caught = exception(ValueError, "generator already executing")
        problem = headline(caught)
      else
        caught = exception((source.what ~= "C" or is_luas_own(source.func)) and TypeError or RuntimeError, message)
      end
      problem = debug.traceback(problem, 2)
      in_flight.exception, in_flight.text = caught, problem
    end
    caught.__text = problem
    return caught
  end
end

-- Like pcall, but a failure comes back as a Python exception.
do
  local function outcome(ok, first, ...)
    if in_flight.count_try then in_flight.count_try(-1) end
    if not ok and type(first) ~= "table" then halt() end
    return ok, first, ...
  end

  function attempt(body, ...)
    if in_flight.count_try then in_flight.count_try(1) end
    return outcome(xpcall(body, as_exception, ...))
  end
end

-- A SystemExit at the top level. With a status of 0 it is no error, and the chunk goes on to return.
function exit_with(raised)
  if raised:__headline() ~= "SystemExit: 0" then raise(raised) end
end

-- From here on, an exception that nothing can catch is told of as CPython does: by str(), after its cause.
do
  local tries = setmetatable({}, { __mode = "k" }) -- how many are open in each coroutine

  local function count_try(step)
    local thread = coroutine.running()
    local count = (tries[thread] or 0) + step
    tries[thread] = count > 0 and count or nil
  end

  -- A `try` in a generator that is waiting catches nothing.
  local function may_be_caught()
    if tries[coroutine.running()] then return true end
    for thread in next, tries do
      if coroutine.status(thread) == "normal" then return true end
    end
    return false
  end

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
    in_flight.count_try = count_try
    function in_flight.explain(raised) return not may_be_caught() and explained(raised, {}) end
  end
end

-- str() of an exception whose class has no __str__.
function exception_text(raised)
  local args, own = raised.args, raised.__describe and raised:__describe(str, repr)
  if own then return own end
  if args.n == 0 then return "" end
  if args.n == 1 then return (raised.__quotes and repr or str)(args[0]) end
  return repr(args)
end

-- StopIteration.value and SystemExit.code: the first argument, or None.
function exception_value(raised)
  return rawget(raised.args, 0)
end

-- Raises the error of a variable that has no value. No kind stands for one of an enclosing function.
-- For another module's variable, `name` is the whole message.
function unbound(name, kind)
  if kind == NameError then fail(kind, "name '" .. name .. "' is not defined") end
  if kind and kind.__name == "NotImplementedError" then not_implemented(name) end
  if kind and kind.__name ~= "UnboundLocalError" then fail(kind, name) end
  local place, scope = kind and "local" or "free", kind and "" or " in enclosing scope"
  fail(kind or NameError, "cannot access " .. place .. " variable '" .. name
    .. "' where it is not associated with a value" .. scope)
end

-- Reads a variable that may not have been assigned.
function bound(value, name, kind)
  if value == ABSENT then unbound(name, kind) end
  return value
end

-- Raises for an attribute of a None that mypy did not expect, or with no name for a call of it.
function unexpected_none(name)
  if name then fail(AttributeError, "'NoneType' object has no attribute '" .. name .. "'") end
  fail(TypeError, "'NoneType' object is not callable")
end

-- A value that has to have an attribute, or to be callable.
function not_none(value, name)
  if value == nil then unexpected_none(name) end
  return value
end

-- A value that a test or an assignment showed to be of one built-in class, and that may have changed since.
function still_a(value, kind)
  local now = kind_of(plain(value))
  if value == nil or now == kind or now == "frozenset" and kind == "set" then return value end
  not_implemented(("a method of '%s' on a value that has since become '%s'"):format(kind, type_name(value)))
end

-- The divisor of `//`, or of `%`, in a program that may catch ZeroDivisionError.
function nonzero(divisor, op)
  if divisor ~= 0 then return divisor end
  fail(ZeroDivisionError, op == "%" and "integer modulo by zero" or "integer division or modulo by zero")
end
