NotImplementedError = class("NotImplementedError", RuntimeError)
