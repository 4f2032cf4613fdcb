"""Sentences about the saves, over whatever screen is open. They take no input, so play goes on."""

from typing import Final

from game_py import sounds
from game_py.saves.notices import Notice
from game_py.sounds import Sounds
from game_py.text import words
from game_py.views.damage import HEIGHT, WIDTH, Area, Damage
from game_py.views.pen import BLACK, TEXT, WHITE, fill, framed_plate
from playdate_stubs.toolbox.timer import Timer

_SHOWN_MS: Final = 4000
_LONGEST_STEP_MS: Final = 100  # so that one slow frame cannot swallow a notice
_TALLEST: Final = 48
_OUT_OF_SIGHT: Final = HEIGHT


class NoticeBar:
    def __init__(self, waiting: list[Notice], damage: Damage, speaker: Sounds) -> None:
        self.notice: Notice | None = None
        self._waiting = waiting
        self._top = 0
        self._timer = Timer(_SHOWN_MS)
        self._damage = damage
        self._speaker = speaker

    def update(self, delta: int) -> None:
        if self.notice is not None:
            self._timer.update(0 if self._top == _OUT_OF_SIGHT else min(delta, _LONGEST_STEP_MS))
            if self._timer.is_done:
                self._show(None)
        elif len(self._waiting) > 0:
            self._show(self._waiting.pop(0))
            self._speaker.play(sounds.NOTICE)

    def keep_clear_of(self, highest: int, lowest: int) -> None:
        """Moves to an edge that is free of the cards in play, or waits until one is."""
        top = (
            0 if highest >= _TALLEST else HEIGHT - _TALLEST if lowest <= HEIGHT - _TALLEST else _OUT_OF_SIGHT
        )
        if top != self._top:
            self._touch()
            self._top = top
            self._touch()

    def paint(self, area: Area) -> None:
        notice = self.notice
        if notice is not None and area.bottom > self._top and area.top < self._top + _TALLEST:
            text = words.NOTICES[notice.value].text
            height = _TALLEST if "\n" in text else 32
            y = 0 if self._top == 0 else HEIGHT - height
            fill(0, y, WIDTH, height, BLACK)
            framed_plate(2, y + 2, WIDTH - 4, height - 4, BLACK)
            TEXT.paragraph(text, 12, y + height // 2, WIDTH - 24, WHITE)

    def _show(self, notice: Notice | None) -> None:
        self.notice = notice
        self._timer.restart()
        self._touch()

    def _touch(self) -> None:
        if self._top != _OUT_OF_SIGHT:
            self._damage.add(0, self._top, WIDTH, _TALLEST)
