"""The frame time, for checking the game's speed on a device."""

from typing import Final

from game_py.views.damage import Area, Damage
from game_py.views.pen import BLACK, SMALL, WHITE, fill

_WIDTH: Final = 104
_HEIGHT: Final = 16


class FrameMeter:
    """Once a second: the most time that a frame's work took, and the frames in that second."""

    def __init__(self, damage: Damage) -> None:
        self._damage = damage
        self._text = "- ms  - fps"
        self._slowest = 0
        self._frames = 0
        self._elapsed = 0

    def note(self, work: int, delta: int) -> None:
        self._slowest = max(self._slowest, work)
        self._frames += 1
        self._elapsed += delta
        if self._elapsed >= 1000:
            rate = (1000 * self._frames + self._elapsed // 2) // self._elapsed
            self._text = f"{min(self._slowest, 999)} ms  {min(rate, 99)} fps"
            self._slowest = self._frames = self._elapsed = 0
            self._damage.add(0, 0, _WIDTH, _HEIGHT)

    def paint(self, area: Area) -> None:
        if area.left < _WIDTH and area.top < _HEIGHT:
            fill(0, 0, _WIDTH, _HEIGHT, BLACK)
            SMALL.centre(self._text, 0, 0, _WIDTH, WHITE)
