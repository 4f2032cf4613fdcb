-- generator.throw(exception)
function generator_throw(self, thrown)
  local item = generator_interrupt(self, thrown)
  if item == nil then stop_iteration(self) end
  if item ~= NONE then return item end
  return nil
end
