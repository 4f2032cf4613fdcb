-- text[start:stop:step]
function str_slice(text, start, stop, step)
  if str_isascii(text) then return slice_by_bytes(text, 0, start, stop, step) end
  local first, count, stride = slice_span(str_len(text), start, stop, step)
  if count == 0 then return "" end
  if stride == 1 then
    local from = utf8.offset(text, first + 1)
    return text:sub(from, utf8.offset(text, count + 1, from) - 1)
  end
  local characters, picked = {}, {}
  for character in text:gmatch(CHARACTER) do characters[#characters + 1] = character end
  for i = 1, count do picked[i] = characters[first + 1 + (i - 1) * stride] end
  return table.concat(picked)
end
