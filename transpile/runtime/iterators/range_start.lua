-- range.start
function range_start(self)
  return self.start
end
