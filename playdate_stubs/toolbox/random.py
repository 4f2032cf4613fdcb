"""Seeded random numbers that are the same on CPython and on the device.

    random = Random(4711)
    random.shuffle(deck)
    weather = random.fork()

The sequence for a seed never changes, so a save may store the seed in place of what came of it.
"""

from typing import Final, TypeVar

from playdate_stubs import int32

T = TypeVar("T")

_STRIDE: Final = -1640531527  # 2**32 over the golden ratio: odd, so the counter visits every value
_LARGEST: Final = 2147483647


def _mix(value: int) -> int:
    """A one-to-one scramble in which every bit affects every other: MurmurHash3's finaliser."""
    value = int32.mul(value ^ int32.shr(value, 16), -2048144789)
    value = int32.mul(value ^ int32.shr(value, 13), -1028477387)
    return value ^ int32.shr(value, 16)


class Random:
    """A scrambled counter. Neighbouring seeds give unrelated streams."""

    def __init__(self, seed: int) -> None:
        self._key = _mix(int32.add(seed, _STRIDE))
        self._counter = _mix(int32.add(self._key, _STRIDE))

    def bits(self) -> int:
        """A number from 0 to 2**31 - 1."""
        self._counter = int32.add(self._counter, _STRIDE)
        return int32.shr(_mix(self._counter ^ self._key), 1)

    def below(self, limit: int) -> int:
        """A number from 0 to `limit - 1`, each exactly as likely."""
        if limit <= 0:
            raise ValueError("Random.below() needs a limit of 1 or more")
        while True:
            bits = self.bits()
            number = bits % limit
            # The last, incomplete run of `limit` values would favour the small numbers.
            if bits - number <= _LARGEST - limit + 1:
                return number

    def chance(self, times: int, out_of: int) -> bool:
        """True `times` in `out_of`."""
        return self.below(out_of) < times

    def shuffle(self, items: list[T]) -> None:
        """Fisher-Yates, in place."""
        for i in range(len(items) - 1, 0, -1):
            j = self.below(i + 1)
            items[i], items[j] = items[j], items[i]

    def fork(self, key: int | None = None) -> "Random":
        """An independent stream.

        With a key, it depends on the seed and the key alone, whatever has been drawn or forked so far.
        Without one, each call draws a number and gives another stream.
        """
        if key is None:
            key = ~self.bits()
        return Random(self._key ^ _mix(key))
