# mypy: disable-error-code="no-overload-impl"
"""`playdate.frameTimer`: timers that count frames."""

from collections.abc import Callable
from typing import TypeVarTuple

from playdate_stubs.corelibs.countdowns import Action, Countdown
from playdate_stubs.corelibs.easing import Easing
from playdate_stubs.native import overload

Ts = TypeVarTuple("Ts")


class frameTimer(Countdown):
    """Call `frameTimer.updateTimers()` once a frame."""

    def __init__(
        self, duration: float, startValue: float, endValue: float, easingFunction: Easing | None
    ) -> None:
        super().__init__(duration, startValue, endValue, easingFunction)
        self.frame = 0
        _timers.append(self)

    @overload
    @staticmethod
    def new(duration: float, callback: Action) -> "frameTimer":
        """Calls `callback()` after `duration` frames."""
        return frameTimer(duration, 0, 0, None)._calling(callback, ())

    @overload
    @staticmethod
    def new(duration: float, callback: Callable[[*Ts], object], *args: *Ts) -> "frameTimer":
        """Calls `callback(*args)` after `duration` frames."""
        return frameTimer(duration, 0, 0, None)._calling(callback, args)

    @overload
    @staticmethod
    def new(duration: float, callback: Callable[["frameTimer"], object]) -> "frameTimer":
        """Calls `callback` with the timer after `duration` frames."""
        made = frameTimer(duration, 0, 0, None)
        made.timerEndedCallback = callback
        return made

    @overload
    @staticmethod
    def new(
        duration: float, startValue: float = 0, endValue: float = 0, easingFunction: Easing | None = None
    ) -> "frameTimer":
        """A timer whose `value` goes from one number to another in `duration` frames."""
        return frameTimer(duration, startValue, endValue, easingFunction)

    @overload
    @staticmethod
    def performAfterDelay(delay: float, callback: Action) -> "frameTimer":
        """Calls `callback()` after `delay` frames."""
        return frameTimer(delay, 0, 0, None)._calling(callback, ())

    @overload
    @staticmethod
    def performAfterDelay(delay: float, callback: Callable[[*Ts], object], *args: *Ts) -> "frameTimer":
        """Calls `callback(*args)` after `delay` frames."""
        return frameTimer(delay, 0, 0, None)._calling(callback, args)

    @overload
    @staticmethod
    def performAfterDelay(delay: float, callback: Callable[["frameTimer"], object]) -> "frameTimer":
        """Calls `callback` with the timer after `delay` frames."""
        return frameTimer.new(delay, callback)

    @property
    def framesLeft(self) -> int:
        return max(0, int(self.duration) - self.frame)

    def reset(self) -> None:
        """Goes back to the start. One that has finished runs again only if it was not discarded."""
        self._rewind()
        self.frame = 0

    def remove(self) -> None:
        """Stops it for good. It leaves `allTimers` at the next update."""
        global _has_removed
        self.active = False
        self._is_removed = _has_removed = True

    @staticmethod
    def allTimers() -> list["frameTimer"]:
        return _timers.copy()

    @staticmethod
    def updateTimers() -> None:
        """Moves every timer on, and calls its callbacks. A timer that they make waits for the next update."""
        global _timers, _has_removed
        timers = _timers
        for index in range(len(timers)):
            each = timers[index]
            if not each.active or each.paused:
                continue
            waiting = each._waiting
            if waiting is None:
                waiting = each._waiting = each.delay
            if waiting > 0:
                each._waiting = waiting - 1
                continue
            frame, duration = each.frame + 1, each.duration
            if frame > duration:
                each._run_out()
                continue
            each.frame = frame
            end = each.endValue
            if each.startValue == end:
                each.value = end
            else:
                each._ease(frame)
            if each.updateCallback is not None:
                each._tell(each.updateCallback)
        if _has_removed:
            _has_removed = False
            _timers = [each for each in _timers if not each._is_removed]

    def _run_out(self) -> None:
        if self.reverses and self._forward_easing is None:
            self._turn_back()
            self.frame = 0
        elif self.repeats:
            self.frame += 1
            self._tell(self.timerEndedCallback)
            self.reset()
            self._tell(self.updateCallback)
        else:
            self.active = False
            self._tell(self.timerEndedCallback)
            if self.discardOnCompletion:
                self.remove()


_timers: list[frameTimer] = []
_has_removed = False
