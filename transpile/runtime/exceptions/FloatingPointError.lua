FloatingPointError = class("FloatingPointError", ArithmeticError)
