"""What the library takes from Lua helpers, for speed. This is CPython's version of each.

A function here has a row in `transpile.compiler.builtins.native`, which names its helper.
"""

import hashlib
import random
import re
import struct
from functools import cache
from typing import cast

from playdate_stubs.playdate._binding.single import single

_STATE = struct.Struct("<625I")
_BELOW_ONE = 1 - 2**-24


def not_implemented(message: str, /) -> Exception:
    """What to raise for a feature that is missing. In Lua, no handler can catch it."""
    return NotImplementedError(message)


# The Mersenne Twister. Its state is opaque.


def twister_seeded(key: bytes, /) -> object:
    """The key is 32-bit words, lowest byte first, and the last word is not 0 unless it is the only one."""
    return random.Random(int.from_bytes(key, "little"))


def twister_state(twister: object, /) -> bytes:
    """624 words and the position among them."""
    return _STATE.pack(*cast(random.Random, twister).getstate()[1])


def twister_restored(state: bytes, /) -> object:
    twister = random.Random(0)
    twister.setstate((3, _STATE.unpack(state), None))
    return twister


def twister_bits(twister: object, count: int, /) -> int:
    """The top 1 to 32 bits of the next word. With 32 the result is signed."""
    return (cast(random.Random, twister).getrandbits(count) ^ 2**31) - 2**31


def twister_below(twister: object, limit: int, /) -> int:
    """For a limit from 1 to 2**31 - 1."""
    return cast(random.Random, twister).randrange(limit)


def twister_fraction(twister: object, /) -> float:
    """53 bits, rounded to a float that is less than 1."""
    return single(min(cast(random.Random, twister).random(), _BELOW_ONE))


def sha512(data: bytes, /) -> bytes:
    return hashlib.sha512(data).digest()


# Text by offset. An offset counts bytes in Lua and characters here, so only ASCII may be stepped over by 1.


def peek(text: str, offset: int, /) -> int:
    """The code of an ASCII character, a number from 128 up for any other, or -1 at the end."""
    return ord(text[offset]) if offset < len(text) else -1


@cache
def _run_of(members: str) -> re.Pattern[str]:
    return re.compile(members.replace("\\", "\\\\") + "*")


def skip(text: str, offset: int, members: str, /) -> int:
    """The offset after a run of characters. `members` is a class such as `[^a-z"]`, with no escapes."""
    return cast(re.Match[str], _run_of(members).match(text, offset)).end()


def cut(text: str, start: int, stop: int, /) -> str:
    return text[start:stop]


def end_of(text: str, /) -> int:
    return len(text)


def index_at(text: str, offset: int, /) -> int:
    return offset


def code_points(text: str, /) -> list[int]:
    return list(map(ord, text))


def line_end(data: bytes, start: int, endings: str, /) -> int:
    """The index of the first of these bytes from `start` on, or else the larger of `start` and the length."""
    found = re.compile(f"[{endings}]".encode()).search(data, start)
    return found.start() if found else max(start, len(data))


# A level is mostly a long array of small ints, so JSON has a short cut for those in each direction.

_SMALL_INT = re.compile(r"[ \n\r]*(-?[0-9]{1,9}),")


def take_ints(items: list[object], text: str, offset: int, /) -> int:
    """Adds the ints that stand here, each with a comma straight after it. Gives how far they reach."""
    at = offset
    while (found := _SMALL_INT.match(text, at)) and str(int(found[1])) == found[1]:
        items.append(int(found[1]))
        at = found.end()
    return at - offset


def join_ints(items: object, separator: str, /) -> str | None:
    """For a list or a tuple. None unless it has nothing but ints, and maybe then too."""
    given = cast(list[object], items)
    return separator.join(map(str, given)) if given and all(type(each) is int for each in given) else None
