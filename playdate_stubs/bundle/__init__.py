"""What pdc does: a Source folder in, a .pdx out."""

from playdate_stubs.bundle.errors import PackError, Warn, print_warning
from playdate_stubs.bundle.output import write_zip
from playdate_stubs.bundle.packing import pack

__all__ = ["PackError", "Warn", "pack", "print_warning", "write_zip"]
