"""`while`, and one form of `for` for each kind of thing that it can loop over."""

from dataclasses import dataclass, field

from transpile.compiler.analysis.ranges.loop_sources import ends_before_32_bits
from transpile.compiler.analysis.variables import assigned
from transpile.compiler.backend.lower import conditions
from transpile.compiler.backend.lower.context import Lowering
from transpile.compiler.backend.lower.numbers.operands import bounds_of
from transpile.compiler.backend.lua import build
from transpile.compiler.backend.lua import nodes as lua
from transpile.compiler.builtins import effects
from transpile.compiler.ir import nodes as ir
from transpile.compiler.ir.bounds import GREATEST, LEAST, Bounds
from transpile.compiler.ir.types import Type

ITERATORS = {"str": "str_iter", "bytes": "bytes_iter", "list": "list_iter"}


@dataclass
class LoopPlan:
    """A Lua loop, and what its body has for the item: one value, or a tuple's several."""

    variables: list[lua.Var]
    bounds: list[lua.Expr]
    values: list[lua.Expr]
    first: list[lua.Stmt] = field(default_factory=list)
    position: lua.Expr | None = None  # counts the rounds from 0
    cut_stop: lua.Expr | None = None  # the stop of a range, which the loop may end before


def while_(cx: Lowering, node: ir.While) -> None:
    cx.frame.enclosing.append(None)
    first, *others = _parts(cx, node.test)
    with cx.block() as body:
        test = conditions.test(cx, first)
        if body:
            cx.emit(lua.If(build.negate(test), [lua.Break()]))
            test = build.TRUE
        for each in others:
            cx.emit(lua.If(build.negate(conditions.test(cx, each)), [lua.Break()]))
        cx.statements(node.body)
    cx.frame.enclosing.pop()
    cx.emit(lua.While(test, body))


def _parts(cx: Lowering, test: ir.Expr) -> list[ir.Expr]:
    """An `and` is taken apart where statements have to run between its operands."""
    if type(test) is ir.Logical and test.op == "and" and conditions.needs_statements(cx, test):
        return [*_parts(cx, test.left), *_parts(cx, test.right)]
    return [test]


def iterator(cx: Lowering, source: ir.Expr) -> lua.Expr:
    value = cx.value(source)
    if source.type.kind == "generator" or (source.type.is_iterator and not cx.facts.restarts_iterators):
        return value
    return cx.call(ITERATORS.get(source.type.kind, "iter"), value)


def for_(cx: Lowering, node: ir.For) -> None:
    plan = _plan(cx, node.source, node, len(node.targets))
    is_read = any(cx.facts.uses.reads[each] for each in node.targets)
    if (
        not is_read
        and plan.values == plan.variables
        and len(plan.bounds) == 2
        and build.integer(plan.bounds[0]) == 0
        and type(plan.bounds[1]) is not lua.Call
    ):
        plan.bounds = [build.plus(each, 1) for each in plan.bounds]
    uses, outer = cx.facts.uses, dict[ir.Variable, lua.Var | None]()
    for target in node.targets:
        # A variable that only the loop's body reads can be new in each round, as Lua's own are.
        if target.temporary or (target not in uses.outlives_loop and target not in uses.captured):
            outer[target] = cx.variables.get(target)
            cx.variables[target] = lua.Var(
                target.name, temporary=True, written=not target.temporary, stable=uses.is_constant(target)
            )
    cx.frame.enclosing.append(None)
    with cx.block() as body:
        cx.out += plan.first
        _bind(cx, node, plan, set(outer))
        cx.statements(node.body)
    cx.frame.enclosing.pop()
    for target, variable in outer.items():
        del cx.variables[target]
        cx.variables.update({target: variable} if variable else {})
    cx.emit(lua.For(plan.variables, plan.bounds, body) if plan.bounds else lua.While(build.TRUE, body))
    if plan.cut_stop:
        _check_end(cx, plan.cut_stop, body)


def _check_end(cx: Lowering, stop: lua.Expr, body: list[lua.Stmt]) -> None:
    """Follows the loop with a test that it was not cut short. A `break` has to jump over that."""
    label = lua.Label(f"left{len(cx.frame.enclosing) or ''}")
    blocks, is_left = [body], False
    for block in blocks:
        for place, statement in enumerate(block):
            if type(statement) is lua.Break:
                block[place], is_left = lua.Goto(label.name, origin=statement.origin), True
            elif isinstance(statement, lua.If | lua.Do):
                blocks += lua.blocks(statement)
    cx.emit(lua.CallStmt(cx.call("count_ended", stop)))
    if is_left:
        cx.out[-2:] = [lua.Do([*cx.out[-2:], label])]


