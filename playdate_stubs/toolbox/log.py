"""An append-only file that survives power cuts, full disks and damage.

    log = Log("moves.log", b"moves", 1)
    while (entry := log.read()) is not None:
        replay(entry)
    log.flush()                    # mends the file, if it was damaged
    log.append(b"step", [3, 4])

The first line names the kind of log and its version.
"""

from enum import Enum
from typing import Final

from playdate_stubs.toolbox import files
from playdate_stubs.toolbox.entries import FIRST_CHAIN, Entry, decode, encode

LARGEST_LOG: Final = 196_608  # bytes; whatever lies beyond counts as damage

_LONGEST_FIRST_LINE: Final = 48
_BYTE_ORDER_MARK: Final = b"\xef\xbb\xbf"


class Health(Enum):
    SOUND = 0  # or not there at all
    DAMAGED = 1  # the valid part is kept, and `flush` sets the original aside
    UNREADABLE = 2  # it may be perfectly good, so it is never written to


class Log:
    """Read it to its end, then append. Whatever a write leaves undone, the next one makes up for."""

    def __init__(self, name: str, kind: bytes, version: int) -> None:
        self.name = name
        self.health = Health.SOUND
        self.found_newer = False  # a newer version has the name, so this log uses NAME.vVERSION
        self.version = version  # of the entries being read, which may be older
        self.is_saved = True
        self._kind = kind
        self._version = version
        self._data = b""  # what the file should hold
        self.position = 0  # how many of its bytes have been read
        self._chain = FIRST_CHAIN
        self._position_before = 0
        self._chain_before = FIRST_CHAIN
        self._must_set_aside = False
        self._must_empty = False  # else the file is a prefix of `_data`
        self._has_spare = False
        self._is_full = False
        if not self._open():
            self.found_newer = True
            self.name = f"{name}.v{version}"
            if not self._open():
                self.health = Health.UNREADABLE

    @property
    def size(self) -> int:
        return len(self._data)

    @property
    def is_empty(self) -> bool:
        return len(self._data) == 0

    def read(self) -> Entry | None:
        """The next entry, or None at the end of the valid part."""
        entry = decode(self._data, self.position, self._chain)
        if entry is None:
            if self.position < len(self._data):
                self._cut(self.position, self._chain)
            return None
        self._position_before = self.position
        self._chain_before = self._chain
        self.position = entry.end
        self._chain = entry.checksum
        return entry

    def reject(self) -> None:
        """The entry just read makes no sense: the valid part ends before it."""
        self._cut(self._position_before, self._chain_before)

    def reject_all(self) -> None:
        """Nothing in the file is of use."""
        self._cut(0, FIRST_CHAIN)

    def restart(self) -> None:
        """Drops every entry. The file follows at the next write."""
        self._data = b""
        self.position = 0
        self._chain = FIRST_CHAIN
        self.version = self._version
        self._must_empty = True
        self._is_full = False
        self.is_saved = False

    def add(self, word: bytes, numbers: list[int]) -> None:
        """Adds an entry, and leaves writing it to `flush`."""
        if self.is_empty:
            self._add_line(self._kind, [self._version])
        self._add_line(word, numbers)

    def append(self, word: bytes, numbers: list[int]) -> bool:
        """Adds an entry and writes it. Returns whether the whole log is on disk."""
        self.add(word, numbers)
        return self.flush()

    def copy_from(self, other: "Log") -> None:
        """Takes the entries of another log of the same kind, in place of its own."""
        self.restart()
        self._data = other._data
        self.position = other.position
        self._chain = other._chain

    def flush(self) -> bool:
        """Writes whatever is not on disk yet. Returns whether all of it now is."""
        if self.is_saved:
            return True
        if self.health is Health.UNREADABLE or (self._must_set_aside and not self._set_aside()):
            return False
        if self._must_empty:
            self._drop_spare()
            if not files.write(self.name, b""):
                return False
            self._must_empty = False
        # After a write that stopped halfway, this completes the torn line.
        missing = self._data[files.size(self.name) :]
        if len(missing) > 0 and not files.append(self.name, missing):
            return False
        self._drop_spare()
        self.is_saved = not self._is_full
        return self.is_saved

    def _open(self) -> bool:
        """Reads the file and its first line. Returns False if a newer version wrote it."""
        is_there = files.exists(self.name)
        data = files.read(self.name, LARGEST_LOG + 1) if is_there else b""
        if data is not None and files.exists(self._spare_name()):
            data = self._or_spare(data)
        if data is None:
            self.health = Health.UNREADABLE
            return True
        if not is_there and len(data) == 0:
            return True
        plain = _as_written(data[:LARGEST_LOG], self._kind)
        first = decode(plain, 0, FIRST_CHAIN)
        if first is None or first.word != self._kind or len(first.numbers) == 0:
            self.reject_all()
        elif first.numbers[0] > self._version:
            self._has_spare = False
            self.is_saved = True
            return False
        else:
            self.version = first.numbers[0]
            self._data = plain
            self.position = first.end
            self._chain = first.checksum
            if len(plain) != len(data):
                self._mark_damaged()
        return True

    def _or_spare(self, data: bytes) -> bytes | None:
        """The spare copy, if the power was cut while the file was being rebuilt from it."""
        spare = files.read(self._spare_name(), LARGEST_LOG)
        if spare is None:
            return None
        if len(spare) > len(data) and spare[: len(data)] == data:
            self._has_spare = True
            self.is_saved = False
            return spare
        return data

    def _cut(self, position: int, chain: int) -> None:
        self._data = self._data[:position]
        self.position = position
        self._chain = chain
        self._mark_damaged()

    def _mark_damaged(self) -> None:
        self.health = Health.DAMAGED
        self._must_set_aside = True
        self.is_saved = False

    def _add_line(self, word: bytes, numbers: list[int]) -> None:
        line, checksum = encode(word, numbers, self._chain)
        self.is_saved = False
        if self._is_full or len(self._data) + len(line) > LARGEST_LOG:
            self._is_full = True
            return
        self._data += line
        self.position = len(self._data)
        self._chain = checksum

    def _set_aside(self) -> bool:
        # Files cannot be shortened and renaming may not be atomic, so the valid part is copied first.
        if not self.is_empty and not self._has_spare and not self._must_empty:
            if not files.write(self._spare_name(), self._data):
                return False
            self._has_spare = True
        if files.exists(self.name) and not files.set_aside(self.name):
            return False
        self._must_set_aside = False
        return True

    def _spare_name(self) -> str:
        return self.name + ".spare"

    def _drop_spare(self) -> None:
        self._has_spare = False
        files.delete(self._spare_name())


def _as_written(data: bytes, kind: bytes) -> bytes:
    """Undoes what an editor or a transfer in text mode does to a file."""
    if data[:3] == _BYTE_ORDER_MARK:
        data = data[3:]
    # The first line tells, which spares a search through all of a large file.
    if data.startswith(kind) and b"\r\n" in data[:_LONGEST_FIRST_LINE]:
        return data.replace(b"\r\n", b"\n")
    return data
