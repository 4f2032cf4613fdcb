-- A generator is its own metatable: calling it resumes its coroutine with no Lua in between.
do
  -- The return value belongs to the call that ended the body, and to no later one.
  local function finished(self) self.result = nil end

  -- An error of Lua's own has no traceback yet, and the coroutine's stack is about to go.
  local function traced(problem)
    if type(problem) ~= "string" or problem:find("stack traceback:", 1, true) then return problem end
    return debug.traceback(problem, 2)
  end

  local function start(self, body, ...)
    coroutine.yield()
    self.started = true
    self.result = body(...)
  end

  -- The xpcall has begun before the first yield, so resuming takes no more of the C stack than without it.
  local function run(self, ...)
    local ok, problem = xpcall(start, traced, self, ...)
    self.__call, self.done = finished, true
    if ok then return end
    local caught, text = in_flight.exception, in_flight.text
    if caught and caught.__stops and tostring(problem):sub(-#text) == text then
      stopped_generator(caught)
    end
    error(problem, 0)
  end

  function generator(body, ...)
    local resume = coroutine.wrap(run)
    local self = { __kind = "generator", __name = "generator", __call = resume }
    setmetatable(self, self)
    resume(self, body, ...)
    return self
  end
end
