""".pdi: one image."""

from playdate_stubs.formats import cell
from playdate_stubs.formats.binary import unwrap, wrap
from playdate_stubs.formats.bitmap import Bitmap

_MAGIC = b"Playdate IMG"


def encode(bitmap: Bitmap) -> bytes:
    return wrap(_MAGIC, cell.encode(bitmap), bitmap.width, bitmap.height)


def decode(data: bytes) -> Bitmap:
    return cell.decode(unwrap(_MAGIC, data))
