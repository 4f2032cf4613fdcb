-- Operations on a container whose type is only known at run time.

-- len(x)
function len(x)
  if type(x) == "string" then return x:byte() == 255 and #x - 1 or str_len(x) end
  local meta = class_of(x)
  if meta.__len__ then return (sized(meta.__len__(x))) end
  if meta.__length then return meta.__length(x) end
  if meta.__sequence then return x.n end
  if meta.__keyed then return x[ORDER].n end
  if meta.__mixed and type(x.value) == "string" then return str_len(x.value) end
  if type(x) == "table" and rawget(x, "__members") then return x.__members.n end
  fail(TypeError, "object of type '" .. type_name(x) .. "' has no len()")
end

-- What an object's __len__ gave, which may not be negative.
function sized(size)
  if type(size) == "boolean" then return size and 1 or 0 end
  if size < 0 then fail(ValueError, "__len__() should return >= 0") end
  return size
end

-- item in container
function contains(container, item)
  if type(container) == "string" then
    if container:byte() == 255 then return bytes_contains_any(container, item) end
    local part = plain(item)
    if type(part) == "string" and part:byte() ~= 255 then return str_contains(container, part) end
    fail(TypeError, "'in <string>' requires string as left operand, not " .. type_name(item))
  end
  local meta = class_of(container)
  if meta.__contains__ then return truthy(meta.__contains__(container, item)) end
  if meta.__keyed then return container[key_of(item, container, meta.__keyed == "set")] ~= nil end
  if meta.__sequence then return list_contains(container, item) end
  for other in iter(container) do
    if same(unboxed(other), item) then return true end
  end
  return false
end

-- item in container, for an item that may be a NaN.
function is_in(item, container)
  return (contains(container, item))
end

-- Whether a value is an int, of any size.
function is_whole(x)
  if type(x) == "number" then return math.type(x) == "integer" end
  return is_number(x)
end

-- An index into a sequence, which has to be an int.
function whole_index(x, index)
  if type(index) ~= "number" then index = plain(index) end
  if is_whole(index) then return index end
  local kind, given = type(x) == "string" and type_name(x) or class_of(x).__kind, type_name(index)
  if kind == "str" then fail(TypeError, "string indices must be integers, not '" .. given .. "'") end
  if kind == "deque" then fail(TypeError, "sequence index must be integer, not '" .. given .. "'") end
  fail(TypeError, (kind == "bytes" and "byte" or kind) .. " indices must be integers or slices, not " .. given)
end

-- A bound of a slice, which has to be an int or None.
function whole_bound(bound)
  bound = plain(bound)
  if bound == nil or is_whole(bound) then return bound end
  fail(TypeError, "slice indices must be integers or None or have an __index__ method")
end

-- x[index]
function getitem(x, index)
  if type(x) == "string" then return (x:byte() == 255 and bytes_index or str_index)(x, whole_index(x, index)) end
  local meta = class_of(x)
  if meta.__getitem__ then return meta.__getitem__(x, index) end
  if meta.__sequence then return x[whole_index(x, index)] end
  if meta.__kind == "dict" then return dict_getitem(x, index) end
  if meta.__mixed then return getitem(x.value, index) end
  if type(x) == "table" and rawget(x, "__members") then return enum_by_name(x, index) end
  fail(TypeError, "'" .. type_name(x) .. "' object is not subscriptable")
end

-- x[index] = value
function setitem(x, index, value)
  local meta = class_of(x)
  if meta.__setitem__ then
    meta.__setitem__(x, index, value)
  elseif meta.__kind == "list" or meta.__kind == "deque" then
    x[whole_index(x, index)] = value
  elseif meta.__kind == "dict" then
    dict_setitem(x, index, value)
  else
    fail(TypeError, "'" .. type_name(x) .. "' object does not support item assignment")
  end
end

-- del x[index]
function delitem(x, index)
  local meta = class_of(x)
  if meta.__delitem__ then
    meta.__delitem__(x, index)
  elseif meta.__kind == "list" or meta.__kind == "bytearray" then
    index = whole_index(x, index)
    if index >= x.n or index < -x.n then
      out_of_range(index, (meta.__kind == "list" and "list assignment" or "bytearray") .. " index out of range")
    end
    list_pop(x, index)
  elseif meta.__kind == "dict" then
    dict_delitem(x, index)
  else
    fail(TypeError, "'" .. type_name(x) .. "' object doesn't support item deletion")
  end
end

-- x[start:stop:step]
function getslice(x, start, stop, step)
  x, start, stop, step = plain(x), whole_bound(start), whole_bound(stop), whole_bound(step)
  if type(x) == "string" then return (x:byte() == 255 and bytes_slice or str_slice)(x, start, stop, step) end
  local meta = class_of(x)
  if meta.__kind == "range" then return range_slice(x, start, stop, step) end
  if meta.__sequence and meta.__kind ~= "deque" then return list_slice(x, start, stop, step) end
  fail(TypeError, "'" .. type_name(x) .. "' object cannot be sliced")
end

-- Whether a sequence pattern applies: to a list, a tuple, a range or a deque.
function is_sequence(x)
  local meta = type(x) == "table" and getmetatable(x)
  return meta and meta.__sequence and meta.__kind ~= "bytearray" or false
end

-- Sequence.count(value), whatever the sequence is.
function sequence_count(items, value)
  items = plain(items)
  if type(items) ~= "string" then return list_count(items, value) end
  return (items:byte() == 255 and bytes_count or str_count)(items, plain(value))
end

-- Sequence.index(value, start, stop), whatever the sequence is.
function sequence_index(items, value, start, stop)
  items = plain(items)
  if type(items) ~= "string" then return list_index(items, value, start, stop) end
  return (items:byte() == 255 and bytes_index_of or str_index_of)(items, plain(value), start, stop)
end
