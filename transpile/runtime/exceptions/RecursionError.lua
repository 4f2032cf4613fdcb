RecursionError = class("RecursionError", RuntimeError)
