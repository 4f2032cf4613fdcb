-- The names of functions, in a program that asks for them.
function_names = setmetatable({}, { __mode = "k" })
