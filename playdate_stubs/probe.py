"""What a game shows of its state, so that parity can compare it on every frame.

    probe.snapshot = lambda: [score, lives]

In Lua it is the global function `py2pdx_snapshot`, which the device never calls.
"""

from collections.abc import Callable

snapshot: Callable[[], list[int]] | None = None
