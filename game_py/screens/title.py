"""The title and its menu."""

from typing import Final

from game_py import sounds
from game_py.rules.setup import Mode
from game_py.screens.how_to_play import HowToPlay
from game_py.screens.records import RecordsScreen
from game_py.screens.screen import Kind, Screen, Shell
from game_py.screens.settings import SettingsScreen
from game_py.screens.setup import SetupScreen
from game_py.text import words
from game_py.text.phrase import Phrase
from game_py.turns.game import Game
from game_py.views.damage import Area
from game_py.views.logo import LETTERS, lay_out_logo
from game_py.views.menu import Menu
from game_py.views.pen import WHITE, framed_plate
from game_py.views.pictures import Mood, draw_cloth, draw_fanned_pair, draw_poster
from playdate_stubs.toolbox.controls import A

_ROW_HEIGHT: Final = 26
_TALLEST_MENU: Final = 132
_MENU_MIDDLE: Final = 162
_POSTER_LEFT: Final = 296
_POSTER_TOP: Final = 110
_MOODS: Final = [Mood.CALM, Mood.SLY, Mood.THINKING, Mood.GLAD, Mood.CALM, Mood.CALM]  # last row first


class Title(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, Kind.TITLE)
        keeper = shell.keeper
        self._saved = [game for game in (keeper.resumable(), keeper.also_resumable()) if game is not None]
        self._labels = [self._label(game) for game in self._saved]
        self._labels += [words.NEW_GAME, words.HOW_TO_PLAY, words.RECORDS, words.SETTINGS]
        rows, first = len(self._labels), int(self._labels[0] is words.LAST_RESULT)
        height = min(_ROW_HEIGHT, _TALLEST_MENU // rows)
        self._menu = Menu(114, _MENU_MIDDLE - rows * height // 2, 172, height, rows, first)
        self._logo = lay_out_logo(15, True, shell.controls, shell.damage)

    def selection(self) -> int:
        return self._menu.index

    def update(self) -> None:
        shell = self.shell
        self._logo.movements.update()
        if self._menu.update(self.controls, shell.damage, shell.speaker):
            self._spin(self._menu.index % LETTERS)
            shell.damage.add(_POSTER_LEFT, _POSTER_TOP, 100, 100)
        if self.controls.pressed & A:
            self._choose()

    def paint(self, area: Area) -> None:
        menu = self._menu
        settings = self.shell.keeper.settings
        draw_cloth()
        self._logo.paint(area)
        if area.bottom <= 88:
            return
        draw_fanned_pair(settings.deck, 5, _MENU_MIDDLE - 46)
        draw_poster(settings.level, _MOODS[menu.rows - 1 - menu.index], _POSTER_LEFT, _POSTER_TOP)
        framed_plate(108, menu.y(0) - 6, 184, menu.y(menu.rows) - menu.y(0) + 12, WHITE)
        for row, label in enumerate(self._labels):
            menu.paint_button(row, label.text)
        menu.paint_highlight()

    def _label(self, game: Game) -> Phrase:
        if game.is_over:
            return words.LAST_RESULT
        is_one_of_two = len(self._saved) == 2 and game.setup.mode is Mode.DAILY
        return words.CONTINUE_DAILY if is_one_of_two else words.CONTINUE

    def _spin(self, letter: int) -> None:
        if not self._logo.cards[letter].is_moving:
            self._logo.flip(letter, True)

    def _choose(self) -> None:
        shell = self.shell
        label = self._labels[self._menu.index]
        if label is words.NEW_GAME:
            self.go_to(SetupScreen(shell))
        elif label is words.HOW_TO_PLAY:
            self.go_to(HowToPlay(shell, self))
        elif label is words.RECORDS:
            self.go_to(RecordsScreen(shell, self))
        elif label is words.SETTINGS:
            self.go_to(SettingsScreen(shell, self))
        else:
            game = self._saved[self._menu.index]
            shell.speaker.play(sounds.CONFIRM)
            shell.keeper.resume(game)
            shell.play(game)
