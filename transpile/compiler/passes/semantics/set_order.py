"""A set may be gone through wherever the order of its items cannot show.

A loop over one has to have the same effect in every order. A list or a dict that takes its order from a set
is followed, and may only be used in ways that are blind to that order. An exception that leaves such a loop
half done stops the program, if a handler could see how far the loop had got.
"""

from collections import defaultdict
from typing import cast

from transpile.compiler.analysis.aliases import is_new, lone_containers
from transpile.compiler.analysis.cache import all_nodes, nodes_of, unchanged, uses_of
from transpile.compiler.analysis.commutation import Commutation, Facts, Place
from transpile.compiler.analysis.purity import Purity
from transpile.compiler.analysis.reachability import Reachability
from transpile.compiler.builtins import Trait, effects, has, row_of
from transpile.compiler.ir import build
from transpile.compiler.ir import nodes as ir
from transpile.compiler.ir.types import EXCEPTION, STR, is_totally_ordered
from transpile.compiler.ir.walk import blocks, children, clone, expand_statements, walk
from transpile.compiler.refusals import Reason

_SETS = ("set", "frozenset")


def run(program: ir.Program) -> ir.Program:
    """A reduction is a comprehension whose result has no order. It has only to change nothing."""
    notes = program.notes
    doubtful = [
        each for each in nodes_of(program, ir.For) if getattr(each.source, "helper", "") == "in_order"
    ]
    if not (notes.set_loops or notes.set_reductions or notes.set_copies or doubtful):
        return unchanged(program)
    nodes, uses = all_nodes(program), uses_of(program)
    purity = Purity(program)
    order = _Order(program.body, nodes, Facts(uses, purity, Reachability(program), lone_containers(program)))
    shown = [at for at, evaluated in notes.set_reductions if not purity.is_pure(evaluated)]
    shown += [
        each.source.at for each in notes.set_loops if not order.commutes(each, each.source.type.only("set"))
    ]
    shown += [each.args[0].at for each in notes.set_copies if not order.is_blind(each, is_distinct=True)]
    for at in shown:
        program.refuse(at, Reason.SET_ORDER)
    # A loop over Any stops if that is a set, unless the order cannot show.
    for loop in [each for each in doubtful if order.commutes(each, False)]:
        loop.source = cast(ir.Primitive, loop.source).args[0]
    exposed = _seen_half_done(program, order.updating) if order.updating else set()
    expand_statements(program.body, nodes if exposed else [], lambda e: _guarded(e) if e in exposed else [e])
    return unchanged(program, not (doubtful or exposed))


def _seen_half_done(program: ir.Program, loops: dict[ir.For, list[Place]]) -> set[ir.Stmt]:
    """The loops that may raise inside a `try`, and whose updates would still be there for its handler."""
    uses, reach = uses_of(program), Reachability(program)
    tries = nodes_of(program, ir.Try, ir.Finally)
    inside = set(walk((each for node in tries for each in blocks(node)[0]), into_functions=False))
    called = inside.union(reach.code(inside))

    def outlives_call(place: Place) -> bool:
        return not isinstance(place, ir.Variable) or bool(place.module) or place in uses.captured

    def may_raise(node: ir.Node) -> bool:
        if isinstance(node, ir.Expr):
            return not effects.cannot_raise(node)
        return type(node) is ir.Raise or any(map(may_raise, children(node)))

    return {
        loop
        for loop, places in loops.items()
        if (loop in inside or (loop in called and any(map(outlives_call, places))))
        and any(map(may_raise, loop.body))
    }


def _guarded(loop: ir.Stmt) -> list[ir.Stmt]:
    assert type(loop) is ir.For
    at, caught, before = loop.at, build.temporary("raised", EXCEPTION), list[ir.Stmt]()
    stop = build.primitive(at, EXCEPTION, "set_loop_failed", build.name(at, caught), pure=True)
    handler: list[ir.Stmt] = [ir.Raise(at, stop)]
    if not loop.source.type.only("set"):
        loop.source = build.hold(loop.source, before, "items")
        kind = build.primitive(at, STR, "kind_of", clone(loop.source), pure=True)
        is_set = build.any_of(at, [build.compare("==", clone(kind), build.const(at, e)) for e in _SETS])
        handler = [ir.If(at, is_set, handler), ir.Raise(at, build.name(at, caught), again=True)]
    return [*before, ir.Try(at, [loop], caught, handler, [])]


