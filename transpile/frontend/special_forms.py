"""Builtins that need more than a row: they take types or generators, or have a cheaper form."""

from collections.abc import Callable

from mypy import nodes as mp
from mypy import types as mt

from transpile.frontend import (
    arguments,
    comprehensions,
    expressions,
    flows,
    library,
    members,
    records,
    references,
    text,
)
from transpile.frontend.context import Context
from transpile.frontend.shapes import Given
from transpile.ir import build, effects, types
from transpile.ir import nodes as ir
from transpile.ir.types import Type
from transpile.ir.walk import clone
from transpile.refusals import Reason

_KINDS = {
    "builtins.bool": ("bool",),
    "builtins.int": ("int", "bool"),
    "builtins.float": ("float",),
    "builtins.str": ("str",),
    "builtins.bytes": ("bytes",),
    "builtins.bytearray": ("bytearray",),
    "builtins.list": ("list",),
    "builtins.tuple": ("tuple",),
    "builtins.dict": ("dict",),
    "builtins.set": ("set",),
    "builtins.frozenset": ("frozenset",),
    "builtins.range": ("range",),
    "collections.deque": ("deque",),
    "enum.Enum": ("enum",),
    "types.NoneType": ("NoneType",),
}
_MIXED_ENUMS = {"builtins.int": "int enum", "builtins.str": "str enum"}
# These take all of a generator's items before doing anything that shows, so a list will do.
_EAGER = ("builtins.sorted", "builtins.tuple", "builtins.bytes", "builtins.str.join", "builtins.bytes.join")
_REFLECTIVE = (
    "getattr",
    "setattr",
    "hasattr",
    "delattr",
    "vars",
    "dir",
    "globals",
    "locals",
    "eval",
    "exec",
    "id",
)


def cast(cx: Context, node: mp.CastExpr | mp.AssertTypeExpr) -> ir.Expr:
    value, type_ = expressions.translate(cx, node.expr), cx.convert(node.type)
    if value.type.some("opaque") or value.type.kind == "union":
        return ir.Block(value.at, type_, [], value)
    if value.type.kind == type_.kind or type_.kind in ("opaque", "union", "library"):
        return ir.Block(value.at, type_, [], flows.into(cx, value, type_))
    return value


def call(cx: Context, node: mp.CallExpr, fullname: str, callee: mp.SymbolNode) -> ir.Expr | None:
    at = cx.at(node)
    if isinstance(callee, mp.TypeInfo):
        if callee.is_newtype:
            return flows.into(cx, expressions.translate(cx, node.args[0]), cx.type_of(node))
        if callee.typeddict_type or (fullname == "builtins.dict" and node.args and all(node.arg_names)):
            return library.keyword_dict(cx, at, arguments.given(cx, node), cx.type_of(node))
        if references.is_helper_class(callee) and not any(node.arg_names):
            args = expressions.spread_last(cx, at, [(g.value, g.starred) for g in arguments.given(cx, node)])
            return build.primitive(
                at, cx.type_of(node), "exception", build.helper(at, callee.name), *args, pure=True
            )
    if fullname.removeprefix("builtins.") in _REFLECTIVE:
        return cx.refuse(node, Reason.REFLECTION, f"`{callee.name}`")
    if fullname == "builtins.breakpoint":
        return cx.refuse(node, Reason.BREAKPOINT)
    if fullname == "builtins.print":
        return text.print_call(cx, node)
    if fullname == "dataclasses.replace":
        original, *changes = arguments.given(cx, node)
        return records.replace(cx, node, original.value, changes)
    if fullname.startswith("playdate_stubs.int32.") and set(node.arg_kinds) == {mp.ARG_POS}:
        operands = (build.as_number(expressions.translate(cx, each)) for each in node.args)
        return build.primitive(at, types.INT, f"int32 {callee.name}", *operands, pure=True)
    form = _FORMS.get(fullname) if all(kind == mp.ARG_POS for kind in node.arg_kinds) else None
    return form(cx, node) if form else None


