-- object(): a value that is equal only to itself.
do
  local Object = class("object")

  function object()
    return setmetatable({}, Object)
  end
end
