"""What a game is doing."""

from enum import Enum


class Phase(Enum):
    DEAL = 0
    PREVIEW = 1
    PICK = 2
    REVEAL = 3  # two cards are picked, and one is still moving
    LOOK = 4
    KEEP = 5
    TURN_BACK = 6
    OVER = 7
