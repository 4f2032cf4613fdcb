-- An enum whose members behave as their str values.
StrEnum = class("StrEnum", Enum)
StrEnum.__mixed = true
