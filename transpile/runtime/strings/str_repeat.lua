-- text * count
str_repeat = string.rep
