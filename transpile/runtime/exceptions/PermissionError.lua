PermissionError = class("PermissionError", OSError)
