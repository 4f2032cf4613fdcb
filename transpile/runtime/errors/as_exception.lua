-- The exception that a Lua error stands for. Each coroutine that an error leaves puts a position before its text.
function as_exception(problem)
  if type(problem) ~= "string" then problem = tostring(problem) end
  local caught, text = in_flight.exception, in_flight.text
  if not caught or problem:sub(-#text) ~= text then
    if problem:find("'n//0'", 1, true) or problem:find("divide by zero", 1, true) then
      caught = exception(ZeroDivisionError, "integer division or modulo by zero")
    elseif problem:find("'n%%+0'") then
      caught = exception(ZeroDivisionError, "integer modulo by zero")
    elseif problem:find("stack overflow", 1, true) then
      caught = exception(RecursionError, "maximum recursion depth exceeded")
    elseif problem:find("non-suspended coroutine", 1, true) then
      caught = exception(ValueError, "generator already executing")
    elseif problem:find("attempt to index a nil value", 1, true) then
      caught = exception(AttributeError, problem)
    elseif problem:find("attempt to ", 1, true) then
      caught = exception(TypeError, problem)
    else
      caught = exception(RuntimeError, (problem:gsub("^[^\n]-:%d+: ", "")))
    end
    problem = debug.traceback(problem, 2)
  end
  caught.__text = problem
  return caught
end
