"""Small pictures: confetti, the players' tokens, and the emblems of the modes."""

from tools.art import ink
from tools.art.decks import emoji
from tools.art.ink import BLACK, WHITE, Mask, Picture


def trinket_cells() -> list[Picture]:
    """Four kinds of confetti, then a token for each player's side."""
    diamond = ink.polygon((9, 13), [(0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5)])
    shapes = (ink.star(15), ink.star(13, tips=4, waist=0.4), ink.rounded((8, 8), 4), diamond)
    return [*(_rimmed(shape, (20, 20)) for shape in shapes), _token(WHITE), _token(BLACK)]


def emblem_cells() -> list[Picture]:
    """Two players, solo, daily, a trophy, a die, the preview and the review."""
    return [_rimmed(ink.reduce(emoji(character), (58, 58), 112), (64, 64)) for character in "🤝⏱🌞🏆🎲👀🔎"]


def _rimmed(shape: Mask, size: ink.Size) -> Picture:
    left, top = ink.centred(size, shape.size)
    mask = shape.crop((-left, -top, size[0] - left, size[1] - top))
    picture = ink.blank(size)
    ink.paint(picture, ink.silhouette(ink.grown(mask, 2)), WHITE)
    ink.paint(picture, mask, BLACK)
    return picture


def _token(colour: int) -> Picture:
    picture = ink.blank((20, 20))
    ink.paint(picture, ink.rounded((16, 20), 4), WHITE, (2, 0))
    ink.paint(picture, ink.rounded((14, 18), 3), BLACK, (3, 1))
    ink.paint(picture, ink.rounded((12, 16), 2), colour, (4, 2))
    ink.paint(picture, ink.rounded((6, 6), 3), WHITE - colour, (7, 7))
    return picture
