"""Cards at every stage of a flip, taken cards, and the cursors that frame them."""

from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image, ImageDraw, ImageOps

from tools.art import ink
from tools.art.decks import Deck
from tools.art.ink import BLACK, FINE, WHITE, Mask, Picture, Size

FLIP_WIDTHS = (100, 90, 74, 54, 34, 14)
"""Per cent of a card's width. game_py/views/deck.py picks among them."""
HEADROOM = 4
"""Above and below a card, for the edge that swings towards the player."""
CURSOR_MARGIN = 5
_INK_THRESHOLD = 112

_PAW = """
    ....##...##....
    ...####.####...
    ...####.####...
    ...####.####...
    .##.##...##.##.
    ####.......####
    ####..###..####
    .##..#####..##.
    ....#######....
    ...#########...
    ...#########...
    ....###.###....
"""


@dataclass(frozen=True)
class CardSize:
    name: str
    width: int
    height: int
    face: int
    radius: int

    @property
    def cell(self) -> Size:
        return self.width, self.height + 2 * HEADROOM


LARGE = CardSize("large", 66, 70, 54, 7)
MEDIUM = CardSize("medium", 55, 52, 39, 6)
NARROW = CardSize("narrow", 45, 52, 39, 5)
TINY = CardSize("tiny", 33, 37, 27, 4)
SIZES = (LARGE, MEDIUM, NARROW, TINY)
FACE_SIZES = (LARGE, NARROW, TINY)
"""Faces are apart from the cards they lie on, so that medium cards can share the narrow ones."""


def stock_cells(size: CardSize, decks: Sequence[Deck]) -> list[Picture]:
    """A blank front's flip, each back's flip, then both players' taken cards and a dog-ear."""
    cells = [_stock(size, width, near_edge=1, edge=2)[0] for width in FLIP_WIDTHS]
    cells += [back(size, deck.back, width) for deck in decks for width in FLIP_WIDTHS]
    return [*cells, _taken(size, is_dark=False), _taken(size, is_dark=True), _dog_ear(size)]


def face_cells(size: CardSize, faces: Sequence[Mask]) -> list[Picture]:
    """A row for each face. The thinnest stage of a flip shows none."""
    return [_face(size, face, width) for face in faces for width in FLIP_WIDTHS[:-1]]


def front(size: CardSize, face: Mask, width: int = 100) -> Picture:
    card, _ = _stock(size, width, near_edge=1, edge=2)
    if width > FLIP_WIDTHS[-1]:
        ink.place(card, _face(size, face, width), (0, 0))
    return card


