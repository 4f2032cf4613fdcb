local remove = table.remove

local LOOT = { "wood", "stone", "iron", "rope", "herb", "flask", "coal", "hide", "bone", "gem", "cloth", "wax" }
local RECIPES = { { "wood", "stone" }, { "herb", "flask" }, { "iron", "coal" }, { "hide", "rope" }, { "cloth", "wax" } }
local BAG_SIZE <const> = 8

local function find(list, value)
  for i = 1, #list do
    if list[i] == value then return i end
  end
end

-- Each search is done once, and the slot it found is reused.
local function craft(bag)
  local recipes = RECIPES
  for number = 1, #recipes do
    local recipe = recipes[number]
    local first = find(bag, recipe[1])
    if first then
      local second = find(bag, recipe[2])
      if second then
        remove(bag, first)
        remove(bag, second > first and second - 1 or second)
        return number
      end
    end
  end
  return 0
end

local function main()
  local loot, kinds, bag = LOOT, #LOOT, {}
  local seed, checksum = 5, 0
  for _ = 1, 10000 do
    seed = (seed * 75 + 74) % 65537
    local item = loot[seed % kinds + 1]
    local slot = find(bag, item)
    if slot then
      checksum = checksum + slot - 1
    else
      if #bag == BAG_SIZE then remove(bag, 1) end
      bag[#bag + 1] = item
    end
    checksum = (checksum * 31 + craft(bag)) % 1000003
  end
  print(checksum)
end

main()
