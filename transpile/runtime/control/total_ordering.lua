-- functools.total_ordering: derives the missing comparisons from one of them and ==.
function total_ordering(class)
  if class.__fields then return end -- a NamedTuple has them all
  local lt, le, gt, ge = class.__lt__, class.__le__, class.__gt__, class.__ge__
  local given = lt or le or gt or ge
  local function derived(when_less, when_equal)
    return function(a, b)
      local result = given(a, b)
      if result == NotImplemented then return result end
      if eq(a, b) then return when_equal end
      return (truthy(result) == (given == lt or given == le)) == when_less
    end
  end
  class.__lt__, class.__le__ = lt or derived(true, false), le or derived(true, true)
  class.__gt__, class.__ge__ = gt or derived(false, false), ge or derived(false, true)
end
