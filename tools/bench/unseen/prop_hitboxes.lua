local Hitbox = {}
Hitbox.__index = Hitbox

function Hitbox.new(x, y, width, height)
  return setmetatable({ x = x, y = y, width = width, height = height }, Hitbox)
end

-- The edges are one addition each, so they are written where they are used.
function Hitbox:overlaps(other)
  local x, ox = self.x, other.x
  if x >= ox + other.width or ox >= x + self.width then return false end
  local y, oy = self.y, other.y
  return y < oy + other.height and oy < y + self.height
end

local function main()
  local crates = {}
  for i = 0, 59 do
    crates[i + 1] = Hitbox.new(i * 37 % 380, i * 53 % 220, 16 + i % 4 * 8, 16 + i % 3 * 8)
  end
  local player = Hitbox.new(0, 0, 24, 32)
  local checksum = 0
  for _ = 1, 1200 do
    player.x = (player.x + 7) % 400
    player.y = (player.y + 3) % 240
    for i = 1, #crates do
      local crate = crates[i]
      if player:overlaps(crate) then
        local push = player.x + player.width // 2 - (crate.x + crate.width // 2)
        if push < 0 then push = -push end
        checksum = (checksum * 31 + push + crate.y + crate.height) % 1000003
      end
    end
  end
  print(checksum)
end

main()
