-- Stands for an argument that was not given, where None is a value.
ABSENT = {}
