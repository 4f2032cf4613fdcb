UnboundLocalError = class("UnboundLocalError", NameError)
