-- How containers compare their items: identity first, then ==.
function same(a, b)
  return a == b or eq(a, b) or same_nan(a, b)
end
