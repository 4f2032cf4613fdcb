local wrap, yield = coroutine.wrap, coroutine.yield

local function draw_order(node)
  yield(node)
  local children = node.children
  for i = 1, #children do
    local child = children[i]
    if child.visible then draw_order(child) end
  end
end

local function build(sprite, depth)
  local children = {}
  if depth > 0 then
    for slot = 0, 2 do children[slot + 1] = build(sprite * 3 + slot, depth - 1) end
  end
  return { sprite = sprite, visible = true, children = children }
end

local function main()
  local scene = build(1, 4)
  local checksum = 0
  for frame = 0, 1099 do
    local blinking = scene.children[frame % 3 + 1].children[frame // 3 % 3 + 1]
    blinking.visible = not blinking.visible
    for node in wrap(draw_order), scene do
      checksum = (checksum * 31 + node.sprite) % 1000003
    end
  end
  print(checksum)
end

main()
