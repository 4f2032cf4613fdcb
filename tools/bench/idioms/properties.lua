-- A Lua programmer has no properties: the one-line ones are written out, and the setter is a method.
local Box = {}
Box.__index = Box

function Box.new(x, y, width, height)
  return setmetatable({ x = x, y = y, width = width, height = height, health = 100 }, Box)
end

function Box:set_health(value)
  if value > 100 then value = 100 elseif value < 0 then value = 0 end
  self.health = value
end

function Box:overlaps(other)
  local x, other_x = self.x, other.x
  return x < other_x + other.width and other_x < x + self.width
    and self.y < other.y + other.height and other.y < self.y + self.height
end

local function main()
  local boxes = {}
  for i = 0, 59 do boxes[i + 1] = Box.new(i * 37 % 380, i * 53 % 220, 10 + i % 20, 10 + i % 15) end
  local player = Box.new(0, 100, 32, 32)
  local checksum = 0
  for frame = 0, 1499 do
    player.x = frame * 3 % 400
    player.y = frame * 7 % 240
    for i = 1, #boxes do
      local box = boxes[i]
      if box.health <= 0 then
        box:set_health(100)
      elseif box:overlaps(player) then
        box:set_health(box.health - 7)
        checksum = (checksum + box.health + box.x + box.width) % 1000003
      end
    end
  end
  print(checksum)
end

main()
