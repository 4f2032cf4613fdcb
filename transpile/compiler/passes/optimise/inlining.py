"""Puts the bodies of small functions and properties where they are called.

This is for a body that is one expression and cannot raise, so that it needs no line of its own.
"""

from collections import Counter
from functools import cache

from transpile.compiler.analysis.cache import callees_of, nodes_of, unchanged, uses_of
from transpile.compiler.analysis.variables import Uses, is_stable
from transpile.compiler.builtins import effects
from transpile.compiler.ir import build, types
from transpile.compiler.ir import nodes as ir
from transpile.compiler.ir.walk import children, clone, rewrite, rewrite_all, walk
from transpile.compiler.passes.optimise.templates import outside_name
from transpile.compiler.passes.semantics.constant_folding import fold_within_limits

_LARGEST = 24


def _as_expression(body: list[ir.Stmt]) -> ir.Expr | None:
    stores = [
        each for each in body if type(each) is ir.Assign and [type(t) for t in each.targets] == [ir.Attribute]
    ]
    if body and len(stores) == len(body):
        return ir.Block(body[0].at, types.NONE, body, build.const(body[0].at, None))
    return _as_value(body)


def _as_value(body: list[ir.Stmt]) -> ir.Expr | None:
    match body:
        case [ir.Return(value=ir.Expr() as value), *_]:
            return value
        case [ir.If() as choice, *rest]:
            then, otherwise = _as_value(choice.then), _as_value(choice.otherwise + rest)
            # Lua's `test and a or b` needs a result that is never false or nil.
            if then and otherwise and not then.type.maybe_falsy_in_lua:
                return ir.Conditional(
                    choice.at, types.union((then.type, otherwise.type)), choice.test, then, otherwise
                )
    return None


def run(program: ir.Program) -> ir.Program:
    if not nodes_of(program, ir.Call, ir.MethodCall):
        return unchanged(program)
    uses = uses_of(program)
    callees = callees_of(program)

    @cache
    def template(function: ir.Function) -> ir.Expr | None:
        if function.is_generator or function.rest or len(function.body) > 4:
            return None
        if any(each.default for each in function.parameters):
            return None
        value = _as_expression(function.body)
        nodes = list(walk([value])) if value else []
        own = {each.variable for each in function.parameters}
        for node in nodes:
            if type(node) in (ir.Function, ir.Display) or (
                type(node) is ir.Block and node.body is not function.body
            ):
                return None
            if type(node) is ir.Name and node.variable not in own and not node.variable.module:
                return None
        parts = (
            [each for store in function.body for each in children(store)]
            if type(value) is ir.Block
            else [value]
        )
        is_safe = all(isinstance(each, ir.Expr) and effects.cannot_raise(each) for each in parts)
        return value if is_safe and len(nodes) <= _LARGEST and function.name != "__init__" else None

    def change(node: ir.Expr) -> ir.Expr:
        reached = callees.of(node) if type(node) is ir.Call or type(node) is ir.MethodCall else []
        if (
            len(reached) == 1
            and isinstance(node, ir.Call | ir.MethodCall)
            and (value := template(reached[0]))
        ):
            if isinstance(node, ir.Call) and not effects.cannot_raise(node.callee):
                return node
            args = [node.owner, *node.args] if isinstance(node, ir.MethodCall) else node.args
            if len(args) == len(reached[0].parameters) and not any(type(each) is ir.Spread for each in args):
                parameters = (each.variable for each in reached[0].parameters)
                return _substitute(node, value, dict(zip(parameters, args, strict=True)), uses)
        return fold_within_limits(node) if type(node) in (ir.Binary, ir.Unary) else node

    rewrite_all(program.body, change)
    return program


def _substitute(call: ir.Expr, template: ir.Expr, args: dict[ir.Variable, ir.Expr], uses: Uses) -> ir.Expr:
    reads = Counter(node.variable for node in walk([template]) if type(node) is ir.Name)
    before: list[ir.Stmt] = []
    harmless = all(effects.cannot_raise(each) and not _makes_something(each) for each in args.values())
    for parameter, value in args.items():
        # A store may change what a later read of the argument would give.
        is_read_late = reads[parameter] > 1 or (type(template) is ir.Block and len(template.body) > 1)
        if is_stable(value, list(args.values()), uses):
            continue
        if not harmless or (is_read_late and type(value) is not ir.Name):
            args[parameter] = build.hold(value, before, outside_name(parameter))

    def change(node: ir.Expr) -> ir.Expr:
        if type(node) is not ir.Name or node.variable not in args:
            node.at = call.at
            return fold_within_limits(node)
        value = clone(args[node.variable])
        if node.type != node.variable.type and type(value) is not ir.Const:
            value.type = node.type
        return value

    result = ir.Block(call.at, call.type, before, clone(template))
    holder = ir.Evaluate(call.at, result.value)
    rewrite(holder, change)
    result.value = holder.value
    for statement in holder.value.body if type(holder.value) is ir.Block else ():
        statement.at = call.at
    return result if before or result.value.type.kind == "opaque" else result.value


def _makes_something(value: ir.Expr) -> bool:
    return any(type(node) in (ir.Function, ir.Display, ir.Block) for node in walk([value]))
