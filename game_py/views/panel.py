"""The scores beside the table."""

from typing import Final

from game_py.rules.setup import COMPUTER, PLAYER, Mode
from game_py.text import numbers, words
from game_py.text.cast import name_of
from game_py.text.phrase import Phrase
from game_py.turns.game import Game
from game_py.turns.phase import Phase
from game_py.views.damage import HEIGHT, Area, Damage
from game_py.views.pen import BLACK, BOLD, HEADLINE, SMALL, TEXT, WHITE, fill, plate
from game_py.views.pictures import Mood, draw_portrait, draw_token

PANEL_LEFT: Final = 312

_WIDTH: Final = 88
_BOX_LEFT: Final = PANEL_LEFT + 4
_BOX_WIDTH: Final = _WIDTH - 8
_TIME_TOP: Final = 64
_MESSAGE_TOP: Final = 184


class Panel:
    """The side whose turn it is has a white box. Below the boxes is a message, or else the turn's number."""

    def __init__(self, game: Game, damage: Damage) -> None:
        self._game = game
        self._damage = damage
        self._mood = Mood.CALM
        self.message: Phrase | None = None
        self._is_unsaved = False
        self._seconds = 0
        self._shows_time = not game.setup.is_two_sided

    def update(self, is_unsaved: bool) -> None:
        if is_unsaved != self._is_unsaved:
            self._is_unsaved = is_unsaved
            self.refresh()
        if self._shows_time and self._game.clock // 1000 != self._seconds:
            self._seconds = self._game.clock // 1000
            self._damage.add(PANEL_LEFT, _TIME_TOP, _WIDTH, 56)

    def refresh(self) -> None:
        self._damage.add(PANEL_LEFT, 0, _WIDTH, HEIGHT)

    def react(self, mood: Mood) -> None:
        if mood is not self._mood:
            self._mood = mood
            if self._game.setup.mode is Mode.COMPUTER:
                self._damage.add(PANEL_LEFT, 0, _WIDTH, _MESSAGE_TOP)

    def say(self, message: Phrase | None) -> None:
        if message is not self.message:
            self.message = message
            self._damage.add(PANEL_LEFT, _MESSAGE_TOP, _WIDTH, HEIGHT - _MESSAGE_TOP)

    def paint(self, area: Area) -> None:
        if area.right <= PANEL_LEFT:
            return
        fill(PANEL_LEFT, 0, _WIDTH, HEIGHT, BLACK)
        if area.top < _MESSAGE_TOP:
            self._paint_boxes()
        if area.bottom > _MESSAGE_TOP:
            self._paint_message()

    def _paint_boxes(self) -> None:
        game = self._game
        if game.setup.mode is Mode.COMPUTER:
            self._paint_seat(PLAYER, 4, 58, 0)
            self._paint_seat(COMPUTER, 64, 120, 63)
            draw_portrait(game.setup.level, self._mood, PANEL_LEFT + 12, 66)
        elif game.setup.mode is Mode.DUO:
            self._paint_seat(0, 4, 88, 15)
            self._paint_seat(1, 96, 88, 15)
        else:
            plate(_BOX_LEFT, 4, _BOX_WIDTH, 58, WHITE)
            TEXT.centre(words.TURNS.text, _BOX_LEFT, 8, _BOX_WIDTH)
            HEADLINE.centre(str(game.table.turns), _BOX_LEFT, 24, _BOX_WIDTH)
            _paint_figure(words.TIME, numbers.duration(game.clock), _TIME_TOP + 10)
            _paint_figure(words.PAIRS, f"{game.table.scores[PLAYER]}/{game.table.pairs}", _TIME_TOP + 66)

    def _paint_seat(self, seat: int, top: int, height: int, inset: int) -> None:
        game = self._game
        colour = WHITE
        if seat == game.table.seat:
            plate(_BOX_LEFT, top, _BOX_WIDTH, height, WHITE)
            colour = BLACK
        y = top + inset
        TEXT.centre(name_of(game.setup, seat), _BOX_LEFT, y + 4, _BOX_WIDTH, colour)
        draw_token(seat, _BOX_LEFT + 10, y + 29)
        HEADLINE.centre(str(game.table.scores[seat]), _BOX_LEFT + 32, y + 20, 42, colour)

    def _paint_message(self) -> None:
        game = self._game
        message = self.message
        if message is not None:
            text = message.text
        elif self._is_unsaved:
            text = words.NOT_SAVED.text
        elif game.setup.is_two_sided:
            is_picking = game.phase is Phase.PICK or game.phase is Phase.DEAL
            text = words.TURN.of(str(game.table.turns + int(is_picking)))
        else:
            text = words.MODES[game.setup.mode.value].text
        SMALL.paragraph(text, PANEL_LEFT + 2, (_MESSAGE_TOP + HEIGHT) // 2, _WIDTH - 4, WHITE)


def _paint_figure(label: Phrase, figure: str, y: int) -> None:
    TEXT.centre(label.text, _BOX_LEFT, y, _BOX_WIDTH, WHITE)
    BOLD.centre(figure, _BOX_LEFT, y + 18, _BOX_WIDTH, WHITE)
