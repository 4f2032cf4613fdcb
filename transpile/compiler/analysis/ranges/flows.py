"""The ways in which numbers pass through a builtin. A builtin's row names its own, as `flow`."""

from collections.abc import Callable
from functools import partial
from math import inf
from typing import Any, Protocol

from transpile.compiler.analysis.ranges import arithmetic, calls
from transpile.compiler.analysis.ranges.heap import PLAIN, VALUES, Heap, Value, number
from transpile.compiler.analysis.ranges.loop_sources import is_sized, most_items
from transpile.compiler.analysis.ranges.reader import Reader
from transpile.compiler.analysis.ranges.terms import Term, fixed, joined
from transpile.compiler.ir import nodes as ir
from transpile.compiler.ir.bounds import ANY_INT, INT32, LENGTH, Bounds

_COUNT = Bounds(0, inf)
_STANDARD_ENUMS = ("Enum", "IntEnum", "StrEnum")


def apply(rule: Callable[..., Bounds], *values: Value) -> Value:
    return Value(Term(rule, *(each.number or joined() for each in values)))


def _entries(heap: Heap, into: Value, keys: Value, values: Value) -> Value:
    return heap.add(heap.add(into, keys), values, part=VALUES)


def _copy(heap: Heap, source: Value = PLAIN, *_: Value) -> Value:
    return heap.holding(heap.items(source))


def _rounded(bounds: Bounds) -> Bounds:
    return ANY_INT if bounds.floats else bounds


def _shifted(value: Bounds, count: Bounds) -> Bounds:
    """Of a shift of 32 bits that fills with zeros."""
    return Bounds(0, 2 ** (32 - count.low) - 1) if count.ints and count.within(1, 31) else INT32


def _quotient(a: Bounds, b: Bounds, direction: Bounds) -> Bounds:
    down = arithmetic.binary("//", a, b)
    if a.magnitude > 2**53:
        return ANY_INT if down.low < 0 else _COUNT
    return down._replace(high=down.high + (direction.high > 0 or down.low < 0))


def _to_digits(bounds: Bounds) -> Bounds:
    return bounds.join(ANY_INT) if bounds.ints else bounds


def _root(square: Bounds) -> Bounds:
    return Bounds(0, int(max(square.high, 0) ** 0.5) + 1) if square.high < inf else _COUNT


class Flow(Protocol):
    """It takes the heap and the operands, and gives the result."""

    def __call__(self, *args: Any, **kwargs: Any) -> Value: ...


ON_VALUES: dict[str, Flow] = {
    "add": lambda h, to, *rest: h.add(to, rest[-1]),
    "add all": lambda h, to, *sources: h.add(to, *map(h.items, sources)),
    "copy": _copy,
    "display": lambda h, *items: h.holding(*items),
    "entries": lambda h, x: h.holding(h.row(h.items(x), h.values(x))),
    "exchange": lambda h, to, item: h.items(h.add(to, item)),
    "foreign": lambda h, x: h.unknown,
    "greatest": lambda h, *values: apply(arithmetic.largest, *values),
    "high bits": lambda h, *values: apply(_shifted, *values),
    "item": lambda h, x, *_: h.items(x),
    "item or default": lambda h, x, default: h.either(h.items(x), default),
    "least": lambda h, *values: apply(arithmetic.smallest, *values),
    "lookup": lambda h, x, _, default=PLAIN: h.either(h.values(x), default),
    "lookup or store": lambda h, x, key, default=PLAIN: h.values(_entries(h, x, key, default)),
    "merge": lambda h, *sources: h.holding(*map(h.items, sources)),
    "operand": lambda h, x, *_: x,
    "quotient": lambda h, *values: apply(_quotient, *values),
    "rows": lambda h, _, *sources: h.holding(h.row(*map(h.items, sources))),
    "send": lambda h, x, sent: h.escape(sent) or h.items(x),
    "splice": lambda h, to, *rest: h.add(to, h.items(rest[-1])),
    "values": lambda h, x: h.holding(h.values(x)),
}

# These hold where all the operands are numbers.
ON_NUMBERS: dict[str, Flow] = {
    "division": lambda h, a, b: h.row(*(apply(partial(arithmetic.binary, op), a, b) for op in ("//", "%"))),
    "divisor": lambda h, *values: apply(lambda *e: Bounds(0, arithmetic.either(*e).magnitude), *values),
    "magnitude": lambda h, x: apply(arithmetic.absolute, x),
    "power": lambda h, a, b, modulus=None: (
        apply(partial(arithmetic.binary, "%"), number(ANY_INT), modulus)
        if modulus
        else apply(partial(arithmetic.binary, "**"), a, b)
    ),
    "root": lambda h, x: apply(_root, x),
    "rounded": lambda h, x, digits=None: apply(_to_digits if digits else _rounded, x),
}


