"""Plays Memory through the buttons, seeing only the parity snapshot, so that it drives any runtime.

pilot = Pilot(project.parity())
pilot.start(Mode.SOLO, pairs=6)
pilot.finish()
"""

import random
from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from game_py.rules.setup import COMPUTER, Mode
from game_py.rules.table import NO_CARD, NOBODY
from game_py.screens.screen import Kind
from game_py.turns.phase import Phase
from game_py.views.grid import Grid, card_size

_PATIENCE = 20_000  # frames
_MODE_ROW, _OPPONENT_ROW, _PREVIEW_ROW, _PAIRS_ROW, _DECK_ROW, _, _DEAL_ROW = range(7)


class Playable(Protocol):
    def wait(self, frames: int = ..., /) -> object: ...
    def tap(self, button: str, /) -> object: ...
    def snapshot(self) -> list[int]: ...


@dataclass(frozen=True)
class TableSight:
    shown: list[int]
    widths: list[int]
    phase: Phase
    seed: int
    seat: int
    first: int
    flips: int
    scores: list[int]
    faces: list[int]
    owners: list[int]


class Pilot:
    """`recall` is the chance that it goes to a card's partner. It peeks, so at 1 it never misses."""

    def __init__(self, game: Playable, recall: float = 0.6, seed: int = 0, pause: int = 0) -> None:
        self.game = game
        self.recall = recall
        self._random = random.Random(seed)
        self._pause = pause

    @property
    def screen(self) -> Kind:
        return Kind(self.game.snapshot()[0])

    @property
    def selection(self) -> int:
        return self.game.snapshot()[2]

    @property
    def table(self) -> TableSight:
        numbers = self.game.snapshot()
        assert Kind(numbers[0]) is Kind.TABLE, f"the screen is {Kind(numbers[0]).name}"
        cards = numbers[3]
        view, game = numbers[4 : 4 + 2 * cards], numbers[4 + 2 * cards :]
        _, seed, _, phase, _, flips, seat, first = game[:8]
        faces, owners = game[11 : 11 + cards], game[11 + cards : 11 + 2 * cards]
        return TableSight(
            view[::2], view[1::2], Phase(phase), seed, seat, first, flips, game[9:11], faces, owners
        )

    def press(self, *buttons: str) -> None:
        for button in buttons:
            self.game.tap(button)
            if self._pause:
                self.game.wait(self._pause)

    def wait_until(self, is_done: Callable[[], bool]) -> None:
        for _ in range(_PATIENCE):
            if is_done():
                return
            self.game.wait(1)
        raise AssertionError(f"still waiting on the {self.screen.name} screen")

    def wait_for(self, screen: Kind) -> None:
        self.wait_until(lambda: self.screen is screen)

    def select(self, row: int) -> None:
        for _ in range(_DEAL_ROW + 1):
            if self.selection == row:
                return
            self.press("down")
        raise AssertionError(f"the {self.screen.name} screen has no row {row}")

    def start(
        self, mode: Mode, pairs: int = 8, level: int = 3, deck: int = 0, has_preview: bool = False
    ) -> None:
        """From a first launch, by way of the title and the set-up, to the table."""
        self.wait_for(Kind.TITLE)
        self.press("a")
        changes = [(_MODE_ROW, mode.value), (_OPPONENT_ROW, level - 3), (_PREVIEW_ROW, int(has_preview))]
        for row, steps in [*changes, (_PAIRS_ROW, pairs - 8), (_DECK_ROW, deck)]:
            if steps:
                self.select(row)
                self.press(*["right" if steps > 0 else "left"] * abs(steps))
        self.select(_DEAL_ROW)
        self.press("a")
        self.wait_for(Kind.TABLE)

    def move_to(self, place: int) -> None:
        pairs = len(self.table.faces) // 2
        grid = Grid(pairs, card_size(pairs), 400, 240)
        routes: dict[int, list[str]] = {self.selection: []}
        while place not in routes:
            for at, route in list(routes.items()):
                for button, right, down in (("right", 1, 0), ("left", -1, 0), ("down", 0, 1), ("up", 0, -1)):
                    routes.setdefault(grid.neighbour(at, right, down), [*route, button])
        self.press(*routes[place])

    def pick(self, place: int) -> None:
        flips = self.table.flips
        self.move_to(place)
        self.press("a")
        assert self.screen is not Kind.TABLE or self.table.flips > flips, f"card {place} did not turn"

    def wait_for_turn(self, mode: Mode = Mode.COMPUTER) -> bool:
        """Returns False if the game ends first."""

        def may_pick() -> bool:
            table = self.table
            return table.phase is Phase.PICK and not (mode is Mode.COMPUTER and table.seat == COMPUTER)

        self.wait_until(lambda: self.screen is Kind.RESULT or (self.screen is Kind.TABLE and may_pick()))
        return self.screen is Kind.TABLE

    def play_turn(self, finds_pair: bool) -> None:
        table = self.table
        lying = [place for place, owner in enumerate(table.owners) if owner == NOBODY]
        first = table.first
        if first == NO_CARD:
            first = self._random.choice(lying)
            self.pick(first)
        partner = [place for place in lying if place != first and table.faces[place] == table.faces[first]]
        others = [place for place in lying if table.faces[place] != table.faces[first]]
        self.pick(self._random.choice(others if others and not finds_pair else partner))

    def finish(self, mode: Mode = Mode.COMPUTER, turns: int = _PATIENCE) -> None:
        """Plays until the result is on the screen, or for that many turns."""
        for _ in range(turns):
            if not self.wait_for_turn(mode):
                return
            self.play_turn(self._random.random() < self.recall)
