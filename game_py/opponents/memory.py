"""The cards that an opponent remembers."""

from typing import Final

from game_py.rules.table import NO_CARD

_UNKNOWN: Final = -1


class Memory:
    def __init__(self, cards: int, capacity: int) -> None:
        self.places: list[int] = []  # the oldest first
        self._faces = [_UNKNOWN] * cards
        self._capacity = capacity

    def knows(self, place: int) -> bool:
        return self._faces[place] != _UNKNOWN

    def store(self, place: int, face: int) -> None:
        """The card becomes the newest; the oldest goes if there is no room."""
        self.forget(place)
        self.places.append(place)
        self._faces[place] = face
        if len(self.places) > self._capacity:
            self.forget(self.places[0])

    def forget(self, place: int) -> None:
        if self.knows(place):
            self.places.remove(place)
            self._faces[place] = _UNKNOWN

    def partner(self, place: int, face: int) -> int:
        """Another card with this face, or NO_CARD."""
        for other in self.places:
            if self._faces[other] == face and other != place:
                return other
        return NO_CARD

    def card_of_a_pair(self) -> int:
        """The older card of a remembered pair, or NO_CARD."""
        for place in self.places:
            if self.partner(place, self._faces[place]) != NO_CARD:
                return place
        return NO_CARD

    def newest_but(self, place: int) -> int:
        newest = self.places[-1]
        return self.places[-2] if newest == place else newest
