"""`date`, `time`, `datetime` and time zones, which all refer to each other."""

from __future__ import annotations

from functools import total_ordering
from typing import ClassVar, Final, NamedTuple, Self, final, overload

from .. import _clock
from .._calendar import (
    DAY,
    ORDINAL_OF_1970,
    date_of,
    days_in,
    iso_week_of,
    ordinal_of,
    ordinal_of_iso_week,
    seconds_of,
    weekday_of,
)
from .._date_text import Moment, formatted, offset_text, parsed, two_digits
from .._epoch import EpochTime, split
from ..time import struct_time
from . import _iso
from ._durations import timedelta

MINYEAR: Final = 1
MAXYEAR: Final = 9999
_LAST_ORDINAL: Final = 3652059


class IsoCalendarDate(NamedTuple):
    year: int
    week: int
    weekday: int

    def __repr__(self) -> str:
        return f"datetime.IsoCalendarDate(year={self.year}, week={self.week}, weekday={self.weekday})"


class tzinfo:
    def utcoffset(self, dt: datetime | None, /) -> timedelta | None:
        raise NotImplementedError("a tzinfo subclass must implement utcoffset()")

    def dst(self, dt: datetime | None, /) -> timedelta | None:
        raise NotImplementedError("a tzinfo subclass must implement dst()")

    def tzname(self, dt: datetime | None, /) -> str | None:
        raise NotImplementedError("a tzinfo subclass must implement tzname()")

    def fromutc(self, dt: datetime, /) -> datetime:
        standard = dt + (self.utcoffset(dt) or timedelta()) - (self.dst(dt) or timedelta())
        return standard + (self.dst(standard) or timedelta())


_Zone = tzinfo  # inside the classes, `tzinfo` is a field


def _in_seconds(offset: timedelta | None) -> int | None:
    return None if offset is None else offset.days * DAY + offset.seconds


@final
class timezone(tzinfo):
    utc: ClassVar[timezone]

    def __init__(self, offset: timedelta, name: str | None = None) -> None:
        if abs(offset).days:
            raise ValueError(
                "offset must be a timedelta strictly between -timedelta(hours=24) and timedelta(hours=24), "
                f"not {offset!r}."
            )
        self._offset, self._name = offset, name

    def utcoffset(self, dt: datetime | None, /) -> timedelta:
        return self._offset

    def dst(self, dt: datetime | None, /) -> None:
        return None

    def tzname(self, dt: datetime | None, /) -> str:
        if self._name is not None:
            return self._name
        return "UTC" + offset_text(_in_seconds(self._offset) or None, ":")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, timezone) and self._offset == other._offset

    def __hash__(self) -> int:
        return hash(self._offset)

    def __str__(self) -> str:
        return self.tzname(None)

    def __repr__(self) -> str:
        if self._name is not None:
            return f"datetime.timezone({self._offset!r}, {self._name!r})"
        return f"datetime.timezone({self._offset!r})" if self._offset else "datetime.timezone.utc"


UTC: Final = timezone(timedelta())
timezone.utc = UTC
_UNCHANGED: Final = tzinfo()  # for `replace`, where None is a value


def _zone(offset: int | None) -> timezone | None:
    return None if offset is None else timezone(timedelta(0, offset)) if offset else UTC


def _check_clock(hour: int, minute: int, second: int, microsecond: int) -> None:
    if not 0 <= hour <= 23:
        raise ValueError("hour must be in 0..23")
    if not 0 <= minute <= 59:
        raise ValueError("minute must be in 0..59")
    if not 0 <= second <= 59:
        raise ValueError("second must be in 0..59")
    if not 0 <= microsecond <= 999999:
        raise ValueError("microsecond must be in 0..999999")


def _or(value: int | None, otherwise: int) -> int:
    return otherwise if value is None else value


