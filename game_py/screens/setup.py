"""Choosing a game. It opens on Deal, so that one more press starts it."""

from enum import Enum
from typing import Final

from game_py import sounds
from game_py.rules.setup import LEVELS, MIN_PAIRS, NO_SEED, SIZES, Mode, Request
from game_py.saves.clock import today
from game_py.screens.confirm import start_or_ask
from game_py.screens.screen import Kind, Screen, Shell
from game_py.screens.seed import SeedEntry
from game_py.text import numbers, words
from game_py.text.cast import CHARACTERS
from game_py.text.phrase import Phrase
from game_py.views.damage import Area
from game_py.views.deck import DECK_NAMES
from game_py.views.menu import Menu, horizontal, paint_page
from game_py.views.pen import HEADLINE, TEXT, WHITE, framed_plate
from game_py.views.pictures import Emblem
from game_py.views.showcase import SHOWCASE_LEFT, show_deck, show_emblem, show_opponent, show_size
from playdate_stubs.toolbox.controls import A, B


class Row(Enum):
    MODE = 0
    OPPONENT = 1
    PREVIEW = 2
    PAIRS = 3
    DECK = 4
    SEED = 5
    DEAL = 6


_LABELS: Final = [words.MODE, words.OPPONENT, words.PREVIEW, words.PAIRS, words.DECK, words.SEED, words.DEAL]
_ROWS: Final = [  # by Mode's value
    [Row.MODE, Row.OPPONENT, Row.PAIRS, Row.DECK, Row.SEED, Row.DEAL],
    [Row.MODE, Row.PAIRS, Row.DECK, Row.SEED, Row.DEAL],
    [Row.MODE, Row.PREVIEW, Row.PAIRS, Row.DECK, Row.SEED, Row.DEAL],
    [Row.MODE, Row.DECK, Row.DEAL],
]
_ROW_HEIGHT: Final = 29
_MENU_WIDTH: Final = SHOWCASE_LEFT - 12


class SetupScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, Kind.SETUP)
        settings = shell.keeper.settings
        self._mode = settings.mode
        self._level = settings.level
        self._has_preview = settings.has_preview
        self._pairs = settings.pairs
        self._deck = settings.deck % len(DECK_NAMES)
        self._seed = NO_SEED
        self._today = today()
        self._daily = shell.keeper.matching(Request(Mode.DAILY))
        self._rows = _ROWS[self._mode.value]
        self._menu = Menu(6, 37, _MENU_WIDTH, _ROW_HEIGHT, len(self._rows), len(self._rows) - 1)

    def selection(self) -> int:
        return self._rows[self._menu.index].value

    def update(self) -> None:
        shell = self.shell
        if self._menu.update(self.controls, shell.damage, shell.speaker):
            shell.damage.add_all()
        row = self._rows[self._menu.index]
        step = horizontal(self.controls)
        if self.controls.pressed & B:
            self.go_back(None)
        elif self.controls.pressed & A:
            self._press(row)
        elif step != 0 and row is not Row.DEAL:
            self._change(row, step)

    def paint(self, area: Area) -> None:
        menu = self._menu
        chosen = self._rows[menu.index]
        hint = (words.PRESS_TO_ENTER if chosen is Row.SEED else words.CHANGE).text
        if chosen is Row.DEAL:
            hint = f"Ⓐ {self._action().text}"
        paint_page(words.NEW_GAME.text, words.BACK.text, hint, SHOWCASE_LEFT)
        for index, row in enumerate(self._rows):
            if row is not Row.DEAL:
                menu.paint_choice(index, _LABELS[row.value].text, self._value(row))
                continue
            if chosen is not Row.DEAL:
                framed_plate(6, menu.y(index) + 1, _MENU_WIDTH, _ROW_HEIGHT - 1, WHITE)
            menu.paint_button(index, self._action().text)
        menu.paint_highlight()
        if self._mode is Mode.DAILY:
            self._paint_streak()
        if area.right > SHOWCASE_LEFT:
            self._paint_showcase(chosen)

    def _action(self) -> Phrase:
        """Today's daily, once begun, is opened and not dealt again."""
        if self._mode is not Mode.DAILY or self._daily is None:
            return words.DEAL
        return words.LAST_RESULT if self._daily.is_over else words.CONTINUE

    def _press(self, row: Row) -> None:
        if row is Row.DEAL:
            seed = NO_SEED if self._mode is Mode.DAILY else self._seed
            request = Request(self._mode, self._pairs, self._level, self._deck, self._has_preview, seed)
            start_or_ask(self.shell, request, self)
        elif row is Row.SEED:
            self.go_to(SeedEntry(self.shell, max(self._seed, 0), self, self._use_seed))
        else:
            self._change(row, 1)

    def _use_seed(self, seed: int) -> None:
        self._seed = seed

    def _change(self, row: Row, step: int) -> None:
        if row is Row.MODE:
            self._mode = Mode((self._mode.value + step) % len(_ROWS))
            self._rows = _ROWS[self._mode.value]
            self._menu.rows = len(self._rows)
        elif row is Row.OPPONENT:
            self._level = (self._level - 1 + step) % LEVELS + 1
        elif row is Row.PREVIEW:
            self._has_preview = not self._has_preview
        elif row is Row.PAIRS:
            self._pairs = (self._pairs - MIN_PAIRS + step) % SIZES + MIN_PAIRS
        elif row is Row.DECK:
            self._deck = (self._deck + step) % len(DECK_NAMES)
        elif self._seed == NO_SEED:
            self._press(row)
            return
        else:
            self._seed = NO_SEED
        self.shell.speaker.play(sounds.CHANGE)
        self.shell.damage.add_all()

    def _value(self, row: Row) -> str:
        if row is Row.MODE:
            return words.MODES[self._mode.value].text
        if row is Row.OPPONENT:
            return CHARACTERS[self._level - 1].name
        if row is Row.PREVIEW:
            return (words.ON if self._has_preview else words.OFF).text
        if row is Row.PAIRS:
            return str(self._pairs)
        if row is Row.DECK:
            return words.DECKS[self._deck].text
        return words.RANDOM.text if self._seed == NO_SEED else str(self._seed)

    def _paint_streak(self) -> None:
        records = self.shell.keeper.records
        half = _MENU_WIDTH // 2
        HEADLINE.centre(str(records.streak_on(self._today)), 6, 140, half)
        TEXT.centre(words.STREAK.text, 6, 178, half)
        HEADLINE.centre(str(records.best_streak), 6 + half, 140, half)
        TEXT.centre(words.BEST_STREAK.text, 6 + half, 178, half)

    def _paint_showcase(self, row: Row) -> None:
        mode = self._mode
        about = words.ABOUT_MODES[mode.value].text
        if row is Row.PAIRS:
            show_size(self._pairs)
        elif row is Row.DECK:
            show_deck(self._deck)
        elif row is Row.SEED:
            show_emblem(Emblem.DIE, words.SEED.text, words.ABOUT_SEED.text)
        elif row is Row.PREVIEW:
            show_emblem(Emblem.EYES, words.PREVIEW.text, words.ABOUT_PREVIEW.text)
        elif mode is Mode.COMPUTER:
            show_opponent(self._level, about if row is Row.MODE else CHARACTERS[self._level - 1].about.text)
        elif mode is Mode.DAILY:
            show_emblem(Emblem.DAILY, numbers.date(self._today), about)
        else:
            show_emblem(Emblem(mode.value), words.MODES[mode.value].text, about)
