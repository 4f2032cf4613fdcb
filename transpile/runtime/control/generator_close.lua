-- generator.close(): coroutine.close would skip a `finally`, so this resumes with GeneratorExit.
function generator_close(self)
  if self.done then return end
  local ok, item = attempt(generator_interrupt, self, exception(GeneratorExit))
  if not ok then
    if not isinstance(item, GeneratorExit) then raise(item, true) end
  elseif item ~= nil then
    fail(RuntimeError, "generator ignored GeneratorExit")
  end
  self.result = nil
end
