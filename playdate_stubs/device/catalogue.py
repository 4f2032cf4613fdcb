"""Every name that a Playdate's Lua has, emulated or not. The typed API supplies most of them."""

from importlib import import_module

from playdate_stubs.binding.declarations import DECLARED
from playdate_stubs.device.registry import EMULATED

for _module in ("playdate", "json", "device.sdk"):
    import_module(f"playdate_stubs.{_module}")

# A device has no such table, so the stand-in has none.
_SIMULATOR = "playdate.simulator."

FUNCTIONS = tuple(
    sorted(name for name in {*DECLARED.functions, *EMULATED} if not name.startswith(_SIMULATOR))
)
CONSTANTS = DECLARED.constants
