"""One card as it is shown, and the ways in which it moves."""

from collections.abc import Callable
from typing import Final

from game_py.rules.table import NOBODY
from game_py.views.damage import Damage
from game_py.views.deck import FULL_WIDTH, HEADROOM, Deck, stage_of
from playdate_stubs.toolbox.controls import Controls
from playdate_stubs.toolbox.tasks import Task
from playdate_stubs.toolbox.timer import Timer
from playdate_stubs.toolbox.tween import Easing, Tween

HALF_FLIP_MS: Final = 140

_FLIGHT_MS: Final = 260
_FLIGHT_STEPS: Final = 256
_HOP_MS: Final = 130
_HOP_HEIGHT: Final = 14
_SHAKE_MS: Final = 180


class Card:
    """Each movement is a task. Time left over from one part goes to the next, so a long frame ends it."""

    def __init__(self, deck: Deck, face: int, x: int, y: int, controls: Controls, damage: Damage) -> None:
        self.face = face
        self.home_x = x
        self.home_y = y
        self.x = x
        self.y = y
        self.is_up = False
        self.width = FULL_WIDTH  # per cent
        self.owner = NOBODY
        self.is_moving = False
        self._deck = deck
        self._stage = 0
        self._controls = controls
        self._damage = damage

    def draw(self) -> None:
        deck = self._deck
        if self.owner != NOBODY:
            deck.draw_taken(self.face, self.owner, self.x, self.y)
        elif self.is_up:
            deck.draw_front(self.face, self.x, self.y, self._stage)
        else:
            deck.draw_back(self.x, self.y, self._stage)

    def lay(self, is_up: bool, owner: int) -> None:
        """Puts it down at once. The caller sees to the damage."""
        self.x = self.home_x
        self.y = self.home_y
        self.is_up = is_up
        self.owner = owner
        self.width = FULL_WIDTH
        self.is_moving = False
        self._stage = 0

    def flip(self, is_up: bool, delay: int) -> Task[None]:
        time = yield from self._wait(delay)
        time = yield from self._run(Tween(FULL_WIDTH, 0, HALF_FLIP_MS, Easing.IN), time, self._narrow)
        self.is_up = is_up
        self._touch()
        yield from self._run(Tween(0, FULL_WIDTH, HALF_FLIP_MS, Easing.OUT), time, self._narrow)
        self.is_moving = False

    def fly_home(self, delay: int) -> Task[None]:
        start_x = self.x
        start_y = self.y

        def fly(step: int) -> None:
            x = start_x + (self.home_x - start_x) * step // _FLIGHT_STEPS
            self._move(x, start_y + (self.home_y - start_y) * step // _FLIGHT_STEPS)

        time = yield from self._wait(delay)
        yield from self._run(Tween(0, _FLIGHT_STEPS, _FLIGHT_MS, Easing.OUT), time, fly)
        self.is_moving = False

    def hop(self, owner: int, delay: int) -> Task[None]:
        """Jumps, comes down in its owner's colour, and bounces once."""
        time = yield from self._wait(delay)
        time = yield from self._run(Tween(0, _HOP_HEIGHT, _HOP_MS, Easing.OUT), time, self._lift)
        self.owner = owner
        self._touch()
        time = yield from self._run(Tween(_HOP_HEIGHT, 0, _HOP_MS, Easing.IN), time, self._lift)
        time = yield from self._run(Tween(0, 4, _HOP_MS // 2, Easing.OUT), time, self._lift)
        yield from self._run(Tween(4, 0, _HOP_MS // 2, Easing.IN), time, self._lift)
        self.is_moving = False

    def shake(self) -> Task[None]:
        yield from self._run(Tween(4, 0, _SHAKE_MS), self._controls.delta, self._sway)
        self.is_moving = False

    def _wait(self, delay: int) -> Task[int]:
        timer = Timer(delay)
        time = timer.update(self._controls.delta)
        while timer.elapsed < delay:
            yield
            time = timer.update(self._controls.delta)
        return time

    def _run(self, tween: Tween, time: int, show: Callable[[int], None]) -> Task[int]:
        while True:
            time = tween.update(time)
            show(tween.value)
            if tween.is_done:
                return time
            yield
            time = self._controls.delta

    def _narrow(self, width: int) -> None:
        self.width = width
        stage = stage_of(width)
        if stage != self._stage:
            self._stage = stage
            self._touch()

    def _lift(self, height: int) -> None:
        self._move(self.home_x, self.home_y - height)

    def _sway(self, swings_left: int) -> None:
        self._move(self.home_x + (0 if swings_left == 0 else 2 - swings_left % 2 * 4), self.home_y)

    def _move(self, x: int, y: int) -> None:
        size = self._deck.size
        width = size.width + abs(x - self.x)
        height = size.height + abs(y - self.y)
        self._damage.add(min(x, self.x), min(y, self.y), width, height)
        self.x = x
        self.y = y

    def _touch(self) -> None:
        size = self._deck.size
        self._damage.add(self.x, self.y - HEADROOM, size.width, size.height + 2 * HEADROOM)
