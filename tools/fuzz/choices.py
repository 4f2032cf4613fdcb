"""The tape of bytes that decides a program. Zero always picks the simplest thing, so tapes can be shrunk."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

T = TypeVar("T")


class Choices:
    """Reads a tape, and zeros beyond its end. `spans` are the stretches that each made one construct."""

    def __init__(self, tape: bytes) -> None:
        self._tape = tape
        self._position = 0
        self.spans: list[tuple[int, int]] = []

    def below(self, limit: int) -> int:
        self._position += 1
        return self._tape[self._position - 1] % limit if self._position <= len(self._tape) else 0

    def pick(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    @contextmanager
    def span(self) -> Iterator[None]:
        start = self._position
        yield
        self.spans.append((start, self._position))
