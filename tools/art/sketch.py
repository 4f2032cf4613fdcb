"""Outlined shapes on a 100 by 100 sheet, reduced to one bit at any size."""

import math
from collections.abc import Sequence
from itertools import pairwise

from PIL import Image, ImageDraw

from tools.art import ink
from tools.art.ink import BLACK, FINE, WHITE, Picture, Point

SHADE = 128
"""A fill that comes out as a pattern of dots."""


class Sketch:
    def __init__(self, side: int, stroke: float) -> None:
        self._side = side
        self._scale = side * FINE / 100
        self._stroke = stroke * FINE
        self._sheet = Image.new("LA", (side * FINE, side * FINE), (WHITE, 0))
        self._pen = ImageDraw.Draw(self._sheet)

    def shape(self, points: Sequence[Point], fill: int = WHITE, outlined: bool = True) -> None:
        self._pen.polygon([(x * self._scale, y * self._scale) for x, y in points], (fill, 255))
        if outlined:
            self.line([*points, points[0]])

    def line(self, points: Sequence[Point], colour: int = BLACK, weight: float = 1) -> None:
        width = self._stroke * weight
        scaled = [(x * self._scale, y * self._scale) for x, y in points]
        self._pen.line(scaled, (colour, 255), round(width))
        for point in scaled:
            self._pen.circle(point, width / 2 - 1, (colour, 255))

    def finish(self) -> Picture:
        """With a white rim, so that it stands out on black too."""
        size = (self._side, self._side)
        tones, cover = self._sheet.split()
        shaded = ink.reduce(tones.point(lambda tone: 255 * (tone == SHADE)), size)
        picture = ink.blank(size)
        ink.paint(picture, ink.grown(ink.reduce(cover, size), 2), WHITE)
        ink.paint(picture, ink.within(shaded, ink.tiled(size, "#... ..#.")), BLACK)
        ink.paint(picture, ink.reduce(tones.point(lambda tone: 255 * (tone == BLACK)), size), BLACK)
        return picture


def oval(x: float, y: float, wide: float, high: float, start: int = 0, end: int = 360) -> list[Point]:
    """Radii and degrees, clockwise from three o'clock."""
    angles = [math.radians(degrees) for degrees in range(start, end + 1, 5)]
    return [(x + wide * math.cos(angle), y + high * math.sin(angle)) for angle in angles]


def curve(*points: Point) -> list[Point]:
    """Rounds off the inner corners of a line."""
    line = list(points)
    for _ in range(4):
        cut = [line[0]]
        for (x0, y0), (x1, y1) in pairwise(line):
            cut += [(x0 + (x1 - x0) * share, y0 + (y1 - y0) * share) for share in (0.25, 0.75)]
        line = [*cut, line[-1]]
    return line


def both_sides(points: Sequence[Point]) -> list[list[Point]]:
    return [list(points), [(100 - x, y) for x, y in points]]
