"""What Lua's `math` has nothing for. Each float is within a few units of a float's last place.

The other names are the compiler's own, and only pass through here.
"""

from math import (  # noqa: I001
    acos, asin, atan, atan2, ceil, copysign, cos, degrees, dist, e, exp, exp2, fabs, floor, fmod, frexp,
    fsum, gcd, hypot, inf, isclose, isfinite, isinf, isnan, isqrt, ldexp, log, log2, log10, modf, nan, pi,
    pow, prod, radians, remainder, sin, sqrt, tan, tau, trunc,
)  # fmt: skip
from typing import Final

__all__ = [
    "acos", "acosh", "asin", "asinh", "atan", "atan2", "atanh", "cbrt", "ceil", "comb", "copysign", "cos",
    "cosh", "degrees", "dist", "e", "erf", "erfc", "exp", "exp2", "expm1", "fabs", "factorial", "floor",
    "fmod", "frexp", "fsum", "gamma", "gcd", "hypot", "inf", "isclose", "isfinite", "isinf", "isnan",
    "isqrt", "lcm", "ldexp", "lgamma", "log", "log1p", "log2", "log10", "modf", "nan", "nextafter", "perm",
    "pi", "pow", "prod", "radians", "remainder", "sin", "sinh", "sqrt", "tan", "tanh", "tau", "trunc",
    "ulp",
]  # fmt: skip

_LOG_2: Final = 0.6931471805599453
_ROOT_PI: Final = 1.772453850905516
_ROOT_TAU: Final = 2.5066282746310002
_HUGE: Final = 1e9  # its square swallows a 1
_STIRLING_FROM: Final = 12.0
_LARGEST_WORD: Final = 2**63 - 1


def _finite(result: float, x: float) -> float:
    if isinf(result) and isfinite(x):
        raise OverflowError("math range error")
    return result


def _outside() -> ValueError:
    return ValueError("math domain error")


def lcm(*integers: int) -> int:
    multiple = 1
    for each in integers:
        multiple = multiple // gcd(multiple, each) * abs(each) if multiple else 0
    return multiple


def factorial(n: int, /) -> int:
    if n < 0:
        raise ValueError("factorial() not defined for negative values")
    if n > _LARGEST_WORD:
        raise OverflowError(f"factorial() argument should not exceed {_LARGEST_WORD}")
    product = 1
    for factor in range(2, n + 1):
        product *= factor
    return product


def _check_counts(n: int, k: int) -> None:
    if n < 0 or k < 0:
        raise ValueError(f"{'n' if n < 0 else 'k'} must be a non-negative integer")


def comb(n: int, k: int, /) -> int:
    _check_counts(n, k)
    ways = 1 if k <= n else 0
    for taken in range(min(k, n - k)):
        ways = ways * (n - taken) // (taken + 1)
    return ways


def perm(n: int, k: int | None = None, /) -> int:
    if k is None:
        return factorial(n)
    _check_counts(n, k)
    if k > n:
        return 0
    ways = 1
    for taken in range(k):
        ways *= n - taken
    return ways


def ulp(x: float, /) -> float:
    if not isfinite(x):
        return fabs(x)
    # Stock Lua has doubles, and the device singles.
    digits, lowest = (24, -149) if 1.0 + ldexp(1.0, -30) == 1.0 else (53, -1074)
    return ldexp(1.0, max(frexp(x)[1] - digits, lowest) if x else lowest)


def nextafter(x: float, y: float, /) -> float:
    x, y = float(x), float(y)
    if x == y or isnan(x) or isnan(y):
        return y if x == y else nan
    if x == 0:
        return copysign(ulp(0.0), y)
    if (y > x) == (x > 0):
        return x + copysign(ulp(x), x)
    if isinf(x):
        return copysign(ldexp(2.0 - ulp(1.0), 127 if ulp(1.0) > 1e-10 else 1023), x)
    return copysign(fabs(x) - ulp(x * 0.75 if fabs(frexp(x)[0]) == 0.5 else x), x)


def log1p(x: float, /) -> float:
    if x <= -1:
        raise _outside()
    rounded = 1.0 + x
    if rounded == 1.0 or x == inf:
        return float(x)
    return log(rounded) + (x - (rounded - 1.0)) / rounded


def expm1(x: float, /) -> float:
    if not fabs(x) < 0.7:
        return exp(x) - 1.0
    rest = 0.0
    for n in range(18, 1, -1):
        rest = (1.0 + rest) * x / n
    return x + x * rest if x else float(x)


def _half_exp(size: float) -> float:
    """exp(size) / 2, which may fit where exp(size) does not."""
    if size < 80:
        return exp(size) / 2
    root = exp(size / 2)
    return _finite(root / 2 * root, size)


