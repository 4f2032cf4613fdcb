"""What a `for` loop gives in each round, and the most rounds that it can have."""

from math import inf

from transpile.compiler.analysis.ranges import arithmetic
from transpile.compiler.analysis.ranges.heap import Value
from transpile.compiler.analysis.ranges.reader import Reader
from transpile.compiler.analysis.ranges.terms import Term, fixed
from transpile.compiler.builtins import Trait, has
from transpile.compiler.ir import nodes as ir
from transpile.compiler.ir.bounds import GREATEST, LENGTH, LONGEST, Bounds
from transpile.compiler.ir.types import Type
from transpile.compiler.ir.walk import walk

_SIZED = ("builtins.bytearray", "collections.deque")


def is_sized(type_: Type) -> bool:
    """Whether its items are in memory, so that there are few enough."""
    return all(
        (each.kind in ("list", "tuple", "sequence", "dict", "set", "str", "bytes") or each.name in _SIZED)
        and not (each.cls and each.cls.members & {"__len__", "__iter__"})
        for each in type_.members
    )


def most_items(source: ir.Expr) -> Bounds | None:
    if type(source) is ir.Display:
        return Bounds(0, len(source.items))
    if type(source) is ir.Primitive and has(source, Trait.VIEW):  # no longer than any operand that has items
        return min(filter(None, map(most_items, source.args)), default=None)
    if type(source) is ir.Spread or not is_sized(source.type):
        return None
    return Bounds(0, len(source.type.args)) if source.type.kind == "tuple" else LENGTH


def ends_before_32_bits(loop: ir.For, start: Bounds) -> bool:
    """Whether it counts up by ones from near zero, and in one frame. A longer loop stops the program."""
    match loop.source:
        case ir.Primitive(helper="range", args=args) if len(args) < 3 and start.within(-LONGEST, LONGEST):
            return not any(type(each) in (ir.Yield, ir.YieldFrom) for each in walk(loop.body))
    return False


def read(cx: Reader, loop: ir.For) -> tuple[Value, Term | None]:
    source = loop.source
    item = cx.heap.items(cx.value(source))
    if not (type(source) is ir.Primitive and source.helper == "range" and source in cx.ranges):
        most = most_items(source)
        return item, fixed(most) if most else None
    start, stop, step = cx.ranges[source]
    is_cut = ends_before_32_bits(loop, Bounds(0, 0))

    def counter(items: Bounds, first: Bounds) -> Bounds:
        return items.between(-inf, GREATEST - 1) if is_cut and first.within(-LONGEST, LONGEST) else items

    counted = Term(counter, Term(arithmetic.counted, start, stop, step), start)
    return Value(counted), Term(_rounds, counted, step)


def _rounds(items: Bounds, step: Bounds) -> Bounds:
    if not items.ints or items.magnitude == inf:
        return Bounds(0, inf if items.ints else 0)
    return Bounds(0, (items.high - items.low) // max(min(step.low, LONGEST), min(-step.high, LONGEST), 1) + 1)
