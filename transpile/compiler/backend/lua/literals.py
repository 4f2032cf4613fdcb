"""Numbers and strings as Lua source that reads the same at 32 and at 64 bits."""

import math

_ESCAPES = {"\\": "\\\\", '"': '\\"', "\n": "\\n", "\t": "\\t", "\r": "\\r"}


def number(value: int | float) -> str:
    if value == -(2**31) and isinstance(value, int):
        return "(-2147483647 - 1)"
    if isinstance(value, int) or math.isfinite(value):
        return repr(value)
    return "math.abs(0 / 0)" if math.isnan(value) else "math.huge" if value > 0 else "-math.huge"


def mask(bits: int) -> str:
    return f"0x{bits:X}" if bits > 127 else number(bits)


def string(data: bytes) -> str:
    """Text stays readable. U+2019 is escaped, because `pdc` appears to turn it into an apostrophe."""
    if data.startswith(b"\xff"):
        return '"' + "".join(_character(chr(each)) if each < 128 else f"\\x{each:02X}" for each in data) + '"'
    return '"' + "".join(_character(each) for each in data.decode()) + '"'


def _character(character: str) -> str:
    if character in _ESCAPES:
        return _ESCAPES[character]
    if character.isprintable() and character not in "\u2018\u2019\u201c\u201d":
        return character
    return "".join(f"\\x{byte:02X}" for byte in character.encode())
