local BUTTONS = { "left", "right", "up", "down", "a", "b" }

local function next_pose(pose, button, meter)
  if pose == "stand" or pose == "run" then
    if button == "left" or button == "right" then return "run" end
    if button == "up" then return "jump" end
    if button == "down" and pose == "stand" then return "crouch" end
  elseif pose == "crouch" then
    if button == "a" and meter >= 20 then return "uppercut" end
  elseif pose == "jump" then
    if button == "a" or button == "b" then return "kick" end
  end
  if button == "a" then return "punch" end
  return "stand"
end

local function main()
  local buttons = BUTTONS
  local seed, pose, meter, checksum = 11, "stand", 0, 0
  for _ = 1, 45000 do
    seed = (seed * 75 + 74) % 65537
    pose = next_pose(pose, buttons[seed % 6 + 1], meter)
    if pose == "punch" then
      meter = meter + 1
    elseif pose == "kick" then
      meter = meter + 3
    elseif pose == "uppercut" then
      meter = meter - 20
    elseif pose == "run" or pose == "jump" then
      checksum = checksum + 1
    end
    checksum = (checksum * 31 + meter) % 1000003
  end
  print(checksum)
end

main()
