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
        chain = int32.mul(chain ^ letter, _PRIME)
    for number in numbers:
        if number < 0 or number > LARGEST_NUMBER:
            raise ValueError("a log holds numbers from 0 to 1,999,999,999")
        chain = int32.mul(chain ^ number, _PRIME)
    checksum = int32.shr(chain, 2)
    line = word + (" " + "".join([f"{number} " for number in numbers]) + f"{checksum}\n").encode()
    if len(line) > LONGEST_LINE:
        raise ValueError("a log's line has at most 1,024 bytes: use several entries")
    return line, checksum


def decode(data: bytes, start: int, chain: int) -> Entry | None:
    """The entry at `start`, or None unless a whole line with the right checksum stands there."""
    line = iter(data[start : start + LONGEST_LINE])
    end = start
    for letter in line:
        if letter == _SPACE and end > start:
            break
        if letter < _SMALL_A or letter > _SMALL_Z or end - start == LONGEST_WORD:
            return None
        chain = int32.mul(chain ^ letter, _PRIME)
        end += 1
    word = data[start:end]
    numbers: list[int] = []
    number = -1  # until its first digit
    for byte in line:
        end += 1
        if _ZERO <= byte <= _NINE:
            if number > 0 and number <= LARGEST_NUMBER // 10:
                number = number * 10 + (byte - _ZERO)
            elif number < 0:
                number = byte - _ZERO
            else:
                return None
        elif byte == _SPACE and number >= 0:
            numbers.append(number)
            chain = int32.mul(chain ^ number, _PRIME)
            number = -1
        elif byte == _NEWLINE and number == int32.shr(chain, 2):
            return Entry(word, numbers, number, end + 1)
        else:
            return None
    return None
