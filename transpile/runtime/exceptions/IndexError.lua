IndexError = class("IndexError", LookupError)
