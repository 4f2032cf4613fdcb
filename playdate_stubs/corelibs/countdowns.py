"""What timers and frame timers have in common."""

from collections.abc import Callable, Sequence
from typing import Self, TypeAlias

from playdate_stubs.corelibs.easing import Easing, linear
from playdate_stubs.native import Handler, Loose, call_loosely

Action: TypeAlias = Callable[[], object] | Callable[[], None]
"""Against a single callable type, mypy rejects `lambda n=n: ...`."""


class Countdown:
    timerEndedCallback = Handler()
    """Called at the end, and at the end of each repeat. It takes the timer, `timerEndedArgs`, or nothing."""
    updateCallback = Handler()
    """Called on each update, with the same arguments."""

    def __init__(
        self, duration: float, startValue: float, endValue: float, easingFunction: Easing | None
    ) -> None:
        self.duration = duration
        self.value = startValue
        self.startValue = startValue
        self.endValue = endValue
        self.easingFunction: Easing = linear if easingFunction is None else easingFunction
        self.reverseEasingFunction: Easing | None = None
        self.easingAmplitude: float | None = None
        self.easingPeriod: float | None = None
        self.delay: float = 0
        """How long it waits before it starts, and again before each reverse or repeat."""
        self.repeats = False
        self.reverses = False
        self.discardOnCompletion = True
        """Set this to False to keep a finished timer, so that `reset` runs it again."""
        self.timerEndedCallback = None
        self.updateCallback = None
        self.timerEndedArgs: Sequence[object] | None = None
        self.active = True
        self.paused = False
        self._waiting: float | None = None
        self._forward_easing: Easing | None = None  # set while it runs in reverse
        self._is_removed = False

    def pause(self) -> None:
        self.paused = True

    def start(self) -> None:
        """Resumes after `pause`. A new timer is running already."""
        self.paused = False

    def _calling(self, callback: Loose, arguments: Sequence[object]) -> Self:
        def pass_on(*given: object) -> None:
            """Set as the handler itself, a callback with defaults would get no arguments."""
            call_loosely(callback, *given)

        if arguments:
            self.timerEndedCallback = pass_on
            self.timerEndedArgs = arguments
        else:
            self.timerEndedCallback = lambda _: call_loosely(callback)
        return self

    def _rewind(self) -> None:
        forward = self._forward_easing
        if forward is not None:
            self.startValue, self.endValue = self.endValue, self.startValue
            self.easingFunction = forward
            self._forward_easing = None
        self.value = self.startValue
        self._waiting = None
        self.active = True

    def _turn_back(self) -> None:
        self.startValue, self.endValue = self.endValue, self.startValue
        self._forward_easing = self.easingFunction
        if self.reverseEasingFunction is not None:
            self.easingFunction = self.reverseEasingFunction
        self._waiting = None

    def _ease(self, time: float) -> None:
        start, change = self.startValue, self.endValue - self.startValue
        self.value = call_loosely(
            self.easingFunction, time, start, change, self.duration, self.easingAmplitude, self.easingPeriod
        )

    def _tell(self, callback: Loose | None) -> None:
        if callback is None:
            return
        if self.timerEndedArgs is None:
            call_loosely(callback, self)
        else:
            call_loosely(callback, *self.timerEndedArgs)


def without_arguments(callback: Loose | None) -> Loose | None:
    """The compiler puts this round a `Handler` that needs no arguments, so that it keeps its defaults."""
    if callback is None:
        return None
    return lambda: call_loosely(callback)
