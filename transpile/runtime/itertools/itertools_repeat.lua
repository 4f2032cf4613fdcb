-- itertools.repeat(value, times)
do
  local Repeat = { __name = "repeat" }

  function Repeat.__call(self)
    if self.left == 0 then return nil end
    self.left = self.left and self.left - 1
    return self.item
  end

  function Repeat.__show(self, _, shown)
    return "repeat(" .. shown(unboxed(self.item)) .. (self.left and ", " .. self.left or "") .. ")"
  end

  function itertools_repeat(value, times)
    return setmetatable({ item = boxed(value), left = times and math.max(times, 0) }, Repeat)
  end
end
