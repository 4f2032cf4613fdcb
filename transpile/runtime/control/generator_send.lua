-- generator.send(value)
function generator_send(self, value)
  if value ~= nil and not self.started and not self.done then
    fail(TypeError, "can't send non-None value to a just-started generator")
  end
  local item = self(value)
  if item == nil then stop_iteration(self) end
  if item ~= NONE then return item end
  return nil
end
