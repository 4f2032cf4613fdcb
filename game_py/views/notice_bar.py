"""Sentences about the saves, over whatever screen is open. They take no input, so play goes on."""

from typing import Final

from game_py import sounds
from game_py.saves.notices import Notice
from game_py.sounds import Sounds
from game_py.text import words
from game_py.views.damage import HEIGHT, WIDTH, Area, Damage
from game_py.views.pen import BLACK, TEXT, WHITE, framed_plate
from playdate_stubs.toolbox.timer import Timer

_SHOWN_MS: Final = 4000
_LONGEST_STEP_MS: Final = 100  # so that one slow frame cannot swallow a notice
_TALLEST: Final = 48


class NoticeBar:
    def __init__(self, waiting: list[Notice], damage: Damage, speaker: Sounds) -> None:
        self.notice: Notice | None = None
        self._waiting = waiting
        self._timer = Timer(_SHOWN_MS)
        self._damage = damage
        self._speaker = speaker

    def update(self, delta: int) -> None:
        if self.notice is not None:
            self._timer.update(min(delta, _LONGEST_STEP_MS))
            if self._timer.is_done:
                self._show(None)
        elif len(self._waiting) > 0:
            self._show(self._waiting.pop(0))
            self._speaker.play(sounds.NOTICE)

    def paint(self, area: Area) -> None:
        notice = self.notice
        if notice is not None and area.bottom > HEIGHT - _TALLEST:
            text = words.NOTICES[notice.value].text
            height = _TALLEST if "\n" in text else 26
            framed_plate(4, HEIGHT - height, WIDTH - 8, height, BLACK)
            TEXT.paragraph(text, 12, HEIGHT - height // 2, WIDTH - 24, WHITE)

    def _show(self, notice: Notice | None) -> None:
        self.notice = notice
        self._timer.restart()
        self._damage.add(0, HEIGHT - _TALLEST, WIDTH, _TALLEST)
