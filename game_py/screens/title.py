"""The title and its menu."""

from typing import Final

from game_py import sounds
from game_py.screens.how_to_play import HowToPlay
from game_py.screens.records import RecordsScreen
from game_py.screens.screen import Kind, Screen, Shell
from game_py.screens.settings import SettingsScreen
from game_py.screens.setup import SetupScreen
from game_py.text import words
from game_py.views.damage import Area
from game_py.views.logo import LETTERS, lay_out_logo
from game_py.views.menu import Menu
from game_py.views.pen import WHITE, framed_plate
from game_py.views.pictures import Mood, draw_cloth, draw_fanned_pair, draw_poster
from playdate_stubs.toolbox.controls import A

_ROW_HEIGHT: Final = 26
_MENU_MIDDLE: Final = 162
_POSTER_LEFT: Final = 296
_POSTER_TOP: Final = 110
_MOODS: Final = [Mood.CALM, Mood.SLY, Mood.THINKING, Mood.GLAD, Mood.CALM]  # from the last row up


class Title(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, Kind.TITLE)
        self._saved = shell.keeper.resumable()
        self._labels = [words.NEW_GAME, words.HOW_TO_PLAY, words.RECORDS, words.SETTINGS]
        first = 0
        if self._saved is not None:
            self._labels.insert(0, words.LAST_RESULT if self._saved.is_over else words.CONTINUE)
            first = int(self._saved.is_over)
        rows = len(self._labels)
        self._menu = Menu(114, _MENU_MIDDLE - rows * _ROW_HEIGHT // 2, 172, _ROW_HEIGHT, rows, first)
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
        framed_plate(108, menu.y(0) - 6, 184, menu.rows * _ROW_HEIGHT + 12, WHITE)
        for row, label in enumerate(self._labels):
            menu.paint_button(row, label.text)
        menu.paint_highlight()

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
        elif self._saved is not None:
            shell.speaker.play(sounds.CONFIRM)
            shell.keeper.resume(self._saved)
            shell.play(self._saved)
