local remove = table.remove

local function position(list, wanted)
  for i = 1, #list do
    if list[i] == wanted then return i end
  end
end

local function main()
  local items = {}
  for i = 0, 19 do items[i + 1] = { kind = i * 7 % 31, weight = i % 9 } end
  local recent = {}
  local seed, checksum = 3, 0
  for _ = 1, 8000 do
    seed = (seed * 75 + 74) % 65537
    local card = seed % 40
    local at = position(recent, card)
    if at then
      checksum = checksum + at - 1
      remove(recent, at)
    elseif #recent == 16 then
      remove(recent, 1)
    end
    recent[#recent + 1] = card
    for i = 1, #items do
      if items[i].kind == card then checksum = checksum + 1 break end
    end
    for i = 1, #items do
      local item = items[i]
      if item.kind > card then checksum = checksum + item.weight break end
    end
    for i = 1, #recent do
      if recent[i] == 7 then checksum = checksum + 1 end
    end
  end
  print(checksum)
end

main()
