"""A lowered number with its bounds, and the statements that mend a result."""

from typing import NamedTuple

from transpile.compiler.analysis.ranges.lookup import bounds_in
from transpile.compiler.backend.lower.context import Lowering
from transpile.compiler.backend.lua import nodes as lua
from transpile.compiler.ir import nodes as ir
from transpile.compiler.ir.bounds import Bounds


class Operand(NamedTuple):
    value: lua.Expr
    bounds: Bounds


def bounds_of(cx: Lowering, node: ir.Expr) -> Bounds:
    return bounds_in(cx.facts.bounds, node)


def lowered(cx: Lowering, *nodes: ir.Expr) -> list[Operand]:
    values = cx.values(nodes)
    return [Operand(value, bounds_of(cx, node)) for value, node in zip(values, nodes, strict=True)]


def in_register(cx: Lowering, value: lua.Expr, hint: str) -> lua.Expr:
    """The value in a form that costs nothing to read again."""
    if type(value) is lua.Literal or (type(value) is lua.Var and not (value.top or value.shared)):
        return value
    better = (value.name, f"{value.name}_copy") if type(value) is lua.Var else ()
    held = lua.Var(hint, temporary=True, stable=True, better=better)
    cx.set(held, value)
    return held


def both_in_registers(cx: Lowering, a: Operand, b: Operand) -> tuple[lua.Expr, lua.Expr]:
    left = in_register(cx, a.value, "left")
    return left, left if b.value is a.value else in_register(cx, b.value, "right")


def computed(cx: Lowering, hint: str, value: lua.Expr) -> lua.Var:
    result = lua.Var(hint, temporary=True, stable=True)
    cx.set(result, value)
    return result


def mend(cx: Lowering, result: lua.Var, is_wrong: lua.Expr, exact: lua.Expr) -> lua.Var:
    cx.emit(lua.If(is_wrong, [lua.Assign([result], [exact], origin=cx.origin)]))
    cx.mended = result
    return result


def store_in_place(cx: Lowering, place: lua.Expr, value: lua.Expr) -> bool:
    """Has a result that was just mended worked out in the local that it is for, which saves a move."""
    if value is not cx.mended or type(place) is not lua.Var or place.top or place.shared or len(cx.out) < 2:
        return False
    first, check = cx.out[-2:]
    if type(first) is not lua.Assign or first.targets != [value] or place in (parts := lua.walk([check])):
        return False
    for node in [first, *parts]:
        for name in ("left", "right"):
            if getattr(node, name, None) is value:
                setattr(node, name, place)
        for each in (getattr(node, "targets", []), getattr(node, "args", [])):
            each[:] = [place if item is value else item for item in each]
    return True


def compare(left: lua.Expr, op: str, right: lua.Expr | int) -> lua.Expr:
    return lua.Binary(op, left, lua.Literal(right) if isinstance(right, int) else right)


def joined(op: str, *tests: lua.Expr | None) -> lua.Expr:
    """`and` or `or` of those that are given."""
    found, *rest = filter(None, tests)
    for each in rest:
        found = lua.Binary(op, found, each)
    return found


def operation(cx: Lowering, op: str, left: lua.Expr, right: lua.Expr) -> lua.Binary:
    """Lua would fold two literals at the width of the machine that builds, so one goes in a variable."""
    if _is_literal(left) and _is_literal(right):
        left = computed(cx, "value", left)
    return lua.Binary(op, left, right)


def _is_literal(value: lua.Expr) -> bool:
    return type(value) is lua.Literal or (type(value) is lua.Unary and _is_literal(value.operand))
