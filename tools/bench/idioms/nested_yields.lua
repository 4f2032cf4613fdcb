local wrap, yield = coroutine.wrap, coroutine.yield

local function pause(frames)
  for _ = 1, frames do yield() end
end

local function walk(actor, steps, direction)
  for _ = 1, steps do
    actor.x = actor.x + actor.speed * direction
    yield()
  end
  pause(2)
  return steps
end

local function lap(actor, length)
  return walk(actor, length, 1) + walk(actor, length // 2, -1)
end

local function patrol(actor)
  return wrap(function()
    while true do
      local steps = lap(actor, 4 + actor.laps % 5)
      actor.laps = actor.laps + 1
      pause(steps % 3)
    end
  end)
end

local function main()
  local actors, tasks = {}, {}
  for i = 1, 30 do
    actors[i] = { speed = 1 + (i - 1) % 4, x = 0, laps = 0 }
    tasks[i] = patrol(actors[i])
  end
  for _ = 1, 3000 do
    for i = 1, #tasks do tasks[i]() end
  end
  local total = 0
  for i = 1, #actors do total = total + actors[i].x + actors[i].laps end
  print(total)
end

main()
