"""`if`, `return`, `assert`, and an expression on a line of its own."""

from mypy import nodes as mp

from transpile.compiler.frontend.context import Context
from transpile.compiler.frontend.values import coercion
from transpile.compiler.ir import build, types
from transpile.compiler.ir import nodes as ir
from transpile.compiler.refusals import Reason


def expression(cx: Context, node: mp.ExpressionStmt) -> list[ir.Stmt]:
    is_comment = isinstance(node.expr, mp.StrExpr | mp.EllipsisExpr)
    return [] if is_comment else [ir.Evaluate(cx.at(node), cx.expression(node.expr))]


def return_(cx: Context, node: mp.ReturnStmt) -> list[ir.Stmt]:
    at = cx.at(node)
    if node.expr is None and types.holds(cx.scope.result, types.NONE):
        return [ir.Return(at, None)]
    value = cx.expression(node.expr) if node.expr else build.const(at, None)
    return [ir.Return(at, coercion.out_of(cx, value, cx.scope.result))]


def assert_(cx: Context, node: mp.AssertStmt) -> list[ir.Stmt]:
    at, test = cx.at(node), cx.expression(node.expr)
    message = [cx.expression(node.msg)] if node.msg else []
    return [ir.If(at, build.negate(test), [build.fail(at, "AssertionError", *message)])]


def if_(cx: Context, node: mp.IfStmt) -> list[ir.Stmt]:
    condition = node.expr[0]
    if isinstance(condition, mp.NameExpr) and condition.name == "MYPY":
        cx.refuse(condition, Reason.HIDDEN_CODE, "a test that mypy takes for true")
    test = cx.expression(condition)
    decided = _decided(test)
    if decided is not None:
        taken = node.body[0] if decided else node.else_body
        if taken and taken.is_unreachable and taken.body:
            cx.refuse(condition, Reason.HIDDEN_CODE, "code that is hidden from mypy")
            return []
        return cx.statements(taken.body) if taken else []
    return [ir.If(cx.at(node), test, cx.block(node.body[0]), cx.block(node.else_body))]


def _decided(test: ir.Expr) -> bool | None:
    """The outcome of a test such as `TYPE_CHECKING` or `__name__ == "__main__"`."""
    match test:
        case ir.Const():
            return bool(test.value)
        case ir.Not() if (inner := _decided(test.operand)) is not None:
            return not inner
        case ir.Compare(op="==", left=ir.Const(value=str(left)), right=ir.Const(value=str(right))):
            return left == right
    return None


def nonlocal_(cx: Context, node: mp.NonlocalDecl) -> list[ir.Stmt]:
    cx.scope.nonlocals.update(node.names)
    return []
