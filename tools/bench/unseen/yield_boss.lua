local wrap, yield = coroutine.wrap, coroutine.yield

local function wait(frames)
  for _ = 1, frames do yield(0) end
end

local function burst(shots, power)
  local heat = 0
  for shot = 0, shots - 1 do
    yield(power + shot)
    heat = heat + power
    wait(2)
  end
  return heat
end

local function volley(rage)
  local heat = burst(3, rage)
  wait(4)
  return heat + burst(2, rage * 2)
end

local function boss(rage)
  return wrap(function()
    while true do
      wait(volley(rage) // 4)
      rage = rage % 7 + 1
    end
  end)
end

local function main()
  local bosses = {}
  for i = 0, 29 do bosses[i + 1] = boss(1 + i % 7) end
  local checksum = 0
  for _ = 1, 3000 do
    local damage = 0
    for i = 1, #bosses do damage = damage + bosses[i]() end
    checksum = (checksum * 31 + damage) % 1000003
  end
  print(checksum)
end

main()
