"""mypy keeps a field, an item or a shared variable narrowed across code that may change it."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field

from transpile.compiler.analysis.cache import nodes_of, uses_of
from transpile.compiler.analysis.reachability import Reachability
from transpile.compiler.analysis.stores import ANYTHING, Sites, Stores, item_key
from transpile.compiler.analysis.variables import Uses
from transpile.compiler.ir import nodes as ir
from transpile.compiler.ir import types
from transpile.compiler.ir.types import Type
from transpile.compiler.ir.walk import children, walk

Path = tuple[Hashable, ...]  # a variable, then the fields and items that lead from it
_OUTSIDE = -1  # narrowed at no known time: in the function around this one, or on another path


@dataclass
class _Read:
    node: ir.Expr
    path: Path
    declared: Type
    start: int  # in the order of evaluation: where it was narrowed, at the earliest
    end: int
    skipped: list[range] = field(default_factory=list)  # the branches that it is not in


def invalidated(program: ir.Program) -> Iterator[tuple[ir.Expr, Type]]:
    """Each read whose narrowing may be out of date, and a type that it may then have."""
    uses, reach = uses_of(program), Reachability(program)
    candidates = nodes_of(program, ir.Attribute, ir.Index, ir.MethodCall, ir.Name)
    narrowed = {each for each in candidates if _may_be_narrowed(each) and _narrowed_from(each, uses, reach)}
    if not narrowed:
        return
    stores = Stores(program, reach)
    for function in (None, *nodes_of(program, ir.Function)):
        body = (function or program).body
        if not narrowed.isdisjoint(walk(body, into_functions=False)):
            order = _Order(function, body, uses, reach)
            for read in order.reads:
                yield from ((read.node, each) for each in dict.fromkeys(_since_stored(read, order, stores)))


def _since_stored(read: _Read, order: "_Order", stores: Stores) -> Iterator[Type]:
    if read.start == _OUTSIDE and type(read.node) is ir.Name:  # it may still hold an argument
        yield from (each for each in read.declared.members if not types.holds(read.node.type, each))
        return
    for place, step in enumerate(read.path, 1):
        for member, sites in stores.into(_kind(step), read.declared, by_type=place == len(read.path)):
            is_surprise = types.holds(read.declared, member) and not types.holds(read.node.type, member)
            if is_surprise and (read.start == _OUTSIDE or order.may_run_before(read, sites)):
                yield member


def _kind(step: Hashable) -> Hashable:
    """What a store has to name in order to change this step of a path."""
    return step[0] if type(step) is tuple else step


def _declared(node: ir.Node, uses: Uses, reach: Reachability) -> Type | None:
    """The type before narrowing, for the kinds of read that other code may change."""
    if type(node) is ir.Name:
        is_shared = node.variable in uses.captured and not uses.is_constant(node.variable)
        return node.variable.type if is_shared or node.variable in reach.interrupted else None
    if type(node) is ir.Index and type(node.index) is ir.Const and node.owner.type.kind == "tuple":
        place, items = node.index.value, node.owner.type.args
        return items[place] if isinstance(place, int) and -len(items) <= place < len(items) else None
    if type(node) is ir.MethodCall and node.name.startswith("get "):
        return next((each.result for each in reach.callees.of(node)), None)
    return node.declared if type(node) is ir.Attribute or type(node) is ir.Index else None


def _may_be_narrowed(node: ir.Node) -> bool:
    """A quick first look."""
    if type(node) is ir.Name:
        return node.type != node.variable.type
    if type(node) is ir.Attribute:
        return node.declared is not None and node.type != node.declared
    return type(node) is ir.Index or (type(node) is ir.MethodCall and node.name.startswith("get "))


def _narrowed_from(node: ir.Node, uses: Uses, reach: Reachability) -> Type | None:
    declared = _declared(node, uses, reach)
    if declared is None or not isinstance(node, ir.Expr) or declared == node.type:
        return None
    return None if all(types.holds(node.type, each) for each in declared.members) else declared


def _path(node: ir.Node) -> Path:
    match node:
        case ir.Name():
            return (node.variable,)
        case ir.Attribute() if before := _path(node.owner):
            return (*before, node.name)
        case ir.MethodCall() if node.name.startswith("get ") and (before := _path(node.owner)):
            return (*before, (ANYTHING, node.name))
        case ir.Index() if before := _path(node.owner):
            index = node.index.value if type(node.index) is ir.Const else _path(node.index)
            return (
                *before,
                (ANYTHING if node.owner.type.kind == "instance" else item_key(node.owner.type), index),
            )
    return ()


class _Order:
    """A body's nodes as they are evaluated, and the stretch over which each narrowed read has to hold."""

    def __init__(
        self, function: ir.Function | None, body: list[ir.Stmt], uses: Uses, reach: Reachability
    ) -> None:
        self._is_deferred = function is not None and function.name in ("<genexpr>", "<lambda>")
        self._parameters = {each.variable for each in function.parameters} if function else set()
        self._uses, self._reach = uses, reach
        self.nodes: list[ir.Node] = []
        self.reads: list[_Read] = []
        self._starts: dict[Path, int] = {}
        self._replaced: dict[Path, int | None] = {}  # the starts before the branch that is being visited
        self._scans: dict[tuple[int, Sites], tuple[int, list[int]]] = {}  # how far, and what was found
        for statement in body:
            self._visit(statement)

    def may_run_before(self, read: _Read, sites: Sites) -> bool:
        """Whether one of the stores may run between the narrowing and the read."""
        scanned, found = self._scans.get((read.start, sites), (read.start, []))
        for place in range(scanned, read.end):
            node = self.nodes[place]
            is_direct = node in sites.nodes or isinstance(node, ir.Yield | ir.YieldFrom)
            if is_direct or self._reach.functions([node]) & sites.functions:
                found.append(place)
        self._scans[read.start, sites] = max(scanned, read.end), found
        return any(place < read.end and not any(place in each for each in read.skipped) for place in found)

    def _start(self, paths: Iterable[Path], place: int) -> None:
        for path in paths:
            self._replaced.setdefault(path, self._starts.get(path))
            self._starts[path] = place

    def _visit(self, node: ir.Node) -> None:
        if isinstance(node, ir.Function | ir.Const):
            return
        began, known = len(self.nodes), len(self.reads)
        if type(node) is ir.Assign:
            for part in (*node.values, *(each for target in node.targets for each in children(target))):
                self._visit(part)
        elif isinstance(node, ir.If | ir.While | ir.For | ir.Conditional | ir.Logical):
            first, *rest = children(node)
            self._visit(first)
            split = (
                len(node.then) if type(node) is ir.If else 1 if type(node) is ir.Conditional else len(rest)
            )
            self._either(rest[:split], rest[split:])
        elif isinstance(node, ir.Try | ir.Finally | ir.Labelled):
            self._maybe(children(node))
        else:
            for part in children(node):
                self._visit(part)
        if type(node) is ir.Finally:  # mypy overlooks an exception that is swallowed, and a `break`
            stores = (
                each for part in walk([node], False) if type(part) is ir.Assign for each in part.targets
            )
            self._start(map(_path, filter(self._is_tracked, stores)), _OUTSIDE)
        self.nodes.append(node)
        self._note(node)
        for read in self.reads[known:] if isinstance(node, ir.While | ir.For) else ():
            if read.start <= began:  # all of the loop may have run since
                read.end, read.skipped = (
                    len(self.nodes),
                    [each for each in read.skipped if each.stop <= began],
                )

    def _either(self, then: list[ir.Node], otherwise: list[ir.Node]) -> None:
        began = len(self.nodes)
        self._maybe(then)
        skipped, known = range(began, len(self.nodes)), len(self.reads)
        self._maybe(otherwise)
        for read in self.reads[known:]:
            read.skipped.append(skipped)

    def _maybe(self, nodes: list[ir.Node]) -> None:
        """What may be skipped renews no narrowing for the code after it."""
        around, self._replaced = self._replaced, {}
        for node in nodes:
            self._visit(node)
        for path, before in self._replaced.items():
            around.setdefault(path, before)
            if before is not None:
                self._starts[path] = min(before, self._starts[path])
        self._replaced = around

    def _note(self, node: ir.Node) -> None:
        if type(node) is ir.Assign:
            self._start(map(_path, filter(self._is_tracked, node.targets)), len(self.nodes))
        elif isinstance(node, ir.Expr) and self._is_tracked(node) and (path := _path(node)):
            if (declared := _narrowed_from(node, self._uses, self._reach)) is None:
                self._start([path], len(self.nodes))
            elif path in self._starts:
                self.reads.append(_Read(node, path, declared, self._starts[path], len(self.nodes) - 1))
            elif declared.kind == "union" and self._may_be_late(
                node
            ):  # otherwise type arguments were filled in
                self.reads.append(_Read(node, path, declared, _OUTSIDE, 0))

    def _may_be_late(self, read: ir.Expr) -> bool:
        """mypy checks an inner function where it stands, before a later assignment widens a variable."""
        return self._is_deferred or (type(read) is ir.Name and read.variable not in self._parameters)

    def _is_tracked(self, node: ir.Node) -> bool:
        if type(node) is ir.Attribute or type(node) is ir.Index:
            return True
        return _declared(node, self._uses, self._reach) is not None
