"""Things that take several frames, written as generators. Each `yield` waits for the next frame.

def blink(controls: Controls) -> Task[None]:
    lamp.on()
    yield from wait_ms(controls, 200)
    lamp.off()

runner.start(blink(controls))   # and runner.update() once a frame
"""

from collections.abc import Callable, Generator
from typing import TypeAlias, TypeVar

from playdate_stubs.toolbox.controls import Controls
from playdate_stubs.toolbox.timer import Timer
from playdate_stubs.toolbox.tween import Tween

T = TypeVar("T")
Task: TypeAlias = Generator[None, None, T]


def advance(task: Task[None]) -> bool:
    """Runs a task for one frame. Returns whether it has more to do."""
    for _ in task:
        return True
    return False


def wait_frames(count: int) -> Task[None]:
    for _ in range(count):
        yield


def wait_ms(controls: Controls, duration: int) -> Task[None]:
    timer = Timer(duration)
    while not timer.is_done:
        yield
        timer.update(controls.delta)


def wait_button(controls: Controls, buttons: int) -> Task[int]:
    """Waits for a press of any of `buttons` in a later frame than this, and returns which."""
    while True:
        yield
        if controls.pressed & buttons:
            return controls.pressed & buttons


def wait_until(is_done: Callable[[], bool]) -> Task[None]:
    while not is_done():
        yield


def animate(controls: Controls, tween: Tween, apply: Callable[[int], None]) -> Task[None]:
    """Hands `apply` the tween's value on every frame, from the first value to the last."""
    apply(tween.value)
    while not tween.is_done:
        yield
        tween.update(controls.delta)
        apply(tween.value)


def after(controls: Controls, delay: int, task: Task[None]) -> Task[None]:
    """`task`, begun `delay` milliseconds later: with `together`, a stagger."""
    yield from wait_ms(controls, delay)
    yield from task


def together(tasks: list[Task[None]]) -> Task[None]:
    """Runs all the tasks side by side, until the last has ended."""
    runner = Runner()
    for task in tasks:
        runner.start(task)
    runner.update()
    while runner.is_busy:
        yield
        runner.update()


class Runner:
    """Runs any number of tasks, in the order in which they were started."""

    def __init__(self) -> None:
        self._tasks: list[Task[None]] = []

    @property
    def is_busy(self) -> bool:
        return len(self._tasks) > 0

    def start(self, task: Task[None]) -> None:
        """The task first runs in the next `update`, or in this one if another task started it."""
        self._tasks.append(task)

    def update(self) -> None:
        tasks = self._tasks
        index = 0
        while index < len(tasks) and tasks is self._tasks:
            if advance(tasks[index]):
                index += 1
            else:
                tasks.pop(index)

    def clear(self) -> None:
        """Abandons every task. A task may call this too."""
        self._tasks = []
