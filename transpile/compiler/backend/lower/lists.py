"""Builtins that take a list, where its items' type or a loop around the call allows something cheaper."""

from collections.abc import Callable

from transpile.compiler.backend.lower import containers, searches
from transpile.compiler.backend.lower.context import Lowering, exactly_one
from transpile.compiler.backend.lower.numbers.operands import bounds_of
from transpile.compiler.backend.lower.representation import current_type
from transpile.compiler.backend.lua import build
from transpile.compiler.backend.lua import nodes as lua
from transpile.compiler.ir import nodes as ir
from transpile.compiler.ir import types


def _extreme_item(cx: Lowering, node: ir.Primitive) -> lua.Expr | None:
    """`min` or `max` of one list of numbers or strings, with no key and no default."""
    match node.args:
        case [ir.Const(value=None), ir.Helper(name="ABSENT"), items] if items.type.kind == "list":
            if items.type.item in (types.INT, types.FLOAT, types.STR):
                return cx.call(f"list_{node.helper[:3]}", cx.value(items), pure=True)
    return None


def _sum(cx: Lowering, node: ir.Primitive) -> lua.Expr | None:
    if len(node.args) != 1 or node.args[0].type.kind != "list" or node.args[0].type.item != types.INT:
        return None
    return cx.call(
        "list_total" if bounds_of(cx, node).is_small else "exact_total", cx.value(node.args[0]), pure=True
    )


def _join(cx: Lowering, node: ir.Primitive) -> lua.Expr | None:
    if node.args[1].type.kind != "list" or node.args[1].type.item != types.STR:
        return None
    separator, items = cx.values(node.args)
    separator, items = cx.hold(separator, "separator"), cx.reusable(items, "parts")
    return cx.call(
        "table.concat", items, separator, lua.Literal(0), build.plus(build.field(items, "n"), -1), pure=True
    )


def _append(cx: Lowering, node: ir.Primitive) -> lua.Expr | None:
    """Written out inside a loop, where the call would count."""
    if None not in cx.frame.enclosing:
        return None
    items, item = cx.values(node.args)
    items = cx.hold(items, "items") if build.calls(item) else cx.reusable(items, "items")
    item = cx.hold(item, "item") if build.calls(item) else exactly_one(node.args[1], item)
    size = cx.hold(build.field(items, "n"), "size")
    cx.emit(lua.CallStmt(cx.call("rawset", items, size, item)))
    cx.set(build.field(items, "n"), build.plus(size, 1))
    return build.NIL


def _pop(cx: Lowering, node: ir.Primitive) -> lua.Expr | None:
    if None not in cx.frame.enclosing or len(node.args) != 1 or node.args[0].type.kind != "list":
        return None
    items = cx.reusable(cx.value(node.args[0]), "items")
    last = cx.hold(build.plus(build.field(items, "n"), -1), "last")
    empty = lua.CallStmt(cx.call("list_pop", items), origin=cx.origin)
    cx.emit(lua.If(lua.Binary("<", last, lua.Literal(0)), [empty]))
    item = cx.hold(lua.Index(items, last), "item")
    cx.set(lua.Index(items, last), build.NIL)
    cx.set(build.field(items, "n"), last)
    return item


def _grow_append(cx: Lowering, node: ir.Primitive) -> lua.Expr:
    *own, added = node.args
    items, *count = (cx.value(each) for each in own)
    item = cx.value(added)
    size = count[0] if count else cx.hold(build.field(items, "n"), "size")
    if isinstance(size, lua.Var):
        size.stable = not count
    cx.set(lua.Index(items, size), item)
    cx.set(size if count else build.field(items, "n"), build.plus(size, 1))
    return build.NIL


def _grow_length(cx: Lowering, node: ir.Primitive) -> lua.Expr:
    size = cx.value(node.args[0])
    if isinstance(size, lua.Var):
        size.stable = False
    return size


def _grow_finish(cx: Lowering, node: ir.Primitive) -> lua.Expr:
    items, *count = (cx.value(each) for each in node.args)
    if count:
        cx.set(build.field(items, "n"), count[0])
    return cx.call("setmetatable", items, cx.external("List"))


def _sort(cx: Lowering, node: ir.Primitive) -> lua.Expr | None:
    """`sorted` and `list.sort` of ints or strings, with no key."""
    type_, key, reverse = current_type(cx, node.args[0]), node.args[1:2], node.args[2:]
    if type_.kind not in ("list", "set", "dict") or type_.item not in (types.INT, types.STR):
        return None
    if any(type(each) is not ir.Const for each in key) or any(each.type != types.BOOL for each in reverse):
        return None
    items, *rest = cx.arguments(node.args)
    if node.helper == "list_sort":
        cx.emit(lua.CallStmt(cx.call("sort_natively", items, *rest[1:])))
        return build.NIL
    if any(map(build.calls, rest)):  # `reverse` is worked out before the items are taken
        items, rest = cx.hold(items), [cx.hold(each) for each in rest]
    copy = cx.call("list_copy" if type_.kind == "list" else "list_from", items, pure=True)
    return cx.call("sort_natively", copy, *rest[1:], pure=True)


def _extend(cx: Lowering, node: ir.Primitive) -> lua.Expr | None:
    is_list = current_type(cx, node.args[1]).kind == "list"
    return cx.call("list_append_all", *cx.arguments(node.args)) if is_list else None


def _any_or_all(cx: Lowering, node: ir.Primitive) -> lua.Expr | None:
    type_ = current_type(cx, node.args[0])
    if type_.kind != "list" or type_.item != types.BOOL:
        return None
    found = cx.call("list_has", cx.value(node.args[0]), lua.Literal(node.helper == "any"), pure=True)
    return found if node.helper == "any" else build.not_(found)


SHORTCUTS: dict[str, Callable[[Lowering, ir.Primitive], lua.Expr | None]] = {
    "all": _any_or_all,
    "any": _any_or_all,
    "grow append": _grow_append,
    "grow bare": lambda cx, node: containers.items_table(cx, node.args, with_length=False),
    "grow finish": _grow_finish,
    "grow length": _grow_length,
    "grow start": lambda cx, node: cx.call(
        "setmetatable", containers.items_table(cx, node.args), cx.external("GrowingList"), pure=True
    ),
    "list_append": _append,
    "list_count": searches.lower,
    "list_extend": _extend,
    "list_index": searches.lower,
    "list_pop": _pop,
    "list_remove": searches.lower,
    "list_sort": _sort,
    "maximum": _extreme_item,
    "minimum": _extreme_item,
    "sorted": _sort,
    "str_join": _join,
    "sum": _sum,
}
