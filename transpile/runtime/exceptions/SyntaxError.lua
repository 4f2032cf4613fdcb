SyntaxError = class("SyntaxError", Exception)
