-- The root of the exception classes. An instance keeps its arguments in `args`.
BaseException = class("BaseException")
BaseException.__kind = "exception"

function BaseException.__init__(self, ...)
  self.args = tuple_of(...)
  if self.__made then self:__made() end
end
