-- A generator whose body may call playdate.wait.
function waiting_generator(body, ...)
  local self = generator(function(...)
    in_generator[coroutine.running()] = true
    return body(...)
  end, ...)
  local resume = self.__call
  function self.__call(...)
    local item, milliseconds = resume(...)
    while item == in_generator do
      relay_wait(milliseconds)
      item, milliseconds = resume(self)
    end
    return item
  end
  return self
end
