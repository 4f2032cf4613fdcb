"""Draws the sea."""

import math

from sea import HALF_BEAM, LIVES, WARNING_FRAMES, Course, Sea, Ship

from playdate_stubs.playdate import graphics as gfx

LAMP_X, LAMP_Y = 200, 120
SINES = [round(1000 * math.sin(math.radians(degrees))) for degrees in range(360)]
DARK, LIT = 1, 2  # The SDK counts a table's cells from one.


def offset(bearing: int, distance: int) -> tuple[int, int]:
    """In pixels. Bearings go clockwise from straight up, as the crank's do."""
    return SINES[bearing % 360] * distance // 1000, -SINES[(bearing + 90) % 360] * distance // 1000


def load_table(path: str) -> gfx.imagetable:
    table, problem = gfx.imagetable.new(path)
    assert table is not None, problem
    return table


class View:
    def __init__(self) -> None:
        self.waves = load_table("images/waves")
        self.ships = load_table("images/ship")
        self.island = load_table("images/island")
        self.buoys = load_table("images/buoy")
        self.font = gfx.getSystemFont()
        self.frame = 0

    def draw(self, sea: Sea, best: int) -> None:
        self.frame += 1
        self.waves.drawImage(1 + self.frame // 8 % 4, 0, 0)
        if not sea.is_over:
            self.draw_beam(sea.beam)
        self.island.drawImage(1 + self.frame // 16 % 2, LAMP_X - 56, LAMP_Y - 44)
        for ship in sea.ships:
            self.draw_ship(ship, sea.is_lit(ship) and not sea.is_over)
        for life in range(LIVES):
            self.buoys.drawImage(LIT if life >= sea.wrecks else DARK, 372 - 24 * life, 5)
        self.write(f"Saved {sea.saved}   Best {best}", 0, 3)
        if sea.is_over:
            message = "The light is out. Press A."
            self.write(message, 192 - self.font.getTextWidth(message) // 2, 200)

    def draw_beam(self, bearing: int) -> None:
        gfx.setColor(gfx.kColorWhite)
        for half_width, gaps in ((HALF_BEAM + 3, 0.875), (HALF_BEAM, 0.75), (HALF_BEAM - 5, 0.5)):
            x1, y1 = offset(bearing - half_width, 300)
            x2, y2 = offset(bearing + half_width, 300)
            gfx.setDitherPattern(gaps)
            gfx.fillTriangle(LAMP_X, LAMP_Y, LAMP_X + x1, LAMP_Y + y1, LAMP_X + x2, LAMP_Y + y2)

    def draw_ship(self, ship: Ship, is_lit: bool) -> None:
        dx, dy = offset(ship.bearing, ship.distance // 10)
        x, y = LAMP_X + dx - 20, LAMP_Y + dy - 18
        is_safe = ship.course is Course.SAFE
        flip = gfx.kImageFlippedX if (dx > 0) != is_safe else gfx.kImageUnflipped
        gfx.setClipRect(x, y, 40, 36)
        self.ships.drawImage(LIT if is_lit or is_safe else DARK, x, y + ship.sunk_for, flip)
        gfx.clearClipRect()
        if ship.course is Course.INBOUND and ship.lit_for > 0:
            gfx.setColor(gfx.kColorBlack)
            gfx.fillRect(x + 2, y + 37, 36, 8)
            gfx.setColor(gfx.kColorWhite)
            gfx.fillRect(x + 4, y + 39, 32 * ship.lit_for // WARNING_FRAMES, 4)

    def write(self, text: str, x: int, y: int) -> None:
        gfx.setColor(gfx.kColorBlack)
        gfx.fillRoundRect(x, y, self.font.getTextWidth(text) + 16, 24, 6)
        gfx.setImageDrawMode(gfx.kDrawModeFillWhite)
        self.font.drawText(text, x + 8, y + 3)
        gfx.setImageDrawMode(gfx.kDrawModeCopy)