def back(size: CardSize, pattern: str, width: int = 100) -> Picture:
    card, inside = _stock(size, width, near_edge=-1, edge=1)
    field = ink.shrunk(inside, 3 if size.width > 40 else 2)
    centre = (size.cell[0] // 2, size.cell[1] // 2 - 1)
    ink.paint(card, ink.within(ink.tiled(size.cell, pattern, centre), field), BLACK)
    ink.paint(card, ink.without(field, ink.shrunk(field)), BLACK)
    sparkle = ink.star(160, tips=4, waist=0.42)
    emblem = _turned(size, _printed(size, sparkle, size.face * 2 // 5), width, -1)
    ink.paint(card, ink.within(ink.grown(emblem, 3), ink.shrunk(field)), WHITE)
    ink.paint(card, ink.within(emblem, field), BLACK)
    return card


def cursor_cells(size: CardSize) -> list[Picture]:
    """A person's cursor, the computer's, and the review's mark on a forgotten card."""
    outer = (size.width + 2 * CURSOR_MARGIN, size.height + 2 * CURSOR_MARGIN)
    shape = ink.rounded(outer, size.radius + CURSOR_MARGIN)
    halo = ink.without(shape, ink.shrunk(shape, 5))
    ring = ink.without(shape, ink.shrunk(shape, 4))
    dashes = ink.within(ring, ink.tiled(outer, "#####..... " * 5 + ".....##### " * 5, (-1, -1)))
    cells = []
    for line in (ring, ring, dashes):
        cell = ink.blank(outer)
        ink.paint(cell, halo, WHITE)
        ink.paint(cell, line, BLACK)
        cells.append(cell)
    corner = (outer[0] - 20, outer[1] - 19)
    ink.paint(cells[1], ink.rounded((20, 19), 8), BLACK, corner)
    ink.paint(cells[1], ink.pixels(_PAW), WHITE, (corner[0] + 3, corner[1] + 3))
    return cells


def _outline(size: CardSize, width: int = 100, near_edge: int = 0) -> Mask:
    fine = Image.new("L", (size.cell[0] * FINE, size.cell[1] * FINE))
    box = (0, HEADROOM * FINE, fine.width - 1, fine.height - HEADROOM * FINE - 1)
    ImageDraw.Draw(fine).rounded_rectangle(box, size.radius * FINE, 255)
    return _turned(size, fine, width, near_edge)


def _stock(size: CardSize, width: int, near_edge: int, edge: int) -> tuple[Picture, Mask]:
    """An unprinted card, and the area inside its edge."""
    shape = _outline(size, width, near_edge)
    inside = ink.shrunk(shape, edge)
    inside = ink.within(inside, ink.shifted(inside, 0, -1))
    card = ink.blank(size.cell)
    ink.paint(card, shape, BLACK)
    ink.paint(card, inside, WHITE)
    return card, inside


def _printed(size: CardSize, face: Mask, side: int) -> Mask:
    fine = Image.new("L", (size.cell[0] * FINE, size.cell[1] * FINE))
    left, top = ink.centred(size.cell, (side, side))
    fine.paste(face.resize((side * FINE, side * FINE), Image.Resampling.BOX), (left * FINE, top * FINE))
    return fine


def _turned(size: CardSize, fine: Mask, width: int, near_edge: int, threshold: int = 128) -> Mask:
    """Narrows a drawing to `width` per cent, with its left (-1) or right (1) edge nearer and so taller."""
    if width < 100:
        swing = near_edge * HEADROOM * FINE * (1 - (width / 100) ** 2) ** 0.5
        corners = (0, -swing, 0, fine.height + swing, fine.width, fine.height - swing, fine.width, swing)
        narrow = fine.transform(fine.size, Image.Transform.QUAD, corners, Image.Resampling.BILINEAR)
        margin = round(size.width * (100 - width) / 200) * FINE
        narrow = narrow.resize((fine.width - 2 * margin, fine.height), Image.Resampling.BOX)
        fine = ImageOps.expand(narrow, (margin, 0))
    return ink.reduce(fine, size.cell, threshold)


def _face(size: CardSize, face: Mask, width: int) -> Picture:
    """At full width it has a white rim, to lie on a black card too."""
    _, inside = _stock(size, width, near_edge=1, edge=2)
    drawn = _turned(size, _printed(size, face, size.face), width, 1, _INK_THRESHOLD)
    picture = ink.blank(size.cell)
    if width == 100:
        rim = ink.silhouette(ink.grown(drawn, 2 if size.width > 40 else 1))
        ink.paint(picture, ink.within(rim, inside), WHITE)
    ink.paint(picture, ink.within(drawn, inside), BLACK)
    return picture


def _dog_ear(size: CardSize) -> Picture:
    """Laid over a back, it marks a card that has been seen."""
    side = size.width // 2
    corner = Image.new("L", size.cell)
    corner.paste(ink.polygon((side, side), [(0, 0), (1, 0), (1, 1)]), (size.width - side, HEADROOM))
    ear = ink.blank(size.cell)
    ink.paint(ear, ink.within(corner, _outline(size)), BLACK)
    return ear


def _dotted_edge(size: CardSize) -> Picture:
    shape = _outline(size)
    place = ink.blank(size.cell)
    edge = ink.without(shape, ink.shrunk(shape))
    ink.paint(place, ink.within(edge, ink.tiled(size.cell, "#.. ..# .#.")), BLACK)
    return place


def _taken(size: CardSize, is_dark: bool) -> Picture:
    """The first player's pairs lie on dotted cards and the second's on black ones."""
    card = ink.blank(size.cell)
    ink.paint(card, _outline(size), BLACK if is_dark else WHITE)
    if not is_dark:
        ink.place(card, _dotted_edge(size), (0, 0))
    return card
