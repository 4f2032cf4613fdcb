-- The metatable of one kind of view of a dict. `pick` makes its item from a boxed key and value.
function dict_view(kind, pick)
  local function walk(view, backwards)
    local entries = dict_walk(view.dict, backwards)
    return function()
      local key, value = entries()
      if key == nil then return nil end
      return pick(key, value)
    end
  end
  return {
    __kind = kind,
    __view = true,
    __iter__ = walk,
    __reversed__ = function(view) return walk(view, true) end,
    __len__ = function(view) return view.dict[ORDER].n end,
  }
end
