ZeroDivisionError = class("ZeroDivisionError", ArithmeticError)
