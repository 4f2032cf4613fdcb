local TILE <const> = 16

local Camera = {}
Camera.__index = Camera

function Camera.new()
  return setmetatable({ x = 0, y = 0 }, Camera)
end

function Camera:to_screen(x, y)
  local screen_x, screen_y = x - self.x, y - self.y
  if screen_x >= 0 and screen_x < 400 and screen_y >= 0 and screen_y < 240 then
    return screen_x, screen_y
  end
end

local Sprite = {}
Sprite.__index = Sprite

function Sprite.new(col, row)
  return setmetatable({ col = col, row = row }, Sprite)
end

function Sprite:world_position()
  local col, row = self.col, self.row
  return (col - row) * TILE, (col + row) * (TILE // 2)
end

local function pan(frame)
  return frame * 3 % 300 - 350, frame * 2 % 200
end

local function main()
  local sprites = {}
  for i = 0, 79 do sprites[i + 1] = Sprite.new(i * 7 % 30, i * 11 % 29) end
  local camera = Camera.new()
  local checksum = 0
  for frame = 0, 499 do
    camera.x, camera.y = pan(frame)
    for i = 1, #sprites do
      local screen_x, screen_y = camera:to_screen(sprites[i]:world_position())
      if screen_x then checksum = (checksum * 31 + screen_x + screen_y * 400) % 1000003 end
    end
  end
  print(checksum)
end

main()
