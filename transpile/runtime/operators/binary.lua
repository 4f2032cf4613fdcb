-- Any binary operator, spelt as in Python, on any operands.
do
  local function on_numbers(op, a, b)
    if op == "-" then return a - b end
    if op == "/" then return true_divide(a, b) end
    if op == "//" then return floor_divide(a, b) end
    if op == "%" then return modulo(a, b) end
    if op == "**" then return power(a, b) end
    if math.type(a) == "float" or math.type(b) == "float" then return nil end
    if op == "<<" then return shift_left(a, b) end
    if op == ">>" then return shift_right(a, b) end
    if op == "&" then return a & b end
    if op == "|" then return a | b end
    if op == "^" then return a ~ b end
  end

  local function is_set(x)
    local kind = kind_of(x)
    return kind == "set" or kind == "frozenset" or kind == "dict_keys" or kind == "dict_items"
  end

  local function on_sets(op, a, b)
    -- Of two equal items, a view keeps its own unless it is the larger.
    if op == "&" and class_of(b).__view and not class_of(a).__view then a, b = b, a end
    if op == "&" and class_of(a).__view then
      local is_own = (kind_of(b) == "set" and len(a) <= len(b)) or (class_of(b).__view and len(a) < len(b))
      if is_own then a, b = b, a end
      return set_select(set_new(), set_from(b), set_from(a), true)
    end
    if not class_of(a).__keyed or not is_set(a) then a = set_from(a) end
    if op == "|" then return set_union(a, b) end
    if op == "&" then return set_intersection(a, b) end
    if op == "-" then return set_difference(a, b) end
    if op == "^" then return set_symmetric_difference(a, b) end
  end

  function binary(op, a, b)
    if op == "+" then return plus(a, b) end
    if op == "*" then return times(a, b) end
    local x, y = plain(a), plain(b)
    if op == "%" and type(x) == "string" and not class_of(a).__mod__ then return percent_format(x, b) end
    local answer = overloaded(operator_names[op], a, b)
    if answer ~= NotImplemented then return answer end
    if type(x) == "number" and type(y) == "number" then
      answer = on_numbers(op, x, y)
      local is_logical = op == "&" or op == "|" or op == "^"
      if is_logical and type(a) == "boolean" and type(b) == "boolean" then return answer == 1 end
    elseif is_set(a) or is_set(b) then
      answer = on_sets(op, a, b)
    elseif op == "|" and kind_of(a) == "dict" and kind_of(b) == "dict" then
      -- A subclass on the right decides the type, unless it is a Counter.
      local is_swapped = getmetatable(a) == Dict and getmetatable(b) ~= Dict and type_name(b) ~= "Counter"
      answer = is_swapped and dict_become(dict_copy(b), a) or dict_copy(a)
      dict_update(answer, b)
    else
      answer = nil
    end
    return answer or unsupported(op, a, b)
  end
end
