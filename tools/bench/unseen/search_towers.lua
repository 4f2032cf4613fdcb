local Tower = {}
Tower.__index = Tower

function Tower.new(x, y)
  return setmetatable({ x = x, y = y }, Tower)
end

function Tower:pick_target(creeps)
  local x, count = self.x, #creeps
  for i = 1, count do
    local dx = creeps[i].x - x
    if dx < 12 and dx > -12 then goto in_range end
  end
  do return nil end
  ::in_range::
  for i = 1, count do
    local creep = creeps[i]
    if creep.flying and creep.health < 15 then return creep end
  end
  local y, best, best_distance = self.y, nil, 0x7fffffff
  for i = 1, count do
    local creep = creeps[i]
    local dx, dy = creep.x - x, creep.y - y
    local distance = dx * dx + dy * dy
    if distance < best_distance then best, best_distance = creep, distance end
  end
  return best
end

local function main()
  local creeps, towers = {}, {}
  for i = 0, 23 do
    creeps[i + 1] = { x = i * 47 % 400, y = i * 29 % 240, health = 20 + i, flying = i % 5 == 0 }
  end
  for i = 0, 7 do towers[i + 1] = Tower.new(25 + i * 50, 60 + i % 2 * 120) end
  local checksum = 0
  for _ = 1, 450 do
    for i = 1, #creeps do
      local creep = creeps[i]
      creep.x = (creep.x + 3) % 400
    end
    for i = 1, #towers do
      local target = towers[i]:pick_target(creeps)
      if target then
        local health = target.health - 4
        if health <= 0 then
          target.x = 0
          health = 40
        end
        target.health = health
        checksum = (checksum * 31 + target.y + health) % 1000003
      end
    end
  end
  print(checksum)
end

main()
