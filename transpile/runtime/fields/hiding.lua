-- Gives the owner, marked so that while this field is nil it is None rather than the value of a class behind it.
function hiding(owner, name)
  local meta = getmetatable(owner)
  if meta and not rawget(meta, "__marks") then
    local marks, inherited = {}, meta.__index
    meta.__marks = marks
    function meta.__index(self, key)
      if marks[key] and rawget(self, marks[key]) == NONE then return nil end
      return inherited[key]
    end
  end
  if meta then meta.__marks[name] = "else " .. name end
  return marked(owner, name)
end