def _is_given(node: ir.Expr) -> bool:
    return not (node.type.kind == "none" or (type(node) is ir.Helper and node.name == "ABSENT"))


def _length(cx: Reader, node: ir.Primitive, values: list[Value]) -> Value:
    return number(LENGTH if is_sized(node.args[0].type) else _COUNT)


def _range(cx: Reader, node: ir.Primitive, values: list[Value]) -> Value:
    terms = [each.number or joined() for each in values]
    zero, one = fixed(Bounds(0, 0)), fixed(Bounds(1, 1))
    cx.ranges[node] = [zero, *terms, one] if len(terms) == 1 else [*terms, one][:3]
    return cx.heap.holding(Value(Term(arithmetic.counted, *cx.ranges[node])))


def _enumerate(cx: Reader, node: ir.Primitive, values: list[Value]) -> Value:
    source, start = (*values, number(Bounds(0, 0)))[:2]
    place = apply(partial(arithmetic.binary, "+"), start, number(most_items(node.args[0]) or _COUNT))
    return cx.heap.holding(cx.heap.row(place, cx.heap.items(source)))


def _ordered(cx: Reader, node: ir.Primitive, values: list[Value]) -> Value:
    """Its second operand is a key function, or none."""
    if any(map(_is_given, node.args[1:2])):
        cx.heap.escape(cx.heap.items(values[0]), values[1])
    return _copy(cx.heap, values[0])


def _extreme(cx: Reader, node: ir.Primitive, values: list[Value]) -> Value:
    key, default, *operands = values
    chosen = cx.heap.items(operands[0]) if len(operands) == 1 else cx.heap.either(*operands)
    if _is_given(node.args[0]):
        cx.heap.escape(chosen, key)
    return cx.heap.either(chosen, default)


def _sum(cx: Reader, node: ir.Primitive, values: list[Value]) -> Value | None:
    source, start = (*values, number(Bounds(0, 0)))[:2]
    if not (node.args[0].type.item.only("int", "float", "bool") and node.type.is_number):
        return None
    item = cx.heap.items(source)
    total = apply(arithmetic.repeated, number(most_items(node.args[0]) or _COUNT), item)
    floats = apply(lambda each: each.between(inf, -inf), item)
    return cx.heap.either(apply(partial(arithmetic.binary, "+"), start, total), floats)


def _search(cx: Reader, node: ir.Primitive, values: list[Value]) -> Value | None:
    return number(LENGTH) if is_sized(node.args[0].type) else None


def _slice(cx: Reader, node: ir.Primitive, values: list[Value]) -> Value | None:
    return _copy(cx.heap, values[0]) if is_sized(node.args[0].type) else None


def _generator(cx: Reader, node: ir.Primitive, values: list[Value]) -> Value | None:
    function = node.args[0]
    if type(function) is not ir.Function:
        return None
    calls.enter(cx, function, list(zip(node.args[1:], values[1:], strict=True)))
    return calls.result(cx, function)


def _defaultdict(cx: Reader, node: ir.Primitive, values: list[Value]) -> Value | None:
    match node.args:
        case [ir.Primitive(helper="interned", args=[_, ir.Const(value="int"), _])]:
            return cx.heap.add(cx.heap.holding(), number(Bounds(0, 0)), part=VALUES)
        case [ir.Primitive(helper="interned", args=[_, ir.Const(value="list" | "set"), _])]:
            return cx.heap.holding()
    return None


def _enum(cx: Reader, node: ir.Primitive, values: list[Value]) -> None:
    """Any other kind of enum may make members of its own."""
    if any(type(each) is ir.Helper and each.name not in _STANDARD_ENUMS for each in node.args):
        cx.fields.expose("value")


def _enum_member(cx: Reader, node: ir.Primitive, values: list[Value]) -> Value:
    cx.heap.write(cx.fields.stored_to(node.type, "value"), values[2])
    return cx.heap.unknown


def _by_name(cx: Reader, node: ir.Primitive, values: list[Value]) -> None:
    for each in node.args:
        if type(each) is ir.Const and isinstance(each.value, str):
            cx.fields.expose(each.value)


# These also look at the call, and give None where they cannot tell.
ON_CALLS: dict[str, Callable[[Reader, ir.Primitive, list[Value]], Value | None]] = {
    "counted": _range,
    "defaults": _defaultdict,
    "enum": _enum,
    "extreme": _extreme,
    "generator": _generator,
    "length": _length,
    "member": _enum_member,
    "named field": _by_name,
    "numbered": _enumerate,
    "ordered": _ordered,
    "search": _search,
    "slice": _slice,
    "total": _sum,
}

# These ask whether a field has been assigned, and give its value or its owner.
ON_FIELDS = ("field", "owner")
