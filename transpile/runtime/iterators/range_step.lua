-- range.step
function range_step(self)
  return self.step
end
