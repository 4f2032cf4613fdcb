local IDLE <const> = 1
local PATROL <const> = 2
local CHASE <const> = 3
local ATTACK <const> = 4

local Guard = {}
Guard.__index = Guard

function Guard.new(x)
  return setmetatable({ x = x, state = IDLE, timer = x % 20 }, Guard)
end

function Guard:update(player_x)
  local x, state, timer = self.x, self.state, self.timer - 1
  local distance = player_x - x
  if distance < 0 then distance = -distance end
  if state <= PATROL and distance < 40 then
    self.state = CHASE
  elseif state == IDLE then
    if timer <= 0 then self.state = PATROL; timer = 30 end
  elseif state == PATROL then
    self.x = (x + 1) % 400
    if timer <= 0 then self.state = IDLE; timer = 15 end
  elseif state == CHASE then
    self.x = player_x > x and x + 2 or x - 2
    if distance < 8 then
      self.state = ATTACK; timer = 6
    elseif distance > 60 then
      self.state = IDLE; timer = 10
    end
  elseif timer <= 0 then
    self.state = CHASE
  end
  self.timer = timer
end

local function main()
  local guards = {}
  for i = 0, 39 do guards[i + 1] = Guard.new(i * 10) end
  local checksum = 0
  for frame = 0, 1199 do
    local player_x = frame * 5 % 400
    for i = 1, #guards do
      local guard = guards[i]
      guard:update(player_x)
      checksum = (checksum * 31 + guard.state) % 1000003
    end
  end
  print(checksum)
end

main()
