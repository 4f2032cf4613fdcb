"""Assignments. Python evaluates the values first and stores from the left; Lua does neither."""

from transpile.compiler.analysis.calls import named_class
from transpile.compiler.backend.lower import containers, generators
from transpile.compiler.backend.lower.context import Lowering, TryBody, name_after
from transpile.compiler.backend.lower.numbers import arithmetic
from transpile.compiler.backend.lower.numbers.operands import bounds_of, store_in_place
from transpile.compiler.backend.lua import build
from transpile.compiler.backend.lua import nodes as lua
from transpile.compiler.builtins import effects
from transpile.compiler.ir import nodes as ir
from transpile.compiler.ir.walk import walk


def assign(cx: Lowering, node: ir.Assign) -> None:
    first = node.values[0]
    if _is_better_apart(cx, node):
        for target, source in zip(node.targets, node.values, strict=True):
            assign(cx, ir.Assign(node.at, [target], [source]))
        return
    match node:
        case ir.Assign(targets=[ir.Name(variable=name)], values=[ir.Yield() as step]) if (
            cx.facts.uses.is_constant(name) and not cx.facts.throws_into_generators
        ):
            generators.received(cx, step, cx.variable(name))
            return
    if len(node.targets) == 1:
        _build_in_place(cx, node.targets[0], first)
    values = containers.pieces(cx, first) if type(first) is ir.Spread else cx.values(node.values)
    if len(node.targets) == 1 and type(first) is not ir.Spread:
        if _is_alias(cx, node.targets[0], values[0]):
            return
        if type(first) is not ir.Name:
            name_after(values[0], _role(node.targets[0]))
        _store(cx, node.targets[0], values[0], effects.cannot_raise(first))
        if summary := _summary(node):
            cx.out[-1].comment = (summary,)
    elif _all_at_once(node):
        for target, value in zip(node.targets, values, strict=False):
            name_after(value, _role(target))
        cx.emit(lua.Assign([cx.value(each) for each in node.targets], values))
    elif _is_swap(node, values):
        cx.emit(lua.Assign(values[::-1], values))
    else:
        held: list[lua.Expr] = [lua.Var("value", temporary=True, stable=True) for _ in node.targets]
        cx.emit(lua.Assign(held, values))
        for target, value in zip(node.targets, held, strict=True):
            name_after(value, _role(target))
            _store(cx, target, value, True)


def _is_alias(cx: Lowering, target: ir.Expr, value: lua.Expr) -> bool:
    """Lets a local that never changes stand for the temporary that would only copy it."""
    if type(target) is not ir.Name or type(value) is not lua.Var or value.top or not value.written:
        return False
    variable, uses = target.variable, cx.facts.uses
    if (
        not variable.temporary
        or not uses.is_constant(variable)
        or variable in uses.captured
        or not value.stable
    ):
        return False
    return cx.variables.setdefault(variable, value) is value


def _role(target: ir.Expr) -> str:
    if type(target) is ir.Name:
        return "" if target.variable.hidden else target.variable.name
    return target.name.rpartition(" ")[2] if type(target) is ir.Attribute else ""


def _summary(node: ir.Assign) -> str:
    """Of the function or the class that it defines."""
    cls = named_class(node.targets[0])
    return node.values[0].summary if type(node.values[0]) is ir.Function else cls.summary if cls else ""


def _is_better_apart(cx: Lowering, node: ir.Assign) -> bool:
    """`x, y = a + b, c + d`, where a sum needs a test that it can have in its own variable."""
    names = {each.variable for each in node.targets if type(each) is ir.Name}
    if not len(names) == len(node.targets) == len(node.values) > 1 or type(node.values[-1]) is ir.Spread:
        return False
    if all(type(each) is not ir.Binary or bounds_of(cx, each).is_small for each in node.values):
        return False
    is_seen = any(each.module or each in cx.facts.uses.captured for each in names)
    is_read = any(type(each) is ir.Name and each.variable in names for each in walk(node.values))
    return not (is_seen or is_read or any(type(each) is TryBody for each in cx.frame.enclosing))


