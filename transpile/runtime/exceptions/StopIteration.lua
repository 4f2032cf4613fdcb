StopIteration = class("StopIteration", Exception)
StopIteration.__stops = true
