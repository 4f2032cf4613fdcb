"""playdate.graphics.image."""

import math
from typing import Annotated

from playdate_stubs.binding.values import SdkError, Value
from playdate_stubs.device.arguments import Anything, Floored, Rounded, Truncated, check_for, numbered, text
from playdate_stubs.device.geometry import Point, Rect, Transform
from playdate_stubs.device.graphics import dither
from playdate_stubs.device.graphics.image import BLACK, CLEAR, WHITE, Image, Plane, Surface, blank
from playdate_stubs.device.graphics.picture import Picture
from playdate_stubs.device.graphics.planes import full_plane, overwritten, pattern_plane, stride_of
from playdate_stubs.device.graphics.resampling import (
    Matrix,
    rotation,
    scaled,
    scaled_size,
    tiled,
    transformed,
)
from playdate_stubs.device.machine import Machine
from playdate_stubs.device.numbers import floored
from playdate_stubs.device.registry import Namespace
from playdate_stubs.device.sdk.contexts import Colour, DitherType, share
from playdate_stubs.device.storage import assets
from playdate_stubs.device.storage.files import FileFailure
from playdate_stubs.formats import pdi

graphics = Namespace("playdate.graphics")
image = Namespace("playdate.graphics.image")

Flip = Annotated[int, numbered("flip", 4, "unflipped flipX flipY flipXY")]
Background = Annotated[int, numbered("background color: kColorClear, kColorBlack or kColorWhite", 3)]

_size = check_for(Truncated)


def _decode(data: bytes) -> Picture:
    return Picture.of(pdi.decode(data))


def _load(machine: Machine, path: str) -> Picture:
    return assets.load(machine.files, path, ".pdi", _decode)


@image("new")
def new(
    machine: Machine, first: Anything, height: Anything, colour: Background = CLEAR
) -> Image | tuple[None, bytes]:
    if not isinstance(first, bytes):
        return Image(machine.serials, blank(_size(first), _size(height), colour))
    try:
        return Image(machine.serials, _load(machine, text(first)))
    except FileFailure as failure:
        return None, str(failure).encode()


@image("load")
def load(machine: Machine, self: Image, path: str) -> bool | tuple[bool, bytes]:
    try:
        self.become(_load(machine, path))
    except FileFailure as failure:
        return False, str(failure).encode()
    return True


@graphics("imageSizeAtPath")
def image_size_at_path(machine: Machine, path: str) -> tuple[Value, Value]:
    try:
        picture = _load(machine, path)
    except FileFailure:
        return None, None
    return float(picture.width), float(picture.height)


@image("copy")
def copy(machine: Machine, self: Image) -> Image:
    twin = Image(machine.serials, self.picture)
    twin.colour.bits, twin.inverted = self.colour.bits, self.inverted
    return twin


@image("getSize")
def get_size(machine: Machine, self: Image) -> tuple[int, int]:
    return self.width, self.height


@image("clear")
def clear(machine: Machine, self: Image, colour: Colour) -> None:
    if colour == CLEAR:
        add_mask(machine, self, False)
    self.paint(self.area(self.bounds), colour)


@image("sample")
def sample(machine: Machine, self: Image, x: Rounded, y: Rounded) -> tuple[int | None]:
    """The far edges, just outside the image, count as clear."""
    if not (0 <= x <= self.width and 0 <= y <= self.height):
        return (None,)
    picture, place = self.picture, (self.height - y) * self.stride - 1 - x
    if x == self.width or y == self.height or not picture.opaque >> place & 1:
        return (CLEAR,)
    return (WHITE if picture.colour >> place & 1 else BLACK,)


@image("draw", draws=True, unpacks=(Point, Rect))
def draw(
    machine: Machine, self: Image, x: Floored, y: Floored, flip: Flip = 0, *source: Floored | None
) -> None:
    picture = self.picture
    if any(number is not None for number in source):
        left, top, width, height = map(_size, (*source, None, None, None)[:4])
        # Only the part that is inside the image is cut out, however large the rectangle.
        x, y = (
            x + _margin(left, width, picture.width, flip & 1),
            y + _margin(top, height, picture.height, flip & 2),
        )
        width, height = (
            min(left + width, picture.width) - max(left, 0),
            min(top + height, picture.height) - max(top, 0),
        )
        if width <= 0 or height <= 0:
            return
        picture = picture.cropped(max(left, 0), max(top, 0), width, height)
    machine.graphics.draw(picture.flipped(flip), x, y)


def _margin(start: int, length: int, size: int, is_flipped: int) -> int:
    return max(0, start + length - size if is_flipped else -start)


@image("drawIgnoringOffset", draws=True, unpacks=(Point,))
def draw_ignoring_offset(machine: Machine, self: Image, x: Floored, y: Floored, flip: Flip = 0) -> None:
    context = machine.graphics.context
    draw(machine, self, x - context.offset_x, y - context.offset_y, flip)


@image("drawTiled", draws=True, unpacks=(Rect,))
def draw_tiled(
    machine: Machine, self: Image, x: Floored, y: Floored, width: Floored, height: Floored, flip: Flip = 0
) -> None:
    whole = machine.graphics.placed(x, y, width, height)
    shown = whole.within(machine.graphics.clip)
    if not shown.is_empty:
        skip_x, skip_y = shown.left - whole.left, shown.top - whole.top
        size = shown.right - shown.left, shown.bottom - shown.top
        field = tiled(self.picture.flipped(flip), skip_x % self.width, skip_y % self.height, *size)
        machine.graphics.draw(field, x + skip_x, y + skip_y)


