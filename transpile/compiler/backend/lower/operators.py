"""Operators on numbers, and on strings, lists, sets and the program's own classes."""

from transpile.compiler.backend.lower import calls, strings
from transpile.compiler.backend.lower.context import Lowering
from transpile.compiler.backend.lower.numbers import arithmetic
from transpile.compiler.backend.lower.numbers.operands import bounds_of
from transpile.compiler.backend.lower.representation import current_type
from transpile.compiler.backend.lua import build
from transpile.compiler.backend.lua import nodes as lua
from transpile.compiler.ir import nodes as ir
from transpile.compiler.ir.bounds import LEAST, LONGEST
from transpile.compiler.ir.operators import DUNDERS, UNARY_DUNDERS
from transpile.compiler.ir.types import Type

_ON_SETS = {"|": "set_union", "&": "set_intersection", "-": "set_difference", "^": "set_symmetric_difference"}
_ON_BOOLS = {"&": "and", "|": "or", "^": "~="}


def binary(cx: Lowering, node: ir.Binary) -> lua.Expr:
    op, a, b = node.op, node.left.type, node.right.type
    if op == "+" and a.kind == b.kind == "str":
        return strings.concat(cx, [node.left, node.right])
    if a.is_number and b.is_number:
        return arithmetic.binary(cx, node)
    left, right = cx.values([node.left, node.right])
    if a.kind == b.kind == "bool" and op in _ON_BOOLS:
        return lua.Binary(_ON_BOOLS[op], cx.hold(left), cx.hold(right))
    if node.in_place and a.kind == "list" and op == "+":
        left = cx.hold(left, "items")
        helper = "list_append_all" if current_type(cx, node.right).kind == "list" else "list_extend"
        cx.emit(lua.CallStmt(cx.call(helper, left, right)))
        return left
    if a.kind == "tuple" and a.cls and a.cls.has(f"__{DUNDERS[op]}__") and not cx.facts.may_decline:
        return calls.method(cx, left, f"__{DUNDERS[op]}__", [right])
    changes = node.in_place and not a.only("str", "bytes", "tuple", "sequence", "int")
    if not changes and not _overloads(a, b) and (found := _sequence_helper(cx, node)):
        swapped = op == "*" and a.kind == "int"
        operands = (cx.hold(left), right)[::-1] if swapped else (left, right)
        return cx.call(found, *operands, pure=a.kind != "set")
    if a.kind == "sdk" or b.kind == "sdk":
        return lua.Binary(op, left, right)
    if method := _own_method(cx, node):
        return calls.method(cx, left, method, [right])
    return cx.call("inplace" if changes else "binary", build.text(op), left, right)


def _overloads(*operands: Type) -> bool:
    """Whether a NamedTuple among them brings operators of its own."""
    names = {f"__{side}{name}__" for name in ("add", "mul") for side in ("", "r")}
    return any(part.cls and part.cls.members & names for each in operands for part in each.members)


def _sequence_helper(cx: Lowering, node: ir.Binary) -> str | None:
    a, b = node.left.type, node.right.type
    if node.op == "+" and a.is_array and b.is_array:
        return "list_concat"
    if node.op == "+" and a.kind == b.kind == "bytes":
        return "bytes_concat"
    if node.op == "*" and "int" in (a.kind, b.kind):
        repeated = b if a.kind == "int" else a
        if repeated.kind == "str":
            count = bounds_of(cx, node.left if a.kind == "int" else node.right)
            return "string.rep" if count.within(LEAST, LONGEST) else "str_repeat"
        return "list_repeat" if repeated.is_array else None
    return _ON_SETS.get(node.op) if a.name == b.name == "builtins.set" else None


def _own_method(cx: Lowering, node: ir.Binary) -> str | None:
    """The left operand's method, where nothing else can get a turn."""
    cls, name = node.left.type.cls, DUNDERS[node.op]
    if node.left.type.kind != "instance" or cls is None or cx.facts.may_decline:
        return None
    if node.in_place and cls.may_have(f"__i{name}__"):
        return f"__i{name}__" if cls.has(f"__i{name}__") else None
    reflected = any(f"__r{name}__" in each.members for each in cls.kin() - {*cls.ancestry()})
    return f"__{name}__" if cls.has(f"__{name}__") and not reflected else None


def unary(cx: Lowering, node: ir.Unary) -> lua.Expr:
    if node.operand.type.is_number:
        return arithmetic.unary(cx, node)
    operand, type_ = cx.value(node.operand), node.operand.type
    if type_.kind == "sdk":
        return operand if node.op == "+" else lua.Unary(node.op, operand)
    method = f"__{UNARY_DUNDERS[node.op]}__"
    if type_.defines(method):
        return calls.method(cx, operand, method, [])
    return cx.call("unary", build.text(node.op), operand)
