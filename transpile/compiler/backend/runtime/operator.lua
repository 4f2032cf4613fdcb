-- The operator module.

-- operator.itemgetter(*items)
function itemgetter(...)
  local keys = tuple_of(...)
  return function(x)
    if keys.n == 1 then return getitem(x, keys[0]) end
    local found = { n = keys.n }
    for i = 0, keys.n - 1 do found[i] = getitem(x, keys[i]) end
    return setmetatable(found, Tuple)
  end
end

-- A binary operator as a function.
function binary_function(op)
  return function(a, b) return binary(op, a, b) end
end

-- operator.and_(a, b)
operator_and = binary_function("&")

-- operator.floordiv(a, b)
operator_floordiv = binary_function("//")

-- operator.invert(a)
function operator_invert(a)
  return unary("~", a)
end

-- operator.lshift(a, b)
operator_lshift = binary_function("<<")

-- operator.mod(a, b)
operator_mod = binary_function("%")

-- operator.ne(a, b)
function operator_ne(a, b)
  local answer = ask_both(a, b, "__ne__", "__ne__")
  if answer ~= NotImplemented then return answer end
  return not eq(a, b)
end

-- operator.neg(a)
function operator_neg(a)
  return unary("-", a)
end

-- operator.not_(a)
function operator_not(a)
  return not truthy(a)
end

-- operator.or_(a, b)
operator_or = binary_function("|")

-- operator.rshift(a, b)
operator_rshift = binary_function(">>")

-- operator.sub(a, b)
operator_sub = binary_function("-")

-- operator.truediv(a, b)
operator_truediv = binary_function("/")

-- operator.xor(a, b)
operator_xor = binary_function("^")

-- What attrgetter(path) gives for an owner, where the path is only known at run time.
function follow(getattr, owner, path)
  for name in (path .. "."):gmatch("(.-)%.") do owner = getattr(owner, name) end
  return owner
end
