"""The lines of a log: a word, some numbers and a checksum, with a space between each two.

    pick 17 5240 803714551

Each checksum starts from the one before it, so a line that was moved, doubled or dropped is noticed too.
"""

from dataclasses import dataclass
from typing import Final

from playdate_stubs import int32

LARGEST_NUMBER: Final = 1_999_999_999
LONGEST_WORD: Final = 24
LONGEST_LINE: Final = 1024
FIRST_CHAIN: Final = -2128831035  # FNV-1a's offset basis

_PRIME: Final = 16777619
_NEWLINE: Final = 10
_SPACE: Final = 32
_ZERO: Final = 48
_NINE: Final = 57
_SMALL_A: Final = 97
_SMALL_Z: Final = 122


@dataclass
class Entry:
    word: bytes
    numbers: list[int]
    checksum: int
    end: int  # where the next line starts


def encode(word: bytes, numbers: list[int], chain: int) -> tuple[bytes, int]:
    """The line and its checksum. `chain` is the checksum of the line before, or FIRST_CHAIN."""
    if not 0 < len(word) <= LONGEST_WORD:
        raise ValueError("a log's word has 1 to 24 letters")
    for letter in word:
        if letter < _SMALL_A or letter > _SMALL_Z:
            raise ValueError("a log's word has only the letters a to z")
    for number in numbers:
        if number < 0 or number > LARGEST_NUMBER:
            raise ValueError("a log holds numbers from 0 to 1,999,999,999")
    body = word + b" " + "".join([f"{number} " for number in numbers]).encode()
    for byte in body:
        chain = int32.mul(chain ^ byte, _PRIME)
    checksum = int32.shr(chain, 2)
    line = body + f"{checksum}\n".encode()
    if len(line) > LONGEST_LINE:
        raise ValueError("a log's line has at most 1,024 bytes: use several entries")
    return line, checksum


def decode(data: bytes, start: int, chain: int) -> Entry | None:
    """The entry at `start`, or None unless a whole line with the right checksum stands there."""
    word_end = -1
    numbers: list[int] = []
    number = -1  # until its first digit
    checked = 0
    for at in range(start, min(len(data), start + LONGEST_LINE)):
        byte = data[at]
        chain = int32.mul(chain ^ byte, _PRIME)
        if word_end < 0:
            if byte == _SPACE and at > start:
                word_end = at
                checked = chain
            elif byte < _SMALL_A or byte > _SMALL_Z or at - start == LONGEST_WORD:
                return None
        elif _ZERO <= byte <= _NINE:
            if number < 0:
                number = byte - _ZERO
            elif 0 < number <= LARGEST_NUMBER // 10:
                number = number * 10 + (byte - _ZERO)
            else:
                return None
        elif byte == _SPACE and number >= 0:
            numbers.append(number)
            number = -1
            checked = chain
        elif byte == _NEWLINE and number == int32.shr(checked, 2):
            return Entry(data[start:word_end], numbers, number, at + 1)
        else:
            return None
    return None
