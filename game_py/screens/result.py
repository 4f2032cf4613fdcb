"""How the game ended."""

from typing import Final

from game_py import sounds
from game_py.rules.setup import COMPUTER, PLAYER, Mode
from game_py.rules.table import NOBODY
from game_py.saves.records import NEW_PAIRS, NEW_TIME, NEW_TURNS, solo_index
from game_py.screens.review import ReviewScreen
from game_py.screens.screen import Kind, Screen, Shell
from game_py.text import numbers, words
from game_py.text.cast import CHARACTERS, name_of
from game_py.turns.game import Game
from game_py.views.confetti import Confetti
from game_py.views.damage import HEIGHT, WIDTH, Area
from game_py.views.deck import TINY, load_deck
from game_py.views.pen import BLACK, BOLD, HEADLINE, TEXT, WHITE, fill, framed_plate
from game_py.views.pictures import Emblem, Mood, draw_cloth, draw_emblem, draw_poster
from playdate_stubs import playdate
from playdate_stubs.playdate import graphics as gfx
from playdate_stubs.toolbox.controls import D_PAD, A, B

_FOOTER_TOP: Final = 214
_BOX_WIDTH: Final = 112
_FIRST_BOX: Final = 140
_SECOND_BOX: Final = 260


class Result(Screen):
    def __init__(self, shell: Shell, game: Game) -> None:
        super().__init__(shell, Kind.RESULT)
        self.game = self._game = game
        self._winner = game.table.winner() if game.setup.is_two_sided else PLAYER
        self._is_lost = game.setup.mode is Mode.COMPUTER and self._winner == COMPUTER
        self._news = shell.keeper.news(game)
        self._confetti: Confetti | None = None
        self._was_opened = False
        # Painted once, so that a frame of confetti costs one draw more than the confetti.
        self._picture = gfx.image.new(WIDTH, HEIGHT, BLACK)

    def open(self) -> None:
        if self._was_opened:
            self._confetti = None
            return
        self._was_opened = True
        gfx.pushContext(self._picture)
        self._paint_picture()
        gfx.popContext()
        if self._is_lost or self._winner == NOBODY:
            self.shell.speaker.play(sounds.LOSE if self._is_lost else sounds.DRAW)
            return
        self.shell.speaker.play(sounds.WIN)
        if not playdate.getReduceFlashing():
            self._confetti = Confetti(self.shell.damage)

    def update(self) -> None:
        controls = self.controls
        if self._confetti is not None:
            self._confetti.update(controls.delta)
        if controls.pressed & B:
            self.go_back(None)
        elif controls.pressed & A:
            self.shell.play(self.shell.keeper.start_next(self._game))
        elif controls.pressed & D_PAD or controls.steps != 0:
            self.go_to(ReviewScreen(self.shell, self._game, self))

    def paint(self, area: Area) -> None:
        self._picture.draw(0, 0)
        if self._confetti is not None:
            self._confetti.paint()

    def _paint_picture(self) -> None:
        setup = self._game.setup
        draw_cloth()
        framed_plate(10, 8, WIDTH - 20, 202, WHITE)
        HEADLINE.centre(self._headline(), 20, 14, WIDTH - 40)
        if setup.mode is Mode.COMPUTER:
            self._paint_opponent()
        else:
            draw_emblem(Emblem.TROPHY if self._winner != NOBODY else Emblem.DUO, 46, 64)
        if setup.is_two_sided:
            self._paint_score(0, _FIRST_BOX)
            self._paint_score(1, _SECOND_BOX)
        else:
            self._paint_figures()
        if setup.mode is Mode.DUO or setup.mode is Mode.DAILY:
            self._paint_pairs()
        fill(22, 181, WIDTH - 44, 1, BLACK)
        TEXT.centre(self._footnote(), 16, 186, WIDTH - 32)
        fill(0, _FOOTER_TOP, WIDTH, HEIGHT - _FOOTER_TOP, BLACK)
        TEXT.left(words.TO_TITLE.text, 14, _FOOTER_TOP + 4, 80, WHITE)
        TEXT.centre(words.TO_REVIEW.text, 98, _FOOTER_TOP + 4, 160, WHITE)
        TEXT.right(words.NEXT_GAME.text, 266, _FOOTER_TOP + 4, 120, WHITE)

    def _headline(self) -> str:
        setup = self._game.setup
        if not setup.is_two_sided:
            return words.CLEARED.text
        if self._winner == NOBODY:
            return words.DRAW.text
        if setup.mode is Mode.DUO:
            return words.WINS.of(name_of(setup, self._winner))
        return words.LOST.text if self._is_lost else words.WON.text

    def _paint_opponent(self) -> None:
        level = self._game.setup.level
        mood = Mood.SLY
        remark = words.EVEN
        if self._winner != NOBODY:
            mood = Mood.GLAD if self._is_lost else Mood.SAD
            remark = CHARACTERS[level - 1].on_winning if self._is_lost else CHARACTERS[level - 1].on_losing
        draw_poster(level, mood, 26, 68)
        framed_plate(_FIRST_BOX, 143, 232, 30, WHITE)
        BOLD.left("◀", _FIRST_BOX - 9, 145, 12)
        TEXT.centre(remark.text, _FIRST_BOX + 6, 149, 220)

    def _paint_score(self, seat: int, x: int) -> None:
        game = self._game
        _paint_box(name_of(game.setup, seat), str(game.table.scores[seat]), x, BLACK if seat == 1 else WHITE)

    def _paint_pairs(self) -> None:
        """In a row, the first player's before the second's."""
        table = self._game.table
        deck = load_deck(self._game.setup.deck, TINY)
        pitch = min(TINY.width + 2, (WIDTH - 36 - TINY.width) // (table.pairs - 1))
        x = (WIDTH - pitch * (table.pairs - 1) - TINY.width) // 2
        for seat in range(2):
            for face in range(table.pairs):
                if table.owners[table.faces.index(face)] == seat:
                    deck.draw_taken(face, seat, x, 140)
                    x += pitch

    def _paint_figures(self) -> None:
        game = self._game
        _paint_box(words.TURNS.text, str(game.table.turns), _FIRST_BOX, WHITE)
        _paint_box(words.TIME.text, numbers.duration(game.clock), _SECOND_BOX, WHITE)
        records = self.shell.keeper.records
        index = solo_index(game.setup.pairs, game.setup.has_preview)
        if game.setup.mode is Mode.SOLO and records.fewest_turns[index] > 0:
            self._paint_best(NEW_TURNS, str(records.fewest_turns[index]), _FIRST_BOX)
            self._paint_best(NEW_TIME, numbers.duration(records.best_time[index]), _SECOND_BOX)

    def _paint_best(self, news: int, best: str, x: int) -> None:
        if self._news & news:
            BOLD.centre(words.NEW_RECORD.text, x, 144, _BOX_WIDTH)
        else:
            TEXT.centre(words.BEST.of(best), x, 148, _BOX_WIDTH)

    def _footnote(self) -> str:
        setup = self._game.setup
        if setup.mode is Mode.DAILY:
            if not setup.is_ranked:
                return words.DAILY_AGAIN.of(numbers.date(setup.day))
            return words.DAILY_STREAK.of(numbers.date(setup.day), str(self.shell.keeper.records.streak))
        if self._news & NEW_PAIRS:
            return words.NEW_MOST_PAIRS.of(str(setup.seed))
        is_plain = setup.is_ranked or setup.mode is Mode.DUO
        return (words.SEED_IS if is_plain else words.UNRANKED).of(str(setup.seed))


def _paint_box(label: str, figure: str, x: int, colour: int) -> None:
    """A seat's box has the colour of its pairs."""
    ink = BLACK if colour == WHITE else WHITE
    framed_plate(x, 59, _BOX_WIDTH, 74, colour)
    BOLD.centre(label, x + 4, 65, _BOX_WIDTH - 8, ink)
    HEADLINE.centre(figure, x + 4, 90, _BOX_WIDTH - 8, ink)
