OSError = class("OSError", Exception)
OSError.__numbered = true -- str() shows two arguments as a number and its meaning
