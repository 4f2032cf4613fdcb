-- The metatable of bytearrays, which are laid out as lists of ints are.
ByteArray = { __kind = "bytearray", __sequence = true }

function ByteArray.__index(values, i)
  if i >= 0 or i < -values.n then fail(IndexError, "bytearray index out of range") end
  return values[i + values.n]
end

function ByteArray.__setitem__(values, i, value)
  i, value = plain(i), byte_value(value)
  if values[i] then values[i < 0 and i + values.n or i] = value end
end

function ByteArray.__newindex(values, i, value)
  if i >= values.n or i < -values.n then fail(IndexError, "bytearray index out of range") end
  rawset(values, i < 0 and i + values.n or i, value)
end

function ByteArray.__eq__(values, other)
  local kind = kind_of(other)
  return (kind == "bytes" or kind == "bytearray") and raw_bytes(values) == raw_bytes(other)
end

function ByteArray.__lt__(values, other) return raw_bytes(values) < raw_bytes(other) end
function ByteArray.__le__(values, other) return raw_bytes(values) <= raw_bytes(other) end
function ByteArray.__gt__(values, other) return raw_bytes(values) > raw_bytes(other) end
function ByteArray.__ge__(values, other) return raw_bytes(values) >= raw_bytes(other) end

function ByteArray.__add__(values, other)
  return bytes_like(values, raw_bytes(values) .. raw_bytes(other))
end

function ByteArray.__radd__(values, data)
  return data .. raw_bytes(values)
end

function ByteArray.__iadd__(values, other)
  bytearray_extend(values, other)
  return values
end

function ByteArray.__repr__(values)
  local text = str_repr(bytes_of(values))
  return "bytearray(" .. (text:find('^b"') and text:gsub("'", "\\'") or text) .. ")"
end

ByteArray.__bytes__, ByteArray.__contains__, ByteArray.__check_item = bytes_of, bytes_contains, byte_value
