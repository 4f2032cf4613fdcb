"""What the player has to be told about their saves."""

from enum import Enum


class Notice(Enum):
    GAME_MENDED = 0
    GAME_LOST = 1
    RECORDS_DAMAGED = 2
    SETTINGS_DAMAGED = 3
    NEWER = 4
    UNREADABLE = 5
    SAVE_FAILED = 6
