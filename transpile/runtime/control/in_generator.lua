-- The coroutines of generators, in a program that calls playdate.wait. It is also the mark of a wait.
in_generator = setmetatable({}, { __mode = "k" })
