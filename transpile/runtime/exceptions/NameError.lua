NameError = class("NameError", Exception)
