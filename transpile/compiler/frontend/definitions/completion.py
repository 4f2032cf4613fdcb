"""Adds what the dynamic parts of the program turned out to need, once all of it has been translated."""

from collections.abc import Iterable

from transpile.compiler.builtins import row_of
from transpile.compiler.frontend.context import Context
from transpile.compiler.frontend.definitions import accessors
from transpile.compiler.frontend.symbols import members, references, shapes
from transpile.compiler.frontend.values import class_values, signatures, widening
from transpile.compiler.ir import build, types
from transpile.compiler.ir import nodes as ir
from transpile.compiler.ir.types import Class, Mismatch, Type
from transpile.compiler.ir.walk import blocks, children, rewrite_all, walk
from transpile.compiler.position import Position

# Where a value that was Any is taken for a number or a string.
_ENTRIES = ("bind", "call_any", "replaced", "expect", "expect_items", "expect_results")


def complete(cx: Context, body: list[ir.Stmt]) -> list[ir.Stmt]:
    values = [node for node in walk(body) if isinstance(node, ir.Expr)]
    typed = {each.type for each in values}
    vague = {each for each in typed if each.anywhere(lambda part: part == types.ANY)}
    for value in (each for each in values if each.type in vague and type(each) is not ir.Function):
        for part in children(value):
            cx.dynamic.hide(part.type if isinstance(part, ir.Expr) else types.NONE)
    if vague or cx.dynamic.accessors or cx.dynamic.has_calls or cx.dynamic.marks:
        body = _with_dynamic_code(cx, body, typed)
    widening.follow_comparisons(cx, body)
    widening.follow_bools(cx, body)
    return body


def _with_dynamic_code(cx: Context, body: list[ir.Stmt], typed: set[Type]) -> list[ir.Stmt]:
    dynamic = cx.dynamic
    occurring = {name for each in typed for part in _leaves(each) for name in (part.name or part.kind,)}
    occurring |= {"bytes"} if "encode" in cx.usage.names else set()
    functions: list[ir.Stmt] = []
    known = -1
    while known < len(dynamic.hidden):  # an accessor may hide a class that the others then have to look in
        known, functions, done = len(dynamic.hidden), [], 0
        while done < len(dynamic.accessors):
            for wanted, (at, variable) in list(dynamic.accessors.items())[done:]:
                functions.append(
                    build.assign(build.name(at, variable), accessors.define(cx, at, wanted, occurring))
                )
                done += 1
    whole = functions + body
    _rewrite(cx, whole)
    for statements in [whole, *(each for node in walk(whole) for each in blocks(node))]:
        statements[:] = [each for statement in statements for each in (statement, *_callable(cx, statement))]
    for statements in [whole, *(each for node in walk(whole) for each in blocks(node))]:
        statements[:] = [each for statement in statements for each in (statement, *_marks(cx, statement))]
    heading = ir.Section(
        body[0].at, "Dynamic code", "Types, signatures and attributes that are looked up as it runs."
    )
    return [heading, *dynamic.definitions, *whole] if dynamic.definitions or functions else whole


def _leaves(type_: Type) -> list[Type]:
    return [type_, *(leaf for each in type_.args for leaf in _leaves(each))]


def _rewrite(cx: Context, body: list[ir.Stmt]) -> None:
    dynamic = cx.dynamic
    hides_sets = any(each.kind == "set" for each in dynamic.hidden)
    passing = widening.BOOL_AS_INT | _of_enums(dynamic.hidden)
    built_ins = (
        node for node in walk(body) if type(node) is ir.Primitive and node.python and row_of(node).calls
    )
    spent = {each for node in built_ins for each in node.args}  # such as `key=len`

    def changed(node: ir.Expr) -> ir.Expr:
        if type(node) is ir.Primitive and node.helper == "in_order" and not hides_sets:
            return node.args[0]
        if type(node) is ir.Primitive and node.helper in _ENTRIES:
            node.mismatches |= passing
        if type(node) is ir.Primitive and node.helper == "partial":  # no one sees what it is called with
            node.mismatches |= widening.BOOL_AS_INT | _of_enums(map(cx.table.instance_of, cx.table.classes))
        if dynamic.has_calls and node not in spent and (shape := dynamic.signatures.get(node)):
            helper = [build.helper(node.at, shape.helper)] if shape.helper else []
            parts = node, signatures.table(cx, node.at, shape), *helper
            return build.primitive(node.at, node.type, "signed", *parts, pure=True)
        return node

    rewrite_all(body, changed)


def _of_enums(given: Iterable[Type]) -> set[Mismatch]:
    return {Mismatch(types.plain(each), each) for each in given if each.flavour in ("int enum", "str enum")}


def _marks(cx: Context, statement: ir.Stmt) -> list[ir.Stmt]:
    """They follow the statement that makes a class's table."""
    match statement:
        case ir.Assign(targets=[ir.Name(variable=variable)]) if (
            cls := variable.type.cls
        ) and cls.variable is variable:
            marks = dict(cx.dynamic.marks.get(cls, {}))
            if any(each.mode == "set" for each in cx.dynamic.accessors) and members.is_closed(cx, cls):
                marks["__closed"] = 1
            return [
                class_values.define(statement.at, cls, k, build.const(statement.at, v))
                for k, v in marks.items()
            ]
    return []


def _callable(cx: Context, statement: ir.Stmt) -> list[ir.Stmt]:
    """The signatures of a class and of its instances. They follow the making of its constructor."""
    match statement:
        case ir.Assign(targets=[ir.Attribute(name=types.CONSTRUCTOR, owner=owner)]) if cx.dynamic.has_calls:
            assert owner.type.cls
            return _signed_members(cx, statement.at, owner.type.cls)
    return []


def _signed_members(cx: Context, at: Position, cls: Class) -> list[ir.Stmt]:
    info, made = cx.table.infos[cls], []
    hidden = [each.cls for each in cx.dynamic.hidden if each.kind == "class"]
    wanted = (
        {"__construct": (types.CONSTRUCTOR, shapes.of_constructor(cx, info))}
        if {None, *cls.ancestry()} & {*hidden}
        else {}
    )
    if cls.has("__call__") and (function := references.function_of(info["__call__"].node)):
        wanted["__called"] = "__call__", shapes.of_definition(cx, function, 1)
    for key, (name, shape) in wanted.items():
        member = ir.Attribute(at, types.FUNCTION, build.name(at, cls.variable), name)
        signed = build.primitive(
            at, member.type, "signed", member, signatures.table(cx, at, shape), pure=True
        )
        made.append(class_values.define(at, cls, key, signed))
    return made
