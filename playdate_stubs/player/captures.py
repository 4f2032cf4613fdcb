"""Pictures and films of the screen."""

import itertools
from pathlib import Path

from PIL import Image

SIZE = (400, 240)
# Browsers show a shorter frame for a tenth of a second.
_SHORTEST_MS = 20


def unused_name(folder: Path, stem: str, suffix: str) -> Path:
    names = (folder / f"{stem}-{number}{suffix}" for number in itertools.count(1))
    return next(name for name in names if not name.exists())


def save_picture(screen: bytes, path: Path) -> None:
    Image.frombytes("1", SIZE, screen).save(path, "PNG")


class Film:
    """Screens, as `Device.screen_bytes` gives them, with how long each was shown."""

    def __init__(self) -> None:
        self._screens: list[bytes] = []
        self._starts: list[int] = []
        self._elapsed = 0.0

    def _now(self) -> int:
        """A GIF counts in hundredths; rounding the running total keeps the film in time."""
        return round(self._elapsed / 10) * 10

    def add(self, screen: bytes, milliseconds: float) -> None:
        if self._screens and self._now() - self._starts[-1] < _SHORTEST_MS:
            self._screens[-1] = screen
        elif not self._screens or screen != self._screens[-1]:
            self._screens.append(screen)
            self._starts.append(self._now())
        self._elapsed += milliseconds

    def save(self, path: Path) -> None:
        ends = [*self._starts[1:], max(self._now(), self._starts[-1] + _SHORTEST_MS)]
        durations = [end - start for start, end in zip(self._starts, ends, strict=True)]
        pictures = (Image.frombytes("1", SIZE, screen).convert("L") for screen in self._screens)
        next(pictures).save(path, "GIF", save_all=True, append_images=pictures, duration=durations, loop=0)
