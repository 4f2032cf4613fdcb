OverflowError = class("OverflowError", ArithmeticError)
