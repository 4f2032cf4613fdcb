"""`yield` and `yield from`. A generator is a coroutine."""

from transpile.ir import nodes as ir
from transpile.lower import calls, expressions, loops
from transpile.lower.context import Guard, Lowering
from transpile.lua import nodes as lua


def yield_(cx: Lowering, node: ir.Yield, wanted: bool) -> lua.Call:
    item = expressions.boxed(cx, node.value.type, expressions.value(cx, node.value))
    return cx.call("suspend" if wanted or cx.facts.throws_into_generators else "yield", item)


def yield_from(cx: Lowering, node: ir.YieldFrom) -> lua.Expr:
    source = node.source
    # An `except` around the call could tell: a StopIteration turns into RuntimeError as it leaves a generator.
    catches = any(isinstance(each, Guard) and each.catches for each in cx.frame.enclosing)
    if (
        isinstance(source, ir.Call | ir.MethodCall)
        and cx.facts.calls_one_of(source, cx.facts.bare_generators)
        and not catches
    ):
        return calls.plain(cx, source)
    return cx.call(
        "delegate_throws" if cx.facts.throws_into_generators else "delegate", loops.iterator(cx, source)
    )
