-- bytes.fromhex(text)
function bytes_fromhex(text)
  local data = "\xFF"
  for position, digits in text:gmatch("()([^ \t-\r].?)") do
    if not digits:find("^%x%x$") then
      local index = position - (digits:find("^%x") and 0 or 1)
      fail(ValueError, "non-hexadecimal number found in fromhex() arg at position " .. index)
    end
    data = data .. string.char(tonumber(digits, 16))
  end
  return data
end
