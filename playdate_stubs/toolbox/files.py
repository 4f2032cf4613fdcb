"""Whole-file reads and writes in the game's data folder. Failure is a return value, never an error."""

from typing import Final

from playdate_stubs import playdate

_READ_ATTEMPTS: Final = 8
_MOST_SET_ASIDE: Final = 99


def exists(name: str) -> bool:
    return playdate.file.exists(name)


def size(name: str) -> int:
    """In bytes; 0 if there is no such file."""
    return max(playdate.file.getSize(name), 0)


def read(name: str, limit: int) -> bytes | None:
    """The first `limit` bytes, or None if the file cannot be read. A folder reads as an empty file."""
    wanted = min(size(name), limit)
    if wanted == 0 or playdate.file.isdir(name):
        return b""
    for _ in range(_READ_ATTEMPTS):
        file, _problem = playdate.file.open(name, playdate.file.kFileRead)
        if file is not None:
            data, _count = file.read(wanted)
            file.close()
            if data is not None and len(data) == wanted:
                return data
    return None


def write(name: str, data: bytes) -> bool:
    """Replaces the file. A power cut can leave any part of `data` in it, so keep another copy."""
    return _put(name, playdate.file.kFileWrite, data, len(data))


def append(name: str, data: bytes) -> bool:
    return _put(name, playdate.file.kFileAppend, data, size(name) + len(data))


def _put(name: str, mode: int, data: bytes, expected_size: int) -> bool:
    file, _problem = playdate.file.open(name, mode)
    if file is None:
        return False
    if len(data) > 0:
        file.write(data)
    file.close()
    # A buffered write may fail only as the file closes; the size tells either way.
    return size(name) == expected_size


def delete(name: str) -> None:
    if exists(name):
        playdate.file.delete(name)


def set_aside(name: str) -> bool:
    """Renames the file to NAME.damaged-1, or the next free number up to 99."""
    number = 1
    while number < _MOST_SET_ASIDE and exists(f"{name}.damaged-{number}"):
        number += 1
    return playdate.file.rename(name, f"{name}.damaged-{number}")
