"""Python's operators, and the special methods behind them."""

DUNDERS = {
    "+": "add",
    "-": "sub",
    "*": "mul",
    "/": "truediv",
    "//": "floordiv",
    "%": "mod",
    "**": "pow",
    "<<": "lshift",
    ">>": "rshift",
    "&": "and",
    "|": "or",
    "^": "xor",
    "@": "matmul",
}
UNARY_DUNDERS = {"-": "neg", "+": "pos", "~": "invert"}
ORDERINGS = {"<": "lt", "<=": "le", ">": "gt", ">=": "ge"}
