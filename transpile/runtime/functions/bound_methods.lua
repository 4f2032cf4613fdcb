-- For each object, the functions that stand for its methods.
bound_methods = setmetatable({}, { __mode = "k" })
