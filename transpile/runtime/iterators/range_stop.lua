-- range.stop
function range_stop(self)
  return self.stop
end
