-- The root of the exception classes. An instance keeps its arguments in `args`.
BaseException = class("BaseException")
BaseException.__kind = "exception"

function BaseException.__init__(self, ...)
  self.args, self.__has_args = tuple_of(...), true
  if self.__made then self:__made() end
end
