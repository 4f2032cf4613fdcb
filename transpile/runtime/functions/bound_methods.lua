-- For each object, the functions that stand for its methods. deepcopy adds `origins`, which leads back.
bound_methods = setmetatable({}, { __mode = "k" })
