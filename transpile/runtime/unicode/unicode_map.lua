-- What a case mapping makes of a character beyond ASCII, or false if it has no entry. Its data are
-- runs in base 36, `first,count,step:offsets`, of code points that become themselves plus each of the offsets.
function unicode_map(mapping, character)
  local mapped = mapping[character]
  if mapped == nil then
    local code = ord(character)
    mapped = false
    for first, count, step, offsets in mapping.data:gmatch("(%w+),(%w+),(%d):(%S+)") do
      local distance, stride = code - tonumber(first, 36), tonumber(step)
      if distance < 0 then break end
      if distance % stride == 0 and distance // stride < tonumber(count, 36) then
        mapped = offsets:gsub("([^,]+),?", function(offset) return utf8.char(code + tonumber(offset, 36)) end)
        break
      end
    end
    mapping[character] = mapped
  end
  return mapped
end
