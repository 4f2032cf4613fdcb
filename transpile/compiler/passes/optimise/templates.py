"""A small function's statements, written out in place of one call."""

import dataclasses
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from transpile.compiler.analysis.variables import Uses, assigned, is_stable
from transpile.compiler.builtins import Trait, effects, has
from transpile.compiler.ir import build, types
from transpile.compiler.ir import nodes as ir
from transpile.compiler.ir.walk import blocks, clone, rewrite_all, walk
from transpile.compiler.passes.semantics.constant_folding import fold_within_limits

_LARGEST, _LARGEST_PROCEDURE = 60, 30  # in nodes
_STATEMENTS = (ir.Assign, ir.Evaluate, ir.If, ir.Return, ir.Raise, ir.Inlined)


class Template(NamedTuple):
    function: ir.Function
    body: list[ir.Stmt]  # a copy, in which every `return` is the last thing that runs


def template(function: ir.Function, uses: Uses) -> Template | None:
    if (
        function.is_generator
        or function.name in ("__init__", "<constructor>")
        or not has_plain_parameters(function)
    ):
        return None
    nodes = walk(function.body)
    if len(nodes) > (_LARGEST_PROCEDURE if function.result.kind == "none" else _LARGEST):
        return None
    in_raises = set(walk(each for each in nodes if type(each) is ir.Raise))
    if not all(_is_light(each) or each in in_raises for each in nodes):
        return None
    for node in nodes:
        if type(node) is ir.Function or (isinstance(node, ir.Stmt) and type(node) not in _STATEMENTS):
            return None
        if is_borrowed(node, uses):
            return None
    body = _returns_last([clone(each) for each in function.body])
    return None if body is None else Template(function, body)


def has_plain_parameters(function: ir.Function) -> bool:
    return not function.rest and not any(
        each.counted or type(each.default) not in (type(None), ir.Const) for each in function.parameters
    )


def is_borrowed(node: ir.Node, uses: Uses) -> bool:
    """A variable of a function around it may not be in sight of the call."""
    return type(node) is ir.Name and not node.variable.module and node.variable in uses.captured


def outside_name(parameter: ir.Variable) -> str:
    """In the caller, `self` is called after its class."""
    cls = parameter.type.cls
    return parameter.name if parameter.name != "self" else cls.name.strip("_").lower() if cls else "receiver"


def is_accessor(node: ir.Node) -> bool:
    return type(node) is ir.MethodCall and node.name.startswith(("get ", "set "))


def _is_light(node: ir.Node) -> bool:
    """Beside heavier work the call costs little, and it reads better."""
    if type(node) is ir.Primitive:
        return has(node, Trait.CHEAP)
    if type(node) is ir.Call:
        return type(node.callee) is ir.Attribute and node.callee.name == types.CONSTRUCTOR
    return is_accessor(node) or type(node) not in (ir.MethodCall, ir.Concat)


def _ends(body: list[ir.Stmt]) -> bool:
    last = body[-1] if body else None
    if type(last) is ir.If:
        return _ends(last.then) and _ends(last.otherwise)
    return isinstance(last, ir.Return | ir.Raise)


def _returns_last(body: list[ir.Stmt]) -> list[ir.Stmt] | None:
    """Moves what follows an early `return` into the other branch."""
    for index, statement in enumerate(body):
        if type(statement) is ir.If and any(type(each) is ir.Return for each in walk([statement])):
            rest = body[index + 1 :]
            if rest and not (_ends(statement.then) or _ends(statement.otherwise)):
                return None
            then, otherwise = (
                _returns_last(each if _ends(each) else each + rest)
                for each in (statement.then, statement.otherwise)
            )
            if then is None or otherwise is None:
                return None
            return [*body[:index], ir.If(statement.at, statement.test, then, otherwise)]
        if type(statement) is ir.Return:
            return body[: index + 1]
    return body


