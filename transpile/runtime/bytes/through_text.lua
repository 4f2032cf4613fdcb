-- Runs a str method on bytes. Bytes that only text would count as letters or spaces travel as
-- characters for private use, which are neither.
do
  local function hidden(byte)
    return utf8.char(0xE000 + byte:byte())
  end

  local function revealed(character)
    return string.char(utf8.codepoint(character) - 0xE000)
  end

  local function as_text(value)
    local kind = kind_of(value)
    if kind == "bytes" or kind == "bytearray" then return (raw_bytes(value):gsub("[\28-\31\128-\255]", hidden)) end
    if kind ~= "tuple" then return value end
    local parts = { n = value.n }
    for i = 0, value.n - 1 do parts[i] = as_text(value[i]) end
    return parts
  end

  local function as_bytes(model, value)
    if type(value) == "string" then return bytes_like(model, (value:gsub("\xEE..", revealed))) end
    for i = 0, type(value) == "table" and value.n - 1 or -1 do value[i] = as_bytes(model, value[i]) end
    return value
  end

  function through_text(method, data, first, second, third)
    return as_bytes(data, method(as_text(data), as_text(first), as_text(second), third))
  end
end
