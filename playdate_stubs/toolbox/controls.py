"""A frame's input, read once.

    controls = Controls()

    def update() -> None:
        controls.sample()
        if controls.pressed & A:
            jump()

The SDK's crank change is used up by reading it. Here every reader in a frame sees the same values.
"""

from typing import Final

from playdate_stubs import int32, playdate

LEFT: Final = 1
RIGHT: Final = 2
UP: Final = 4
DOWN: Final = 8
B: Final = 16
A: Final = 32
D_PAD: Final = 15

CRANK_UNITS: Final = 16  # to a degree; a power of two, so that scaling is exact at any float width
LONGEST_DELTA: Final = 60_000

_FIRST_REPEAT_MS: Final = 300
_REPEAT_MS: Final = 110
_CRANK_REST_MS: Final = 500


class Controls:
    """One value, reused for every frame: sampling allocates nothing."""

    def __init__(self, step_degrees: int = 30) -> None:
        self.delta = 0  # milliseconds since the last sample
        self.held = 0
        self.pressed = 0
        self.released = 0
        self.repeated = 0  # `pressed`, and a held direction again and again
        self.crank = 0  # its movement in this frame, in CRANK_UNITS, clockwise positive
        self.steps = 0  # whole steps of `step_degrees` that the crank completed in this frame
        self.step_degrees = step_degrees
        self._now: int | None = None
        self._repeating = 0
        self._until_repeat = 0
        self._wound = 0
        self._rested = 0

    def sample(self) -> None:
        """Reads the clock, the buttons and the crank. Call it once, at the top of `playdate.update`."""
        now = playdate.getCurrentTimeMilliseconds()
        before = self._now
        self._now = now
        delta = 0 if before is None else int32.sub(now, before)
        held, pressed, released = playdate.getButtonState()
        degrees, _ = playdate.getCrankChange()
        self.feed(delta, held, pressed, released, int(degrees * CRANK_UNITS))

    def feed(self, delta: int, held: int = 0, pressed: int = 0, released: int = 0, crank: int = 0) -> None:
        """Takes a frame's input from elsewhere than the device: a test, or a demonstration."""
        if delta < 0:
            delta = 0
        elif delta > LONGEST_DELTA:
            delta = LONGEST_DELTA
        self.delta = delta
        self.held = held
        self.pressed = pressed
        self.released = released
        self.repeated = pressed
        self.crank = crank
        self.steps = 0
        if pressed != 0 or self._repeating != 0:
            self._repeat()
        if crank != 0 or self._wound != 0:
            self._wind()

    def consume(self) -> None:
        """Hides this frame's presses and steps from later readers, such as a screen that they opened."""
        self.pressed = 0
        self.repeated = 0
        self.steps = 0

    def _repeat(self) -> None:
        if self.pressed & D_PAD:
            self._repeating = self.pressed & D_PAD
            self._until_repeat = _FIRST_REPEAT_MS
            return
        self._repeating &= self.held
        self._until_repeat -= self.delta
        if self._until_repeat <= 0:
            self._until_repeat = _REPEAT_MS
            self.repeated |= self._repeating

    def _wind(self) -> None:
        if self.crank == 0:
            # Part of a step is forgotten after a rest, so that nudges never add up to one.
            self._rested += self.delta
            if self._rested >= _CRANK_REST_MS:
                self._wound = 0
            return
        self._rested = 0
        wound = self._wound + self.crank
        step = self.step_degrees * CRANK_UNITS
        self.steps = wound // step if wound > 0 else -(-wound // step)
        self._wound = wound - self.steps * step
