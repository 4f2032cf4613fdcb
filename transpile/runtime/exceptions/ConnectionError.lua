ConnectionError = class("ConnectionError", OSError)
