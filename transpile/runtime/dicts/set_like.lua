-- Lets a view of keys or items compare as a set does.
function set_like(meta)
  local function is_set(other)
    return class_of(other).__keyed == "set" or class_of(other).__set_like
  end
  local function within(a, b)
    for item in iter(a) do
      if not contains(b, unboxed(item)) then return false end
    end
    return true
  end
  meta.__set_like = true
  function meta.__eq__(a, b) return is_set(b) and len(a) == len(b) and within(a, b) or false end
  function meta.__le__(a, b) return within(a, b) end
  function meta.__lt__(a, b) return len(a) < len(b) and within(a, b) end
  function meta.__ge__(a, b) return within(b, a) end
  function meta.__gt__(a, b) return len(a) > len(b) and within(b, a) end
  return meta
end
