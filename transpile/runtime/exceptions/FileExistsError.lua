FileExistsError = class("FileExistsError", OSError)
