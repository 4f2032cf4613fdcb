"""The stage on which a game's turns are shown."""

from typing import Final

from game_py import sounds
from game_py.rules.setup import COMPUTER, Mode
from game_py.rules.table import NO_CARD
from game_py.sounds import Sounds
from game_py.text import words
from game_py.text.phrase import Phrase
from game_py.turns.game import Game
from game_py.turns.phase import Phase
from game_py.turns.stage import Stage
from game_py.views.cursor import Cursor, Frame
from game_py.views.damage import HEIGHT, Area, Damage
from game_py.views.deck import HEADROOM, load_deck
from game_py.views.grid import Grid, card_size
from game_py.views.panel import PANEL_LEFT, Panel
from game_py.views.pen import WHITE, fill
from game_py.views.pictures import Mood
from game_py.views.spread import Spread
from playdate_stubs.toolbox.controls import Controls
from playdate_stubs.toolbox.tween import Easing

_DEALING_MS: Final = 600  # from the first card to the last, however many there are
_RIPPLE_MS: Final = 60  # from one column to the next, in a preview
_STEP_MS: Final = 80
_REACH_MS: Final = 220  # and a millisecond for each pixel
_PLACE_PITCHES: Final = [-5, -2, 0, 3, 5, 7]  # so that the crank plays a scale along a row
_RUN_PITCHES: Final = [0, 2, 4, 5, 7, 9, 11, 12]  # each further pair in a row sounds a step higher


class TableView(Stage):
    def __init__(self, game: Game, controls: Controls, damage: Damage, speaker: Sounds) -> None:
        table = game.table
        size = card_size(table.pairs)
        self.grid = Grid(table.pairs, size, PANEL_LEFT, HEIGHT)
        self.spread = Spread(load_deck(game.setup.deck, size), controls, damage)
        for place, face in enumerate(table.faces):
            card = self.spread.add(face, self.grid.x(place), self.grid.y(place))
            card.is_up = table.is_up(place)
            card.owner = table.owners[place]
            if game.phase is Phase.DEAL:
                card.x = (PANEL_LEFT - size.width) // 2
                card.y = HEIGHT + HEADROOM
        self.place = max(
            table.first, 0
        )  # of the player's cursor, which waits there during the computer's turn
        self.cursor = Cursor(size, self.grid.x(self.place), self.grid.y(self.place), damage)
        self.panel = Panel(game, damage)
        self._game = game
        self._speaker = speaker
        self._phase: Phase | None = None
        self._pairs_in_a_row = 0
        self._is_bluffing = False

    def point_at(self, place: int) -> None:
        if place != self.place:
            self.place = place
            self.cursor.glide(self.grid.x(place), self.grid.y(place), _STEP_MS, Easing.OUT)
            self._speaker.play(sounds.MOVE, _PLACE_PITCHES[place % self.grid.columns])

    def follow_phase(self) -> None:
        """Once a frame, after the game's update."""
        game = self._game
        phase = game.phase
        if phase is self._phase:
            return
        self._phase = phase
        if phase is Phase.PICK or phase is Phase.KEEP or phase is Phase.OVER:
            self.panel.refresh()
        if phase is Phase.PICK:
            self._hand_over()
        elif phase is Phase.LOOK:
            self._miss()
        elif phase is Phase.PREVIEW:
            self.panel.say(words.MEMORISE)
        elif phase is Phase.REVEAL and not game.setup.is_two_sided:
            self.panel.refresh()

    def paint(self, area: Area) -> None:
        if area.left < PANEL_LEFT:
            fill(0, 0, PANEL_LEFT, HEIGHT, WHITE)
            self.spread.paint(area)
            self.cursor.paint(area)
        self.panel.paint(area)

    def is_busy(self) -> bool:
        return self.spread.movements.is_busy or (self.cursor.is_moving and self._game.is_computers_turn)

    def deal(self) -> None:
        cards = self.spread.cards
        for place, card in enumerate(cards):
            self.spread.move(card, card.fly_home(_DEALING_MS * place // len(cards)))
        self._speaker.play(sounds.DEAL)

    def show_all(self) -> None:
        self._ripple(True)

    def hide_all(self) -> None:
        self._ripple(False)

    def chosen(self) -> int:
        return NO_CARD if self.spread.cards[self.place].is_moving else self.place

    def refuse(self, place: int) -> None:
        card = self.spread.cards[place]
        self.spread.move(card, card.shake())
        self.panel.say(words.ALREADY_OPEN)
        self._speaker.play(sounds.REFUSE)

    def reach(self, place: int, on_purpose: bool) -> None:
        x = self.grid.x(place)
        y = self.grid.y(place)
        self.cursor.glide(x, y, _REACH_MS + abs(x - self.cursor.x) + abs(y - self.cursor.y), Easing.IN_OUT)
        self._is_bluffing = self._is_bluffing or on_purpose
        self.panel.react(Mood.SLY if self._is_bluffing else Mood.THINKING)
        self.panel.say(self._aside())
        self._speaker.play(sounds.REACH)

    def turn_up(self, place: int) -> None:
        self.spread.flip(place, True)
        self._speaker.play(sounds.FLIP)
        if not self._game.is_computers_turn:
            self._is_bluffing = False
            self.panel.react(Mood.CALM)
            self.panel.say(None)

    def keep(self, first: int, second: int, seat: int) -> None:
        cards = self.spread.cards
        self.spread.move(cards[first], cards[first].hop(seat, 0))
        self.spread.move(cards[second], cards[second].hop(seat, 70))
        self.cursor.show(Frame.NONE)
        is_theirs = self._game.setup.mode is Mode.COMPUTER and seat == COMPUTER
        self.panel.react(Mood.GLAD if is_theirs else Mood.SAD)
        is_plain = is_theirs or self._game.table.is_clear or not self._game.setup.is_two_sided
        self.panel.say(words.A_PAIR if is_plain else words.GO_AGAIN)
        pitch = _RUN_PITCHES[min(self._pairs_in_a_row, len(_RUN_PITCHES) - 1)]
        self._speaker.play(sounds.THEIR_PAIR if is_theirs else sounds.PAIR, pitch)
        self._pairs_in_a_row += 1

    def turn_back(self, first: int, second: int) -> None:
        self.spread.flip(first, False)
        self.spread.flip(second, False)
        self.panel.say(self._aside())
        self._speaker.play(sounds.TURN_BACK)

    def _hand_over(self) -> None:
        game = self._game
        if self._pairs_in_a_row == 0:
            self.panel.react(Mood.THINKING if game.is_computers_turn else Mood.CALM)
        if game.is_computers_turn:
            self.cursor.show(Frame.COMPUTER)
            return
        self.cursor.show(Frame.PLAYER)
        self.cursor.glide(self.grid.x(self.place), self.grid.y(self.place), 2 * _STEP_MS, Easing.OUT)
        if game.table.turns == 0:
            self.panel.say(words.HOW_TO_PICK)

    def _miss(self) -> None:
        self._pairs_in_a_row = 0
        self._speaker.play(sounds.MISS)
        if not self._game.is_computers_turn:
            self.panel.say(words.GO_ON)
        elif not self._is_bluffing:
            self.panel.react(Mood.SAD)

    def _aside(self) -> Phrase | None:
        return words.ON_PURPOSE if self._is_bluffing else None

    def _ripple(self, is_up: bool) -> None:
        for place in range(self.grid.places):
            self.spread.flip(place, is_up, self.grid.x(place) * _RIPPLE_MS // 50)
        self._speaker.play(sounds.DEAL)
