-- What an operator method returns to let the other operand try.
NotImplemented = setmetatable({}, { __repr__ = function() return "NotImplemented" end })
