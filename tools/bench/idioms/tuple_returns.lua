local COLUMNS <const> = 20

local function centre(cell)
  return cell % COLUMNS * 20 + 10, cell // COLUMNS * 20 + 10
end

local function bounce(place, speed, limit)
  place = place + speed
  if place < 0 then return -place, -speed end
  if place > limit then return 2 * limit - place, -speed end
  return place, speed
end

local function extremes(values)
  local low = values[1]
  local high = low
  for i = 1, #values do
    local value = values[i]
    if value < low then low = value elseif value > high then high = value end
  end
  return low, high
end

local function main()
  local x, y, dx, dy = 10, 20, 7, 3
  local recent = { 0, 0, 0, 0 }
  local checksum = 0
  for frame = 0, 29999 do
    x, dx = bounce(x, dx, 400)
    y, dy = bounce(y, dy, 240)
    local target_x, target_y = centre(frame % 240)
    recent[frame % 4 + 1] = (x - target_x) * (y - target_y)
    local low, high = extremes(recent)
    checksum = (checksum + high - low) % 1000003
  end
  print(checksum)
end

main()
