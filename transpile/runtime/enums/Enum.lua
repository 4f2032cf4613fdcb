-- The base of enum classes.
Enum = class("Enum")
Enum.__kind = "enum"
