"""Geometry objects. Their fields are floats, and `==` compares them by value."""

from playdate_stubs.playdate.geometry._points import (
    distanceToPoint,
    point,
    size,
    squaredDistanceToPoint,
    vector2D,
)
from playdate_stubs.playdate.geometry._shapes import (
    arc,
    kFlippedX,
    kFlippedXY,
    kFlippedY,
    kUnflipped,
    lineSegment,
    polygon,
    rect,
)
from playdate_stubs.playdate.geometry._transform import affineTransform

__all__ = [
    "affineTransform", "arc", "distanceToPoint", "kFlippedX", "kFlippedXY", "kFlippedY", "kUnflipped",
    "lineSegment", "point", "polygon", "rect", "size", "squaredDistanceToPoint", "vector2D",
]  # fmt: skip
