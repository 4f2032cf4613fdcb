"""The rules: ships sail at the rocks, and turn away once the beam has been on them for long enough."""

from dataclasses import dataclass
from enum import Enum

from playdate_stubs.toolbox.random import Random

HORIZON = 2300  # Distances are in tenths of a pixel.
ROCKS = 560
HALF_BEAM = 11  # Degrees.
WARNING_FRAMES = 20
SINKING_FRAMES = 30
LIVES = 3


class Course(Enum):
    INBOUND = 1
    SAFE = 2
    SINKING = 3


@dataclass
class Ship:
    bearing: int
    distance: int = HORIZON
    course: Course = Course.INBOUND
    lit_for: int = 0
    sunk_for: int = 0


class Sea:
    def __init__(self, seed: int) -> None:
        self.random = Random(seed)
        self.ships: list[Ship] = []
        self.beam = 0
        self.saved = 0
        self.wrecks = 0
        self.next_ship_in = 0

    @property
    def is_over(self) -> bool:
        return self.wrecks >= LIVES

    def is_lit(self, ship: Ship) -> bool:
        return abs((ship.bearing - self.beam + 180) % 360 - 180) <= HALF_BEAM

    def update(self) -> None:
        self.next_ship_in -= 1
        if self.next_ship_in < 0 and not self.is_over:
            self.ships.append(Ship(45 + self.random.below(90) + 180 * self.random.below(2)))
            self.next_ship_in = max(25, 110 - 4 * self.saved)
        for ship in self.ships:
            self.sail(ship)
        self.ships = [s for s in self.ships if s.distance <= HORIZON and s.sunk_for < SINKING_FRAMES]

    def sail(self, ship: Ship) -> None:
        match ship.course:
            case Course.SAFE:
                ship.distance += 16
            case Course.SINKING:
                ship.sunk_for += 1
            case Course.INBOUND if not self.is_over:
                ship.distance -= 7 + self.saved // 4
                if self.is_lit(ship):
                    ship.lit_for += 1
                if ship.lit_for >= WARNING_FRAMES:
                    ship.course = Course.SAFE
                    self.saved += 1
                elif ship.distance <= ROCKS:
                    ship.course = Course.SINKING
                    self.wrecks += 1
