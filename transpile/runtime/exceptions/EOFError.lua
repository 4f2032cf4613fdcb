EOFError = class("EOFError", Exception)
