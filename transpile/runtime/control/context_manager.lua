-- contextlib.contextmanager
do
  local Manager = class("_GeneratorContextManager")

  function Manager:__enter__()
    local item = self.steps()
    if item == nil then fail(RuntimeError, "generator didn't yield") end
    return (unboxed(item))
  end

  function Manager:__exit__(_, thrown)
    local item
    if thrown then item = generator_interrupt(self.steps, thrown) else item = self.steps() end
    if item ~= nil then fail(RuntimeError, "generator didn't stop" .. (thrown and " after throw()" or "")) end
    return thrown ~= nil
  end

  function context_manager(make)
    return function(...) return setmetatable({ steps = make(...) }, Manager) end
  end
end
