-- A generator is its own metatable: calling it resumes its coroutine with no Lua in between.
do
  -- The return value belongs to the call that ended the body, and to no later one.
  local function finished(self) self.result = nil end

  -- Runs however the body ends. A StopIteration may not leave a generator.
  local function finish(self, problem)
    self.__call, self.done = finished, true
    local caught, text = in_flight.exception, in_flight.text
    if problem and caught and caught.__stops and tostring(problem):sub(-#text) == text then
      fail(RuntimeError, "generator raised StopIteration")
    end
  end

  function generator(body, ...)
    local self = { __kind = "generator", __name = "generator", __close = finish }
    local resume = coroutine.wrap(function(...)
      local _ <close> = self
      coroutine.yield()
      self.started = true
      self.result = body(...)
    end)
    self.__call = resume
    setmetatable(self, self)
    resume(...)
    return self
  end
end