def _build_in_place(cx: Lowering, target: ir.Expr, value: ir.Expr) -> None:
    """Lets a comprehension fill the variable that it is for, where nothing could see it half done."""
    if (
        type(target) is ir.Name
        and type(value) is ir.Block
        and type(value.value) is ir.Name
        and len(value.body) > 1
    ):
        uses, made, first = (
            cx.facts.uses,
            value.value.variable,
            next(s for s in value.body if type(s) is not ir.Declare),
        )
        is_new = (
            type(first) is ir.Assign
            and type(first.targets[0]) is ir.Name
            and first.targets[0].variable is made
        )
        hidden = target.variable not in uses.captured or (not cx.frame.enclosing and not cx.frame.function)
        if (
            is_new
            and made.hidden
            and hidden
            and uses.is_constant(target.variable)
            and made not in uses.captured
        ):
            cx.variables[made] = cx.variable(target.variable)


def _all_at_once(node: ir.Assign) -> bool:
    """Whether the targets are different places, and none depends on another."""
    names = [each.variable for each in node.targets if type(each) is ir.Name]
    fields = [each for each in node.targets if type(each) is ir.Attribute and type(each.owner) is ir.Name]
    places = {*names, *(each.name for each in fields)}
    independent = all(type(each.owner) is ir.Name and each.owner.variable not in names for each in fields)
    ignored = sum(each.name == "_" for each in names)
    return independent and len(places) + max(ignored - 1, 0) == len(node.targets) > 0


def _is_swap(node: ir.Assign, values: list[lua.Expr]) -> bool:
    """`a[i], a[j] = a[j], a[i]`, with nothing in the targets that a store could change."""
    if len(values) != 2 or len(node.targets) != 2:
        return False
    for target, source in zip(node.targets, node.values[::-1], strict=True):
        if type(target) is not ir.Index or target.owner.type.kind != "list" or not _alike(target, source):
            return False
        if not (effects.cannot_raise(target.owner) and effects.cannot_raise(target.index)):
            return False
    return all(isinstance(each, lua.Index) for each in values)


def _alike(a: ir.Expr, b: ir.Expr) -> bool:
    def shape(root: ir.Expr) -> list[object]:
        return [
            (
                type(n),
                *(getattr(n, key, None) for key in ("variable", "name", "op", "helper")),
                n.value if type(n) is ir.Const else None,
            )
            for n in walk([root])
        ]

    return shape(a) == shape(b)


def _store(cx: Lowering, target: ir.Expr, value: lua.Expr, value_is_safe: bool) -> None:
    if isinstance(target, ir.Name | ir.Global):
        place = cx.value(target)
        if place is not value and not store_in_place(cx, place, value):
            cx.set(place, value)
        return
    assert isinstance(target, ir.Attribute | ir.Index)
    parts = [target.owner, target.index] if isinstance(target, ir.Index) else [target.owner]
    if isinstance(target, ir.Index):
        arithmetic.as_index(cx, target.owner, target.index)
    with cx.block() as ahead:
        lowered = cx.values(parts)
    unaffected = all(
        isinstance(each, lua.Literal) or (isinstance(each, lua.Var) and not each.volatile) for each in lowered
    )
    both_may_raise = not value_is_safe and not all(effects.cannot_raise(each) for each in parts)
    if (
        ahead
        or any(build.calls(each) for each in lowered)
        or both_may_raise
        or (build.calls(value) and not unaffected)
    ):
        value = cx.hold(value)
    cx.out += ahead
    if isinstance(target, ir.Index):
        containers.store(cx, target, lowered[0], lowered[1], value)
    else:
        cx.set(build.field(lowered[0], cx.member(target.name)), value)
