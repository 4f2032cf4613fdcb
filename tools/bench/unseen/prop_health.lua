-- Health is read as a plain field and written through set_health.
local Fighter = {}
Fighter.__index = Fighter

local function new(class, level)
  return setmetatable({ level = level, health = 40 + level * 6 }, class)
end

function Fighter:max_health()
  return 40 + self.level * 6
end

function Fighter:set_health(value)
  local limit = 40 + self.level * 6
  if value > limit then value = limit elseif value < 0 then value = 0 end
  self.health = value
end

function Fighter:attack()
  return 3 + self.level
end

local Berserker = { max_health = Fighter.max_health, set_health = Fighter.set_health }
Berserker.__index = Berserker

function Berserker:attack()
  local level = self.level
  return 3 + level + (40 + level * 6 - self.health) // 8
end

local function main()
  local heroes, raiders = {}, {}
  for i = 0, 19 do
    heroes[i + 1] = new(Fighter, 1 + i % 9)
    raiders[i + 1] = i % 2 == 1 and new(Berserker, 1 + i % 7) or new(Fighter, 2 + i % 5)
  end
  local checksum = 0
  for _ = 1, 1000 do
    for i = 1, #heroes do
      local hero, raider = heroes[i], raiders[i]
      raider:set_health(raider.health - hero:attack())
      if raider.health > 0 then
        hero:set_health(hero.health - raider:attack())
      else
        raider:set_health(raider:max_health())
        hero:set_health(hero.health + 25)
      end
      if hero.health <= 0 then hero:set_health(hero:max_health()) end
      checksum = (checksum * 31 + hero.health + raider.health) % 1000003
    end
  end
  print(checksum)
end

main()
