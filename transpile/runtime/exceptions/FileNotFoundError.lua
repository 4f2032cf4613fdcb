FileNotFoundError = class("FileNotFoundError", OSError)
