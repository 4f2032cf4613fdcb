ValueError = class("ValueError", Exception)
