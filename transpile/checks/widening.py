"""A value may lie outside the type that mypy gives it. Wherever it may go, the types are widened to hold it.

That happens where a narrowing is out of date, and where a builtin hands on a bool or a member as an int.
"""

from collections import defaultdict
from functools import lru_cache

from transpile.analysis import narrowing
from transpile.analysis.flow import Flow, Place, result_of
from transpile.analysis.reach import Reach
from transpile.analysis.variables import Uses
from transpile.ir import build, types
from transpile.ir import nodes as ir
from transpile.ir.types import Stray, Type
from transpile.ir.walk import rewrite, walk


def widen(program: ir.Program, uses: Uses) -> None:
    nodes = walk(program.body)
    reach = Reach(nodes, uses)
    sources: dict[Stray, list[Place]] = defaultdict(list)
    for node in nodes:
        for stray in node.strays if isinstance(node, ir.Expr) else ():
            sources[stray] += [node, ("arguments", node)]
    for read, actual in narrowing.outdated(program.body, nodes, uses, reach):
        for member in read.type.members:
            sources[Stray(member, actual)].append(read)
    if not sources:
        return
    flow = Flow(program.body, reach.callees)
    reached = {stray: flow.reached(starts, _Passage(stray)) for stray, starts in sources.items()}
    changed = {place for stray, places in reached.items() for place in places if _widen(place, stray)}
    for node in nodes:
        for stray in reached if type(node) is ir.Function else ():
            if isinstance(node, ir.Function) and result_of(node) in reached[stray]:
                node.result = _widened(node.result, stray)
    for cls in program.classes:
        if any(name in places for places in reached.values() for name in cls.compared):
            cls.compared = {}
    for statement in program.body:
        rewrite(statement, lambda node: _mended(node, changed))


class _Passage:
    def __init__(self, stray: Stray) -> None:
        self.stray = stray

    def __call__(self, place: Place) -> bool:
        if not isinstance(place, ir.Expr | ir.Variable):
            return True
        if isinstance(place, ir.Expr) and place.is_spent and _ends_as_a_number(self.stray):
            return False
        return _may_hide(place.type) or _widened(place.type, self.stray) != place.type


def _ends_as_a_number(stray: Stray) -> bool:
    """Arithmetic on it gives a number, or raises."""
    return stray.actual.kind == "none" or types.plain(stray.actual) == types.plain(stray.declared)


@lru_cache(maxsize=1024)
def _may_hide(type_: Type) -> bool:
    if type_.kind == "opaque" or (type_.kind == "function" and not type_.args):
        return True
    return type_.kind != "instance" and any(map(_may_hide, type_.args))


@lru_cache(maxsize=4096)
def _widened(type_: Type, stray: Stray) -> Type:
    inner = [
        each._replace(args=tuple(_widened(arg, stray) for arg in each.args))
        if each.kind != "instance"
        else each
        for each in type_.members
    ]
    is_meant = any(each.kind != "opaque" and types.holds(each, stray.declared) for each in type_.members)
    if is_meant and not types.holds(type_, stray.actual):
        inner.append(stray.actual)
    return inner[0] if len(inner) == 1 else types.union(inner)


def _widen(place: Place, stray: Stray) -> bool:
    if not isinstance(place, ir.Expr | ir.Variable) or isinstance(place, ir.Const | ir.Helper | ir.Function):
        return False
    if isinstance(place, ir.Expr) and place.is_spent and stray.actual.kind == "none" and place.type.is_number:
        return False  # Lua's own arithmetic raises TypeError
    before = place.type
    place.type = _widened(before, stray)
    if isinstance(place, ir.Display):
        place.type = place.type.members[0]
    return place.type != before


def _mended(node: ir.Expr, changed: set[Place]) -> ir.Expr:
    """Takes back what the front end chose by the narrower type."""
    match node:
        case (
            ir.Conditional(test=ir.Primitive(helper="plain") as number)
            | ir.Attribute(owner=ir.Primitive(helper="plain") as number, name="value")
        ) if number.is_spent:
            return number
        case ir.Primitive(helper="min" | "max") if not changed.isdisjoint(node.args):
            node.helper += "imum"
            node.args[:0] = [build.const(node.at, None), build.helper(node.at, "ABSENT")]
        case ir.Primitive(helper="format_simple") if node.args[0] in changed:
            node.helper = "format"
        case ir.Concat():
            node.parts = [_plain(each) if each in changed else each for each in node.parts]
        case ir.Primitive() if node.helper.startswith("str_"):
            node.args = [_plain(each) if each in changed else each for each in node.args]
    return _plain(node) if node.is_spent and node in changed else node


def _plain(value: ir.Expr) -> ir.Expr:
    plain = types.union(types.plain(each) for each in value.type.members)
    if plain == value.type:
        return value
    made = build.primitive(value.at, plain, "plain", value, pure=True)
    made.is_spent = value.is_spent
    return made
