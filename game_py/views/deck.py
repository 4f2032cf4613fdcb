"""A deck's pictures at one size."""

from dataclasses import dataclass
from typing import Final

from game_py.views.pictures import sheet
from playdate_stubs.playdate import graphics as gfx

DECK_NAMES: Final = ["animals", "snacks", "things"]
FULL_WIDTH: Final = 100
HEADROOM: Final = 4  # above and below a card, for the edge that swings towards the player

_FACES: Final = 12
_ROW: Final = 7  # six stages of a flip, then the face alone


@dataclass(frozen=True)
class CardSize:
    name: str
    width: int
    height: int


LARGE: Final = CardSize("large", 66, 70)
MEDIUM: Final = CardSize("medium", 54, 52)
NARROW: Final = CardSize("narrow", 45, 52)
TINY: Final = CardSize("small", 33, 37)


class Deck:
    """The sheet has a row for each face, one for the back, and then the cards that taken pairs lie on."""

    def __init__(self, pictures: gfx.imagetable, size: CardSize, faces: int) -> None:
        self.pictures = pictures
        self.size = size
        self.back = faces

    def cell(self, face: int, width: int) -> int:
        """Of a face, or of `back`, turned to `width` per cent."""
        stage = 0 if width >= 96 else min((FULL_WIDTH + 1 - width) // 19 + 1, _ROW - 2)
        return face * _ROW + stage + 1

    def draw(self, face: int, x: int, y: int) -> None:
        self.pictures.drawImage(face * _ROW + 1, x, y - HEADROOM)

    def draw_taken(self, face: int, seat: int, x: int, y: int) -> None:
        self.pictures.drawImage((self.back + 1) * _ROW + seat + 1, x, y - HEADROOM)
        self.pictures.drawImage((face + 1) * _ROW, x, y - HEADROOM)


def load_deck(number: int, size: CardSize) -> Deck:
    return Deck(sheet(f"{DECK_NAMES[number % len(DECK_NAMES)]}-{size.name}"), size, _FACES)
