"""An integer that moves from one value to another over time.

    width = Tween(48, 0, 140, Easing.IN)
    width.update(controls.delta)
    draw(width.value)

It uses fixed point, because the device's floats would put an edge one pixel away from CPython's.
"""

from enum import Enum
from typing import Final

from playdate_stubs.toolbox.timer import Timer

_ONE: Final = 4096
LIMIT: Final = 500_000  # of a duration and of a distance: times _ONE, it still fits 32 bits


class Easing(Enum):
    LINEAR = 0
    IN = 1
    OUT = 2
    IN_OUT = 3


def _ease(easing: Easing, t: int) -> int:
    if easing is Easing.IN:
        return t * t // _ONE
    if easing is Easing.OUT:
        return t * (2 * _ONE - t) // _ONE
    if easing is Easing.LINEAR:
        return t
    if 2 * t < _ONE:
        return 2 * t * t // _ONE
    return _ONE - 2 * (_ONE - t) * (_ONE - t) // _ONE


class Tween:
    """`value` goes from `start` to `end` in `duration` milliseconds, and lands exactly on it."""

    def __init__(self, start: int, end: int, duration: int, easing: Easing = Easing.LINEAR) -> None:
        if duration > LIMIT:
            raise ValueError("a Tween lasts at most 500,000 ms: use a Timer")
        self._timer = Timer(duration)
        self.easing = easing
        self.start = start
        self.end = end
        self.value = start
        self.retarget(start, end)

    @property
    def is_done(self) -> bool:
        return self._timer.is_done

    def update(self, delta: int) -> int:
        """Moves on by `delta`, if it is positive. Returns what was left over, for whatever comes next."""
        timer = self._timer
        left_over = timer.update(delta)
        if timer.is_done:
            self.value = self.end
        else:
            eased = _ease(self.easing, timer.elapsed * _ONE // timer.duration)
            self.value = self.start + ((self.end - self.start) * eased + _ONE // 2) // _ONE
        return left_over

    def restart(self) -> None:
        self._timer.restart()
        self.value = self.end if self._timer.is_done else self.start

    def retarget(self, start: int, end: int) -> None:
        """Starts again between two other values, without allocating."""
        if abs(end - start) > LIMIT:
            raise ValueError("a Tween covers at most 500,000: scale its value instead")
        self.start = start
        self.end = end
        self.restart()
