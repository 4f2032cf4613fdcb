RuntimeError = class("RuntimeError", Exception)
