"""What the review says of a turn, and of a player."""

from dataclasses import dataclass
from enum import Enum


class Verdict(Enum):
    NONE = 0  # the computer's turns are shown, not judged
    BEST = 1
    LUCKY = 2
    FORGOT = 3
    WEAKER = 4


class Choice(Enum):
    """Ways to play a turn. A known card is one that has been turned up before."""

    KNOWN_PAIR = 0
    NEW_NEW = 1  # these two take the first card's partner instead, if it is known
    NEW_KNOWN = 2
    KNOWN_NEW = 3
    KNOWN_KNOWN = 4
    PARTNER = 5  # the first card's partner was known: the choice was about the second card alone


@dataclass(frozen=True)
class Option:
    choice: Choice
    lead: int  # expected, in millionths of a pair, among the pairs still on the table
    expected: int  # how many of those pairs the player can expect, in hundredths


class Turn:
    def __init__(self, seat: int, first: int, second: int, is_pair: bool) -> None:
        self.seat = seat
        self.first = first
        self.second = second
        self.is_pair = is_pair
        self.verdict = Verdict.NONE
        self.choice = Choice.NEW_NEW
        self.is_remembered = False  # a pair found by memory
        self.is_lucky = False  # a pair found by chance, whatever the verdict
        self.forgotten = -1  # the place of the card that was forgotten
        self.seen_on = -1  # and the turn that last showed it
        self.options: list[Option] = []  # the best first; none in solo
        self.rank = 0  # of the choice among them, from 1; equals share a rank


class Summary:
    """Skill and luck, apart."""

    def __init__(self) -> None:
        self.turns = 0
        self.best = 0
        self.chances = 0  # turns on which memory could have found a pair
        self.remembered = 0
        self.lucky = 0

    def add(self, turn: Turn) -> None:
        self.turns += 1
        self.best += int(turn.verdict is Verdict.BEST)
        self.lucky += int(turn.is_lucky)
        if turn.verdict is Verdict.FORGOT:
            self.chances += 1
        elif turn.is_remembered:
            self.chances += 1
            self.remembered += 1
