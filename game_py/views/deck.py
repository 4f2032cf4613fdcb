"""A deck's pictures at one size."""

from dataclasses import dataclass
from typing import Final

from game_py.views.pictures import sheet

DECK_NAMES: Final = ["animals", "snacks", "things"]
FULL_WIDTH: Final = 100
HEADROOM: Final = 4  # above and below a card, for the edge that swings towards the player

_STAGES: Final = 6  # of a flip; the thinnest shows no face


@dataclass(frozen=True)
class CardSize:
    name: str
    width: int
    height: int
    faces: str = ""  # the size whose faces it shows
    face_inset: int = 0


LARGE: Final = CardSize("large", 66, 70, "large")
MEDIUM: Final = CardSize("medium", 55, 52, "narrow", 5)
NARROW: Final = CardSize("narrow", 45, 52, "narrow")
TINY: Final = CardSize("tiny", 33, 37, "tiny")


def stage_of(width: int) -> int:
    """The pre-rendered picture that is nearest to `width` per cent; 0 is the widest."""
    return 0 if width >= 96 else min((FULL_WIDTH + 1 - width) // 19 + 1, _STAGES - 1)


class Deck:
    """The cards' sheet has a blank front's flip, each back's flip, two taken cards and a dog-ear."""

    def __init__(self, faces: str, back: int, size: CardSize) -> None:
        self.size = size
        self._cards = sheet(f"cards-{size.name}")
        self._faces = sheet(f"{faces}-{size.faces}")
        self._back = (back + 1) * _STAGES + 1
        self._taken = self._cards.getLength() - _STAGES + 1

    def draw_back(self, x: int, y: int, stage: int = 0) -> None:
        self._cards.drawImage(self._back + stage, x, y - HEADROOM)

    def draw_front(self, face: int, x: int, y: int, stage: int = 0) -> None:
        self._cards.drawImage(stage + 1, x, y - HEADROOM)
        if stage < _STAGES - 1:
            self._faces.drawImage(face * (_STAGES - 1) + stage + 1, x + self.size.face_inset, y - HEADROOM)

    def draw_taken(self, face: int, seat: int, x: int, y: int) -> None:
        self._cards.drawImage(self._taken + seat, x, y - HEADROOM)
        self._faces.drawImage(face * (_STAGES - 1) + 1, x + self.size.face_inset, y - HEADROOM)

    def draw_dog_ear(self, x: int, y: int) -> None:
        self._cards.drawImage(self._taken + 2, x, y - HEADROOM)


def load_deck(number: int, size: CardSize) -> Deck:
    """A save may name a deck that this version lacks."""
    number %= len(DECK_NAMES)
    return Deck(DECK_NAMES[number], number, size)
