"""The computer: it watches flips, and names a place when asked."""

from typing import Final

from game_py.opponents.best_play import MOVES
from game_py.opponents.levels import Skill
from game_py.opponents.memory import Memory
from game_py.rules.table import NO_CARD
from playdate_stubs.toolbox.random import Random

# Zwick and Paterson's moves, named for how many new cards they turn.
PASS: Final = 0
ONE_NEW: Final = 1
TWO_NEW: Final = 2

_RECALLING: Final = 1
_GUESSING: Final = 2


class Opponent:
    """Only `see` changes it, and its dice are forked by flip number.

    So a replay, which shows it the flips and never asks it to choose, leaves it exactly as it was.
    """

    def __init__(self, skill: Skill, pairs: int, random: Random) -> None:
        self.memory = Memory(2 * pairs, skill.capacity)
        self._skill = skill
        self._recalling = random.fork(_RECALLING)
        self._guessing = random.fork(_GUESSING)
        self._is_taken = [False] * (2 * pairs)
        self._pairs_left = pairs
        self._flips = 0
        self._first = NO_CARD
        self._first_face = 0
        self._known = 0  # how many cards it knew as this turn began
        self._has_passed = False  # since the position last changed

    def see(self, place: int, face: int, is_own: bool) -> None:
        """A card was turned up, by either player."""
        skill = self._skill
        is_sure = skill.recalls == skill.out_of
        if is_sure or self._recalling.fork(self._flips).chance(skill.recalls, skill.out_of):
            self.memory.store(place, face)
        self._flips += 1
        if self._first == NO_CARD:
            self._first = place
            self._first_face = face
        else:
            self._end_turn(place, face == self._first_face, is_own)

    def choose(self) -> int:
        """The place that it turns next."""
        memory = self.memory
        if self._first == NO_CARD:
            place = memory.card_of_a_pair()
            if place == NO_CARD and self._move() == PASS:
                place = memory.places[0]
        else:
            place = memory.partner(self._first, self._first_face)
            if place == NO_CARD and self._move() != TWO_NEW:
                place = memory.newest_but(self._first)
        return self._guess() if place == NO_CARD else place

    def is_stalling(self, place: int) -> bool:
        """Whether turning `place`, as it chose to, is meant to give nothing away and cannot make a pair."""
        if self._first == NO_CARD:
            has_pair = self.memory.card_of_a_pair() != NO_CARD
        else:
            has_pair = self.memory.partner(self._first, self._first_face) != NO_CARD
        return self.memory.knows(place) and not has_pair

    def _move(self) -> int:
        if not self._skill.plays_best:
            return TWO_NEW
        move = MOVES[self._pairs_left][self._known]
        # Two players who both pass would never finish.
        return TWO_NEW if move == PASS and self._has_passed else move

    def _guess(self) -> int:
        unknown = [
            place
            for place, is_taken in enumerate(self._is_taken)
            if not is_taken and place != self._first and not self.memory.knows(place)
        ]
        return unknown[self._guessing.fork(self._flips).below(len(unknown))]

    def _end_turn(self, second: int, is_pair: bool, is_own: bool) -> None:
        if is_pair:
            self._take(self._first)
            self._take(second)
            self._pairs_left -= 1
        known = len(self.memory.places)
        if is_pair or known != self._known:
            self._has_passed = False
        elif is_own:
            self._has_passed = True
        self._known = known
        self._first = NO_CARD

    def _take(self, place: int) -> None:
        self._is_taken[place] = True
        self.memory.forget(place)
