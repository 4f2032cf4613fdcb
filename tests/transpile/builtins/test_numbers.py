"""Arithmetic, conversions and math, against CPython on a seeded sample of awkward arguments."""

import math
import operator
import random
import struct

import pytest

from tests.portable import on_python_3_11
from tests.transpile.builtins.awkward_values import (
    COUNTERS,
    COUNTS,
    DATA,
    DOUBLES,
    EDGES,
    FLOATS,
    INF,
    INTS,
    NAN,
    SEQUENCES,
    SETS,
    TEXTS,
)
from tests.transpile.builtins.helper_calls import agrees, is_small
from transpile.compiler.builtins import BUILTINS

pytestmark = on_python_3_11


OPERATORS = {"+": "add", "-": "sub", "*": "mul", "/": "truediv", "//": "floordiv", "%": "mod", "**": "pow"}


@pytest.mark.parametrize("symbol", OPERATORS)
def test_arithmetic(symbol):
    function, numbers = getattr(operator, OPERATORS[symbol]), [*INTS[:8], *FLOATS, True]
    keep = lambda result: is_small(result) and "j" not in result[-2:] and "complex" not in result  # noqa: E731
    agrees(
        "binary", lambda _, a, b: function(a, b), [symbol], numbers[:-6], numbers[:-6], size=400, keep=keep
    )
    doubles = [*FLOATS, *DOUBLES]
    real = lambda result: "j" not in result[-2:] and "complex" not in result  # noqa: E731
    agrees(
        "binary", lambda _, a, b: function(a, b), [symbol], doubles, doubles, size=800, widths=[64], keep=real
    )


def test_operators_on_bits_and_containers():
    def apply(symbol, a, b):
        return eval(f"a {symbol} b")

    agrees("binary", apply, ["&", "|", "^"], [*INTS, *EDGES, True, False], [*INTS, True, False], size=400)
    agrees("binary", apply, [">>"], INTS + EDGES, [-1, 0, 1, 31, 32, 64, 100])
    agrees("binary", apply, ["&", "|", "^", "-"], SETS, SETS)
    agrees("binary", apply, ["&", "|", "+", "-"], COUNTERS, COUNTERS)
    agrees("binary", apply, ["*"], [*SEQUENCES, "é", b"a", bytearray(b"a")], COUNTS)
    agrees("binary", apply, ["+"], DATA, DATA)


def test_rounding_and_whole_number_functions():
    agrees("round", round, INTS + FLOATS)
    agrees("round", round, INTS + FLOATS, [-30, -3, -2, -1, 0, 3], size=200)
    agrees("round", round, DOUBLES[:-3], [-2, -1, 0, 1, 2, 6, 20], widths=[64])
    agrees("divmod", divmod, INTS[:8] + FLOATS[:9], INTS[:8] + FLOATS[:9])
    agrees("pow", pow, INTS + EDGES, INTS + EDGES[:1], [0, 1, -7, 12, 1000000007, 2**31 - 1], size=500)
    for function in (bin, oct, hex):
        agrees(function.__name__, function, INTS + EDGES)
    agrees(
        "int_to_bytes",
        lambda x, n, order, signed: x.to_bytes(n, order, signed=signed),
        INTS + EDGES,
        [0, 1, 2, 4, 9],
        ["big", "little"],
        [True, False],
        size=500,
    )
    agrees(
        "int_from_bytes",
        lambda x, order, signed: int.from_bytes(x, order, signed=signed),
        [b"", b"\xff", b"\x80\x01", b"\x7f\xff\xff\x7f", [1, 2]],
        ["big", "little", "odd"],
        [True, False],
    )


def test_reading_numbers():
    numerals = [
        *TEXTS[:-1],
        " 12\n",
        "1_000",
        "1__0",
        "_1",
        "1_",
        "0x_1F",
        "0b101",
        "-0o17",
        "010",
        "00",
        "0_0",
        "z",
        "- 1",
        "٤٢",
        "0x",
        "-2147483648",
        b"12",
    ]
    agrees("int_from", int, numerals + FLOATS)
    agrees(
        "int_from",
        int,
        numerals,
        [0, 1, 2, 10, 16, 36],
        size=400,
        keep=lambda r: "Error" in r or abs(int(r)) < 2**31,
    )
    floats = [
        "1.5",
        ".5",
        "5.",
        ".",
        "1e3",
        "1E-2",
        "e5",
        "1e",
        "-inf",
        "+Infinity",
        "NaN",
        "1_0.2_5",
        "1_.5",
        "1._5",
        "1.2.3",
        "0x10",
        "-0",
        "1e999",
    ]
    agrees("float_from", float, numerals[:-2] + floats + INTS)


def test_floats_print_as_in_cpython():
    chance = random.Random(1)
    doubles = [struct.unpack("d", chance.randbytes(8))[0] for _ in range(300)]
    agrees(
        "float_text", repr, doubles + DOUBLES + [chance.random() for _ in range(200)], size=600, widths=[64]
    )
    written = [float(f"{chance.randrange(10**6)}e{chance.randrange(-30, 30)}") for _ in range(300)]
    agrees("float_text", repr, [*written, 2.0**31, 2.0**-13, 4000000.25], size=600)


def test_math():
    def check(names, *choices, **options):
        for name in names.split():
            agrees(BUILTINS[f"math.{name}"].helper, getattr(math, name), *choices, **options)

    reals = [*INTS, *FLOATS, *DOUBLES[:4]]
    check("sqrt exp exp2 log log2 log10 sin cos tan asin acos atan degrees radians", reals, widths=[64])
    check("fabs modf frexp isnan isinf isfinite floor ceil trunc", reals, widths=[64])
    check("atan2 copysign fmod remainder pow hypot log isclose", reals, reals, widths=[64], size=500)
    check("ldexp", FLOATS, INTS[:7])
    check("gcd", INTS, INTS, INTS[:8])
    check("isqrt", INTS + EDGES + [46340**2 - 1])
    check(
        "fsum",
        [[], [0.1] * 10, [1e100, 1.0, -1e100], [1e-16, 1, 1e16], [INF, -INF], [INF, 1], [NAN]],
        widths=[64],
    )
