TimeoutError = class("TimeoutError", OSError)
