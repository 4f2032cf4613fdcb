"""Where numbers are kept: cells, and the containers that they lie in.

Containers that ever meet in one variable, field or parameter share a shape, and so their cells. One that
reaches code which the analysis cannot see takes the shape `unknown`, whose cells hold anything.
"""

from __future__ import annotations

from typing import NamedTuple

from transpile.compiler.analysis.ranges.terms import Term, fixed, joined
from transpile.compiler.ir.bounds import ANY_NUMBER, Bounds

ITEMS = "items"  # what iterating gives: a dict's are its keys
VALUES = "values"
RETURNED = "returned"  # by a generator
Part = int | str  # a tuple has a cell for each position, until something asks for all its items


class Shape:
    __slots__ = ("merged", "parts")

    def __init__(self) -> None:
        self.merged: Shape | None = None
        self.parts: dict[Part, Cell] = {}

    def find(self) -> Shape:
        found = self
        while found.merged:
            found.merged = found.merged.merged or found.merged
            found = found.merged
        return found


class Cell:
    """All that is ever stored in some place."""

    __slots__ = ("merged", "number", "shape")

    def __init__(self) -> None:
        self.merged: Cell | None = None
        self.number = joined()
        self.shape = Shape()

    def find(self) -> Cell:
        found = self
        while found.merged:
            found.merged = found.merged.merged or found.merged
            found = found.merged
        return found


class Value(NamedTuple):
    """The number that an expression may be, and the container that it may be."""

    number: Term | None = None
    shape: Shape | None = None


PLAIN = Value()  # such as None or a str


def number(bounds: Bounds) -> Value:
    return Value(fixed(bounds))


class Heap:
    def __init__(self) -> None:
        self.anything = Cell()
        self.anything.number = fixed(ANY_NUMBER)
        self.unknown = self.read(self.anything)

    def read(self, cell: Cell) -> Value:
        cell = cell.find()
        return Value(cell.number, cell.shape)

    def write(self, cell: Cell, value: Value) -> None:
        cell = cell.find()
        if value.number and cell is not self.anything and value.number is not cell.number:
            cell.number.inputs.append(value.number)
        if value.shape:
            self._unify(cell.shape, value.shape)

    def escape(self, *values: Value) -> None:
        for each in values:
            self.write(self.anything, each)

    def part(self, container: Value, part: Part) -> Cell:
        shape = container.shape.find() if container.shape else Shape()
        if shape is self.anything.shape:
            return self.anything
        if isinstance(part, int) and ITEMS in shape.parts:
            part = ITEMS
        if part not in shape.parts:
            cell = shape.parts[part] = Cell()
            if part == ITEMS:
                positions = [shape.parts.pop(each) for each in list(shape.parts) if isinstance(each, int)]
                for each in positions:
                    self.merge(cell, each)
            return cell
        return shape.parts[part]

    def items(self, container: Value) -> Value:
        return self.read(self.part(container, ITEMS))

    def values(self, container: Value) -> Value:
        return self.read(self.part(container, VALUES))

    def add(self, container: Value, *items: Value, part: Part = ITEMS) -> Value:
        for each in items:
            self.write(self.part(container, part), each)
        return container

    def holding(self, *items: Value) -> Value:
        """A new container."""
        return self.add(Value(None, Shape()), *items)

    def row(self, *items: Value) -> Value:
        """A new tuple."""
        made = self.holding()
        for place, each in enumerate(items):
            self.add(made, each, part=place)
        return made

    def either(self, *values: Value) -> Value:
        shapes = [each.shape for each in values if each.shape]
        for each in shapes[1:]:
            self._unify(shapes[0], each)
        terms = [each.number for each in values if each.number]
        return Value(joined(*terms) if terms else None, shapes[0] if shapes else None)

    def merge(self, kept: Cell, other: Cell) -> None:
        kept, other = kept.find(), other.find()
        if other is self.anything:
            kept, other = other, kept
        if kept is not other:
            other.merged = kept
            if kept is not self.anything:
                fewer, more = sorted((kept.number.inputs, other.number.inputs), key=len)
                more += fewer  # the other way round, a table of many rows would take quadratic time
                kept.number.inputs = more
            other.number.inputs = [kept.number]
            self._unify(kept.shape, other.shape)

    def _unify(self, kept: Shape, other: Shape) -> None:
        kept, other = kept.find(), other.find()
        if other is self.anything.shape:
            kept, other = other, kept
        if kept is not other:
            other.merged = kept
            for part, cell in list(other.parts.items()):
                # A new part goes into the old cell: the other way round, a cycle would never end.
                self.merge(cell, self.part(Value(None, kept), part))