def method(cx: Context, node: mp.CallExpr, owner: ir.Expr, label: str) -> ir.Expr | None:
    at, type_ = cx.at(node), cx.type_of(node)
    if owner.type.without_none().is_iterator and label in ("send", "throw", "close", "__next__"):
        args = [expressions.translate(cx, each) for each in node.args]
        if label == "__next__":
            return build.primitive(at, type_, "next_item", owner, build.helper(at, "ABSENT"))
        if len(args) > 1:
            return cx.refuse(node, Reason.ARGUMENTS, "`throw` takes one exception")
        args = [
            as_exception(each) if label == "throw" else flows.into(cx, each, owner.type.arg(1))
            for each in args
        ]
        return build.primitive(at, type_, f"generator_{label}", owner, *args)
    if owner.type.kind == "str" and label == "format" and any(node.arg_names):
        before: list[ir.Stmt] = []
        owner = build.hold(owner, before)
        given = [
            Given(build.hold(flows.shown(cx, g.value), before), g.name) for g in arguments.given(cx, node)
        ]
        positional = ir.Display(at, Type("sequence"), [each.value for each in given if not each.name])
        named = library.keyword_dict(
            cx, at, [each for each in given if each.name], Type("dict", (types.STR, types.OPAQUE))
        )
        return build.after(before, build.primitive(at, types.STR, "fill_template", owner, positional, named))
    if label in ("__len__", "__iter__", "__str__", "__repr__", "__hash__") and not node.args:
        return build.primitive(at, type_, label.strip("_"), flows.shown(cx, owner))
    return None


def as_exception(value: ir.Expr) -> ir.Expr:
    """What `raise` makes of a class: an instance."""
    if not value.type.only("class"):
        return value
    if isinstance(value, ir.Helper):
        return build.primitive(value.at, types.EXCEPTION, "exception", value, pure=True)
    return build.primitive(value.at, types.EXCEPTION, "instantiate", value, flows.constructor_key(value.at))


def eager_arguments(cx: Context, node: mp.CallExpr, fullname: str) -> list[Given]:
    first = node.args[0] if node.args else None
    extreme = fullname in ("builtins.min", "builtins.max") and not any(node.arg_names)
    if not isinstance(first, mp.GeneratorExpr) or not (fullname in _EAGER or extreme):
        return arguments.given(cx, node)
    any_order = (extreme or fullname == "builtins.sorted") and "key" not in node.arg_names
    items = comprehensions.as_list(cx, first, types.list_of(cx.type_of(first).item), any_order)
    rest = mp.CallExpr(node.callee, node.args[1:], node.arg_kinds[1:], node.arg_names[1:])
    return [Given(items), *arguments.given(cx, rest)]


def simplify(made: ir.Primitive) -> ir.Expr:
    """The same call in the form that later stages know."""
    args = made.args
    if made.helper == "iter_until" and len(args) == 2 and isinstance(args[1], ir.Helper):
        return build.primitive(made.at, made.type, "iter", args[0])
    if made.helper == "str_from" and len(args) == 1 and not isinstance(args[0], ir.Helper):
        return build.primitive(made.at, types.STR, "str", args[0])
    if made.helper in ("minimum", "maximum") and len(args) > 3 and isinstance(args[0], ir.Const):
        values = args[2:]
        if all(each.type.kind == "int" and not isinstance(each, ir.Spread) for each in values):
            return build.primitive(made.at, types.INT, made.helper[:3], *values, pure=True)
        made.type = types.union(each.type for each in values)
    return made


def instance_test(cx: Context, value: ir.Expr, wanted: mp.Expression) -> ir.Expr:
    """`isinstance(value, wanted)`, for a value that may be read more than once."""
    at = value.at
    if isinstance(wanted, mp.TupleExpr):
        return build.any_of(at, [instance_test(cx, value, each) for each in wanted.items])
    if isinstance(wanted, mp.OpExpr) and wanted.op == "|":
        return build.any_of(at, [instance_test(cx, value, each) for each in (wanted.left, wanted.right)])
    if arguments.is_none(wanted):
        return build.compare("is", value, build.const(at, None))
    node = references.definition(wanted)
    if isinstance(node, mp.TypeAlias) and isinstance(target := mt.get_proper_type(node.target), mt.UnionType):
        return build.any_of(at, [_type_test(cx, value, each, wanted) for each in target.items])
    if isinstance(node, mp.TypeInfo):
        return _class_test(cx, value, node, wanted)
    classes = expressions.translate(cx, wanted)
    if not classes.type.only("class"):
        return cx.refuse(wanted, Reason.REFLECTION, "a test against classes that are not written out")
    return build.primitive(at, types.BOOL, "isinstance", value, classes, pure=True)


