"""The player's preferences, and the last set-up."""

from enum import Enum
from typing import Final

from game_py.rules.setup import (
    DEFAULT_LEVEL,
    DEFAULT_PAIRS,
    LEVELS,
    MAX_DECK,
    MAX_PAIRS,
    MIN_PAIRS,
    Mode,
    Request,
)

LOOK_TIMES: Final = [600, 900, 1200, 1800, 2500]

_FIELDS: Final = 12


class Language(Enum):
    ENGLISH = 0
    GERMAN = 1


class Settings:
    def __init__(self) -> None:
        self.look_ms = 1200
        self.has_sound = True
        self.language = Language.ENGLISH
        self.has_intro = True
        self.shows_frame_time = False
        self.hints = 0  # a bit for each hint that has been shown
        self.mode = Mode.COMPUTER
        self.pairs = DEFAULT_PAIRS
        self.level = DEFAULT_LEVEL
        self.deck = 0
        self.has_preview = False
        self.was_in_daily = False  # which of the two saved games Continue opens

    def request(self) -> Request:
        return Request(self.mode, self.pairs, self.level, self.deck, self.has_preview)

    def remember(self, request: Request) -> None:
        self.mode = request.mode
        self.deck = request.deck
        if request.mode is not Mode.DAILY:
            self.pairs = request.pairs
            self.level = request.level
            self.has_preview = request.has_preview

    def to_numbers(self) -> list[int]:
        return [
            self.look_ms,
            int(self.has_sound),
            self.language.value,
            int(self.has_intro),
            int(self.shows_frame_time),
            self.hints,
            self.mode.value,
            self.pairs,
            self.level,
            self.deck,
            int(self.has_preview),
            int(self.was_in_daily),
        ]

    def take(self, numbers: list[int]) -> None:
        # An update may offer other look times: the nearest stands in.
        self.look_ms = min(LOOK_TIMES, key=lambda time: abs(time - numbers[0]))
        self.has_sound = numbers[1] != 0
        self.language = Language(numbers[2])
        self.has_intro = numbers[3] != 0
        self.shows_frame_time = numbers[4] != 0
        self.hints = numbers[5]
        self.mode = Mode(numbers[6])
        self.pairs = numbers[7]
        self.level = numbers[8]
        self.deck = numbers[9]
        self.has_preview = numbers[10] != 0
        self.was_in_daily = numbers[11] != 0


def are_settings(numbers: list[int]) -> bool:
    return (
        len(numbers) == _FIELDS
        and numbers[2] <= Language.GERMAN.value
        and numbers[6] <= Mode.DAILY.value
        and MIN_PAIRS <= numbers[7] <= MAX_PAIRS
        and 1 <= numbers[8] <= LEVELS
        and numbers[9] <= MAX_DECK
    )
