"""The parameters of functions, methods and classes."""

from collections.abc import Iterator
from itertools import product, zip_longest

from mypy import nodes as mp
from mypy import types as mt

from transpile.compiler.frontend.context import Context, Where
from transpile.compiler.frontend.context.shapes import Shape, Slot
from transpile.compiler.frontend.context.type_table import SPRITE
from transpile.compiler.frontend.symbols import fields, references
from transpile.compiler.frontend.symbols.members import Member
from transpile.compiler.ir import types
from transpile.compiler.ir.types import Mismatch, Type


def of_record(cx: Context, info: mp.TypeInfo) -> Shape:
    slots = [
        Slot(
            each.name,
            each.type,
            each.by_keyword,
            not {"default", "default_factory"} & {*each.options},
            each.counted,
        )
        for each in fields.parameters(cx, info)
    ]
    return Shape(slots, title=f"{info.name}.{'__new__' if info.tuple_type else '__init__'}", bound=1)


def is_counted(cx: Context, argument: mp.Argument) -> bool:
    """Whether None cannot stand for "left out", because it is a value that differs from the default."""
    if argument.initializer is None or references.is_none(argument.initializer):
        return False
    return cx.convert(argument.variable.type).nullable


def note_as_value(cx: Context, where: Where, node: mp.SymbolNode | None) -> None:
    signature = cx.inference.signature_of(where) if isinstance(where, mp.Expression) else None
    if signature and references.function_of(node):
        cx.notes.passed_functions.append((cx.at(where), [*signature.arg_names]))


def of_definition(cx: Context, function: mp.FuncDef, skip: int) -> Shape:
    signature = references.signature(function)
    assert signature
    shape = of_signature(cx, signature, skip)
    shape.title, shape.bound = (
        f"{function.info.name}.{function.name}" if function.info else function.name,
        skip,
    )
    return with_defaults(cx, shape, function)


def with_defaults(cx: Context, shape: Shape, function: mp.FuncItem) -> Shape:
    named = [each for each in function.arguments[shape.bound :] if not each.kind.is_star()]
    for slot, argument in zip(shape.slots, named, strict=False):
        slot.name, slot.absent, slot.by_position = (
            argument.variable.name,
            is_counted(cx, argument),
            argument.pos_only,
        )
    return shape


def of_signature(cx: Context, signature: mt.CallableType, skip: int = 0) -> Shape:
    shape = Shape()
    parameters = list(zip(signature.arg_types, signature.arg_kinds, signature.arg_names, strict=True))
    for type_, kind, name in parameters[0 if signature.arg_kinds[:1] == [mp.ARG_STAR] else skip :]:
        converted = cx.convert(type_)
        if kind == mp.ARG_STAR:
            shape.rest = converted
        elif kind == mp.ARG_STAR2:
            shape.keywords = converted
        else:
            absent = None if converted.nullable and kind.is_optional() else False
            shape.slots.append(Slot(name, converted, kind.is_named(), kind.is_required(), absent, not name))
    shape.packs = bool(shape.rest) and (bool(shape.keywords) or any(each.by_keyword for each in shape.slots))
    return shape


def instantiated(cx: Context, shape: Shape, callee: mp.Expression) -> Shape:
    """The shape with the types that this call gives its type variables."""
    if signature := cx.inference.signature_of(callee):
        actual = of_signature(cx, signature)
        if len(actual.slots) == len(shape.slots):
            for slot, other in zip(shape.slots, actual.slots, strict=True):
                cx.inference.lost.update(_taken_for_the_bound(other.type, slot.type))
                slot.type = other.type
    return shape


def _taken_for_the_bound(given: Type, declared: Type) -> Iterator[Mismatch]:
    """The body is compiled once, for the bound of its type variable, which a bool or a member also meets."""
    for member in given.members if given != declared else ():
        plain = types.plain(member)
        if plain != member and types.holds(declared, plain) and not types.holds(declared, member):
            yield Mismatch(plain, member)
        for inner, other in product(member.args, declared.without_none().args):
            yield from _taken_for_the_bound(inner, other)


def of_member(cx: Context, member: Member, skip: int) -> list[Shape]:
    """That of the declared definition, then each different one among the others that may answer a call."""
    if skip not in member.overrides:
        others = _of_nodes(cx, member.nodes[1:], skip)
        member.overrides[skip] = list({each.layout: each for each in others}.values())
    if declared := _of_nodes(cx, member.nodes[:1], skip):
        return declared + member.overrides[skip]  # the caller may change the first
    return _of_nodes(cx, member.nodes, skip) or [Shape(rest=types.OPAQUE)]


def _of_nodes(cx: Context, nodes: list[mp.SymbolNode], skip: int) -> list[Shape]:
    found = []
    for node in nodes:
        if function := references.function_of(node):
            found.append(of_definition(cx, function, skip))
        elif signature := references.signature(node):
            found.append(of_signature(cx, signature, skip))
    return found


def agree(call: mp.CallExpr, first: Shape, others: list[Shape]) -> bool:
    """Whether every one of these callees wants the call's arguments in the same places."""
    others = [each for each in others if each.layout != first.layout]
    if mp.ARG_STAR2 in call.arg_kinds or (
        any(call.arg_names) and any(e.keywords or e.packs for e in (first, *others))
    ):
        return not others
    if not all(_takes(call, each, first) for each in others):
        return False
    last = max((place for place, slot in enumerate(first.slots, 1) if slot.name in call.arg_names), default=0)
    for other in others:
        pairs = list(zip_longest(first.slots[:last], other.slots[:last], fillvalue=Slot(None)))
        for own, theirs in pairs[call.arg_names.count(None) :]:
            if own.name != theirs.name if own.name in call.arg_names else own.absent != theirs.absent:
                return False
    return True


def _takes(call: mp.CallExpr, shape: Shape, declared: Shape) -> bool:
    """Whether an override has room for the arguments, and needs no more. Not every override has."""
    places = [each for each in shape.slots if not each.by_keyword]
    if mp.ARG_STAR in call.arg_kinds:
        is_as_long = len(places) == sum(not each.by_keyword for each in declared.slots)
        needs = [sum(slot.required for slot in each.slots) for each in (shape, declared)]
        return is_as_long and bool(shape.rest) == bool(declared.rest) and needs[0] <= needs[1]
    count = call.arg_names.count(None)
    rest = [each for each in shape.slots if each.by_keyword] + places[count:]
    has_room = count <= len(places) or shape.rest is not None
    return has_room and all(each.name in call.arg_names for each in rest if each.required)


def of_constructor(cx: Context, info: mp.TypeInfo) -> Shape:
    holder = info.get_containing_type_info("__init__")
    if info.tuple_type:
        return of_record(cx, info)
    if holder is None or not cx.table.has_class(holder):
        return Shape(rest=types.OPAQUE if info.has_base("builtins.BaseException") else None, title=info.name)
    if holder.fullname == SPRITE:  # mypy's cache keeps no more of a function than its signature
        return Shape([Slot("image", types.OPAQUE)], title="sprite.__init__", bound=1)
    symbol = holder.names["__init__"]
    function = references.function_of(symbol.node)
    return (
        of_record(cx, holder) if symbol.plugin_generated or not function else of_definition(cx, function, 1)
    )
