local function roll(seed, sides)
  seed = (seed * 75 + 74) % 65537
  return seed, seed % sides + 1
end

local function strike(start, armor)
  local seed, to_hit = roll(start, 20)
  if to_hit < armor then return seed, 0, false end
  local after, damage = roll(seed, 8)
  if to_hit == 20 then return after, damage * 2, true end
  return after, damage, false
end

local function split_coins(copper)
  local silver = copper // 10
  return silver // 10, silver % 10, copper % 10
end

local function main()
  local seed, checksum = 3, 0
  for fight = 0, 2999 do
    local health, bounty, armor = 30, 0, 6 + fight % 8
    while health > 0 do
      local after, damage, critical = strike(seed, armor)
      seed = after
      health = health - damage
      bounty = bounty + (critical and 50 or 7)
    end
    local gold, silver, copper = split_coins(bounty)
    checksum = (checksum * 31 + gold * 5 + silver * 3 + copper) % 1000003
  end
  print(checksum)
end

main()
