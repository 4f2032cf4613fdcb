"""Containers that have only one name."""

from collections import Counter

from transpile.compiler.analysis.cache import all_nodes, cached, uses_of
from transpile.compiler.builtins import Trait, has
from transpile.compiler.ir import nodes as ir


@cached
def lone_containers(program: ir.Program) -> set[ir.Variable]:
    """Variables that hold a new container, and never give it a second name while their function runs."""
    uses = uses_of(program)
    made: Counter[ir.Variable] = Counter()
    looked_at: list[ir.Expr | None] = []
    for node in all_nodes(program):
        match node:
            case ir.Assign(targets=[ir.Name() as name], values=[value]):
                made[name.variable] += is_new(value)
            case ir.Primitive(args=[first, *_]) if has(node, Trait.BORROWS):
                looked_at.append(first)
            case ir.For(source=ir.Primitive(args=[viewed]) as view) if has(view, Trait.VIEW):
                looked_at.append(viewed)
            case ir.Compare(op="in", right=value) | ir.For(source=value) | ir.Index(owner=value):
                looked_at.append(value)
            case ir.Return(value=result) | ir.Block(value=result):
                is_last = type(node) is ir.Return or _is_made_in(node)
                looked_at.append(result if is_last else None)
    counted = Counter(each.variable for each in looked_at if type(each) is ir.Name)
    return {
        each
        for each, count in made.items()
        if (count, counted[each]) == (uses.writes[each], uses.reads[each]) and each not in uses.captured
    }


def is_new(value: ir.Expr) -> bool:
    return type(value) is ir.Display or has(value, Trait.FRESH) or _is_made_in(value)


def _is_made_in(block: ir.Node) -> bool:
    """Whether it is a comprehension or a display, which builds a container and then hands it on."""
    if type(block) is not ir.Block or type(block.value) is not ir.Name or not block.value.variable.temporary:
        return False
    starts = (each for each in block.body if type(each) is ir.Assign and type(each.targets[0]) is ir.Name)
    values = (e.values[0] for e in starts if getattr(e.targets[0], "variable", None) is block.value.variable)
    return any(map(is_new, values))
