-- What CPython would say of each function, in a program that may ask: its `name`, and the `kind` of its type.
function_names = setmetatable({}, { __mode = "k" })
