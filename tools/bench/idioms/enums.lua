local IDLE <const> = 1
local CHASE <const> = 2
local FLEE <const> = 3
local STUNNED <const> = 4
local FLOOR <const> = 0
local MUD <const> = 1
local TRAP <const> = 2

local Ghost = {}
Ghost.__index = Ghost

function Ghost.new(place)
  return setmetatable({ place = place, mood = IDLE, timer = 0 }, Ghost)
end

function Ghost:step(tiles)
  local tile, mood = tiles[self.place], self.mood
  local timer = self.timer + 1 + tile
  self.timer = timer
  if mood == IDLE then
    if timer > 5 then self.mood = CHASE end
  elseif mood == STUNNED then
    if timer > 12 then self.mood = FLEE end
  else
    self.place = (self.place + 1) % 64
    if tile == TRAP then
      self.mood, self.timer = STUNNED, 0
    elseif mood == FLEE and timer > 20 then
      self.mood, self.timer = IDLE, 0
    end
  end
end

local function main()
  local tiles, ghosts = {}, {}
  for i = 0, 63 do tiles[i] = i % 13 == 0 and TRAP or i % 3 == 0 and MUD or FLOOR end
  for i = 0, 39 do ghosts[i + 1] = Ghost.new(i) end
  local checksum = 0
  for _ = 1, 2000 do
    for i = 1, #ghosts do
      local ghost = ghosts[i]
      ghost:step(tiles)
      local mood = ghost.mood
      if mood == CHASE or mood == FLEE then checksum = checksum + ghost.place * mood end
    end
  end
  print(checksum)
end

main()
