"""Simple statements, `if` and `return`."""

from transpile.compiler.backend.lower import calls, conditions, containers, elif_chains, generators, jumps
from transpile.compiler.backend.lower.context import Lowering, TryBody
from transpile.compiler.backend.lower.numbers import floats
from transpile.compiler.backend.lower.representation import current_type
from transpile.compiler.backend.lua import build
from transpile.compiler.backend.lua import nodes as lua
from transpile.compiler.builtins import Trait, effects, has
from transpile.compiler.ir import nodes as ir

# A test with statements ahead of it turns an `elseif` into a nested block, of which Lua allows 200.
_MOST_NESTED = 24


def ending(cx: Lowering) -> list[lua.Stmt]:
    """What the chunk does last."""
    return [lua.CallStmt(cx.call("print_flush"))] if cx.facts.buffers_output else []


def evaluate(cx: Lowering, node: ir.Expr) -> None:
    match node:
        case ir.Block(
            body=[ir.Assign(targets=[_, _, *_] as results, values=[call])], value=ir.Display() as whole
        ) if (
            type(call) is not ir.Spread
            and effects.is_pure(whole)
            and all(type(each) is ir.Name and each.variable.temporary for each in results)
        ):
            node = call  # the several results of one of the SDK's functions
    if type(node) is ir.Block:
        cx.statements(node.body)
        evaluate(cx, node.value)
    elif type(node) is ir.Yield:
        cx.emit(lua.CallStmt(generators.yield_(cx, node)))
    elif isinstance(node, ir.Call | ir.MethodCall) and calls.returns_several(cx, node):
        cx.emit(lua.CallStmt(calls.plain(cx, node)))
    elif type(node) is ir.Primitive and node.helper == "next_item" and node.args[0].type.is_iterator:
        generators.advance(cx, node)
    elif type(node) is ir.Display:
        for item in node.items:
            evaluate(cx, item)
    elif isinstance(value := cx.value(node), lua.Call):
        cx.emit(lua.CallStmt(value))
    elif not isinstance(value, lua.Var | lua.Literal):
        cx.set(cx.temporary("_"), value)


def if_(cx: Lowering, node: ir.If, elifs: int = 0) -> None:
    condition = node.test
    if (
        type(condition) is ir.Logical
        and condition.op == "and"
        and not node.otherwise
        and conditions.needs_statements(cx, condition.right)
    ):
        if_(cx, ir.If(node.at, condition.left, [ir.If(node.at, condition.right, node.then)]))
        return
    with cx.in_one_piece(elifs > _MOST_NESTED):
        test = conditions.test(cx, condition)
    if isinstance(test, lua.Literal):
        if taken := cx.nested(node.then if test.value else node.otherwise):
            cx.emit(lua.Do(taken))
        return
    nonzero = cx.frame.nonzero
    cx.frame.nonzero = nonzero | floats.shown_nonzero(cx, condition, node.then)
    then = cx.nested(node.then)
    cx.frame.nonzero = nonzero
    with cx.block() as otherwise:
        if len(node.otherwise) == 1 and type(following := node.otherwise[0]) is ir.If:
            cx.origin = cx.origin_of(following)
            if_(cx, following, elifs + 1)
        else:
            cx.statements(node.otherwise)
    choice = (
        lua.If(build.negate(test), otherwise) if otherwise and not then else lua.If(test, then, otherwise)
    )
    if not elifs:
        elif_chains.read_once(cx, choice)
    cx.emit(choice)


def inlined(cx: Lowering, node: ir.Inlined) -> None:
    if not node.name:
        generator = cx.frame.inlined.pop()
        cx.statements(node.body)
        cx.frame.inlined.append(generator)
        return
    cx.frame.inlined.append((node, cx.origin))
    body = cx.nested(node.body)
    cx.frame.inlined.pop()
    if node.name != "<lambda>" and (len(body) > 1 or any(lua.blocks(each) for each in body)):
        cx.emit(lua.Comment(f"{node.name}, inlined"))
    cx.out += body


def return_(cx: Lowering, node: ir.Return) -> None:
    value, function = node.value, cx.frame.function
    while type(value) is ir.Block:
        cx.statements(value.body)
        value = value.value
    if value is None or (type(value) is ir.Const and value.value is None):
        jumps.jump(cx, node, [])
    elif type(value) is ir.Conditional:
        if_(
            cx,
            ir.If(
                node.at, value.test, [ir.Return(node.at, value.then)], [ir.Return(node.at, value.otherwise)]
            ),
        )
    elif function in cx.facts.returning_several and function:
        if type(value) is ir.Display:
            jumps.jump(cx, node, cx.arguments(value.items))
        else:
            count = len(function.result.without_none().args)
            value.type = current_type(cx, value) if function.result.nullable else value.type
            results = containers.pieces(cx, ir.Spread(node.at, value.type, value, count))
            if len(results) == 1:
                held: list[lua.Expr] = [cx.temporary("part") for _ in range(count)]
                cx.emit(lua.Assign(held, results))
                results = list(held)
            jumps.jump(cx, node, results)
    else:
        jumps.jump(cx, node, [_keeps_frame(cx.value(value))])


def _keeps_frame(value: lua.Expr) -> lua.Expr:
    """Lua makes `return f()` a tail call, which would drop this function from a traceback."""
    if isinstance(value, lua.Call) and not (
        isinstance(value.callee, lua.Var)
        and value.callee.name.endswith(("setmetatable", "generator"))
        and value.callee.fixed
    ):
        return lua.Parens(value)
    return value


def raise_(cx: Lowering, node: ir.Raise) -> None:
    exception = cx.value(node.exception)
    match node.exception:
        case ir.Primitive(helper="exception", args=[ir.Helper(name="SystemExit"), *_]) if (
            cx.frame.function is None and not any(isinstance(each, TryBody) for each in cx.frame.enclosing)
        ):
            cx.emit(lua.CallStmt(cx.call("exit_with", exception)))
            cx.emit(lua.Do([*ending(cx), lua.Return([])]))
        case ir.Primitive(helper="exception") if type(exception) is lua.Call and not node.again:
            cx.emit(lua.CallStmt(cx.call("fail", *exception.args)))
        case ir.Primitive() if has(node.exception, Trait.HALTS) and type(exception) is lua.Call:
            cx.emit(lua.CallStmt(exception))
        case _:
            cx.emit(lua.CallStmt(cx.call("raise", exception, *[build.TRUE] * node.again)))


def declare(cx: Lowering, node: ir.Declare) -> None:
    if node.variable in cx.facts.uses.captured:
        cx.variable(node.variable).temporary = node.fresh
        cx.emit(lua.ScopeStart(cx.variable(node.variable)))


def unbind(cx: Lowering, node: ir.Unbind) -> None:
    mark = cx.external("ABSENT") if node.variable.type.maybe_falsy_in_lua else build.NIL
    cx.set(cx.variable(node.variable), mark)


def import_(cx: Lowering, node: ir.Import) -> None:
    if node.read:
        evaluate(cx, node.read)
