-- itertools.count(start, step)
do
  local Count = { __name = "count" }

  function Count.__call(self)
    if self.is_started then self.value = exact_add(plain(self.value), self.step) end
    self.is_started = true
    return self.value
  end

  function Count.__show(self, _, shown)
    local following = self.is_started and plain(self.value) + self.step or self.value
    local step = shown(self.step)
    return "count(" .. shown(following) .. (step == "1" and "" or ", " .. step) .. ")"
  end

  function itertools_count(start, step)
    if start == nil then start = 0 end
    if step == nil then step = 1 end
    step = plain(step)
    if step == 1 and math.type(step) == "integer" then start = plain(start) end -- as CPython does
    return setmetatable({ value = start, step = step }, Count)
  end
end