@final
@total_ordering
class time:
    min: ClassVar[time]
    max: ClassVar[time]

    def __init__(
        self,
        hour: int = 0,
        minute: int = 0,
        second: int = 0,
        microsecond: int = 0,
        tzinfo: _Zone | None = None,
    ) -> None:
        _check_clock(hour, minute, second, microsecond)
        self.hour: Final = hour
        self.minute: Final = minute
        self.second: Final = second
        self.microsecond: Final = microsecond
        self.tzinfo: Final = tzinfo

    @staticmethod
    def fromisoformat(time_string: str, /) -> time:
        hour, minute, second, microsecond, offset = _iso.time_fields(
            time_string.removeprefix("T"), time_string
        )
        return time(hour, minute, second, microsecond, _zone(offset))

    def replace(
        self,
        hour: int | None = None,
        minute: int | None = None,
        second: int | None = None,
        microsecond: int | None = None,
        tzinfo: _Zone | None = _UNCHANGED,
    ) -> time:
        return time(
            _or(hour, self.hour),
            _or(minute, self.minute),
            _or(second, self.second),
            _or(microsecond, self.microsecond),
            self.tzinfo if tzinfo is _UNCHANGED else tzinfo,
        )

    def utcoffset(self) -> timedelta | None:
        return None if self.tzinfo is None else self.tzinfo.utcoffset(None)

    def tzname(self) -> str | None:
        return None if self.tzinfo is None else self.tzinfo.tzname(None)

    def _without_zone(self, timespec: str) -> str:
        if timespec == "auto":
            timespec = "microseconds" if self.microsecond else "seconds"
        lengths = {"hours": 2, "minutes": 5, "seconds": 8, "milliseconds": 12, "microseconds": 15}
        if timespec not in lengths:
            raise ValueError("Unknown timespec value")
        text = f"{two_digits(self.hour)}:{two_digits(self.minute)}:{two_digits(self.second)}."
        return (text + str(self.microsecond).zfill(6))[: lengths[timespec]]

    def isoformat(self, timespec: str = "auto") -> str:
        return self._without_zone(timespec) + offset_text(_in_seconds(self.utcoffset()), ":")

    def strftime(self, format: str) -> str:
        moment = Moment(1900, 1, 1, self.hour, self.minute, self.second)
        moment.microsecond, moment.offset = self.microsecond, _in_seconds(self.utcoffset())
        moment.zone = self.tzname() or ""
        return formatted(moment, format)

    def _in_utc(self) -> int:
        return self.hour * 3600 + self.minute * 60 + self.second - (_in_seconds(self.utcoffset()) or 0)

    def _is_like(self, other: time) -> bool:
        return (self.utcoffset() is None) == (other.utcoffset() is None)

    def _after(self, other: time) -> int:
        if not self._is_like(other):
            raise TypeError("can't compare offset-naive and offset-aware times")
        return self._in_utc() - other._in_utc() or self.microsecond - other.microsecond

    def __eq__(self, other: object) -> bool:
        return isinstance(other, time) and self._is_like(other) and self._after(other) == 0

    def __lt__(self, other: time) -> bool:
        return self._after(other) < 0

    def __hash__(self) -> int:
        return self._in_utc() << 10 ^ self.microsecond

    def __str__(self) -> str:
        return self.isoformat()

    def __format__(self, spec: str) -> str:
        return self.strftime(spec) if spec else str(self)

    def _arguments(self) -> str:
        text = f"{self.hour}, {self.minute}"
        if self.second or self.microsecond:
            text += f", {self.second}, {self.microsecond}" if self.microsecond else f", {self.second}"
        return text if self.tzinfo is None else f"{text}, tzinfo={self.tzinfo!r}"

    def __repr__(self) -> str:
        return f"datetime.time({self._arguments()})"


