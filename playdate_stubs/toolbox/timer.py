"""A span of time that runs on frame deltas, so that a paused game holds still."""


class Timer:
    """Counts from 0 up to `duration` milliseconds."""

    def __init__(self, duration: int) -> None:
        if duration < 0:
            raise ValueError("a duration cannot be negative")
        self.duration = duration
        self.elapsed = 0

    @property
    def is_done(self) -> bool:
        return self.elapsed >= self.duration

    def update(self, delta: int) -> int:
        """Moves on by `delta`, if it is positive. Returns what was left over, for whatever comes next."""
        if delta <= 0:
            return 0
        remaining = self.duration - self.elapsed
        if delta < remaining:
            self.elapsed += delta
            return 0
        self.elapsed = self.duration
        return delta - remaining

    def restart(self) -> None:
        self.elapsed = 0
