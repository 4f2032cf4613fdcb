"""Where the cards lie."""

from typing import Final

from game_py.rules.setup import MIN_PAIRS
from game_py.views.deck import LARGE, MEDIUM, NARROW, CardSize

_COLUMNS: Final = [4, 4, 4, 6, 5, 6, 6]  # from 6 pairs to 12
_SIZES: Final = [LARGE, MEDIUM, MEDIUM, NARROW, MEDIUM, NARROW, NARROW]
_WIDEST_GAP: Final = 8


def card_size(pairs: int) -> CardSize:
    return _SIZES[pairs - MIN_PAIRS]


class Grid:
    """Places in reading order, centred in `width` by `height`. 7 and 11 pairs leave two corners empty."""

    def __init__(self, pairs: int, size: CardSize, width: int, height: int) -> None:
        self.places = 2 * pairs
        self.columns = _COLUMNS[pairs - MIN_PAIRS]
        self.rows = (self.places + self.columns - 1) // self.columns
        self._skipped = (self.columns * self.rows - self.places) // 2
        self._across = min((width - 4) // self.columns, size.width + _WIDEST_GAP)
        self._down = min((height - 6) // self.rows, size.height + _WIDEST_GAP)
        self._left = (width - self._across * (self.columns - 1) - size.width) // 2
        self._top = (height - self._down * (self.rows - 1) - size.height) // 2

    def x(self, place: int) -> int:
        return self._left + (place + self._skipped) % self.columns * self._across

    def y(self, place: int) -> int:
        return self._top + (place + self._skipped) // self.columns * self._down

    def neighbour(self, place: int, right: int, down: int) -> int:
        """The next place in a direction, wrapping at the edges and stepping over an empty corner."""
        column = (place + self._skipped) % self.columns
        row = (place + self._skipped) // self.columns
        while True:
            column = (column + right) % self.columns
            row = (row + down) % self.rows
            place = row * self.columns + column - self._skipped
            if 0 <= place < self.places:
                return place
