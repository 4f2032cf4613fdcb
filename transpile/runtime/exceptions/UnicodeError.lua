UnicodeError = class("UnicodeError", ValueError)
