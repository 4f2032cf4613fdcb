-- Raises an exception at a generator's yield, and gives what it yields next. One that has not started just ends.
function generator_interrupt(self, thrown)
  if self.done or not self.started then
    self.__call, self.done = function() end, true
    raise(thrown)
  end
  return self(nil, in_flight, thrown)
end
