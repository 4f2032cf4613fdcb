"""`yield` and `yield from`."""

from mypy import nodes as mp

from transpile.compiler.frontend.context import Context
from transpile.compiler.frontend.values import checks, coercion
from transpile.compiler.ir import build
from transpile.compiler.ir import nodes as ir
from transpile.compiler.ir.types import Type


def yield_(cx: Context, node: mp.YieldExpr) -> ir.Expr:
    item = cx.expression(node.expr) if node.expr else build.const(cx.at(node), None)
    return ir.Yield(cx.at(node), cx.type_of(node), coercion.out_of(cx, item, cx.scope.yields))


def yield_from(cx: Context, node: mp.YieldFromExpr) -> ir.Expr:
    source = coercion.iterated(cx, cx.expression(node.expr))
    if checks.is_needed(source.type.item, cx.scope.yields):
        source = checks.expect(cx, source, Type("library", (cx.scope.yields,)))
    coercion.items_into(cx, source, cx.scope.yields)
    return ir.YieldFrom(cx.at(node), cx.type_of(node), source)
