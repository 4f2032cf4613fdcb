"""A shower of stars."""

from typing import Final

from game_py.views.damage import WIDTH, Damage
from game_py.views.pictures import CONFETTI_KINDS, sheet
from playdate_stubs.toolbox.timer import Timer

_PIECES: Final = 22
_SHOWER_MS: Final = 2800
_SIZE: Final = 20


class Confetti:
    """Each piece is thrown from a bottom corner. Where it is follows from the time alone."""

    def __init__(self, floor: int, damage: Damage) -> None:
        self._floor = floor
        self._timer = Timer(_SHOWER_MS)
        self._pictures = sheet("trinkets")
        self._damage = damage

    def update(self, delta: int) -> None:
        if not self._timer.is_done:
            self._timer.update(delta)
            self._damage.add(0, 0, WIDTH, self._floor)

    def paint(self) -> None:
        if self._timer.is_done:
            return
        for piece in range(_PIECES):
            time = self._timer.elapsed - piece * 45
            rise = 430 + piece * 53 % 140  # pixels a second
            y = self._floor - (rise - time // 3) * time // 1000
            if time > 0 and y < self._floor:
                along = (50 + piece * 71 % 170) * time // 1000 - _SIZE
                x = along if piece % 2 == 0 else WIDTH - _SIZE - along
                self._pictures.drawImage(piece // 2 % CONFETTI_KINDS + 1, x, y)
