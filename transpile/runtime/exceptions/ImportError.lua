ImportError = class("ImportError", Exception)
