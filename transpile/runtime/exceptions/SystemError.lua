SystemError = class("SystemError", Exception)
