"""Puts a call's arguments in the order of the parameters, and keeps the order they are evaluated in."""

from dataclasses import replace

from mypy import nodes as mp

from transpile.compiler.builtins import effects
from transpile.compiler.frontend.context import Context
from transpile.compiler.frontend.context.shapes import Given, Shape, Slot
from transpile.compiler.frontend.symbols import references
from transpile.compiler.frontend.values import checks, coercion, containers, signatures
from transpile.compiler.ir import build, types
from transpile.compiler.ir import nodes as ir
from transpile.compiler.ir.walk import clone
from transpile.compiler.position import Position
from transpile.compiler.refusals import Reason


def given(cx: Context, call: mp.CallExpr, mappings: bool = False) -> list[Given]:
    found = []
    for arg, kind, name in zip(call.args, call.arg_kinds, call.arg_names, strict=True):
        if kind == mp.ARG_STAR2 and not mappings:
            cx.refuse(arg, Reason.ARGUMENTS, "`**` is not supported in this call")
        else:
            found.append(Given(cx.expression(arg), name, kind == mp.ARG_STAR, kind == mp.ARG_STAR2))
    return found


def unchecked(
    cx: Context, at: Position, args: list[Given], shape: Shape, before: list[ir.Stmt]
) -> list[ir.Expr]:
    """For arguments that can be read twice, and may not fit: they then raise CPython's TypeError."""
    ahead: list[ir.Stmt] = []
    with cx.trying() as refusals:
        values = lay_out(cx, at, [replace(each, value=clone(each.value)) for each in args], shape, ahead)
    before += [] if refusals else ahead
    return signatures.bind(cx, at, args, shape) if refusals else values


def _needs_binding(args: list[Given], shape: Shape) -> bool:
    """Whether only running can tell which parameter each argument is for, or whether it fits."""
    stars = [each.value.type for each in args if each.starred]
    places = [each.type for each in shape.slots if not each.by_keyword]
    is_open = bool(stars) and len(places) > next(index for index, each in enumerate(args) if each.starred)
    has_keywords = any(each.name for each in args) or (len(places) < len(shape.slots) and not shape.packs)
    is_any = any(checks.is_needed(a.item, b) for a in stars for b in (*places, shape.rest or types.OPAQUE))
    is_followed = any(each.starred for each in args[:-1])
    return any(each.is_mapping for each in args) or (is_open and (has_keywords or is_followed)) or is_any


def lay_out(
    cx: Context, at: Position, args: list[Given], shape: Shape, before: list[ir.Stmt]
) -> list[ir.Expr]:
    """The Lua arguments. Those that must be evaluated ahead, to keep Python's order, go into `before`."""
    args = open_tuples(args, before) if shape.rest is None or shape.slots else args
    if _needs_binding(args, shape):
        return signatures.bind(cx, at, args, shape)
    packed = {each.name: each for each in shape.slots if each.by_keyword and shape.packs}
    shape = replace(shape, slots=[each for each in shape.slots if each.name not in packed])
    loose: list[Given] = []  # the keywords that travel in a dict
    positional = [each for each in args if each.name is None]
    places = [index for index, slot in enumerate(shape.slots) if not slot.by_keyword]
    fixed = next((index for index, each in enumerate(positional) if each.starred), len(positional))
    count = min(fixed, len(places))
    filled = dict(zip(places, positional[:count], strict=False))
    extra = positional[count:]
    named = {slot.name: index for index, slot in enumerate(shape.slots) if not slot.by_position}
    for each in (each for each in args if each.name):
        if each.name in named and named[each.name] not in filled:
            filled[named[each.name]] = each
        elif (
            place := packed.pop(each.name).type
            if each.name in packed
            else each.name not in named and shape.keywords
        ):
            each.value = coercion.into(cx, each.value, place)
            loose.append(each)
        else:
            return [
                cx.refuse(each.value.at, Reason.ARGUMENTS, f"`{each.name}=` is not supported in this call")
            ]
    open_ended = bool(extra) and count < len(places) and extra[0].starred  # it fills named parameters
    if any(each.required for each in packed.values()):
        return [cx.refuse(at, Reason.ARGUMENTS, "an argument is missing")]
    if not open_ended and any(
        slot.required and index not in filled for index, slot in enumerate(shape.slots)
    ):
        return [cx.refuse(at, Reason.ARGUMENTS, "an argument is missing")]
    if extra and not open_ended and shape.rest is None:
        return [cx.refuse(at, Reason.ARGUMENTS, "there are more arguments than the subset supports here")]
    for index, each in filled.items():
        each.value = coercion.into(cx, each.value, shape.slots[index].type)
    for each in extra:
        if each.starred:
            for place in (*(shape.slots[index].type for index in places[count:]), shape.rest or types.OPAQUE):
                coercion.items_into(cx, each.value, place)
        else:
            each.value = coercion.into(cx, each.value, shape.rest or types.OPAQUE)
    _keep_order(args, [filled[index] for index in sorted(filled)] + extra + loose, before)
    if loose:
        type_ = signatures.KEYWORDS._replace(args=(types.STR, types.union(each.value.type for each in loose)))
        keywords = containers.keyword_dict(cx, at, loose, type_)
        extra.append(
            Given(
                build.primitive(at, type_, "pack_keywords", keywords, pure=True) if shape.packs else keywords
            )
        )
    rest = containers.spread_last(cx, at, [(each.value, each.starred) for each in extra])
    if open_ended:
        rest = _counted(rest, shape, count)
    last = count if open_ended else len(shape.slots) if rest else max(filled, default=-1) + 1
    values = [filled[i].value if i in filled else _left_out(cx, at, shape.slots[i]) for i in range(last)]
    return values + rest


