"""The methods of int and float, and the math module."""

from transpile.compiler.builtins.table import Builtin, within
from transpile.compiler.ir.bounds import LONGEST, Bounds

_BITS = Bounds(0, 15 * LONGEST)

_INT = {
    "as_integer_ratio": Builtin("float_as_integer_ratio", "self", "pure"),
    "bit_count": Builtin("int_bit_count", "self", "pure", bounds=_BITS),
    "bit_length": Builtin("int_bit_length", "self", "pure", bounds=_BITS),
    "from_bytes": Builtin("int_from_bytes", "bytes, byteorder=, signed:", kept="signed"),
    "to_bytes": Builtin(
        "int_to_bytes", "self, length=, byteorder=, signed:", "pure", kept="signed", words="length"
    ),
}

_FLOAT = {
    "as_integer_ratio": Builtin("float_as_integer_ratio", "self", "pure"),
    "is_integer": Builtin("float_is_integer", "self", "pure"),
}

_MATH = {
    "acos": Builtin("math_acos", "x", "pure reals"),
    "asin": Builtin("math_asin", "x", "pure reals"),
    "atan": Builtin("math_atan", "x", "pure reals"),
    "atan2": Builtin("math_atan", "y, x", "pure reals"),
    "ceil": Builtin("math_ceil", "x", rounds=1, flow="rounded"),
    "copysign": Builtin("math_copysign", "x, y", "pure reals"),
    "cos": Builtin("math_cos", "x", "pure reals"),
    "degrees": Builtin("math_degrees", "x", "pure reals"),
    "dist": Builtin("math_dist", "p, q", "looks", nested="p q"),
    "exp": Builtin("math_exp", "x", "pure reals"),
    "exp2": Builtin("math_exp2", "x", "pure reals"),
    "fabs": Builtin("math_fabs", "x", "pure reals"),
    "floor": Builtin("math_floor", "x", rounds=-1, flow="rounded"),
    "fmod": Builtin("math_fmod", "x, y", "pure reals"),
    "frexp": Builtin("math_frexp", "x", "pure reals"),
    "fsum": Builtin("math_fsum", "seq", "looks", unordered="seq"),
    "gcd": Builtin("math_gcd", "*integers", "pure reals", flow="divisor"),
    "hypot": Builtin("math_hypot", "*coordinates", "pure reals"),
    "isclose": Builtin("math_isclose", "a, b, rel_tol:, abs_tol:", "pure reals"),
    "isfinite": Builtin("math_isfinite", "x", "pure reals"),
    "isinf": Builtin("math_isinf", "x", "pure reals"),
    "isnan": Builtin("math_isnan", "x", "pure reals"),
    "isqrt": Builtin("math_isqrt", "n", "pure reals", flow="root"),
    "ldexp": Builtin("math_ldexp", "x, i", "pure reals"),
    "log": Builtin("math_log", "x, base=", "pure reals"),
    "log10": Builtin("math_log10", "x", "pure reals"),
    "log2": Builtin("math_log2", "x", "pure reals"),
    "modf": Builtin("math_modf", "x", "pure reals"),
    "pow": Builtin("math_pow", "x, y", "pure reals"),
    "radians": Builtin("math_radians", "x", "pure reals"),
    "remainder": Builtin("math_remainder", "x, y", "pure reals"),
    "sin": Builtin("math_sin", "x", "pure reals"),
    "sqrt": Builtin("math_sqrt", "x", "pure reals"),
    "tan": Builtin("math_tan", "x", "pure reals"),
    "trunc": Builtin("math_trunc", "x", rounds=0, flow="rounded"),
}

_PRODUCT = Builtin(
    "math_prod", "iterable, start:", "folds plain arithmetic", kept="start", unordered="iterable"
)

ROWS = (
    within("builtins.int", _INT, "plain")
    | within("builtins.float", _FLOAT, "plain")
    | within("math", _MATH, "plain arithmetic real")
    | within("math", {"prod": _PRODUCT})
)
