-- An enum whose members behave as their int values.
IntEnum = class("IntEnum", Enum)
IntEnum.__mixed = true
