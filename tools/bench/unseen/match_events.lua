local MOVE <const> = 1
local DAMAGE <const> = 2
local PICKUP <const> = 3

local Player = {}
Player.__index = Player

function Player.new()
  return setmetatable({ x = 0, y = 0, health = 100, coins = 0 }, Player)
end

function Player:handle(event)
  local kind = event.kind
  if kind == MOVE then
    self.x = self.x + event.dx
    self.y = self.y + event.dy
  elseif kind == DAMAGE then
    if event.critical then
      self.health = self.health - event.amount * 2
    else
      self.health = self.health - event.amount
    end
  else
    local item = event.item
    if item == "coin" then
      self.coins = self.coins + event.count
    elseif item == "potion" then
      local health = self.health
      if health < 100 then self.health = health + event.count * 10 end
    end
  end
end

local function main()
  local replay = {}
  for i = 0, 199 do
    if i % 2 == 0 then
      replay[i + 1] = { kind = MOVE, dx = i % 7 - 2, dy = i % 5 - 1 }
    elseif i % 3 == 0 then
      replay[i + 1] = { kind = DAMAGE, amount = i % 11, critical = i % 5 == 0 }
    else
      replay[i + 1] = { kind = PICKUP, item = i % 7 < 4 and "coin" or "potion", count = i % 4 }
    end
  end
  local player = Player.new()
  local checksum = 0
  for _ = 1, 450 do
    for i = 1, #replay do player:handle(replay[i]) end
    checksum = (checksum * 31 + player.x + player.y + player.health + player.coins) % 1000003
  end
  print(checksum)
end

main()
