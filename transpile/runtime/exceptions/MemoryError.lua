MemoryError = class("MemoryError", Exception)