@image("drawScaled", draws=True)
def draw_scaled(
    machine: Machine, self: Image, x: Rounded, y: Rounded, scale: float, y_scale: float | None
) -> None:
    scales = scale, scale if y_scale is None else y_scale
    if all(scaled_size(self.picture, *scales)):
        machine.graphics.draw(scaled(self.picture, *scales), x, y)


@image("scaledImage")
def scaled_image(machine: Machine, self: Image, scale: float, y_scale: float | None) -> Image:
    return Image(machine.serials, scaled(self.picture, scale, scale if y_scale is None else y_scale))


def _draw_centred(machine: Machine, source: Image, matrix: Matrix, x: int, y: int) -> None:
    if picture := transformed(source.picture, matrix):
        machine.graphics.draw(picture, x - (picture.width + 1) // 2, y - (picture.height + 1) // 2)


def _transformed_image(machine: Machine, source: Image, matrix: Matrix) -> Image:
    return Image(machine.serials, transformed(source.picture, matrix) or blank(0, 0, CLEAR))


def _rotation(angle: float, scale: float, y_scale: float | None) -> Matrix:
    return rotation(angle if math.isfinite(angle) else 0, scale, scale if y_scale is None else y_scale)


@image("drawRotated", draws=True)
def draw_rotated(
    machine: Machine,
    self: Image,
    x: Floored,
    y: Floored,
    angle: float,
    scale: float = 1,
    y_scale: float | None = None,
) -> None:
    _draw_centred(machine, self, _rotation(angle, scale, y_scale), x, y)


@image("rotatedImage")
def rotated_image(
    machine: Machine, self: Image, angle: float, scale: float = 1, y_scale: float | None = None
) -> Image:
    return _transformed_image(machine, self, _rotation(angle, scale, y_scale))


@image("drawWithTransform", draws=True)
def draw_with_transform(machine: Machine, self: Image, transform: Transform, x: float, y: float) -> None:
    m11, m12, m21, m22, tx, ty = transform.numbers
    _draw_centred(machine, self, (m11, m12, m21, m22), floored(x + tx), floored(y + ty))


@image("transformedImage")
def transformed_image(machine: Machine, self: Image, transform: Transform) -> Image:
    m11, m12, m21, m22, _, _ = transform.numbers
    return _transformed_image(machine, self, (m11, m12, m21, m22))


def _dithered(picture: Picture, level: float, kind: int) -> int:
    return pattern_plane(dither.fade(int(share(level) * 255), kind), stride_of(picture.width), picture.height)


def _faded(picture: Picture, alpha: float, kind: int) -> Picture:
    return Picture(
        picture.width, picture.height, picture.colour, picture.opaque & _dithered(picture, alpha, kind)
    )


@image("fadedImage")
def faded_image(machine: Machine, self: Image, alpha: float, kind: DitherType) -> Image:
    return Image(machine.serials, _faded(self.picture, alpha, kind))


@image("drawFaded", draws=True)
def draw_faded(
    machine: Machine, self: Image, x: Rounded, y: Rounded, alpha: float, kind: DitherType, flip: Flip = 0
) -> None:
    machine.graphics.draw(_faded(self.picture.flipped(flip), alpha, kind), x, y)


@image("blendWithImage")
def blend_with_image(machine: Machine, self: Image, other: Image, alpha: float, kind: DitherType) -> Image:
    mine, theirs = self.picture, other.picture.cropped(0, 0, self.width, self.height)
    taken = _dithered(mine, 1 - alpha, kind)
    colour, mask = (
        overwritten(mine.colour, taken, theirs.colour),
        overwritten(mine.opaque, taken, theirs.opaque),
    )
    return Image(machine.serials, Picture(self.width, self.height, colour, mask))


@image("setInverted")
def set_inverted(machine: Machine, self: Image, inverted: bool) -> None:
    self.inverted = inverted


@image("invertedImage")
def inverted_image(machine: Machine, self: Image) -> Image:
    twin = copy(machine, self)
    twin.inverted = not self.inverted
    return twin


@image("hasMask")
def has_mask(machine: Machine, self: Image) -> bool:
    return self.mask is not None


@image("addMask")
def add_mask(machine: Machine, self: Image, opaque: bool = True) -> None:
    self.mask = self.mask or Plane(full_plane(self.width, self.height) if opaque else 0)


@image("removeMask")
def remove_mask(machine: Machine, self: Image) -> None:
    self.mask = None


@image("clearMask")
def clear_mask(machine: Machine, self: Image, opaque: int = 0) -> None:
    if self.mask:
        self.mask.bits = full_plane(self.width, self.height) if opaque == 1 else 0


@image("getMaskImage")
def get_mask_image(machine: Machine, self: Image) -> tuple[Image | None]:
    if self.mask is None:
        return (None,)
    view = Image(machine.serials, Picture(self.width, self.height, self.mask.bits))
    view.colour = self.mask
    return (view,)


@image("setMaskImage")
def set_mask_image(machine: Machine, self: Image, mask: Image) -> None:
    if mask.bounds != self.bounds:
        raise SdkError("the mask image must be the same size as the image")
    self.mask = mask.colour


@graphics("checkAlphaCollision")
def check_alpha_collision(
    machine: Machine,
    one: Image,
    x1: Rounded,
    y1: Rounded,
    flip1: Flip,
    other: Image,
    x2: Rounded,
    y2: Rounded,
    flip2: Flip,
) -> bool:
    overlay = Surface(blank(one.width, one.height, CLEAR))
    overlay.blit(other.picture.flipped(flip2), x2 - x1, y2 - y1, overlay.bounds)
    return bool(overlay.picture.opaque & one.picture.flipped(flip1).opaque)
