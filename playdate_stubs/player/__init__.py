"""The desktop player: a window, a speaker and a keyboard for the headless device. It needs pygame-ce."""

import os
import sys

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")


class NoDisplay(Exception):
    """There is no screen to open a window on."""


def may_have_display() -> bool:
    """False where it is plain, without loading pygame, that no window can open."""
    names = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    return sys.platform in ("darwin", "win32") or any(os.environ.get(name) for name in names)
