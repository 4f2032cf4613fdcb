-- What an operator method returns to let the other operand try.
NotImplemented = {}
