"""The name turns over, card by card, while the saved games are replayed."""

from collections.abc import Callable
from typing import Final

from game_py import sounds
from game_py.screens.screen import Kind, Screen, Shell
from game_py.text import words
from game_py.views.damage import WIDTH, Area
from game_py.views.logo import LETTERS, lay_out_logo
from game_py.views.pen import BLACK, TEXT, WHITE, plate, progress_bar
from game_py.views.pictures import draw_cloth
from playdate_stubs.toolbox.timer import Timer

_LOGO_TOP: Final = 89  # as in the launch image
_INTRO_MS: Final = 1600
_BAR_TOP: Final = 172


class Intro(Screen):
    """Any button skips it. It stays, with a bar, until the saves are loaded."""

    def __init__(self, shell: Shell, is_wanted: bool, on_done: Callable[[], None]) -> None:
        super().__init__(shell, Kind.INTRO)
        self._logo = lay_out_logo(_LOGO_TOP, False, shell.controls, shell.damage)
        self._timer = Timer(_INTRO_MS if is_wanted else 0)
        self._on_done = on_done
        self._progress = -1
        if is_wanted:
            shell.speaker.play(sounds.INTRO)
            for letter in range(LETTERS):
                self._logo.flip(letter, True, 190 + 110 * letter)

    def update(self) -> None:
        keeper = self.shell.keeper
        self._logo.movements.update()
        self._timer.update(_INTRO_MS if self.controls.pressed != 0 else self.controls.delta)
        if not keeper.is_loaded:
            keeper.load_more()
            if self._timer.is_done and not keeper.is_loaded:
                self._progress = keeper.progress
                self.shell.damage.add(0, _BAR_TOP, WIDTH, 48)
        elif self._timer.is_done:
            self._on_done()

    def paint(self, area: Area) -> None:
        draw_cloth()
        self._logo.paint(area)
        if self._progress >= 0 and area.bottom > _BAR_TOP:
            plate(90, _BAR_TOP, 220, 48, BLACK)
            TEXT.centre(words.LOADING.text, 94, _BAR_TOP + 2, 212, WHITE)
            progress_bar(100, _BAR_TOP + 24, 200, self._progress)
