"""`try`, `raise` and `with`."""

from mypy import nodes as mp
from mypy.server.subexpr import get_subexpressions

from transpile.compiler.frontend.context import Context
from transpile.compiler.frontend.context.shapes import Given
from transpile.compiler.frontend.expressions import class_tests, dynamic, targets
from transpile.compiler.frontend.symbols import members, references
from transpile.compiler.frontend.values import class_values, coercion
from transpile.compiler.ir import build, types
from transpile.compiler.ir import nodes as ir
from transpile.compiler.ir.types import Type
from transpile.compiler.ir.walk import clone, walk
from transpile.compiler.position import Position
from transpile.compiler.refusals import Reason

_BUILT_IN_MANAGER = "_GeneratorContextManager"


def try_(cx: Context, node: mp.TryStmt) -> list[ir.Stmt]:
    at = cx.at(node)
    if node.is_star:
        cx.refuse(node, Reason.EXCEPT_STAR)
    body = cx.block(node.body)
    if node.handlers:
        caught = build.temporary("caught", types.EXCEPTION)
        cx.scope.handling.append(caught)
        handler = _handlers(cx, node, caught)
        cx.scope.handling.pop()
        body = [ir.Try(at, body, caught, handler, cx.block(node.else_body))]
    if node.finally_body:
        # mypy keeps the types of the one path on which nothing was raised.
        trusted, cx.inference.trusted = cx.inference.trusted, _tested_in(node.finally_body)
        body = _finally(cx, at, body, node.finally_body)
        cx.inference.trusted = trusted
    return body


def _finally(cx: Context, at: Position, body: list[ir.Stmt], block: mp.Block) -> list[ir.Stmt]:
    """Inside an `except`, a bare `raise` here means the body's exception if there is one."""
    if not cx.scope.handling:
        return [ir.Finally(at, body, cx.block(block))]
    outer, latest = cx.scope.handling[-1], ir.Variable("latest", types.EXCEPTION, hidden=True)
    cx.scope.handling.append(latest)
    cleanup = cx.block(block)
    cx.scope.handling.pop()
    if not any(type(each) is ir.Name and each.variable is latest for each in walk(cleanup)):
        return [ir.Finally(at, body, cleanup)]
    caught = build.temporary("caught", types.EXCEPTION)
    noted = [
        build.assign(build.name(at, latest), build.name(at, caught)),
        ir.Raise(at, build.name(at, caught), again=True),
    ]
    start = build.assign(build.name(at, latest), build.name(at, outer))
    return [start, ir.Finally(at, [ir.Try(at, body, caught, noted, [])], cleanup)]


def _tested_in(block: mp.Block) -> set[str]:
    """The names that the block narrows for itself, with `isinstance`."""
    calls = (each for each in get_subexpressions(block) if isinstance(each, mp.CallExpr) and each.args)
    return {
        getattr(each.args[0], "name", "")
        for each in calls
        if getattr(each.callee, "name", "") == "isinstance"
    } - {""}


def _handlers(cx: Context, node: mp.TryStmt, caught: ir.Variable) -> list[ir.Stmt]:
    chain: list[ir.Stmt] = [ir.Raise(cx.at(node), build.name(cx.at(node), caught), again=True)]
    for wanted, alias, handler in reversed(list(zip(node.types, node.vars, node.handlers, strict=True))):
        at = cx.at(wanted or handler)
        body = cx.block(handler)
        if alias and (variable := references.variable(cx, alias)):
            closures = walk(each for each in walk(body) if type(each) is ir.Function)
            if any(type(each) is ir.Name and each.variable is variable for each in closures):
                body = [ir.Finally(at, body, [ir.Unbind(at, variable)])]
            body.insert(0, build.assign(build.name(at, variable), build.name(at, caught)))
        chain = (
            [ir.If(at, class_tests.instance_test(cx, build.name(at, caught), wanted), body, chain)]
            if wanted
            else body
        )
    return chain


