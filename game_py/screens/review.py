"""Winding through a finished game. The summary stands before the first turn and after the last."""

from typing import Final

from game_py import sounds
from game_py.review.review import Review
from game_py.review.verdicts import Turn, Verdict
from game_py.rules.table import NO_CARD, NOBODY
from game_py.screens.screen import Kind, Screen, Shell
from game_py.text import commentary
from game_py.turns.game import Game
from game_py.views.card import Card
from game_py.views.cursor import Frame, draw_frame
from game_py.views.damage import HEIGHT, WIDTH, Area
from game_py.views.deck import TINY, load_deck
from game_py.views.grid import Grid
from game_py.views.menu import horizontal, vertical
from game_py.views.pen import BOLD, WHITE, fill, progress_bar
from game_py.views.spread import Spread
from game_py.views.timeline import TIMELINE_TOP, paint_timeline
from game_py.views.verdict_card import BOARD_HEIGHT, BOARD_WIDTH, paint_summary, paint_turn
from playdate_stubs.toolbox.controls import A, B
from playdate_stubs.toolbox.timer import Timer

_VERDICTS_PER_FRAME: Final = 5
_LEISURELY_MS: Final = 300
_LEAP: Final = 10  # turns, for up and down
_PITCHES: Final = [-12, 3, 8, -7, -4]  # of a step's click, by Verdict's value


class ReviewScreen(Screen):
    def __init__(self, shell: Shell, game: Game, back: Screen) -> None:
        super().__init__(shell, Kind.REVIEW)
        self.game = self._game = game
        self._back = back
        self._review = Review(game.setup, game.table)
        self._verdicts: list[Verdict] = []
        self._is_ready = False
        self._index = -1
        self._turn: Turn | None = None
        self._scores = [0, 0]
        self._seen: list[Card] = []
        self._rest = Timer(_LEISURELY_MS)
        grid = Grid(game.table.pairs, TINY, BOARD_WIDTH, BOARD_HEIGHT)
        self._spread = Spread(load_deck(game.setup.deck, TINY), shell.controls, shell.damage)
        for place, face in enumerate(game.table.faces):
            self._spread.add(face, grid.x(place), grid.y(place)).owner = game.table.owners[place]

    def selection(self) -> int:
        return self._index

    def update(self) -> None:
        controls = self.controls
        if controls.pressed & B:
            self.go_back(self._back)
        elif not self._is_ready:
            self._prepare()
        else:
            self._spread.movements.update()
            self._rest.update(controls.delta)
            if controls.repeated != 0 or controls.steps != 0:
                step = controls.steps + horizontal(controls) + _LEAP * vertical(controls)
                self._wind_to(self._index + step + int(controls.pressed & A != 0))

    def paint(self, area: Area) -> None:
        fill(0, 0, WIDTH, HEIGHT, WHITE)
        if not self._is_ready:
            judged = 100 * len(self._verdicts) // self._review.length
            BOLD.centre(commentary.REVIEW.text, 0, 90, WIDTH)
            progress_bar(100, 122, 200, (self._review.progress + judged) // 2)
            return
        turn = self._turn
        self._spread.paint(area)
        for card in self._seen:
            if not (card.is_up or card.is_moving):
                self._spread.deck.draw_dog_ear(card.x, card.y)
        if turn is not None:
            self._frame(turn.first, Frame.PLAYER)
            self._frame(turn.second, Frame.PLAYER)
            self._frame(turn.forgotten, Frame.FORGOTTEN)
        if area.right > BOARD_WIDTH or area.bottom > BOARD_HEIGHT:
            if turn is None:
                paint_summary(self._game, self._review)
            else:
                paint_turn(self._game, turn, self._index, self._scores)
        if area.bottom > TIMELINE_TOP:
            paint_timeline(self._verdicts, self._index)

    def _prepare(self) -> None:
        review = self._review
        done = len(self._verdicts)
        if not review.is_ready:
            review.prepare_more()
        elif done < review.length:
            for index in range(done, min(done + _VERDICTS_PER_FRAME, review.length)):
                self._verdicts.append(review.turn(index).verdict)
        else:
            self._is_ready = True
        self.shell.damage.add_all()

    def _wind_to(self, index: int) -> None:
        review = self._review
        index = max(-1, min(index, review.length))
        if index == self._index:
            return
        # A flip shows the order of the two cards; while the crank spins they just lie open.
        is_leisurely = self._rest.is_done and index == self._index + 1
        self._rest.restart()
        self._index = index
        self._turn = turn = review.turn(index) if 0 <= index < review.length else None
        self._lay_out(review.length if turn is None else index)
        if turn is not None:
            cards = self._spread.cards
            for place in [turn.first, turn.second, turn.forgotten, review.partner(turn.forgotten)]:
                if place != NO_CARD:
                    cards[place].is_up = True
            if is_leisurely:
                cards[turn.second].is_up = False
                self._spread.flip(turn.second, True)
        self.shell.speaker.play(sounds.MOVE, 0 if turn is None else _PITCHES[turn.verdict.value])
        self.shell.damage.add_all()

    def _lay_out(self, index: int) -> None:
        """The table as it lay before that turn."""
        self._spread.movements.clear()
        self._seen.clear()
        taken = [0, 0]
        for place, card in enumerate(self._spread.cards):
            card.lay(False, self._review.owner_before(place, index))
            if card.owner != NOBODY:
                taken[card.owner] += 1
            elif self._review.was_seen(place, index):
                self._seen.append(card)
        self._scores = [cards // 2 for cards in taken]

    def _frame(self, place: int, frame: Frame) -> None:
        if place != NO_CARD:
            card = self._spread.cards[place]
            draw_frame(TINY, frame, card.x, card.y)
