"""`timedelta`."""

from __future__ import annotations

from functools import total_ordering
from typing import ClassVar, Final, final, overload

from .._calendar import DAY
from .._date_text import two_digits
from .._epoch import MILLION, as_written, in_seconds, nearest

_MOST_DAYS: Final = 999_999_999


def _exactly(amounts: tuple[float, ...]) -> int:
    """Microseconds, rounded once."""
    top, bottom = 0, 1
    units = (DAY * MILLION, MILLION, 1, 1000, 60 * MILLION, 3600 * MILLION, 7 * DAY * MILLION)
    for amount, unit in zip(amounts, units, strict=True):
        numerator, denominator = as_written(amount)
        top, bottom = top * denominator + numerator * unit * bottom, bottom * denominator
    return nearest(top, bottom)


@final
@total_ordering
class timedelta:
    min: ClassVar[timedelta]
    max: ClassVar[timedelta]
    resolution: ClassVar[timedelta]

    def __init__(
        self,
        days: float = 0,
        seconds: float = 0,
        microseconds: float = 0,
        milliseconds: float = 0,
        minutes: float = 0,
        hours: float = 0,
        weeks: float = 0,
    ) -> None:
        if isinstance(days + seconds + microseconds + milliseconds + minutes + hours + weeks, int):
            whole_days, whole_seconds = int(days + weeks * 7), int(seconds + minutes * 60 + hours * 3600)
            rest = int(microseconds + milliseconds * 1000)
        else:
            whole_days, whole_seconds = 0, 0
            rest = _exactly((days, seconds, microseconds, milliseconds, minutes, hours, weeks))
        whole_seconds += rest // MILLION
        self.days: Final = whole_days + whole_seconds // DAY
        self.seconds: Final = whole_seconds % DAY
        self.microseconds: Final = rest % MILLION
        if abs(self.days) > _MOST_DAYS:
            raise OverflowError(f"days={self.days}; must have magnitude <= {_MOST_DAYS}")

    def _total(self) -> int:
        return (self.days * DAY + self.seconds) * MILLION + self.microseconds

    def total_seconds(self) -> float:
        return in_seconds(self.days * DAY + self.seconds, self.microseconds)

    def __add__(self, other: timedelta) -> timedelta:
        if not isinstance(other, timedelta):
            return NotImplemented
        return timedelta(
            self.days + other.days, self.seconds + other.seconds, self.microseconds + other.microseconds
        )

    def __sub__(self, other: timedelta) -> timedelta:
        return timedelta(
            self.days - other.days, self.seconds - other.seconds, self.microseconds - other.microseconds
        )

    def __neg__(self) -> timedelta:
        return timedelta(-self.days, -self.seconds, -self.microseconds)

    def __pos__(self) -> timedelta:
        return self

    def __abs__(self) -> timedelta:
        return -self if self.days < 0 else self

    def __mul__(self, other: float) -> timedelta:
        top, bottom = as_written(other)
        return timedelta(0, 0, nearest(self._total() * top, bottom))

    def __rmul__(self, other: float) -> timedelta:
        return self * other

    @overload
    def __truediv__(self, other: timedelta) -> float: ...
    @overload
    def __truediv__(self, other: float) -> timedelta: ...
    def __truediv__(self, other: timedelta | float) -> timedelta | float:
        if isinstance(other, timedelta):
            return self._total() / other._total()
        top, bottom = as_written(other)
        return timedelta(0, 0, nearest(self._total() * bottom, top))

    @overload
    def __floordiv__(self, other: timedelta) -> int: ...
    @overload
    def __floordiv__(self, other: int) -> timedelta: ...
    def __floordiv__(self, other: timedelta | int) -> timedelta | int:
        if isinstance(other, timedelta):
            return self._total() // other._total()
        return timedelta(0, 0, self._total() // other)

    def __mod__(self, other: timedelta) -> timedelta:
        return timedelta(0, 0, self._total() % other._total())

    def __divmod__(self, other: timedelta) -> tuple[int, timedelta]:
        return self // other, self % other

    def _after(self, other: timedelta) -> int:
        return (
            self.days - other.days or self.seconds - other.seconds or self.microseconds - other.microseconds
        )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, timedelta) and self._after(other) == 0

    def __lt__(self, other: timedelta) -> bool:
        return self._after(other) < 0

    def __hash__(self) -> int:
        return self.days ^ self.seconds << 10 ^ self.microseconds

    def __bool__(self) -> bool:
        return self.days != 0 or self.seconds != 0 or self.microseconds != 0

    def __str__(self) -> str:
        text = f"{self.seconds // 3600}:{two_digits(self.seconds // 60 % 60)}:{two_digits(self.seconds % 60)}"
        if self.microseconds:
            text += "." + str(self.microseconds).zfill(6)
        return f"{self.days} day{'' if abs(self.days) == 1 else 's'}, {text}" if self.days else text

    def __repr__(self) -> str:
        fields = (("days", self.days), ("seconds", self.seconds), ("microseconds", self.microseconds))
        return (
            f"datetime.timedelta({', '.join([f'{name}={value}' for name, value in fields if value]) or '0'})"
        )


timedelta.min = timedelta(-_MOST_DAYS)
timedelta.max = timedelta(_MOST_DAYS, DAY - 1, MILLION - 1)
timedelta.resolution = timedelta(0, 0, 1)
