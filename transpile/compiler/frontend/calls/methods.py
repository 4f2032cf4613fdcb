"""Calls of methods for which the source has no call of its own, or whose callee is chosen at run time."""

from dataclasses import replace

from mypy import nodes as mp

from transpile.compiler.frontend.calls import record_functions, templates
from transpile.compiler.frontend.context import Context
from transpile.compiler.frontend.context.shapes import Given
from transpile.compiler.frontend.expressions import attributes
from transpile.compiler.frontend.symbols import members, references, shapes
from transpile.compiler.frontend.values import arguments, class_values, containers, signatures, stringify
from transpile.compiler.ir import build, types
from transpile.compiler.ir import nodes as ir
from transpile.compiler.ir.types import Type
from transpile.compiler.position import Position
from transpile.compiler.refusals import Reason, Refusal

TAKING_ANY_KEYWORD = (("dict", "update"), ("str", "format"))


def own(
    cx: Context, at: Position, owner: ir.Expr, label: str, node: mp.SymbolNode, args: list[Given]
) -> ir.Expr:
    """A call of the member that `node` defines. mypy has not checked the arguments."""
    if owner.type.kind == "tuple" and label in ("_asdict", "_replace"):
        return record_functions.named_tuple_method(cx, at, owner, label, args)
    role, key = members.role_of(node), references.mangled(cx, label)
    function = references.function_of(node)
    if function is None or role == "property":
        return signatures.call(cx, at, attributes.read_from(cx, at, owner, label), args)
    is_unbound = role == "static method" or (role == "method" and owner.type.only("class"))
    owner = class_values.class_of(owner) if role == "class method" else owner
    if members.is_decorated(node):
        first = [] if is_unbound else [Given(owner)]
        return signatures.call(cx, at, ir.Attribute(at, types.FUNCTION, owner, key), first + args)
    before: list[ir.Stmt] = []
    values = arguments.unchecked(
        cx, at, args, shapes.of_definition(cx, function, int(not is_unbound)), before
    )
    result = members.result_type(cx, node)
    if is_unbound:
        return build.after(before, ir.Call(at, result, ir.Attribute(at, types.FUNCTION, owner, key), values))
    return build.after(before, ir.MethodCall(at, result, owner, key, values))


def with_keywords(cx: Context, at: Position, owner: ir.Expr, args: list[Given]) -> ir.Expr:
    """`dict.update` or `str.format`."""
    before: list[ir.Stmt] = []
    if owner.type.kind == "dict":
        named = containers.keyword_dict(cx, at, args, owner.type._replace(name="builtins.dict"))
        if owner.type.name != "collections.Counter":
            return build.primitive(at, types.NONE, "dict_update", owner, named)
        if not all(each.name or each.is_mapping for each in args):
            return cx.refuse(
                at, Reason.ARGUMENTS, "a Counter's `update` cannot take items and keywords at once"
            )
        return build.primitive(at, types.NONE, "counter_update", owner, named)
    owner = build.hold(owner, before)
    args = [replace(each, value=build.hold(stringify.shown(cx, each.value), before)) for each in args]
    if isinstance(owner, ir.Const) and templates.names_attributes(owner) and not any(e.starred for e in args):
        owner = templates.with_attributes(cx, owner, args)
    keywords = [each for each in args if each.name or each.is_mapping]
    items = containers.spread_last(
        cx, at, [(e.value, e.starred) for e in args if not (e.name or e.is_mapping)]
    )
    positional = build.primitive(at, Type("sequence"), "tuple_of", *items, pure=True)
    named = containers.keyword_dict(cx, at, keywords, Type("dict", (types.STR, types.OPAQUE)))
    return build.after(before, build.primitive(at, types.STR, "fill_template", owner, positional, named))


def failure(at: Position, refusal: Refusal) -> ir.Stmt:
    """What a refusal becomes in code that may never run."""
    if refusal.reason.code == "arguments":
        return build.fail(at, "TypeError", build.const(at, refusal.message))
    return build.stop(at, refusal.message)
