UnicodeEncodeError = class("UnicodeEncodeError", UnicodeError)
