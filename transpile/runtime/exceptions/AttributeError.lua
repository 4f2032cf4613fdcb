AttributeError = class("AttributeError", Exception)
