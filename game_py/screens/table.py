"""The game in play."""

from typing import Final

from game_py.rules.table import NO_CARD, NOBODY
from game_py.screens.screen import Kind, Screen, Shell
from game_py.turns.game import Game
from game_py.turns.phase import Phase
from game_py.views.card import Card
from game_py.views.damage import HEIGHT, Area
from game_py.views.menu import horizontal, vertical
from game_py.views.table_view import TableView
from playdate_stubs.toolbox.controls import D_PAD, B
from playdate_stubs.toolbox.timer import Timer

_LAST_LOOK_MS: Final = 700  # at the cleared table, before the result


class TableScreen(Screen):
    def __init__(self, shell: Shell, game: Game) -> None:
        super().__init__(shell, Kind.TABLE)
        self.game = self._game = game
        self.view = TableView(game, shell.controls, shell.damage, shell.speaker)
        self._last_look = Timer(_LAST_LOOK_MS)

    def open(self) -> None:
        self._game.enter(self.view, self.controls, self.shell.keeper.settings.look_ms)

    def close(self) -> None:
        self.shell.keeper.leave(self._game)

    def selection(self) -> int:
        return self.view.place

    def focus(self) -> tuple[int, int]:
        table, spread = self._game.table, self.view.spread
        if self._game.phase is Phase.PREVIEW:
            return 0, HEIGHT
        cursor = self.view.cursor.y
        first = cursor if table.first == NO_CARD else spread.cards[table.first].home_y
        second = cursor if table.second == NO_CARD else spread.cards[table.second].home_y
        return min(cursor, first, second), max(cursor, first, second) + spread.deck.size.height

    def cards(self) -> list[Card]:
        return self.view.spread.cards

    def update(self) -> None:
        controls = self.controls
        game = self._game
        view = self.view
        if (controls.repeated & D_PAD or controls.steps != 0) and self._can_steer():
            self._steer()
        view.spread.movements.update()
        view.cursor.update(controls.delta)
        game.update()
        view.follow_phase()
        view.panel.update(self.shell.keeper.is_unsaved)
        if game.is_over:
            self._last_look.update(controls.delta)
            if self._last_look.is_done:
                self.shell.play(game)
        elif controls.pressed & B:
            self.go_back(None)

    def paint(self, area: Area) -> None:
        self.view.paint(area)

    def _can_steer(self) -> bool:
        game = self._game
        return not (game.is_computers_turn or game.is_over or game.phase is Phase.PREVIEW)

    def _steer(self) -> None:
        controls = self.controls
        grid = self.view.grid
        place = grid.neighbour(self.view.place, horizontal(controls), 0)
        place = grid.neighbour(place, 0, vertical(controls))
        for _ in range(abs(controls.steps)):
            place = self._next_face_down(place, 1 if controls.steps > 0 else -1)
        self.view.point_at(place)

    def _next_face_down(self, start: int, direction: int) -> int:
        table = self._game.table
        places = self.view.grid.places
        for distance in range(1, places):
            place = (start + direction * distance) % places
            if table.owners[place] == NOBODY and not table.is_up(place):
                return place
        return start
