ArithmeticError = class("ArithmeticError", Exception)
