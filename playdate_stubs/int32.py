"""Arithmetic that wraps at 32 bits, for hashes, random numbers and clock differences.

Results are signed, and the same on CPython, on stock Lua and on the device. `--checked` lets them wrap.
"""


def _signed(value: int) -> int:
    return ((value + 0x80000000) & 0xFFFFFFFF) - 0x80000000


def add(a: int, b: int, /) -> int:
    """`a + b`, wrapped."""
    return _signed(a + b)


def sub(a: int, b: int, /) -> int:
    """`a - b`, wrapped: the time between two readings of a clock that wraps."""
    return _signed(a - b)


def mul(a: int, b: int, /) -> int:
    """`a * b`, wrapped."""
    return _signed(a * b)


def shl(a: int, count: int, /) -> int:
    """`a << count`, wrapped. Only the low five bits of `count` are used."""
    return _signed(a << (count & 31))


def shr(a: int, count: int, /) -> int:
    """A logical right shift: zeros come in at bit 31. Only the low five bits of `count` are used."""
    return _signed((a & 0xFFFFFFFF) >> (count & 31))
