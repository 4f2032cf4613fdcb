UnicodeDecodeError = class("UnicodeDecodeError", UnicodeError)
