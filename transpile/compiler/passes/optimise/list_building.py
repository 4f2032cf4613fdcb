"""Cheap appends to a list that no other code has seen yet.

A finished list checks each store that misses, and an append always misses. While a new list is only appended
to and read, it needs no such check; and if it is not read either, its length can stay in a variable.
"""

from collections import defaultdict
from dataclasses import dataclass, field
from itertools import takewhile

from transpile.compiler.analysis.cache import all_nodes, uses_of
from transpile.compiler.analysis.variables import Uses, assigned
from transpile.compiler.ir import build, types
from transpile.compiler.ir import nodes as ir
from transpile.compiler.ir.walk import HAS_BLOCKS, blocks, clone, targets, walk
from transpile.compiler.passes.semantics.constant_folding import fold


@dataclass
class _Step:
    """What one statement does with a list."""

    statement: ir.Node
    mentions: int = 0
    item_reads: int = 0
    appends: list[ir.Primitive] = field(default_factory=list)
    lengths: list[ir.Primitive] = field(default_factory=list)

    def keeps_it_private(self) -> bool:
        return self.mentions == self.item_reads + len(self.appends) + len(self.lengths)


@dataclass
class _NewList:
    start: ir.Assign
    variable: ir.Variable
    items: list[ir.Expr]
    steps: list[_Step] = field(default_factory=list)


class _Insertions:
    """Statements to put before and after those of a block."""

    def __init__(self) -> None:
        self.before: dict[ir.Node, list[ir.Stmt]] = defaultdict(list)
        self.after: dict[ir.Node, list[ir.Stmt]] = defaultdict(list)


def run(program: ir.Program) -> ir.Program:
    uses = uses_of(program)
    for node in [each for each in all_nodes(program) if type(each) in HAS_BLOCKS]:
        for body in blocks(node):
            if found := _new_lists(body, [node.value] if type(node) is ir.Block else [], uses):
                extra = _Insertions()
                for each in found:
                    _grow(each, uses, extra)
                body[:] = [new for old in body for new in (*extra.before[old], old, *extra.after[old])]
    return program


def _new_lists(body: list[ir.Stmt], result: list[ir.Expr], uses: Uses) -> list[_NewList]:
    """The lists that the block makes, and that nothing outside the block reads."""
    lists: dict[ir.Variable, _NewList] = {}
    for statement in (*body, *result):
        if lists:
            _note_uses(statement, lists)
        match statement:
            case ir.Assign(targets=[ir.Name(variable=variable)], values=[ir.Display() as display]):
                is_local = variable not in uses.captured and not variable.module
                if display.type.kind == "list" and is_local and uses.is_constant(variable):
                    lists[variable] = _NewList(statement, variable, display.items)
    return [e for e in lists.values() if sum(step.mentions for step in e.steps) == uses.reads[e.variable]]


def _note_uses(statement: ir.Node, lists: dict[ir.Variable, _NewList]) -> None:
    def step(value: ir.Name) -> _Step:
        steps = lists[value.variable].steps
        if not steps or steps[-1].statement is not statement:
            steps.append(_Step(statement))
        return steps[-1]

    nodes = walk([statement])
    stored = targets(nodes)
    for node in nodes:
        if type(node) is ir.Name:
            if node.variable in lists:
                step(node).mentions += 1
            continue
        match node:
            case (
                ir.Primitive(args=[ir.Name() as name, *_])
                | ir.Index(owner=ir.Name() as name)
                | ir.For(source=ir.Name() as name)
            ):
                # Under a wider type it goes to general helpers, which need a finished list.
                if name.variable not in lists or name.type.kind != "list" or node in stored:
                    continue
                if not isinstance(node, ir.Primitive):
                    step(name).item_reads += 1
                elif node.helper in ("list_append", "len"):
                    (step(name).lengths if node.helper == "len" else step(name).appends).append(node)


def _grow(made: _NewList, uses: Uses, extra: _Insertions) -> None:
    steps = list(takewhile(lambda e: e.keeps_it_private() and isinstance(e.statement, ir.Stmt), made.steps))
    while steps and not steps[-1].appends:
        steps.pop()
    if not steps:
        return
    start, variable, at = made.start, made.variable, made.start.at
    size = build.temporary("count" if variable.temporary else f"{variable.name}_count", types.INT)
    state = [variable] if any(each.item_reads for each in steps) else [variable, size]
    helper = "grow bare" if size in state else "grow start"
    start.values[0] = ir.Primitive(at, start.values[0].type, helper, made.items, pure=True)
    is_one_append = not made.items and [each.mentions for each in steps] == [1]
    if is_one_append and _fill_by_index(steps[0], size.name, uses, extra):
        return
    for step in steps:
        for node in step.appends:
            _become(node, "grow append", [*(build.name(at, each) for each in state), node.args[1]])
        for node in step.lengths if size in state else ():
            _become(node, "grow length", [build.name(at, size)])
    if len(steps) < len(made.steps):
        finish = build.primitive(at, types.NONE, "grow finish", *(build.name(at, each) for each in state))
        extra.after[steps[-1].statement].append(build.evaluate(finish))
    if size in state:
        start.targets.append(build.name(at, size))
        start.values.append(build.const(at, len(made.items)))


def _become(node: ir.Primitive, helper: str, args: list[ir.Expr]) -> None:
    node.helper, node.args, node.pure, node.python = helper, args, False, ""


def _fill_by_index(step: _Step, hint: str, uses: Uses, extra: _Insertions) -> bool:
    """Where each round of `for i in range(n)` appends once, `i` is the place and `n` the length."""
    match loop := step.statement:
        case ir.For(
            source=ir.Primitive(helper="range", args=[count]) as source,
            targets=[counter],
            body=[ir.Evaluate(value=ir.Primitive(args=[items, item]) as append)],
        ) if append in step.appends and type(count) is not ir.Spread:
            if counter in uses.volatile or counter in assigned([item]):
                return False
            at = loop.at
            if not uses.reads[counter] and counter.name == "_":
                counter = loop.targets[0] = build.temporary("i", types.INT)
            source.args[0] = build.hold(count, extra.before[loop], hint)
            loop.body[0] = build.assign(ir.Index(at, item.type, items, build.name(at, counter)), item)
            length = build.primitive(
                at, types.INT, "max", clone(source.args[0]), build.const(at, 0), pure=True
            )
            extra.after[loop].append(
                build.evaluate(build.primitive(at, types.NONE, "grow finish", items, fold(length)))
            )
            return True
    return False