def raise_(cx: Context, node: mp.RaiseStmt) -> list[ir.Stmt]:
    at = cx.at(node)
    if node.expr is None:
        if not cx.scope.handling:
            return [build.evaluate(cx.refuse(node, Reason.BARE_RAISE))]
        return [ir.Raise(at, build.name(at, cx.scope.handling[-1]), again=True)]
    raised = class_values.as_exception(cx.expression(node.expr))
    body: list[ir.Stmt] = []
    if node.from_expr:
        raised = build.hold(raised, body, "raised")
        cause = class_values.as_exception(cx.expression(node.from_expr))
        body.append(build.assign(ir.Attribute(at, cause.type, raised, "__cause__"), cause))
    return [*body, ir.Raise(at, raised)]


def _suppressed(
    cx: Context, at: Position, classes: list[mp.Expression], body: list[ir.Stmt]
) -> list[ir.Stmt]:
    caught = build.temporary("caught", types.EXCEPTION)
    test = build.any_of(at, [class_tests.instance_test(cx, build.name(at, caught), each) for each in classes])
    others: list[ir.Stmt] = [ir.Raise(at, build.name(at, caught), again=True)]
    return [ir.Try(at, body, caught, [ir.If(at, build.negate(test), others)], [])]


def with_(cx: Context, node: mp.WithStmt, index: int = 0) -> list[ir.Stmt]:
    """The language reference's expansion, one manager at a time."""
    if index == len(node.expr):
        return cx.block(node.body)
    at, body = cx.at(node), list[ir.Stmt]()
    match node.expr[index]:
        case mp.CallExpr(callee=mp.RefExpr(fullname="contextlib.suppress")) as call if not node.target[index]:
            return _suppressed(cx, at, call.args, with_(cx, node, index + 1))
    manager = build.hold(cx.expression(node.expr[index]), body, "manager")
    enter = members.find(cx, manager.type, "__enter__")
    is_any = manager.type == types.ANY
    if node.is_async or not (enter or is_any or manager.type.name == f"contextlib.{_BUILT_IN_MANAGER}"):
        return [
            build.evaluate(
                (cx.follows if type(manager) is ir.Helper else cx.refuse)(node.expr[index], Reason.WITH)
            )
        ]

    def special(name: str, type_: Type, *args: ir.Expr) -> ir.Expr:
        if not is_any:
            return ir.MethodCall(at, type_, manager, name, list(args))
        found = dynamic.method(cx, at, clone(manager), name, [Given(each) for each in args])
        if "contextmanager" not in cx.usage.names:
            return found
        title = build.primitive(at, types.STR, "type_name", clone(manager), pure=True)
        is_built_in = build.compare("==", title, build.const(at, _BUILT_IN_MANAGER))
        direct = ir.MethodCall(at, types.ANY, clone(manager), name, [clone(each) for each in args])
        return ir.Conditional(at, types.ANY, is_built_in, direct, found)

    entered = special("__enter__", members.declared_type(cx, enter) if enter else manager.type.arg(0))
    target = node.target[index]
    stores: list[ir.Stmt] = []
    if target is None or isinstance(target, mp.NameExpr):
        body += targets.store(cx, target, entered) if target else [build.evaluate(entered)]
    else:  # this may raise, and the manager is then told
        stores = targets.store(cx, target, build.hold(entered, body, "entered"))

    def leave(*args: ir.Expr) -> ir.Expr:
        return special("__exit__", types.OPAQUE, *args)

    caught, normal = build.temporary("caught", types.EXCEPTION), ir.Variable("normal", types.BOOL)
    error, none = build.name(at, caught), build.const(at, None)
    swallowed = leave(
        coercion.into(cx, class_values.class_of(error), members.parameter_type(cx, manager, "__exit__", 1)),
        error,
        build.primitive(at, types.OPAQUE, "object"),
    )
    handler: list[ir.Stmt] = [
        build.assign(build.name(at, normal), build.const(at, False)),
        ir.If(at, build.negate(swallowed), [ir.Raise(at, error, again=True)]),
    ]
    guarded = ir.Try(at, stores + with_(cx, node, index + 1), caught, handler, [])
    cleanup = ir.If(at, build.name(at, normal), [build.evaluate(leave(none, none, none))])
    return [
        *body,
        build.assign(build.name(at, normal), build.const(at, True)),
        ir.Finally(at, [guarded], [cleanup]),
    ]