def _type_test(cx: Context, value: ir.Expr, type_: mt.Type, where: mp.Context) -> ir.Expr:
    proper = mt.get_proper_type(type_)
    if isinstance(proper, mt.NoneType):
        return build.compare("is", value, build.const(value.at, None))
    proper = proper.partial_fallback if isinstance(proper, mt.TupleType) else proper
    if isinstance(proper, mt.Instance):
        return _class_test(cx, value, proper.type, where)
    return cx.refuse(where, Reason.REFLECTION, "a test against this type")


def _class_test(cx: Context, value: ir.Expr, info: mp.TypeInfo, where: mp.Context) -> ir.Expr:
    at = value.at
    if info.fullname == "builtins.object":
        return build.const(at, True)
    if info.fullname == "builtins.bool" and isinstance(value, ir.Name):
        cx.tested_for_bool.add(value.variable)
    if info.fullname in _KINDS:
        kind = build.primitive(at, types.STR, "kind_of", value, pure=True)
        tests = [build.compare("==", kind, build.const(at, each)) for each in _KINDS[info.fullname]]
        mixed = [
            each for each, cls in cx.table.classes.items() if cls.flavour == _MIXED_ENUMS.get(info.fullname)
        ]
        return build.any_of(at, tests + [_class_test(cx, value, each, where) for each in mixed])
    if cx.table.is_own(info) and not info.is_protocol:
        cls = cx.table.class_of(info)
        if cls.flavour in ("int enum", "str enum") and value.type.some("int", "str"):
            cx.enum_shown.append(at)
        return build.primitive(at, types.BOOL, "isinstance", value, build.name(at, cls.variable), pure=True)
    if references.is_helper_class(info):
        return build.primitive(at, types.BOOL, "isinstance", value, build.helper(at, info.name), pure=True)
    return cx.refuse(where, Reason.LIBRARY, f"isinstance(…, {info.name})")


def _isinstance(cx: Context, node: mp.CallExpr) -> ir.Expr:
    before: list[ir.Stmt] = []
    value = expressions.translate(cx, node.args[0])
    value = value if isinstance(value, ir.Name) else build.hold(value, before)
    return build.after(before, instance_test(cx, value, node.args[1]))


def _issubclass(cx: Context, node: mp.CallExpr) -> ir.Expr | None:
    classes = [expressions.translate(cx, each) for each in node.args]
    if all(each.type.only("class") for each in classes):
        return build.primitive(cx.at(node), types.BOOL, "is_subclass", *classes, pure=True)
    return None


def _type(cx: Context, node: mp.CallExpr) -> ir.Expr | None:
    if len(node.args) != 1:
        return None
    value = expressions.translate(cx, node.args[0])
    if all(part.cls and part.kind in ("instance", "tuple") for part in value.type.members):
        return members.class_of(value)
    return build.primitive(value.at, Type("class"), "type_of", value, pure=True)


def built_in_class(cx: Context, node: mp.Expression) -> ir.Expr | None:
    """`int` or `list` as the class that `type(x)` is compared with."""
    found = references.definition(node)
    if isinstance(found, mp.TypeInfo) and found.fullname in _KINDS and not found.fullname.startswith("enum"):
        return build.primitive(
            cx.at(node), Type("class"), "built_in_type", build.const(cx.at(node), found.name), pure=True
        )
    return None


def _next(cx: Context, node: mp.CallExpr) -> ir.Expr:
    at, type_ = cx.at(node), cx.type_of(node)
    if isinstance(node.args[0], mp.GeneratorExpr) and (first := _first(cx, node, node.args[0])):
        return first
    args = [expressions.translate(cx, each) for each in node.args]
    default = flows.into(cx, args[1], type_) if len(args) > 1 else build.helper(at, "ABSENT")
    if len(args) == 1 and members.find(cx, args[0].type, "__next__"):
        return ir.MethodCall(at, type_, args[0], "__next__", [])
    return build.primitive(at, type_, "next_item", args[0], default)


