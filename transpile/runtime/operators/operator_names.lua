-- The stem of each binary operator's methods: __add__, __radd__ and __iadd__ for "+".
operator_names = {
  ["+"] = "add", ["-"] = "sub", ["*"] = "mul", ["/"] = "truediv", ["//"] = "floordiv", ["%"] = "mod", ["**"] = "pow",
  ["<<"] = "lshift", [">>"] = "rshift", ["&"] = "and", ["|"] = "or", ["^"] = "xor", ["@"] = "matmul",
}