def _counted(rest: list[ir.Expr], shape: Shape, count: int) -> list[ir.Expr]:
    """Checks at run time that a starred argument has as many items as there are parameters left."""
    spread = rest[-1]
    if isinstance(spread, ir.Spread) and shape.rest is None:
        limits = (sum(slot.required for slot in shape.slots[count:]), len(shape.slots) - count)
        bounds = (build.const(spread.at, each) for each in limits)
        spread.source = build.primitive(
            spread.at, types.list_of(spread.type), "as_arguments", spread.source, *bounds
        )
    return rest


def _left_out(cx: Context, at: Position, slot: Slot) -> ir.Expr:
    if slot.absent is None:
        return cx.refuse(at, Reason.ARGUMENTS, f"`{slot.name}` is skipped, and its default is not known here")
    return build.helper(at, "ABSENT") if slot.absent else build.const(at, None)


def open_tuples(args: list[Given], before: list[ir.Stmt]) -> list[Given]:
    """A starred tuple of known length is so many plain arguments."""
    if not any(each.starred and each.value.type.kind == "tuple" for each in args):
        return args
    opened = []
    for each in args:
        held = build.hold(each.value, before)
        if each.starred and held.type.kind == "tuple":
            opened += [
                Given(ir.Index(held.at, t, held, build.const(held.at, i)))
                for i, t in enumerate(held.type.args)
            ]
        else:
            opened.append(replace(each, value=held))
    return opened


def _keep_order(written: list[Given], passed: list[Given], before: list[ir.Stmt]) -> None:
    if any(a is not b for a, b in zip(written, passed, strict=True)):
        moving = [each for each in written if not isinstance(each.value, ir.Const | ir.Function)]
        if len(moving) > 1 and not all(effects.cannot_raise(each.value) for each in moving):
            for each in moving:
                each.value = build.hold(each.value, before, each.name or "value")


def evaluate(
    cx: Context, call: mp.CallExpr, first: ir.Expr, shape: Shape
) -> tuple[ir.Expr, list[ir.Expr], list[ir.Stmt]]:
    """The callee or receiver, the arguments, and whatever has to run ahead of both."""
    ahead: list[ir.Stmt] = []
    args = lay_out(cx, cx.at(call), given(cx, call, mappings=True), shape, ahead)
    for slot, value in zip(shape.slots, args, strict=False):
        value.role = slot.name or ""
    before: list[ir.Stmt] = []
    named = call.callee.expr if isinstance(call.callee, mp.MemberExpr) else call.callee
    is_variable = any(isinstance(references.definition(each), mp.Var) for each in (named, call.callee))
    if ahead and (
        not isinstance(first, ir.Name) or (is_variable and first.variable is not cx.scope.receiver)
    ):
        first = build.hold(first, before, "receiver")
    return first, args, before + ahead
