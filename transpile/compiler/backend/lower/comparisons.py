"""Equality, order, identity and membership."""

from transpile.compiler.backend.lower import calls, conditions, searches
from transpile.compiler.backend.lower.context import Lowering, exactly_one
from transpile.compiler.backend.lower.numbers import arithmetic
from transpile.compiler.backend.lower.representation import current_type
from transpile.compiler.backend.lua import build
from transpile.compiler.backend.lua import nodes as lua
from transpile.compiler.builtins import effects
from transpile.compiler.ir import build as ir_build
from transpile.compiler.ir import nodes as ir
from transpile.compiler.ir import types
from transpile.compiler.ir.operators import ORDERINGS
from transpile.compiler.ir.types import Type


def compare(cx: Lowering, node: ir.Compare) -> lua.Expr:
    if node.op == "in":
        return _membership(cx, node.left, node.right)
    if node.op in ("==", "!=") and (items := _item_by_item(node)):
        equal = conditions.test(cx, items)
        return equal if node.op == "==" else build.not_(equal)
    a, b = node.left.type, node.right.type
    left, right = cx.values([node.left, node.right])
    if node.op == "is":
        if (a.some("sdk") and b.some("sdk", "opaque")) or (b.some("sdk") and a.some("opaque")):
            return cx.call("rawequal", left, exactly_one(node.right, right), pure=True)
        return lua.Binary("==", left, right)
    if node.op in ORDERINGS:
        if (a.is_number and b.is_number) or (a.kind == b.kind and a.kind in ("str", "bytes")):
            return lua.Binary(node.op, left, right, is_total=a == b == types.INT)
        method = f"__{ORDERINGS[node.op]}__"
        if (
            a.kind == "instance"
            and a.cls
            and a.cls.has(method)
            and not a.cls.subclasses
            and not cx.facts.may_decline
        ):
            return calls.method(cx, left, method, [right])
        if node.type.kind != "bool":
            return cx.call("compare", build.text(node.op), left, right, build.TRUE)
        return cx.call(ORDERINGS[node.op], left, right, pure=not effects.acts(node))
    against_none = (
        "none" in (a.kind, b.kind) and not a.some("instance", "opaque") and not b.some("instance", "opaque")
    )
    is_native = types.compares_natively(a, b) and arithmetic.equals_natively(cx, node.left, node.right)
    if against_none or is_native:
        return lua.Binary("==" if node.op == "==" else "~=", left, right)
    if a.is_number and b.is_number and types.compares_natively(a, b):
        equal = arithmetic.equal(cx, left, right)
        return equal if node.op == "==" else build.not_(equal)
    if node.type.kind != "bool":
        return cx.call("eq" if node.op == "==" else "ne", left, right, build.TRUE)
    if node.op == "!=" and ("__ne__" in cx.facts.member_names or cx.facts.compares_tuples_itself):
        return cx.call("ne", left, right)
    helper = _equality(cx, *(current_type(cx, each).without_none() for each in (node.left, node.right)))
    equal = cx.call(helper, left, right, pure=helper != "eq" or not effects.acts(node))
    return equal if node.op == "==" else build.not_(equal)


def _equality(cx: Lowering, a: Type, b: Type) -> str:
    if a.kind == b.kind == "list" and searches.finds_natively(a.item, b.item):
        return "list_equal"
    return "record_equal" if a.kind == "instance" and searches.by_fields(cx, types.list_of(a), b) else "eq"


def _item_by_item(node: ir.Compare) -> ir.Expr | None:
    """`point == (x, y)` without building the tuple."""
    left, right = node.left, node.right
    if not (left.type.kind == right.type.kind == "tuple" and len(left.type.args) == len(right.type.args) > 0):
        return None
    if not all(type(each) in (ir.Name, ir.Display) and effects.cannot_raise(each) for each in (left, right)):
        return None
    parts = [
        each.items
        if type(each) is ir.Display
        else [ir.Index(each.at, t, each, ir_build.const(each.at, i)) for i, t in enumerate(each.type.args)]
        for each in (left, right)
    ]
    pairs = list(zip(*parts, strict=True))
    if any(a.type.some("float") or not types.compares_natively(a.type, b.type) for a, b in pairs):
        return None
    own_equality = any(each.type.cls and each.type.cls.has("__eq__") for each in (left, right))
    return (
        None if own_equality else ir_build.all_of(node.at, [ir_build.compare("==", a, b) for a, b in pairs])
    )


def _membership(cx: Lowering, item: ir.Expr, container: ir.Expr) -> lua.Expr:
    type_ = container.type
    needle, haystack = cx.values([item, container])
    if build.calls(haystack) or (build.calls(needle) and not isinstance(haystack, lua.Var)):
        needle = cx.hold(needle)
    if type_.kind in ("dict", "set") and types.is_native_key(item.type) and types.is_native_key(type_.arg(0)):
        return lua.Binary("~=", lua.Index(haystack, needle), build.NIL)
    if type_.is_array and searches.finds_natively(type_.item, item.type):
        return cx.call("list_has", haystack, needle, pure=True)
    helper = {
        "str": "str_contains",
        "bytes": "bytes_contains",
        "dict": "dict_contains",
        "set": "set_contains",
    }.get(type_.kind, "contains")
    if keys := searches.by_fields(cx, type_, item.type):
        return lua.Binary("~=", searches.locate(cx, haystack, needle, keys), build.NIL)
    pure = effects.is_plain_data(type_) and effects.is_plain_data(item.type)
    return cx.call("list_contains" if type_.is_array else helper, haystack, needle, pure=pure)
