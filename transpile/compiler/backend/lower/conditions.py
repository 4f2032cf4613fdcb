"""Truth values, `and`, `or` and the conditional expression."""

from transpile.compiler.backend.lower import containers
from transpile.compiler.backend.lower.context import Lowering
from transpile.compiler.backend.lower.numbers.operands import bounds_of
from transpile.compiler.backend.lower.representation import BYTES_MARK, current_type
from transpile.compiler.backend.lua import build
from transpile.compiler.backend.lua import nodes as lua
from transpile.compiler.builtins import effects
from transpile.compiler.ir import nodes as ir
from transpile.compiler.ir import types
from transpile.compiler.ir.types import Type
from transpile.compiler.ir.walk import walk


def _agrees_with_lua(type_: Type) -> bool:
    for member in type_.members:
        if member.kind == "instance" and member.cls:
            if (
                member.flavour in ("int enum", "str enum")
                or member.cls.may_have("__bool__")
                or member.cls.may_have("__len__")
            ):
                return False
        elif member.kind not in ("none", "bool", "function", "class", "sdk", "generator"):
            return False
    return True


def of(cx: Lowering, type_: Type, value: lua.Expr) -> lua.Expr:
    """A Lua condition that holds when Python takes the value for true."""
    if _agrees_with_lua(type_):
        return value
    real = types.OPAQUE if types.MAYBE_BOOL in type_.members else type_.without_none()
    if any(each.cls and each.cls.may_have("__bool__") for each in real.members):
        return cx.call("truthy", value)
    if real.is_number or real.kind in ("str", "bytes") or containers.has_length_field(real):
        if type_.nullable:
            value = cx.reusable(value)
            return lua.Binary("and", value, of(cx, real, value))
        if real.kind in ("str", "bytes"):
            return lua.Binary("~=", value, lua.Literal(b"" if real.kind == "str" else BYTES_MARK))
        return lua.Binary(
            "~=", value if real.is_number else containers.length(cx, real, value), lua.Literal(0)
        )
    return cx.call("truthy", value)


def test(cx: Lowering, node: ir.Expr) -> lua.Expr:
    """The expression as a condition, where only its truth matters."""
    match node:
        case ir.Const():
            return lua.Literal(bool(node.value))
        case ir.Not():
            return build.negate(test(cx, node.operand))
        case ir.Block() if node.body:
            cx.statements(node.body)
            return test(cx, node.value)
        case ir.Primitive(helper="truthy", args=[operand]):
            return test(cx, operand)
        case ir.Logical():
            left = test(cx, node.left)
            with cx.block() as ahead, cx.in_one_piece(not has_block(node.right)):
                right = test(cx, node.right)
            return _short_circuit(cx, node.op, types.BOOL, left, ahead, right)
    return of(cx, current_type(cx, node), cx.value(node))


def has_block(node: ir.Expr) -> bool:
    return any(type(each) is ir.Block for each in walk([node], into_functions=False))


def needs_statements(cx: Lowering, node: ir.Expr) -> bool:
    """Whether some would run ahead of it, such as a test for overflow."""
    return any(
        type(each) is ir.Block
        or (
            type(each) is ir.Binary
            and each.op in ("+", "-", "*")
            and each.type.is_number
            and not bounds_of(cx, each).is_small
        )
        for each in walk([node], into_functions=False)
    )


def logical(cx: Lowering, node: ir.Logical) -> lua.Expr:
    if type(node.left) is ir.Logical and effects.has_own_truth(node.left.left.type):
        result = cx.temporary("result")
        _chain(cx, node, result, None)
        return result
    left = cx.value(node.left)
    with cx.block() as ahead, cx.in_one_piece(not has_block(node.right)):
        right = cx.value(node.right)
    return _short_circuit(cx, node.op, current_type(cx, node.left), left, ahead, right)


def _chain(cx: Lowering, node: ir.Expr, result: lua.Var, holds: lua.Var | None) -> None:
    """Stores the value, and its truth if that is wanted. No operand's `__bool__` is asked twice."""
    if type(node) is not ir.Logical:
        cx.set(result, cx.value(node))
        if holds:
            cx.set(holds, of(cx, current_type(cx, node), result))
        return
    decided = holds or cx.temporary("holds")
    _chain(cx, node.left, result, decided)
    with cx.block() as rest:
        _chain(cx, node.right, result, holds)
    cx.emit(lua.If(decided if node.op == "and" else build.not_(decided), rest))


def _short_circuit(
    cx: Lowering, op: str, type_: Type, left: lua.Expr, ahead: list[lua.Stmt], right: lua.Expr
) -> lua.Expr:
    if not ahead and _agrees_with_lua(type_):
        return lua.Binary(op, left, right)
    # One variable serves a whole chain of these.
    result = next((each for each in (right, left) if each in cx.decisions), None) or cx.temporary("result")
    cx.decisions.add(result)
    if left is not result:
        cx.set(result, left)
    holds = of(cx, type_, result)
    if right is not result:
        ahead.append(lua.Assign([result], [right], origin=cx.origin))
    cx.emit(lua.If(holds if op == "and" else build.negate(holds), ahead))
    return result


def conditional(cx: Lowering, node: ir.Conditional) -> lua.Expr:
    condition = test(cx, node.test)
    with cx.block() as first:
        then = cx.value(node.then)
    with cx.block() as second:
        otherwise = cx.value(node.otherwise)
    if not first and not second:
        if not current_type(cx, node.then).maybe_falsy_in_lua:
            return lua.Binary("or", lua.Binary("and", condition, then), otherwise)
        if not current_type(cx, node.otherwise).maybe_falsy_in_lua:
            return lua.Binary("or", lua.Binary("and", build.negate(condition), otherwise), then)
    result = cx.temporary("result")
    first.append(lua.Assign([result], [then], origin=cx.origin))
    second.append(lua.Assign([result], [otherwise], origin=cx.origin))
    cx.emit(lua.If(condition, first, second))
    return result