class _Order:
    def __init__(self, body: list[ir.Stmt], nodes: list[ir.Node], facts: Facts) -> None:
        self._facts, self._body, self._nodes = facts, body, nodes
        self._users: dict[ir.Node, list[ir.Node]] = defaultdict(list)  # one name may stand in several places
        for node in nodes:
            for child in children(node):
                self._users[child].append(node)
        self._parents = {child: users[0] for child, users in self._users.items()}
        self._reads: dict[ir.Variable, list[ir.Name]] = defaultdict(list)
        for read in (each for each in nodes if type(each) is ir.Name):
            self._reads[read.variable].append(read)
        self._assumed: set[tuple[ir.Node | ir.Variable, bool]] = set()  # under way
        self.updating: dict[ir.For, list[Place]] = {}

    def commutes(self, loop: ir.For, is_distinct: bool) -> bool:
        if any(type(each) is ir.Helper and each.name == "refused" for each in walk(loop.body)):
            return True  # there is a message about this loop already
        found = Commutation(self._facts, loop, is_distinct)
        holds = found.holds() and all(
            type(each) is ir.Name and self._is_filled_blind(each.variable, loop) for each in found.filled
        )
        if holds and found.updated:
            self.updating[loop] = found.updated
        return holds

    def _is_filled_blind(self, variable: ir.Variable, loop: ir.For) -> bool:
        """The container has to be the variable's own, or another name could show its order."""
        stores = (
            e
            for name in self._reads[variable]
            for e in self._users[name]
            if type(e) is ir.Assign and e.targets == [name]
        )
        values = [each.values[0] for each in stores]
        is_own = all(map(is_new, values))
        if not is_own or len(values) != self._facts.uses.writes[variable]:
            return False
        return self._is_sorted_after(loop, variable) or self._is_read_blind(variable, False)

    def _is_sorted_after(self, statement: ir.Stmt, variable: ir.Variable) -> bool:
        """Whether the very next statement is `variable.sort()`."""
        parent = self._parents.get(statement)
        around = blocks(parent) if parent else [self._body]
        body = next((each for each in around if statement in each), [])
        match body[body.index(statement) + 1 :] if statement in body else []:
            case [
                ir.Evaluate(
                    value=ir.Primitive(python="builtins.list.sort", args=[ir.Name() as items, *rest])
                ),
                *_,
            ]:
                has_key = any(type(each) is not ir.Const for each in rest)
                return items.variable is variable and not has_key and is_totally_ordered(variable.type.item)
        return False

    def _is_read_blind(self, variable: ir.Variable, is_distinct: bool) -> bool:
        if (variable, is_distinct) in self._assumed:
            return True
        self._assumed.add((variable, is_distinct))
        is_kept = (
            is_distinct and self._facts.uses.is_constant(variable) and self._facts.uses.reads[variable] == 1
        )
        result = all(self.is_blind(each, is_kept) for each in self._reads[variable])
        self._assumed.remove((variable, is_distinct))
        return result

    def is_blind(self, value: ir.Expr, is_distinct: bool) -> bool:
        """Whether what is done with this list, dict or view does not depend on its order."""
        return all(self._is_blind_use(each, value, is_distinct) for each in self._users[value])

    def _is_blind_use(self, parent: ir.Node, value: ir.Expr, is_distinct: bool) -> bool:
        is_dict = value.type.kind == "dict"
        match parent:
            case ir.Block():
                return self.is_blind(parent, is_distinct)
            case ir.Assign() if value in parent.targets:
                return True
            case ir.Assign(targets=[ir.Name(variable=variable)]):
                is_sorted = type(value) is not ir.Name and self._is_sorted_after(parent, variable)
                return is_sorted or self._is_read_blind(variable, is_distinct)
            case ir.For():
                return self.commutes(parent, is_distinct or is_dict)
            case ir.Not() | ir.If() | ir.While():
                return True
            case ir.Compare(op="in") | ir.Index():
                return children(parent)[type(parent) is ir.Compare] is value and (
                    is_dict or type(parent) is ir.Compare
                )
            case ir.Primitive():
                return self._is_blind_operand(parent, value, is_distinct)
            case ir.Return():
                return self._is_blind_result(parent)
        return False

    def _is_blind_operand(self, call: ir.Primitive, value: ir.Expr, is_distinct: bool) -> bool:
        row, index, item = row_of(call), call.args.index(value), value.type.item
        names = [each.name.lstrip("*") for each in row.parameters]
        if has(call, Trait.KEEPS_ORDER):
            return index == 0 and self.is_blind(
                call, is_distinct and value.type.kind == call.type.kind == "list"
            )
        if row.is_method and index == 0:
            return has(call, Trait.COMMUTES) or (value.type.kind == "dict" and names[1:2] == ["key"])
        if not names or names[min(index, len(names) - 1)] not in row.unordered.split():
            return False
        is_alone = all(each is value or type(each) in (ir.Const, ir.Helper) for each in call.args)
        if has(call, Trait.COMPARES):
            return (
                is_alone
                and is_totally_ordered(item)
                and not any(e.type.kind == "function" for e in call.args)
            )
        return not has(call, Trait.FOLDS) or item.only("int", "bool")

    def _is_blind_result(self, statement: ir.Node) -> bool:
        function: ir.Node | None = statement
        while function and type(function) is not ir.Function:
            function = self._parents.get(function)
        callees = self._facts.reach.callees
        if function is None or not any(function in group for group in callees.closed_groups()):
            return False
        if (function, False) in self._assumed:
            return True
        self._assumed.add((function, False))
        calls = (each for each in self._nodes if isinstance(each, ir.Expr) and function in callees.of(each))
        result = all(self.is_blind(each, False) for each in calls)
        self._assumed.remove((function, False))
        return result