def sinh(x: float, /) -> float:
    if not fabs(x) < 22:
        return copysign(_half_exp(fabs(x)), x)
    grown = expm1(fabs(x))
    return copysign((grown + grown / (grown + 1.0)) / 2, x)


def cosh(x: float, /) -> float:
    half = _half_exp(fabs(x))
    return half + 0.25 / half


def tanh(x: float, /) -> float:
    if fabs(x) > 22:
        return copysign(1.0, x)
    grown = expm1(2 * fabs(x))
    return copysign(grown / (grown + 2.0) if grown < 2 else 1.0 - 2.0 / (grown + 2.0), x)


def asinh(x: float, /) -> float:
    size = fabs(x)
    if size > _HUGE:
        return copysign(log(size) + _LOG_2, x)
    return copysign(log1p(size + size * size / (1.0 + sqrt(1.0 + size * size))), x)


def acosh(x: float, /) -> float:
    if x < 1:
        raise _outside()
    past = x - 1.0
    return log(x) + _LOG_2 if x > _HUGE else log1p(past + sqrt(past * (past + 2.0)))


def atanh(x: float, /) -> float:
    size = fabs(x)
    if size >= 1:
        raise _outside()
    return copysign(log1p(2 * size / (1.0 - size)) / 2, x)


def cbrt(x: float, /) -> float:
    if x == 0 or not isfinite(x):
        return float(x)
    fraction, exponent = frexp(fabs(x))
    size = ldexp(fraction, exponent % 3)
    root = pow(size, 1 / 3)
    root -= (root * root * root - size) / (3 * root * root)
    return copysign(ldexp(root, exponent // 3), x)


def _bell(x: float) -> float:
    """exp(-x * x) / sqrt(pi). The square is split so that its large part is exact."""
    head = floor(x * 64) / 64
    return exp(-head * head) * exp((head - x) * (head + x)) / _ROOT_PI


def _erf_near_zero(x: float) -> float:
    rest = 0.0
    for n in range(20, 0, -1):
        rest = -x * x / n * (1.0 / (2 * n + 1) + rest)
    return (x + x * rest) * 1.1283791670955126  # 2 / sqrt(pi)


def _erfc_far_out(x: float) -> float:
    """Laplace's continued fraction."""
    if x > 30:
        return 0.0
    rest = 0.0
    for n in range(10 + int((40 if ulp(1.0) > 1e-10 else 220) / (x * x)), 0, -1):
        rest = n / 2 / (x + rest)
    return _bell(x) / (x + rest)


def erf(x: float, /) -> float:
    if x == 0:
        return float(x)
    return copysign(1.0 - _erfc_far_out(fabs(x)), x) if fabs(x) > 1 else _erf_near_zero(x)


def erfc(x: float, /) -> float:
    return _erfc_far_out(x) if x > 0.75 else 1.0 - erf(x)


def _stirling_rest(x: float) -> float:
    small = 1.0 / (x * x)
    tail = 1 / 1680 - small * (1 / 1188 - small * (691 / 360360))
    return (1 / 12 - small * (1 / 360 - small * (1 / 1260 - small * tail))) / x


def _sin_pi(x: float) -> float:
    whole = round(x)
    return sin(pi * (x - whole)) * (-1 if whole % 2 else 1)


def gamma(x: float, /) -> float:
    x = float(x)
    if x == -inf or (x <= 0 and x % 1 == 0):
        raise _outside()
    if not isfinite(x):
        return x
    if x % 1 == 0 and x < 35:
        return float(factorial(int(x) - 1))
    if x < -34:
        return copysign(exp(lgamma(x)), _sin_pi(x))
    if x < -1:
        return pi / (_sin_pi(x) * -x) / gamma(-x)
    shifted, divisor = x, 1.0
    while shifted < _STIRLING_FROM:
        shifted, divisor = shifted + 1.0, divisor * shifted
    steps = round(shifted - x)
    shifted = x + steps
    lost = x - (shifted - steps)  # in the rounding of that sum
    half = pow(shifted, shifted / 2 - 0.25)
    rest = exp(_stirling_rest(shifted) + lost * (log(shifted) - 0.5 / shifted))
    return _finite(half * exp(-shifted) * rest * _ROOT_TAU / divisor * half, x)


def lgamma(x: float, /) -> float:
    x = float(x)
    if not isfinite(x):
        return fabs(x)
    if fabs(x) < _STIRLING_FROM or (x < 0 and x % 1 == 0):
        return log(fabs(gamma(x)))
    if x < 0:
        return log(pi / fabs(_sin_pi(x) * x)) - lgamma(-x)
    return _finite((x - 0.5) * (log(x) - 1.0) + (log(_ROOT_TAU) - 0.5) + _stirling_rest(x), x)
