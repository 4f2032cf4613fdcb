LookupError = class("LookupError", Exception)
