"""Lists, tuples and dicts: making them, their length, and their items."""

from transpile.compiler.backend.lower import calls
from transpile.compiler.backend.lower.context import Lowering
from transpile.compiler.backend.lower.numbers import arithmetic
from transpile.compiler.backend.lower.numbers.operands import lowered
from transpile.compiler.backend.lower.representation import boxed, current_type
from transpile.compiler.backend.lua import build
from transpile.compiler.backend.lua import nodes as lua
from transpile.compiler.builtins import effects
from transpile.compiler.ir import nodes as ir
from transpile.compiler.ir import types
from transpile.compiler.ir.types import Type

_INDEXED = ("builtins.range", "collections.deque", "builtins.bytearray")


def has_length_field(type_: Type) -> bool:
    own_length = type_.cls is not None and type_.cls.has("__len__")
    return (type_.is_array and not own_length) or type_.kind in ("dict", "set") or type_.name in _INDEXED


def length(cx: Lowering, type_: Type, value: lua.Expr) -> lua.Expr:
    if has_length_field(type_):
        return build.field(
            lua.Index(value, cx.external("ORDER")) if type_.kind in ("dict", "set") else value, "n"
        )
    if type_.kind == "str":
        return cx.call(
            "str_len" if cx.facts.makes_characters else "utf8.len",
            lua.Parens(value) if isinstance(value, lua.Call) else value,
            pure=True,
        )
    if type_.kind == "bytes":
        return build.plus(lua.Unary("#", value), -1)
    if type_.defines("__len__"):
        return cx.call("sized", calls.method(cx, value, "__len__", []))
    return cx.call("len", value)


def items_table(cx: Lowering, items: list[ir.Expr], with_length: bool = True) -> lua.Table:
    values = cx.values(items)
    fields: list[tuple[lua.Expr | None, lua.Expr]] = [
        (None if i else lua.Literal(0), v) for i, v in enumerate(values)
    ]
    if with_length:
        fields.append((build.text("n"), lua.Literal(len(items))))
    elif len(fields) > 1 and isinstance(values[-1], lua.Call):
        fields[-1] = (None, lua.Parens(values[-1]))
    return lua.Table(fields)


def display(cx: Lowering, node: ir.Display) -> lua.Expr:
    table = items_table(cx, node.items)
    meta = (
        cx.value(node.named) if node.named else cx.external("List" if node.type.kind == "list" else "Tuple")
    )
    return cx.call("setmetatable", table, meta, pure=True)


def spread(cx: Lowering, node: ir.Spread) -> lua.Expr:
    """Several Lua values."""
    if (
        node.star is None
        and calls.returns_several(cx, node.source)
        and node.count in (None, len(node.source.type.without_none().args))
    ):
        assert isinstance(node.source, ir.Call | ir.MethodCall)
        return calls.plain(cx, node.source)
    if type(node.source) is ir.Name and node.source.variable in cx.frame.forwarded:
        return lua.Varargs()
    source = cx.value(node.source)
    if node.count is None:
        return cx.call("spread", source)
    if node.star is None:
        helper = "unpack_list" if current_type(cx, node.source).kind == "list" else "unpack_exactly"
        return cx.call(helper, source, lua.Literal(node.count))
    return cx.call("unpack_starred", source, lua.Literal(node.star), lua.Literal(node.count - node.star - 1))


def pieces(cx: Lowering, node: ir.Spread) -> list[lua.Expr]:
    """The values of an unpacking, as plain reads where the length is known. A None gives a nil for each."""
    source = node.source
    match source, node.count, node.star:
        case ir.Primitive(helper="divmod", args=args), 2, None if all(
            each.type == types.INT for each in args
        ):
            a, b = (each._replace(value=cx.hold(each.value)) for each in lowered(cx, *args))
            return [arithmetic.floor_division(cx, op, a, b) for op in ("//", "%")]
    real = source.type.without_none()
    fits = all(each.kind == "tuple" and len(each.args) == node.count for each in real.members)
    if not fits or node.star is not None or calls.returns_several(cx, source):
        return [spread(cx, node)]
    whole = cx.reusable(cx.value(source), "parts")
    parts: list[lua.Expr] = [lua.Index(whole, lua.Literal(index)) for index in range(node.count or 0)]
    return [lua.Binary("and", whole, each) for each in parts] if source.type.nullable else parts


def has_plain_keys(type_: Type, key: Type) -> bool:
    return type_.kind == "dict" and types.is_native_key(key) and types.is_native_key(type_.arg(0))


def is_plain_dict(type_: Type, key: Type) -> bool:
    """Whether keys and values are stored as they are."""
    return has_plain_keys(type_, key) and not type_.arg(1).nullable


def item(cx: Lowering, node: ir.Index) -> lua.Expr:
    type_ = node.owner.type
    arithmetic.as_index(cx, node.owner, node.index)
    owner, index = cx.values([node.owner, node.index])
    if type_.defines("__getitem__"):
        return calls.method(cx, owner, "__getitem__", [index])
    if type_.is_array or type_.name in _INDEXED:
        if (position := build.integer(index)) is not None and position < 0 and type_.kind == "tuple":
            index = lua.Literal(position + len(type_.args)) if -position <= len(type_.args) else index
        return lua.Index(owner, index)
    if is_plain_dict(type_, node.index.type) and not type_.arg(1).some("bool"):
        owner, index = _twice(cx, owner, index)
        return lua.Binary("or", lua.Index(owner, index), cx.call("dict_missing", owner, index))
    if has_plain_keys(type_, node.index.type):
        return cx.call("dict_fetch", owner, index, pure=not effects.acts(node))
    helper = {"str": "str_index", "bytes": "bytes_index", "dict": "dict_getitem"}.get(type_.kind, "getitem")
    return cx.call(helper, owner, index, pure=not effects.acts(node))


def _twice(cx: Lowering, owner: lua.Expr, key: lua.Expr) -> tuple[lua.Expr, lua.Expr]:
    """The dict and the key are named again only when the key is missing, so that costs nothing."""
    if build.calls(owner) or build.calls(key) or isinstance(key, lua.Call) or isinstance(owner, lua.Call):
        return (
            cx.hold(owner, "entries") if build.calls(key) else cx.reusable(owner, "entries")
        ), cx.reusable(key, "key")
    return owner, key


def stores_natively(target: ir.Index) -> bool:
    type_ = target.owner.type
    return type_.kind == "list" or is_plain_dict(type_, target.index.type)


def store(cx: Lowering, target: ir.Index, owner: lua.Expr, index: lua.Expr, value: lua.Expr) -> None:
    type_ = target.owner.type
    if stores_natively(target):
        cx.set(lua.Index(owner, index), value)
    elif has_plain_keys(type_, target.index.type):
        cx.set(lua.Index(owner, index), boxed(cx, type_.arg(1), value))
    elif type_.defines("__setitem__"):
        cx.emit(lua.CallStmt(calls.method(cx, owner, "__setitem__", [index, value])))
    else:
        cx.emit(
            lua.CallStmt(cx.call("dict_setitem" if type_.kind == "dict" else "setitem", owner, index, value))
        )
