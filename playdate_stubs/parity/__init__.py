"""Several runtimes side by side on one script, compared after every frame and every callback."""

from playdate_stubs.parity.lockstep import Parity, ParityError

__all__ = ["Parity", "ParityError"]
