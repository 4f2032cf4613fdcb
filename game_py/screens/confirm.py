"""The question before an unfinished game is replaced."""

from game_py import sounds
from game_py.rules.setup import Request
from game_py.screens.screen import Kind, Screen, Shell
from game_py.text import words
from game_py.views.damage import Area
from game_py.views.pen import BLACK, BOLD, TEXT, WHITE, fill, framed_plate
from game_py.views.pictures import Mood, draw_cloth, draw_portrait
from playdate_stubs.toolbox.controls import A, B


def start_or_ask(shell: Shell, request: Request, back: Screen | None) -> None:
    """A refusal leads to `back`, or to the title."""
    if shell.keeper.would_replace(request):
        shell.speaker.play(sounds.NOTICE)
        shell.show(Confirm(shell, request, back))
    else:
        shell.play(shell.keeper.start(request))


class Confirm(Screen):
    def __init__(self, shell: Shell, request: Request, back: Screen | None) -> None:
        super().__init__(shell, Kind.CONFIRM)
        self._request = request
        self._back = back

    def update(self) -> None:
        if self.controls.pressed & B:
            self.go_back(self._back)
        elif self.controls.pressed & A:
            self.shell.play(self.shell.keeper.start(self._request))

    def paint(self, area: Area) -> None:
        draw_cloth()
        framed_plate(36, 28, 328, 184, WHITE)
        draw_portrait(self._request.level, Mood.THINKING, 168, 38)
        BOLD.centre(words.START_OVER.text, 44, 108, 312)
        TEXT.centre(words.WILL_BE_LOST.text, 44, 138, 312)
        fill(48, 172, 304, 1, BLACK)
        TEXT.left(words.KEEP_GAME.text, 56, 182, 140)
        TEXT.right(words.REPLACE_GAME.text, 204, 182, 140)
