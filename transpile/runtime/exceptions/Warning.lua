Warning = class("Warning", Exception)
