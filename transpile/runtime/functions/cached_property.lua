-- functools.cached_property. The value is kept in the instance, under the function that computes it.
function cached_property(compute)
  return function(self)
    if rawget(self, compute) == nil then self[compute] = boxed(compute(self)) end
    return (unboxed(self[compute]))
  end
end
