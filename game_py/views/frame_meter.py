"""The frame time, for checking the game's speed on a device."""

from typing import Final

from game_py.views.damage import HEIGHT, WIDTH, Area, Damage
from game_py.views.pen import BLACK, SMALL, WHITE, fill

_WIDTH: Final = 88
_LEFT: Final = WIDTH - _WIDTH
_HEIGHT: Final = 16


class FrameMeter:
    """Once a second: the most time that a frame's work took, and the frames in that second."""

    def __init__(self, damage: Damage) -> None:
        self._damage = damage
        self._top = 0
        self._text = "-"
        self._slowest = 0
        self._frames = 0
        self._elapsed = 0

    def dock(self, is_low: bool) -> None:
        """In the right-hand corner at the top or at the bottom. Only when the whole screen is redrawn."""
        self._top = HEIGHT - _HEIGHT if is_low else 0

    def note(self, work: int, delta: int) -> None:
        self._slowest = max(self._slowest, work)
        self._frames += 1
        self._elapsed += delta
        if self._elapsed >= 1000:
            rate = (1000 * self._frames + self._elapsed // 2) // self._elapsed
            self._text = f"{min(self._slowest, 999)}ms {min(rate, 99)}fps"
            self._slowest = self._frames = self._elapsed = 0
            self._damage.add(_LEFT, self._top, _WIDTH, _HEIGHT)

    def paint(self, area: Area) -> None:
        if area.right > _LEFT and area.bottom > self._top and area.top < self._top + _HEIGHT:
            fill(_LEFT, self._top, _WIDTH, _HEIGHT, BLACK)
            SMALL.centre(self._text, _LEFT, self._top, _WIDTH, WHITE)
