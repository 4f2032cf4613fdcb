local MOVE <const> = 1
local SCORE <const> = 2
local PRESS <const> = 3

local function turn(button)
  if button == "left" then return 3
  elseif button == "right" then return 1
  elseif button == "a" or button == "b" then return 2
  end
  return 0
end

local function main()
  local buttons = { "left", "right", "a", "b", "up" }
  local events = {}
  for i = 0, 119 do
    local which = i % 4
    if which == 0 or which == 1 then
      events[i + 1] = { kind = MOVE, dx = i % 3, dy = i % 7 }
    elseif which == 2 then
      events[i + 1] = { kind = SCORE, points = i }
    else
      events[i + 1] = { kind = PRESS, button = buttons[i % 5 + 1] }
    end
  end
  local x, y, facing, checksum = 0, 0, 0, 0
  for _ = 1, 800 do
    for i = 1, #events do
      local event = events[i]
      local kind = event.kind
      if kind == MOVE then
        local dx = event.dx
        if dx ~= 0 then x = (x + dx) % 400 end
        y = (y + event.dy) % 240
      elseif kind == SCORE then
        local points = event.points
        if points > 50 then checksum = (checksum + points * facing + x + y) % 1000003 end
      elseif kind == PRESS then
        facing = (facing + turn(event.button)) % 4
      end
    end
  end
  print(checksum)
end

main()