@total_ordering
class date:
    min: ClassVar[date]
    max: ClassVar[date]

    def __init__(self, year: int, month: int, day: int) -> None:
        if not MINYEAR <= year <= MAXYEAR:
            raise ValueError(f"year {year} is out of range")
        if not 1 <= month <= 12:
            raise ValueError("month must be in 1..12")
        if not 1 <= day <= days_in(year, month):
            raise ValueError("day is out of range for month")
        self.year: Final = year
        self.month: Final = month
        self.day: Final = day

    @classmethod
    def today(cls) -> Self:
        seconds, microseconds = _clock.now()
        return cls._local(seconds, microseconds)

    @classmethod
    def _local(cls, seconds: int, microseconds: int) -> Self:
        return cls.fromordinal((seconds + _clock.offset_at(seconds)) // DAY + ORDINAL_OF_1970)

    @classmethod
    def fromtimestamp(cls, timestamp: float | EpochTime, /) -> Self:
        seconds, microseconds = split(timestamp)
        return cls._local(seconds, microseconds)

    @classmethod
    def fromordinal(cls, n: int, /) -> Self:
        if n < 1:
            raise ValueError("ordinal must be >= 1")
        year, month, day = date_of(n)
        return cls(year, month, day)

    @classmethod
    def fromisoformat(cls, date_string: str, /) -> Self:
        year, month, day = _iso.date_fields(date_string, date_string)
        return cls(year, month, day)

    @classmethod
    def fromisocalendar(cls, year: int, week: int, day: int) -> Self:
        if iso_week_of(ordinal_of_iso_week(year, week, 1))[0] != year:
            raise ValueError(f"Invalid week: {week}")
        if not 1 <= day <= 7:
            raise ValueError(f"Invalid day: {day} (range is [1, 7])")
        return cls.fromordinal(ordinal_of_iso_week(year, week, day))

    def replace(self, year: int | None = None, month: int | None = None, day: int | None = None) -> Self:
        return type(self)(_or(year, self.year), _or(month, self.month), _or(day, self.day))

    def toordinal(self) -> int:
        return ordinal_of(self.year, self.month, self.day)

    def weekday(self) -> int:
        return weekday_of(self.toordinal())

    def isoweekday(self) -> int:
        return self.weekday() + 1

    def isocalendar(self) -> IsoCalendarDate:
        year, week = iso_week_of(self.toordinal())
        return IsoCalendarDate(year, week, self.isoweekday())

    def _moment(self) -> Moment:
        return Moment(self.year, self.month, self.day, 0, 0, 0)

    def timetuple(self) -> struct_time:
        m = self._moment()
        return struct_time(m.year, m.month, m.day, m.hour, m.minute, m.second, m.weekday, m.day_of_year, -1)

    def isoformat(self) -> str:
        return f"{str(self.year).zfill(4)}-{two_digits(self.month)}-{two_digits(self.day)}"

    def strftime(self, format: str) -> str:
        return formatted(self._moment(), format)

    def ctime(self) -> str:
        return self.strftime("%c")

    def _day_after(self, days: int) -> tuple[int, int, int]:
        ordinal = self.toordinal() + days
        if not 1 <= ordinal <= _LAST_ORDINAL:
            raise OverflowError("date value out of range")
        return date_of(ordinal)

    def _moved(self, by: timedelta, sign: int) -> Self:
        year, month, day = self._day_after(sign * by.days)
        return type(self)(year, month, day)

    def _since(self, other: date) -> timedelta:
        if isinstance(other, datetime):
            raise TypeError("unsupported operand type(s) for -: 'datetime.date' and 'datetime.datetime'")
        return timedelta(self.toordinal() - other.toordinal())

    def __add__(self, other: timedelta) -> Self:
        return self._moved(other, 1)

    def __radd__(self, other: timedelta) -> Self:
        return self._moved(other, 1)

    @overload
    def __sub__(self, other: date) -> timedelta: ...
    @overload
    def __sub__(self, other: timedelta) -> Self: ...
    def __sub__(self, other: date | timedelta) -> date | timedelta:
        return self._moved(other, -1) if isinstance(other, timedelta) else self._since(other)

    def _is_like(self, other: date) -> bool:
        return not isinstance(other, datetime)

    def _after(self, other: date) -> int:
        if isinstance(other, datetime):
            raise TypeError("can't compare datetime.datetime to datetime.date")
        return self.year - other.year or self.month - other.month or self.day - other.day

    def __eq__(self, other: object) -> bool:
        return isinstance(other, date) and self._is_like(other) and self._after(other) == 0

    def __lt__(self, other: date) -> bool:
        return self._after(other) < 0

    def __hash__(self) -> int:
        return self.toordinal()

    def __str__(self) -> str:
        return self.isoformat()

    def __format__(self, spec: str) -> str:
        return self.strftime(spec) if spec else str(self)

    def __repr__(self) -> str:
        return f"datetime.date({self.year}, {self.month}, {self.day})"


_Date = date  # inside `datetime`, these two are methods
_Time = time


class datetime(date):
    min: ClassVar[datetime]
    max: ClassVar[datetime]

    def __init__(
        self,
        year: int,
        month: int,
        day: int,
        hour: int = 0,
        minute: int = 0,
        second: int = 0,
        microsecond: int = 0,
        tzinfo: _Zone | None = None,
    ) -> None:
        super().__init__(year, month, day)
        _check_clock(hour, minute, second, microsecond)
        self.hour: Final = hour
        self.minute: Final = minute
        self.second: Final = second
        self.microsecond: Final = microsecond
        self.tzinfo: Final = tzinfo

    @classmethod
    def _plain(cls, seconds: int, microseconds: int, tz: _Zone | None) -> Self:
        return cls(1970, 1, 1, 0, 0, 0, 0, tz) + timedelta(0, seconds, microseconds)

    @classmethod
    def _local(cls, seconds: int, microseconds: int) -> Self:
        return cls._plain(seconds + _clock.offset_at(seconds), microseconds, None)

    @classmethod
    def fromtimestamp(cls, timestamp: float | EpochTime, /, tz: _Zone | None = None) -> Self:
        seconds, microseconds = split(timestamp)
        if tz is None:
            return cls._local(seconds, microseconds)
        moved = tz.fromutc(cls._plain(seconds, microseconds, tz))
        return cls.combine(moved, moved.timetz())

    @classmethod
    def now(cls, tz: _Zone | None = None) -> Self:
        seconds, microseconds = _clock.now()
        return cls.fromtimestamp(EpochTime(seconds, microseconds), tz)

    @classmethod
    def utcnow(cls) -> Self:
        return cls.now(UTC).replace(tzinfo=None)

    @classmethod
    def utcfromtimestamp(cls, timestamp: float | EpochTime, /) -> Self:
        return cls.fromtimestamp(timestamp, UTC).replace(tzinfo=None)

    @classmethod
    def combine(cls, date: _Date, time: _Time, tzinfo: _Zone | None = _UNCHANGED) -> Self:
        zone = time.tzinfo if tzinfo is _UNCHANGED else tzinfo
        return cls(
            date.year, date.month, date.day, time.hour, time.minute, time.second, time.microsecond, zone
        )

    @classmethod
    def fromisoformat(cls, date_string: str, /) -> Self:
        length = _iso.date_length(date_string)
        year, month, day = _iso.date_fields(date_string[:length], date_string)
        if len(date_string) <= length:
            return cls(year, month, day)
        hour, minute, second, microsecond, offset = _iso.time_fields(date_string[length + 1 :], date_string)
        return cls(year, month, day, hour, minute, second, microsecond, _zone(offset))

    @classmethod
    def strptime(cls, date_string: str, format: str, /) -> Self:
        m = parsed(date_string, format)
        return cls(m.year, m.month, m.day, m.hour, m.minute, m.second, m.microsecond, _zone(m.offset))

    def date(self) -> _Date:
        return _Date(self.year, self.month, self.day)

    def time(self) -> _Time:
        return _Time(self.hour, self.minute, self.second, self.microsecond)

    def timetz(self) -> _Time:
        return _Time(self.hour, self.minute, self.second, self.microsecond, self.tzinfo)

    def replace(
        self,
        year: int | None = None,
        month: int | None = None,
        day: int | None = None,
        hour: int | None = None,
        minute: int | None = None,
        second: int | None = None,
        microsecond: int | None = None,
        tzinfo: _Zone | None = _UNCHANGED,
    ) -> Self:
        changed = _Date(_or(year, self.year), _or(month, self.month), _or(day, self.day))
        return type(self).combine(changed, self.timetz().replace(hour, minute, second, microsecond, tzinfo))

    def utcoffset(self) -> timedelta | None:
        return None if self.tzinfo is None else self.tzinfo.utcoffset(self)

    def dst(self) -> timedelta | None:
        return None if self.tzinfo is None else self.tzinfo.dst(self)

    def tzname(self) -> str | None:
        return None if self.tzinfo is None else self.tzinfo.tzname(self)

    def timestamp(self) -> EpochTime:
        seconds = seconds_of(self.toordinal(), self.hour, self.minute, self.second)
        offset = _in_seconds(self.utcoffset())
        return EpochTime(_clock.from_local(seconds) if offset is None else seconds - offset, self.microsecond)

    def astimezone(self, tz: _Zone | None = None) -> Self:
        moment = self.timestamp()
        if tz is None:
            offset = _clock.offset_at(moment.seconds)
            tz = timezone(timedelta(0, offset), _clock.zone_name(offset))
        return type(self).fromtimestamp(moment, tz)

    def _moment(self) -> Moment:
        moment = Moment(self.year, self.month, self.day, self.hour, self.minute, self.second)
        moment.microsecond, moment.offset = self.microsecond, _in_seconds(self.utcoffset())
        moment.zone = self.tzname() or ""
        return moment

    def isoformat(self, sep: str = "T", timespec: str = "auto") -> str:
        clock = self.time()._without_zone(timespec)
        return self.date().isoformat() + sep + clock + offset_text(_in_seconds(self.utcoffset()), ":")

    def _into_day(self) -> int:
        return self.hour * 3600 + self.minute * 60 + self.second

    def _moved(self, by: timedelta, sign: int) -> Self:
        rest = timedelta(
            sign * by.days, self._into_day() + sign * by.seconds, self.microsecond + sign * by.microseconds
        )
        year, month, day = self._day_after(rest.days)
        hour, minute, second = rest.seconds // 3600, rest.seconds // 60 % 60, rest.seconds % 60
        return type(self)(year, month, day, hour, minute, second, rest.microseconds, self.tzinfo)

    def _since(self, other: _Date) -> timedelta:
        if not isinstance(other, datetime):
            raise TypeError("unsupported operand type(s) for -: 'datetime.datetime' and 'datetime.date'")
        if not self._is_like(other):
            raise TypeError("can't subtract offset-naive and offset-aware datetimes")
        seconds = self._into_day() - other._into_day()
        if self.tzinfo is not other.tzinfo:
            seconds += (_in_seconds(other.utcoffset()) or 0) - (_in_seconds(self.utcoffset()) or 0)
        return timedelta(self.toordinal() - other.toordinal(), seconds, self.microsecond - other.microsecond)

    def _is_like(self, other: _Date) -> bool:
        return isinstance(other, datetime) and (self.utcoffset() is None) == (other.utcoffset() is None)

    def _after(self, other: _Date) -> int:
        if not isinstance(other, datetime):
            raise TypeError("can't compare datetime.datetime to datetime.date")
        if not self._is_like(other):
            raise TypeError("can't compare offset-naive and offset-aware datetimes")
        gap = self._since(other)
        return gap.days or gap.seconds or gap.microseconds

    def __hash__(self) -> int:
        days, seconds = divmod(self._into_day() - (_in_seconds(self.utcoffset()) or 0), DAY)
        return (self.toordinal() + days) ^ seconds << 14 ^ self.microsecond

    def __str__(self) -> str:
        return self.isoformat(" ")

    def __repr__(self) -> str:
        return f"datetime.datetime({self.year}, {self.month}, {self.day}, {self.timetz()._arguments()})"


time.min = time()
time.max = time(23, 59, 59, 999999)
date.min = date(MINYEAR, 1, 1)
date.max = date(MAXYEAR, 12, 31)
datetime.min = datetime(MINYEAR, 1, 1)
datetime.max = datetime(MAXYEAR, 12, 31, 23, 59, 59, 999999)
