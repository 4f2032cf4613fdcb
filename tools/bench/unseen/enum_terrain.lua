local SIZE <const> = 32
local GRASS <const> = 1
local SAND <const> = 2
local SWAMP <const> = 3
local WALL <const> = 4
local NORTH <const> = 1
local WEST <const> = 4

local MOVE_COST = { [GRASS] = 1, [SAND] = 2, [SWAMP] = 5 }
local DX = { 0, 1, 0, -1 }
local DY = { -1, 0, 1, 0 }

local function wander(world, x, y, heading)
  local dx, dy, cost = DX, DY, MOVE_COST
  local spent = 0
  for _ = 1, 150 do
    local next_x, next_y = (x + dx[heading]) % SIZE, (y + dy[heading]) % SIZE
    local tile = world[next_y + 1][next_x + 1]
    if tile == WALL then
      heading = heading % 4 + 1
    else
      x = next_x
      y = next_y
      spent = spent + cost[tile]
    end
  end
  return spent + heading - 1
end

local function main()
  local world = {}
  for y = 0, SIZE - 1 do
    local row = {}
    for x = 0, SIZE - 1 do row[x + 1] = (x * x + y * 7 + x * y) % 13 % 4 + 1 end
    world[y + 1] = row
  end
  local checksum = 0
  for start = 0, 119 do
    for heading = NORTH, WEST do
      checksum = (checksum * 31 + wander(world, start % SIZE, start // 4, heading)) % 1000003
    end
  end
  print(checksum)
end

main()