def _arguments(call: ir.Call | ir.MethodCall, function: ir.Function) -> list[ir.Expr] | None:
    args = [call.owner, *call.args] if isinstance(call, ir.MethodCall) else list(call.args)
    if len(args) > len(function.parameters) or any(type(each) is ir.Spread for each in args):
        return None
    if isinstance(call, ir.Call) and not effects.cannot_raise(call.callee):
        return None
    args += [build.const(call.at, None) for _ in function.parameters[len(args) :]]
    # None stands for an argument that was left out.
    return [
        each.default if each.default and type(value) is ir.Const and value.value is None else value
        for each, value in zip(function.parameters, args, strict=True)
    ]


def expand(
    call: ir.Call | ir.MethodCall, source: Template, targets: list[ir.Expr], uses: Uses
) -> list[ir.Stmt] | None:
    """Statements that do what the call does. Its result goes to the one target, or its items to several."""
    made = instance(call, source, uses, [])
    if made:
        _deliver(blocks(made[-1])[0], targets, source.function)
    return made


def instance(
    call: ir.Call | ir.MethodCall, source: Template, uses: Uses, meanwhile: list[ir.Stmt]
) -> list[ir.Stmt] | None:
    """The arguments' assignments, then the body with its own variables. `meanwhile` runs amid the body."""
    args = _arguments(call, source.function)
    if args is None:
        return None
    around = [*args, build.after(meanwhile, build.const(call.at, None))]
    before: list[ir.Stmt] = []
    values: dict[ir.Variable, ir.Expr] = {}
    written = assigned(source.body)
    for parameter, value in zip((each.variable for each in source.function.parameters), args, strict=True):
        if parameter in written or not is_stable(value, around, uses):
            own = ir.Variable(outside_name(parameter), parameter.type)
            before.append(build.assign(build.name(call.at, own), value))
            value = build.name(call.at, own)
        values[parameter] = value
    made = ir.Inlined(
        call.at, source.function.name, [clone(each) for each in source.body], source.function.title
    )
    rename([made], values, lambda variable: not variable.module)
    return [*before, made]


def rename(
    body: list[ir.Stmt], values: dict[ir.Variable, ir.Expr], is_own: Callable[[ir.Variable], bool]
) -> None:
    """Gives a copy its own labels and variables, or these values in their place."""
    fresh = cache(lambda old: dataclasses.replace(old))

    def variable(old: ir.Variable) -> ir.Variable:
        value = values.get(old)
        return value.variable if type(value) is ir.Name else fresh(old) if is_own(old) else old

    def renamed(node: ir.Expr) -> ir.Expr:
        if type(node) is not ir.Name:
            return fold_within_limits(node)
        value = values.get(node.variable)
        return (
            clone(value) if type(value) is ir.Const else ir.Name(node.at, node.type, variable(node.variable))
        )

    rewrite_all(body, renamed)
    nodes = walk(body)
    labels = {each.label for each in nodes if type(each) is ir.Labelled}
    for node in nodes:
        if type(node) is ir.For:
            node.targets = [variable(each) for each in node.targets]
        elif type(node) is ir.Declare:
            node.variable = variable(node.variable)
        elif isinstance(node, ir.Labelled | ir.Leave) and node.label in labels:
            node.label = fresh(node.label)


def _deliver(body: list[ir.Stmt], targets: list[ir.Expr], function: ir.Function) -> None:
    """Turns each `return` into an assignment."""
    last = body[-1] if body else None
    if type(last) is ir.If:
        _deliver(last.then, targets, function)
        _deliver(last.otherwise, targets, function)
    elif type(last) is ir.Return:
        body[-1:] = _assignment(last.value or build.const(last.at, None), targets, last)
    elif targets and type(last) is not ir.Raise:
        nothing: list[ir.Expr] = [build.const(function.at, None) for _ in targets]
        body.append(ir.Assign(function.at, [clone(each) for each in targets], nothing))


def _assignment(value: ir.Expr, targets: list[ir.Expr], place: ir.Node) -> list[ir.Stmt]:
    if not targets:
        return [] if effects.cannot_raise(value) else [ir.Evaluate(place.at, value)]
    values = [value]
    if len(targets) > 1:
        is_written_out = type(value) is ir.Display and len(value.items) == len(targets)
        spread = ir.Spread(value.at, types.OPAQUE, value, len(targets))
        values = value.items if isinstance(value, ir.Display) and is_written_out else [spread]
    return [ir.Assign(place.at, [clone(each) for each in targets], values)]
