"""A call of a builtin, as its row describes it. Where the row is silent, it may do anything."""

from transpile.compiler.analysis.ranges import expressions, flows
from transpile.compiler.analysis.ranges.heap import Value, number
from transpile.compiler.analysis.ranges.reader import Reader
from transpile.compiler.builtins import Trait, effects, has, row_of
from transpile.compiler.ir import nodes as ir
from transpile.compiler.ir.bounds import ANY_FLOAT
from transpile.compiler.ir.types import INT, NONE


def primitive(cx: Reader, node: ir.Primitive) -> Value:
    flow = row_of(node).flow
    match node.args:
        case [owner, ir.Global(path=path)] if flow in flows.ON_FIELDS:
            holder = cx.value(owner)
            cx.state.publish()
            cell = cx.fields.cell(owner.type, path.removeprefix("field "))
            return cx.heap.read(cell) if flow == "field" else holder
    values = [cx.value(each) for each in node.args]
    if flow in ("least", "greatest") and node.type == INT:
        values = [flows.apply(expressions.without_floats, each) if each.number else each for each in values]
    if not (has(node, Trait.NEVER_RAISES) and effects.cannot_raise(node)):
        expressions.may_act(cx, node)
    is_spread = any(type(each) is ir.Spread for each in node.args)
    if not is_spread and (found := _described(cx, node, values)):
        if flow == "magnitude" and node.args[0].type == INT and found.number and values[0].number:
            found.number.operation = ("abs", values[0].number)
        return found
    is_scalar = node.type.only("none", "bool", "int", "float", "str", "bytes")
    if has(node, Trait.LOOKS) or (node.pure and is_scalar):
        return number(ANY_FLOAT) if node.type.kind == "float" and has(node, Trait.REAL) else cx.heap.unknown
    cx.state.forget()
    return expressions.unknown(cx, *values)


def _described(cx: Reader, node: ir.Primitive, values: list[Value]) -> Value | None:
    row = row_of(node)
    if row.bounds:
        return number(row.bounds)
    if row.flow in flows.ON_VALUES:
        return flows.ON_VALUES[row.flow](cx.heap, *values)
    given = [value for each, value in zip(node.args, values, strict=True) if each.type.kind != "none"]
    if row.flow in flows.ON_NUMBERS and given and all(e.type.is_number or e.type == NONE for e in node.args):
        return flows.ON_NUMBERS[row.flow](cx.heap, *given)
    return flows.ON_CALLS[row.flow](cx, node, values) if row.flow in flows.ON_CALLS else None
