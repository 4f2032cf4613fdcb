AssertionError = class("AssertionError", Exception)