def _first(cx: Context, node: mp.CallExpr, generator: mp.GeneratorExpr) -> ir.Expr | None:
    """`next(x for ...)` as a loop that stops at its first item."""
    at, type_ = cx.at(node), cx.type_of(node)
    default = flows.into(cx, expressions.translate(cx, node.args[1]), type_) if node.args[1:] else None
    if default and not effects.cannot_raise(default):
        return None
    label, result = ir.Label("found", used=True), build.name(at, ir.Variable("first", type_, hidden=True))
    item = flows.into(cx, expressions.translate(cx, generator.left_expr), type_)
    loops = comprehensions.nest(cx, generator, [build.assign(result, item), ir.Leave(at, label)])
    body = [ir.Labelled(at, label, loops if default else [*loops, build.fail(at, "StopIteration")])]
    return build.after(
        [build.assign(build.name(at, result.variable), default or build.const(at, None)), *body],
        build.name(at, result.variable),
    )


def _sole_generator(node: mp.CallExpr) -> mp.GeneratorExpr | None:
    return node.args[0] if len(node.args) == 1 and isinstance(node.args[0], mp.GeneratorExpr) else None


def _any_or_all(stop_at: bool) -> Callable[[Context, mp.CallExpr], ir.Expr | None]:
    def form(cx: Context, node: mp.CallExpr) -> ir.Expr | None:
        generator, at = _sole_generator(node), cx.at(node)
        if generator is None:
            return None
        label = ir.Label("decided", used=True)

        def step(result: ir.Expr, item: ir.Expr) -> list[ir.Stmt]:
            decide = [build.assign(result, build.const(at, stop_at)), ir.Leave(at, label)]
            return [ir.If(at, item if stop_at else build.negate(item), decide)]

        body, result = comprehensions.fold(
            cx, generator, build.const(at, not stop_at), step, "found" if stop_at else "holds"
        )
        return build.after([body[0], ir.Labelled(at, label, body[1:])], result)

    return form


def _sum(cx: Context, node: mp.CallExpr) -> ir.Expr | None:
    generator, at, type_ = _sole_generator(node), cx.at(node), cx.type_of(node)
    if generator is None or type_.kind != "int":
        return None

    def step(total: ir.Expr, item: ir.Expr) -> list[ir.Stmt]:
        return [build.assign(clone(total), expressions.binary(cx, at, "+", total, item, type_))]

    return build.after(*comprehensions.fold(cx, generator, build.const(at, 0), step, "total"))


def _list(cx: Context, node: mp.CallExpr) -> ir.Expr | None:
    type_ = cx.type_of(node, types.list_of(types.OPAQUE))
    if not node.args:
        return ir.Display(cx.at(node), type_, [])
    generator = _sole_generator(node)
    return comprehensions.as_list(cx, generator, type_) if generator else None


def _set(cx: Context, node: mp.CallExpr) -> ir.Expr | None:
    generator = _sole_generator(node)
    return comprehensions.as_set(cx, generator, cx.type_of(node, Type("set"))) if generator else None


def _object(cx: Context, node: mp.CallExpr) -> ir.Expr:
    return build.primitive(cx.at(node), types.OPAQUE, "object", pure=True)


def _exit(cx: Context, node: mp.CallExpr) -> ir.Expr:
    at = cx.at(node)
    leaving = build.fail(at, "SystemExit", *(expressions.translate(cx, each) for each in node.args))
    return build.after([leaving], build.const(at, None))


def _assert_never(cx: Context, node: mp.CallExpr) -> ir.Expr:
    at = cx.at(node)
    message = build.const(at, "Expected code to be unreachable, but got: ")
    shown = build.primitive(at, types.STR, "repr", expressions.translate(cx, node.args[0]))
    return build.after(
        [build.fail(at, "AssertionError", ir.Concat(at, types.STR, [message, shown]))], build.const(at, None)
    )


_FORMS: dict[str, Callable[[Context, mp.CallExpr], ir.Expr | None]] = {
    "builtins.isinstance": _isinstance,
    "builtins.issubclass": _issubclass,
    "builtins.type": _type,
    "builtins.next": _next,
    "builtins.any": _any_or_all(True),
    "builtins.all": _any_or_all(False),
    "builtins.sum": _sum,
    "builtins.list": _list,
    "builtins.set": _set,
    "builtins.object": _object,
    "sys.exit": _exit,
    "typing.assert_never": _assert_never,
}
