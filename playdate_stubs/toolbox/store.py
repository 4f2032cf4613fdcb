"""A list of numbers kept in two files, so that after any one mishap it is the old list or the new.

store = Store("scores", b"scores", 1, lambda numbers: len(numbers) == 3)
scores = store.numbers or [0, 0, 0]
store.save(scores)
"""

from collections.abc import Callable
from typing import Final

from playdate_stubs.toolbox.entries import LARGEST_NUMBER
from playdate_stubs.toolbox.log import Health, Log

_WORD: Final = b"state"


class Store:
    """NAME.a and NAME.b hold the same entry. One is only touched while the other is whole."""

    def __init__(self, name: str, kind: bytes, version: int, is_valid: Callable[[list[int]], bool]) -> None:
        self.numbers: list[int] | None = None
        self._generation = 0
        self._first = Log(name + ".a", kind, version)
        self._second = Log(name + ".b", kind, version)
        in_first = self._read(self._first, is_valid)
        in_second = self._read(self._second, is_valid)
        self.found_newer = self._first.found_newer or self._second.found_newer
        self.health = self._first.health
        if self.health is Health.SOUND or self._second.health is Health.UNREADABLE:
            self.health = self._second.health
        if in_first > in_second or (in_first == in_second and not self._second.is_saved):
            self._swap()
        if in_first != in_second:
            self._first.copy_from(self._second)

    @property
    def is_saved(self) -> bool:
        return self._first.is_saved and self._second.is_saved

    def save(self, numbers: list[int]) -> bool:
        """Returns whether both files hold the numbers. If not, `flush` tries again."""
        self.numbers = numbers
        self._generation = min(self._generation + 1, LARGEST_NUMBER)
        self._first.restart()
        self._first.add(_WORD, [self._generation, *numbers])
        self._second.copy_from(self._first)
        return self.flush()

    def flush(self) -> bool:
        """Writes what is not on disk yet, and mends a damaged file from the other."""
        if self.health is Health.UNREADABLE:
            return self.is_saved
        if not self._first.flush():
            return False
        if self._second.flush():
            return True
        self._swap()
        return False

    def _swap(self) -> None:
        self._first, self._second = self._second, self._first

    def _read(self, log: Log, is_valid: Callable[[list[int]], bool]) -> int:
        """Takes the file's numbers if they are the newest so far. Returns their generation, or -1."""
        if log.is_empty:
            return -1
        entry = log.read()
        if entry is None or entry.word != _WORD or len(entry.numbers) == 0 or not is_valid(entry.numbers[1:]):
            log.reject_all()
            return -1
        if log.read() is not None:
            log.reject()
        generation = entry.numbers[0]
        if generation >= self._generation:
            self._generation = generation
            self.numbers = entry.numbers[1:]
        return generation
