-- range() as a value.

-- The metatable of ranges. One that reaches far has `exact`, which works out start + i * step.
Range = { __kind = "range", __sequence = true }

function Range.__index(self, i)
  if i >= self.n or i < -self.n then fail(IndexError, "range object index out of range") end
  if i < 0 then i = i + self.n end
  return self.exact and self:exact(i) or self.start + i * self.step
end

function Range.__length(self)
  return machine_word(self.n)
end

function Range.__iter__(self)
  local value, step, left = self.start - self.step, self.step, self.n
  if self.exact then return self:exact_items() end
  return function()
    if left == 0 then return nil end
    value, left = value + step, left - 1
    return value
  end
end

function Range.__reversed__(self)
  local i = self.n
  return function()
    if i == 0 then return nil end
    i = i - 1
    return self[i]
  end
end

function Range.__contains__(self, value)
  value = plain(value)
  if math.type(value) == "float" and self.exact and value - value // 1 == 0 then value = self.whole(value) end
  if not is_number(value) or value % self.step ~= self.start % self.step then return false end
  if self.step > 0 then return value >= self.start and value < self.stop end
  return value <= self.start and value > self.stop
end

function Range.__repr__(self)
  return "range(" .. self.start .. ", " .. self.stop .. (self.step == 1 and "" or ", " .. self.step) .. ")"
end

function Range.__key(self)
  return "\xFB" .. self.n .. "," .. (self.n > 0 and self.start or 0) .. "," .. (self.n > 1 and self.step or 0)
end

-- range() of arguments that need at most 30 bits.
function small_range(start, stop, step)
  if not stop then start, stop = 0, start end
  step = step or 1
  if step == 0 then fail(ValueError, "range() arg 3 must not be zero") end
  local n = math.max(-((start - stop) // step), 0)
  return setmetatable({ n = n, start = start, stop = stop, step = step, exact = false }, Range)
end

-- range(start, stop, step) as a value; range(stop) with one argument.
do
  local function exact(self, i)
    return Large.__add(self.start, Large.__mul(i, self.step))
  end

  local function exact_items(self)
    local value, left = Large.__sub(self.start, self.step), self.n
    return function()
      if left == 0 then return nil end
      value, left = Large.__add(value, self.step), left - 1
      return value
    end
  end

  local function is_small(x)
    return not x or x < 0x20000000 and x > -0x20000000
  end

  function range(start, stop, step)
    if step == 0 or is_small(start) and is_small(stop) and is_small(step) then return (small_range(start, stop, step)) end
    if not stop then start, stop = 0, start end
    step = step or 1
    local n = math.max(Large.__unm(Large.__idiv(Large.__sub(start, stop), step)), 0)
    local made = { n = n, start = start, stop = stop, step = step, exact = exact, exact_items = exact_items }
    made.whole = Large.from_float
    return setmetatable(made, Range)
  end
end

-- span[start:stop:step]
function range_slice(span, start, stop, step)
  local first, _, stride = slice_span(span.n, start, stop, step)
  local last = stop and slice_span(span.n, stop, nil, stride) or stride > 0 and span.n or -1
  local function place(i) return Large.__add(span.start, Large.__mul(i, span.step)) end
  return (range(place(first), place(last), Large.__mul(span.step, stride)))
end

-- range.count(value)
function range_count(self, value)
  return Range.__contains__(self, value) and 1 or 0
end

-- range.index(value)
function range_index(self, value)
  if not Range.__contains__(self, value) then not_in_sequence(self, value) end
  return Large.__idiv(Large.__sub(whole(plain(value)), self.start), self.step)
end

-- range.start
function range_start(self)
  return self.start
end

-- range.stop
function range_stop(self)
  return self.stop
end

-- range.step
function range_step(self)
  return self.step
end

-- The limit of Lua's `for` that stops where range() does.
function range_last(stop, step)
  if step > 0 then return stop - 1 end
  if step == 0 then fail(ValueError, "range() arg 3 must not be zero") end
  return stop + 1
end

-- The same limit, for counting up by ones to a stop of any size. In a game, the watchdog ends a longer loop first.
function count_limit(stop)
  if stop > 0x7FFFFFFF then return 0x7FFFFFFE end
  return stop > -0x7FFFFFFF and stop - 1 or -0x7FFFFFFF
end

-- Stops a program whose loop has run to that limit, and not to its end.
function count_ended(stop)
  if stop > 0x7FFFFFFF then not_implemented("a `for` loop has at most 2,147,483,647 rounds: use `while`") end
end

-- The bounds of Lua's `for` over any range, and what to add to its counter: 0, unless the range reaches far.
do
  local function item(i, span)
    if i == math.maxinteger then halt() end
    return span[i]
  end

  function range_bounds(start, stop, step)
    if start < 0x7FFFFFFF and start > -0x7FFFFFFF and stop < 0x7FFFFFFF and stop > -0x7FFFFFFF then
      if step > 0 and step < 0x7FFFFFFF then return start, stop - 1, step, 0 end
      if step < 0 and step > -0x7FFFFFFF then return start, stop + 1, step, 0 end
    end
    local span = range(start, stop, step)
    local offset = setmetatable({}, { __add = function(i) return item(i, span) end })
    return 0, math.min(span.n - 1, math.maxinteger), 1, offset
  end
end
