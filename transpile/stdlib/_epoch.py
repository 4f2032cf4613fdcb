"""Seconds since 1970, which a single-precision float would hold only to the nearest 128."""

from __future__ import annotations

from typing import Final, final, overload

from ._native import not_implemented

MILLION: Final = 1_000_000


def as_written(number: float) -> tuple[int, int]:
    """A numerator and a denominator for the number as it prints: 0.1 is a tenth, as its writer meant."""
    if isinstance(number, int) or number - number != 0 or number % 1 == 0:
        return int(number), 1
    digits, _, exponent = repr(number).partition("e")
    whole, _, decimals = digits.partition(".")
    scale: int = 10 ** (len(decimals) - int(exponent or "0"))
    return int(whole + decimals), scale


def nearest(top: int, bottom: int) -> int:
    """top / bottom, rounded half to even."""
    if bottom < 0:
        top, bottom = -top, -bottom
    whole, rest = divmod(top, bottom)
    return whole + 1 if rest > bottom - rest or (rest == bottom - rest and whole % 2 == 1) else whole


def in_seconds(seconds: int, microseconds: int) -> float:
    """The nearest float. `microseconds` is from 0 to 999,999."""
    if microseconds % 1000 == 0 and -16_000 < seconds < 16_000:
        return (seconds * 1000 + microseconds // 1000) / 1000
    return float(f"{seconds * MILLION + microseconds}e-6")


def split(moment: float | EpochTime) -> tuple[int, int]:
    """Whole seconds, and the microseconds past them."""
    if isinstance(moment, EpochTime):
        return moment.seconds, moment.microseconds
    top, bottom = as_written(moment)
    return top // bottom, nearest(top % bottom * MILLION, bottom)


@final
class EpochTime:
    """What `time.time()` gives. It computes as a float would, exactly, and a difference of two is a float."""

    def __init__(self, seconds: int, microseconds: int) -> None:
        self.seconds: Final = seconds + microseconds // MILLION
        self.microseconds: Final = microseconds % MILLION

    def _total(self) -> int:
        return self.seconds * MILLION + self.microseconds

    def __add__(self, other: float) -> EpochTime:
        seconds, microseconds = split(other)
        return EpochTime(self.seconds + seconds, self.microseconds + microseconds)

    def __radd__(self, other: float) -> EpochTime:
        return self + other

    @overload
    def __sub__(self, other: EpochTime) -> float: ...
    @overload
    def __sub__(self, other: float) -> EpochTime: ...
    def __sub__(self, other: float | EpochTime) -> float | EpochTime:
        if not isinstance(other, EpochTime):
            return self + -other
        microseconds = self.microseconds - other.microseconds
        return in_seconds(self.seconds - other.seconds + microseconds // MILLION, microseconds % MILLION)

    def __mul__(self, other: float) -> EpochTime:
        top, bottom = as_written(other)
        return EpochTime(0, nearest(self._total() * top, bottom))

    def __rmul__(self, other: float) -> EpochTime:
        return self * other

    def __truediv__(self, other: float) -> EpochTime:
        top, bottom = as_written(other)
        return EpochTime(0, self._total() * bottom // top)

    def __floordiv__(self, other: float) -> EpochTime:
        return EpochTime((self / other).seconds, 0)

    def __mod__(self, other: float) -> float:
        top, bottom = as_written(other)
        rest = self._total() * bottom % (top * MILLION) // bottom
        return in_seconds(rest // MILLION, rest % MILLION)

    def _after(self, other: float | EpochTime) -> int:
        seconds, microseconds = split(other)
        return self.seconds - seconds or self.microseconds - microseconds

    def __eq__(self, other: object) -> bool:
        return isinstance(other, int | float | EpochTime) and self._after(other) == 0

    def __lt__(self, other: float | EpochTime) -> bool:
        return self._after(other) < 0

    def __le__(self, other: float | EpochTime) -> bool:
        return self._after(other) <= 0

    def __gt__(self, other: float | EpochTime) -> bool:
        return self._after(other) > 0

    def __ge__(self, other: float | EpochTime) -> bool:
        return self._after(other) >= 0

    def __hash__(self) -> int:
        return hash(self.seconds)

    def __bool__(self) -> bool:
        return self.seconds != 0 or self.microseconds != 0

    def __int__(self) -> int:
        return self.__ceil__() if self.seconds < 0 else self.seconds

    def __trunc__(self) -> int:
        return int(self)

    def __floor__(self) -> int:
        return self.seconds

    def __ceil__(self) -> int:
        return self.seconds + 1 if self.microseconds else self.seconds

    def __round__(self) -> int:
        return nearest(self._total(), MILLION)

    def _with_decimals(self, places: int) -> str:
        unit: int = 10**places
        digits = str(abs(nearest(self._total() * unit, MILLION))).zfill(places + 1)
        point = len(digits) - places
        return ("-" if self.seconds < 0 else "") + digits[:point] + ("." if places else "") + digits[point:]

    def __repr__(self) -> str:
        text = self._with_decimals(6).rstrip("0")
        return text + "0" if text.endswith(".") else text

    def __format__(self, spec: str) -> str:
        if spec == "":
            return repr(self)
        if not (spec[0] == "." and spec[1:-1].isdigit() and spec[-1] == "f"):
            raise not_implemented("a time since 1970 takes only formats such as '.2f': use int() first")
        return self._with_decimals(int(spec[1:-1]))
