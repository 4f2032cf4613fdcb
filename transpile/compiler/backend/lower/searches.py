"""Searches of a list whose items Lua's `==` compares, whole or field by field."""

from transpile.compiler.backend.lower import strings
from transpile.compiler.backend.lower.context import Lowering
from transpile.compiler.backend.lua import build
from transpile.compiler.backend.lua import nodes as lua
from transpile.compiler.ir import nodes as ir
from transpile.compiler.ir import types
from transpile.compiler.ir.types import Type

_NATIVE = {"list_count": "list_tally", "list_index": "list_position", "list_remove": "list_drop"}


def lower(cx: Lowering, node: ir.Primitive) -> lua.Expr | None:
    """`count`, `index` and `remove`."""
    items, wanted, *bounds = node.args
    if bounds or items.type.kind != "list":
        return None
    changes = node.helper == "list_remove"
    if finds_natively(items.type.item, wanted.type):
        show = strings.own_repr(cx, wanted.type) if node.helper == "list_index" else []
        return cx.call(_NATIVE[node.helper], *cx.arguments(node.args), *show, pure=not changes)
    keys = by_fields(cx, items.type, wanted.type)
    if not keys or node.helper == "list_count":
        return None
    haystack, needle = (cx.hold(each) for each in cx.values(node.args))
    missing = cx.call("not_removable") if changes else cx.call("not_in_sequence", haystack, needle)
    place = lua.Binary("or", locate(cx, haystack, needle, keys), missing)
    if not changes:
        return place
    cx.emit(lua.CallStmt(cx.call("list_pop", haystack, place)))
    return build.NIL


def finds_natively(item: Type, wanted: Type) -> bool:
    """Lua's `==` never finds a large int, which is a table, equal to a float."""
    return types.compares_natively(item, wanted) and not (item.some("float") or wanted.some("float"))


def by_fields(cx: Lowering, container: Type, wanted: Type) -> list[lua.Expr]:
    """The keys of the fields that decide whether two of these tuples or dataclasses are equal, if any do."""
    item, cls = container.item, wanted.cls
    if not container.is_array or not item.kind == wanted.kind in ("tuple", "instance"):
        return []
    if item.kind == "instance":
        fields = cls.compared if cls and cls is item.cls and not cls.subclasses else {}
        pairs = [(each, each) for each in fields.values()]
        keys: list[lua.Expr] = [build.text(cx.member(name)) for name in fields]
    else:
        is_plain = len(item.args) == len(wanted.args) and not cx.facts.compares_tuples_itself
        pairs = list(zip(item.args, wanted.args, strict=True)) if is_plain else []
        keys = [lua.Literal(place) for place in range(len(pairs))]
    is_native = all(finds_natively(a, b) for a, b in pairs)
    return keys if is_native else []


def locate(cx: Lowering, haystack: lua.Expr, needle: lua.Expr, keys: list[lua.Expr]) -> lua.Expr:
    helper = "list_locate" if len(keys) <= 2 else "list_locate_wide"
    return cx.call(helper, haystack, needle, *(keys if len(keys) > 1 else keys * 2), pure=True)
