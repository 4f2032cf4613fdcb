# mypy: disable-error-code="no-overload-impl"
"""`playdate.timer`: timers that count milliseconds."""

from collections.abc import Callable
from typing import TypeVarTuple

from playdate_stubs.corelibs.countdowns import Action, Countdown
from playdate_stubs.corelibs.easing import Easing
from playdate_stubs.native import overload
from playdate_stubs.playdate._time import getCurrentTimeMilliseconds

Ts = TypeVarTuple("Ts")


class timer(Countdown):
    """Call `timer.updateTimers()` once a frame. A timer starts to count at the first update that it sees."""

    def __init__(
        self, duration: float, startValue: float, endValue: float, easingFunction: Easing | None
    ) -> None:
        super().__init__(duration, startValue, endValue, easingFunction)
        self.currentTime: float = 0
        self._seen_at: int | None = None
        _timers.append(self)

    @overload
    @staticmethod
    def new(duration: float, callback: Action) -> "timer":
        """Calls `callback()` after `duration` milliseconds."""
        return timer(duration, 0, 0, None)._calling(callback, ())

    @overload
    @staticmethod
    def new(duration: float, callback: Callable[[*Ts], object], *args: *Ts) -> "timer":
        """Calls `callback(*args)` after `duration` milliseconds."""
        return timer(duration, 0, 0, None)._calling(callback, args)

    @overload
    @staticmethod
    def new(duration: float, callback: Callable[["timer"], object]) -> "timer":
        """Calls `callback` with the timer after `duration` milliseconds."""
        made = timer(duration, 0, 0, None)
        made.timerEndedCallback = callback
        return made

    @overload
    @staticmethod
    def new(
        duration: float, startValue: float = 0, endValue: float = 0, easingFunction: Easing | None = None
    ) -> "timer":
        """A timer whose `value` goes from one number to another in `duration` milliseconds."""
        return timer(duration, startValue, endValue, easingFunction)

    @overload
    @staticmethod
    def performAfterDelay(delay: float, callback: Action) -> "timer":
        """Calls `callback()` after `delay` milliseconds."""
        return timer(delay, 0, 0, None)._calling(callback, ())

    @overload
    @staticmethod
    def performAfterDelay(delay: float, callback: Callable[[*Ts], object], *args: *Ts) -> "timer":
        """Calls `callback(*args)` after `delay` milliseconds."""
        return timer(delay, 0, 0, None)._calling(callback, args)

    @overload
    @staticmethod
    def performAfterDelay(delay: float, callback: Callable[["timer"], object]) -> "timer":
        """Calls `callback` with the timer after `delay` milliseconds."""
        return timer.new(delay, callback)

    @overload
    @staticmethod
    def keyRepeatTimer(callback: Callable[[*Ts], object], *args: *Ts) -> "timer":
        """Calls `callback(*args)` now, after 300 milliseconds, and then every 100 until it is removed."""
        return timer(300, 0, 0, None)._calling(callback, args)._repeating_as_a_key(100)

    @overload
    @staticmethod
    def keyRepeatTimer(callback: Callable[["timer"], object]) -> "timer":
        """The same, for a callback that takes the timer."""
        return timer.new(300, callback)._repeating_as_a_key(100)

    @overload
    @staticmethod
    def keyRepeatTimerWithDelay(
        delayAfterInitialFiring: float,
        delayAfterSecondFiring: float,
        callback: Callable[[*Ts], object],
        *args: *Ts,
    ) -> "timer":
        """Calls `callback(*args)` now, after the first delay, and then after each second one."""
        return (
            timer(delayAfterInitialFiring, 0, 0, None)
            ._calling(callback, args)
            ._repeating_as_a_key(delayAfterSecondFiring)
        )

    @overload
    @staticmethod
    def keyRepeatTimerWithDelay(
        delayAfterInitialFiring: float, delayAfterSecondFiring: float, callback: Callable[["timer"], object]
    ) -> "timer":
        """The same, for a callback that takes the timer."""
        return timer.new(delayAfterInitialFiring, callback)._repeating_as_a_key(delayAfterSecondFiring)

    def _repeating_as_a_key(self, interval: float) -> "timer":
        callback = self.timerEndedCallback

        def speed_up(_: timer) -> None:
            self.timerEndedCallback = callback
            self.duration = self.currentTime = interval
            self._tell(self.timerEndedCallback)

        self.repeats = True
        self._tell(self.timerEndedCallback)
        self.timerEndedCallback = speed_up
        return self

    @property
    def timeLeft(self) -> float:
        left = self.duration - self.currentTime
        return left if left > 0 else 0

    @property
    def running(self) -> bool:
        return not self.paused and self.currentTime < self.duration

    def reset(self) -> None:
        """Goes back to the start. One that has finished runs again only if it was not discarded."""
        self._rewind()
        self.currentTime = 0
        self._seen_at = None

    def remove(self) -> None:
        """Stops it for good. It leaves `allTimers` at the next update."""
        global _has_removed
        self.active = False
        self._is_removed = _has_removed = True

    @staticmethod
    def allTimers() -> list["timer"]:
        return _timers.copy()

    @staticmethod
    def updateTimers() -> None:
        """Moves every timer on, and calls its callbacks. A timer that they make waits for the next update."""
        global _timers, _has_removed
        now = getCurrentTimeMilliseconds()
        timers = _timers
        for index in range(len(timers)):
            each = timers[index]
            if not each.active:
                continue
            seen_at = each._seen_at
            each._seen_at = now
            if each.paused:
                continue
            step = 0 if seen_at is None else ((now - seen_at) & 0x7FFFFFFF)
            waiting = each._waiting
            if waiting is None:
                waiting = each._waiting = each.delay
            if waiting > 0:
                each._waiting = waiting - step
                continue
            time = each.currentTime = each.currentTime + step
            duration = each.duration
            if time > duration:
                each._run_out()
                continue
            end = each.endValue
            if each.startValue == end or duration == 0:
                each.value = end
            else:
                each._ease(time)
            if each.updateCallback is not None:
                each._tell(each.updateCallback)
        if _has_removed:
            _has_removed = False
            _timers = [each for each in _timers if not each._is_removed]

    def _run_out(self) -> None:
        if self.reverses and self._forward_easing is None:
            self._turn_back()
            self.currentTime = 0
        elif self.repeats:
            self._tell(self.timerEndedCallback)
            over = self.currentTime - self.duration
            self.reset()
            self.currentTime = over
            if self.startValue != self.endValue and self.duration != 0:
                self._ease(over)
            self._tell(self.updateCallback)
        else:
            self.active = False
            self.currentTime = self.duration
            self.value = self.endValue
            self._tell(self.timerEndedCallback)
            if self.discardOnCompletion:
                self.remove()

    def __repr__(self) -> str:
        repeats, reverses = str(self.repeats).lower(), str(self.reverses).lower()
        return f"playdate.timer(duration:{self.duration}, repeats: {repeats}, reverses: {reverses})"


_timers: list[timer] = []
_has_removed = False