def _bind(cx: Lowering, node: ir.For, plan: LoopPlan, private: set[ir.Variable]) -> None:
    values, count = plan.values, len(node.targets)
    if len(values) != count:
        item = node.source.type.item
        if not all(each.kind == "tuple" and len(each.args) == count for each in item.members):
            cx.emit(
                lua.Assign(
                    [cx.variable(each) for each in node.targets],
                    [cx.call("unpack_exactly", values[0], lua.Literal(count))],
                )
            )
            return
        whole = cx.reusable(values[0], "item")
        values = [lua.Index(whole, lua.Literal(index)) for index in range(count)]
    pairs = []
    for target, value in zip(node.targets, values, strict=True):
        if target in private and isinstance(value, lua.Var) and value in plan.variables:
            value.name, value.written, value.stable = (
                target.name,
                not target.temporary,
                cx.variables[target].stable,
            )
            cx.variables[target] = value
        elif target not in private or cx.facts.uses.reads[target]:
            pairs.append((cx.variable(target), value))
    if pairs:
        cx.emit(lua.Assign([target for target, _ in pairs], [value for _, value in pairs]))


def _plan(cx: Lowering, source: ir.Expr, loop: ir.For, count: int) -> LoopPlan:
    """`count` is the number of targets: a plan may give that many values in place of a tuple."""
    if type(source) is ir.Primitive and not any(type(each) is ir.Spread for each in source.args):
        match source.helper, source.args:
            case "range", args:
                return _range(cx, args, loop)
            case "enumerate", [inner, *start] if count == 2 and all(
                _commutes(each, inner) and bounds_of(cx, each).within(LEAST + 1, GREATEST // 2)
                for each in start
            ):
                return _enumerate(cx, inner, start, loop)
            case "reversed", [ir.Primitive(helper="range", args=args)] if (
                len(args) < 3 and type(args[-1]) is not ir.Spread and _is_small(cx, args)
            ):
                plan = _range(cx, args, loop)
                plan.bounds = [*_held_if_calls(cx, plan.bounds)[::-1], lua.Literal(-1)]
                plan.position = None
                return plan
            case "reversed", [inner] if _is_fixed(cx, inner, loop):
                plan = _array(cx, inner, loop)
                plan.bounds, plan.position = [*plan.bounds[::-1], lua.Literal(-1)], None
                return plan
            case "zip", [ir.Const(), *inner] if count == len(inner) > 1 and all(
                _is_fixed(cx, each, loop) for each in inner
            ):
                return _zip(cx, inner, source.args[0], loop)
            case "dict_items", [inner] if count == 2:
                return _stepped(
                    cx,
                    cx.call("dict_each_item", cx.value(inner)),
                    [inner.type.arg(0), inner.type.arg(1)],
                )
            case "dict_values", [inner]:
                return _stepped(cx, cx.call("dict_each_value", cx.value(inner)), [inner.type.arg(1)])
            case "dict_keys", [inner]:
                source = inner
    if source.type.is_array:
        return _array(cx, source, loop)
    if source.type.kind in ("dict", "set"):
        return _stepped(cx, cx.call("dict_each_key", cx.value(source)), [source.type.item])
    # A class of the program does not say here what it yields, but its loop variable does.
    item = (
        loop.targets[0].type
        if source is loop.source and count == 1 and source.type.kind == "instance"
        else source.type.item
    )
    plan = _stepped(cx, iterator(cx, source), [item])
    if cx.frame.function and cx.frame.function.is_generator and source.type.is_iterator:
        # Lua's `for` would use up the C stack twice as fast as these calls do, in generators that nest.
        step = lua.Assign(
            [*plan.variables], [lua.Call(cx.hold(plan.bounds.pop(), "iterator"), [])], origin=cx.origin
        )
        plan.first[:0] = [
            step,
            lua.If(lua.Binary("==", plan.variables[0], build.NIL), [lua.Break()], origin=cx.origin),
        ]
    return plan


def _held_if_calls(cx: Lowering, values: list[lua.Expr]) -> list[lua.Expr]:
    return [cx.hold(each) for each in values] if any(build.calls(each) for each in values) else values


def _stepped(cx: Lowering, step: lua.Expr, items: list[Type]) -> LoopPlan:
    variables = [cx.temporary("item") for _ in items]
    plan = LoopPlan(variables, [step], list(variables))
    for variable, type_ in zip(variables, items, strict=True):
        if type_.nullable:
            unbox = lua.Assign([variable], [build.NIL], origin=cx.origin)
            plan.first.append(
                lua.If(lua.Binary("==", variable, cx.external("NONE")), [unbox], origin=cx.origin)
            )
    return plan


def _is_small(cx: Lowering, args: list[ir.Expr]) -> bool:
    """Whether a range suits Lua's `for`, which takes the last value and not the stop."""
    stop, step = bounds_of(cx, args[:2][-1]), bounds_of(cx, args[2]) if len(args) == 3 else Bounds(1, 1)
    is_inside = stop.within(LEAST + (step.high > 0), GREATEST - (step.low < 0))
    return is_inside and all(bounds_of(cx, each).is_small for each in args)


def _range(cx: Lowering, args: list[ir.Expr], loop: ir.For) -> LoopPlan:
    values = cx.values(args)
    start, stop, step = (
        [lua.Literal(0), *values, lua.Literal(1)] if len(values) == 1 else [*values, lua.Literal(1)][:3]
    )
    counter, known = cx.temporary("i"), build.integer(step)
    if not _is_small(cx, args):
        first = bounds_of(cx, args[0]) if len(args) > 1 else Bounds(0, 0)
        if ends_before_32_bits(loop, first):
            if not cx.facts.has_watchdog:
                start, stop = cx.hold(start, "start"), cx.hold(stop, "stop")
            limits = [start, cx.call("count_limit", stop, pure=True)]
            return LoopPlan([counter], limits, [counter], cut_stop=None if cx.facts.has_watchdog else stop)
        *bounds, offset = (cx.temporary(each) for each in ("first", "last", "step", "offset"))
        cx.emit(lua.Assign([*bounds, offset], [cx.call("range_bounds", start, stop, step, pure=True)]))
        return LoopPlan([counter], [*bounds], [lua.Binary("+", counter, offset)])
    if known:
        limits = [start, build.plus(stop, -1 if known > 0 else 1), *([] if known == 1 else [step])]
    else:
        start, stop, step = (cx.reusable(each) for each in _held_if_calls(cx, [start, stop, step]))
        limits = [start, cx.call("range_last", stop, step, pure=True), step]
    return LoopPlan([counter], limits, [counter])


def _is_fixed(cx: Lowering, source: ir.Expr, loop: ir.For) -> bool:
    return source.type.is_array and not cx.facts.resizing.may_resize(source, loop.body)


def _kept(cx: Lowering, source: ir.Expr, value: lua.Expr, loop: ir.For) -> lua.Expr:
    """The list itself, whatever the body goes on to assign to its name."""
    is_local = isinstance(value, lua.Var) and not value.volatile and not value.top
    if is_local and type(source) is ir.Name and source.variable not in assigned([loop]):
        return value
    held = lua.Var("items", temporary=True, stable=True)
    cx.set(held, value)
    return held


def _array(cx: Lowering, source: ir.Expr, loop: ir.For) -> LoopPlan:
    items, index = _kept(cx, source, cx.value(source), loop), cx.temporary("i")
    size = build.field(items, "n")
    plan = LoopPlan(
        [index], [lua.Literal(0), build.plus(size, -1)], [lua.Index(items, index)], position=index
    )
    if not _is_fixed(cx, source, loop):
        plan.bounds[1] = cx.external("math.maxinteger")
        plan.first.append(lua.If(lua.Binary(">=", index, size), [lua.Break()], origin=cx.origin))
    return plan


def _zip(cx: Lowering, sources: list[ir.Expr], strict: ir.Expr, loop: ir.For) -> LoopPlan:
    lists = [
        _kept(cx, source, value, loop) for source, value in zip(sources, cx.values(sources), strict=True)
    ]
    index, shortest = (
        cx.temporary("i"),
        cx.call("math.min", *(build.field(each, "n") for each in lists), pure=True),
    )
    plan = LoopPlan(
        [index], [lua.Literal(0), build.plus(shortest, -1)], [lua.Index(each, index) for each in lists]
    )
    if type(strict) is ir.Const and strict.value:
        # The lengths are compared where CPython compares them: in the round after the last.
        size = cx.hold(shortest, "size")
        plan.bounds[1] = size
        finish = [lua.CallStmt(cx.call("zip_ended", size, *lists), origin=cx.origin), lua.Break()]
        plan.first.append(lua.If(lua.Binary("==", index, size), finish, origin=cx.origin))
    return plan


def _commutes(start: ir.Expr, source: ir.Expr) -> bool:
    """Whether `enumerate`'s start can be worked out before its source with no one the wiser."""
    if type(start) is ir.Const:
        return True
    return effects.cannot_raise(start) and effects.is_pure(source)


def _enumerate(cx: Lowering, source: ir.Expr, start: list[ir.Expr], loop: ir.For) -> LoopPlan:
    plan = _plan(cx, source, loop, 1)
    first = cx.hold(cx.value(start[0]), "start") if start else lua.Literal(0)
    if plan.position is None:
        counter = cx.temporary("counter")
        cx.set(counter, build.plus(first, -1))
        plan.first.append(lua.Assign([counter], [build.plus(counter, 1)], origin=cx.origin))
        number: lua.Expr = counter
    else:
        known = build.integer(first)
        number = lua.Binary("+", plan.position, first) if known is None else build.plus(plan.position, known)
    plan.values.insert(0, number)
    plan.position = None
    return plan
