"""The pictures in Source/images, as tools/art lays them out."""

from enum import Enum
from typing import Final

from playdate_stubs.playdate import graphics as gfx

CONFETTI_KINDS: Final = 4
_FIRST_TOKEN: Final = 5


class Mood(Enum):
    CALM = 0
    THINKING = 1
    GLAD = 2
    SAD = 3
    SLY = 4


class Emblem(Enum):
    DUO = 1
    SOLO = 2
    DAILY = 3
    TROPHY = 4
    DIE = 5
    EYES = 6
    LENS = 7


_sheets: dict[str, gfx.imagetable] = {}


def sheet(name: str) -> gfx.imagetable:
    """Loaded when it is first needed."""
    if name not in _sheets:
        table, error = gfx.imagetable.new(f"images/{name}")
        if table is None:
            raise RuntimeError(f"images/{name}: {error}")
        _sheets[name] = table
    return _sheets[name]


def draw_portrait(level: int, mood: Mood, x: int, y: int) -> None:
    """64 pixels square."""
    sheet("portraits").drawImage(5 * (level - 1) + mood.value + 1, x, y)


def draw_poster(level: int, mood: Mood, x: int, y: int) -> None:
    """100 pixels square."""
    sheet("posters").drawImage(5 * (level - 1) + mood.value + 1, x, y)


def draw_emblem(emblem: Emblem, x: int, y: int) -> None:
    """64 pixels square."""
    sheet("emblems").drawImage(emblem.value, x, y)


def draw_token(seat: int, x: int, y: int) -> None:
    """A little card in the colour of that seat's pairs, 20 pixels square."""
    sheet("trinkets").drawImage(_FIRST_TOKEN + seat, x, y)


def draw_fanned_pair(deck: int, x: int, y: int) -> None:
    """100 by 92 pixels."""
    pairs = sheet("pairs")
    pairs.drawImage(deck % pairs.getLength() + 1, x, y)


def draw_cloth() -> None:
    sheet("cloth").drawImage(1, 0, 0)
