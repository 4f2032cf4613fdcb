"""The cards, the score and whose turn it is."""

from typing import Final

NO_CARD: Final = -1
NOBODY: Final = -1


class Table:
    """Cards are known by their place, from 0. Where a place is on the screen is no matter of the rules."""

    def __init__(self, faces: list[int], seats: int = 2, starter: int = 0) -> None:
        self.faces = faces
        self.pairs = len(faces) // 2
        self.pairs_left = self.pairs
        self.owners = [NOBODY] * len(faces)
        self.seats = seats
        self.seat = starter
        self.scores = [0, 0]
        self.first = NO_CARD
        self.second = NO_CARD
        self.flips: list[int] = []  # every place that was turned up, in order

    @property
    def turns(self) -> int:
        return len(self.flips) // 2

    @property
    def is_clear(self) -> bool:
        return self.pairs_left == 0

    def is_up(self, place: int) -> bool:
        return place == self.first or place == self.second or self.owners[place] != NOBODY

    def can_pick(self, place: int) -> bool:
        return self.second == NO_CARD and 0 <= place < len(self.faces) and not self.is_up(place)

    def is_pair(self, first: int, second: int) -> bool:
        return self.faces[first] == self.faces[second]

    def turn_up(self, place: int) -> None:
        if self.first == NO_CARD:
            self.first = place
        else:
            self.second = place
        self.flips.append(place)

    def keep(self) -> None:
        """The two open cards go to whoever turned them."""
        self.owners[self.first] = self.seat
        self.owners[self.second] = self.seat
        self.scores[self.seat] += 1
        self.pairs_left -= 1
        self.first = NO_CARD
        self.second = NO_CARD

    def turn_back(self) -> None:
        self.first = NO_CARD
        self.second = NO_CARD

    def pass_turn(self) -> None:
        self.seat = (self.seat + 1) % self.seats

    def winner(self) -> int:
        """The seat with more pairs, or NOBODY."""
        if self.scores[0] == self.scores[1]:
            return NOBODY
        return 0 if self.scores[0] > self.scores[1] else 1
