KeyError = class("KeyError", LookupError)
KeyError.__quotes = true -- str() shows the key's repr
