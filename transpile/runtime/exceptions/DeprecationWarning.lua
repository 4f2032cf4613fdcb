DeprecationWarning = class("DeprecationWarning", Warning)
