"""Whether the rounds of a loop have the same effect in every order.

They do if all that a round changes is its own, or is updated in one way that commutes, such as `+=` on an
int, and if nothing else in the loop reads what is being updated.
"""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from itertools import product

from transpile.compiler.analysis.purity import Purity
from transpile.compiler.analysis.reachability import Reachability
from transpile.compiler.analysis.variables import Uses, find_uses
from transpile.compiler.builtins import Trait, effects, has
from transpile.compiler.ir import nodes as ir
from transpile.compiler.ir.types import ANY, Type, compares_natively
from transpile.compiler.ir.walk import bound_by, children, walk

_COMMUTATIVE = {"+": "+", "-": "+", "*": "*", "|": "|", "&": "&", "^": "^"}
_GET = "builtins.dict.get"
_OWN = "by the round that it belongs to"
# What is updated: a variable, every field of one name, or every container of one type.
Place = ir.Variable | str | Type


@dataclass
class Facts:
    uses: Uses
    purity: Purity
    reach: Reachability
    lone: set[ir.Variable]  # each holds a new container, which has no other name


@dataclass
class Frame:
    """The loop's body, or a function that it calls."""

    private: set[ir.Variable]  # nothing outside the round reads them
    assigned: set[ir.Variable]  # so far in this round
    item: list[ir.Variable]  # together they differ in every round; empty if items may repeat
    is_call: bool = False
    labels: set[ir.Label] = field(default_factory=set)
    depth: int = 0  # of the loops inside it


class Commutation:
    def __init__(self, facts: Facts, loop: ir.For, is_distinct: bool) -> None:
        self._facts, self._loop = facts, loop
        self.filled: list[ir.Expr] = []  # the lists and dicts whose order comes to depend on the loop's
        self._updates: dict[Place, set[Hashable]] = defaultdict(set)
        self._accounted: set[ir.Node] = set()
        self._own_reads: dict[Place, list[ir.Expr]] = defaultdict(list)  # of what belongs to the round
        self._exits: set[Hashable] = set()
        self._valued: list[ir.Node] = []
        self._items: dict[ir.Function, list[ir.Variable]] = {}
        self._calling: list[ir.Function] = []
        uses, inner = facts.uses, find_uses([loop])
        private = {e for e in inner.writes if inner.reads[e] == uses.reads[e] and e not in uses.captured}
        self._is_contained = private.issuperset(uses.outlives_loop.intersection(loop.targets))
        private |= set(inner.writes) - uses.outlives_loop & {v for each in inner.loops for v in each.targets}
        is_fixed = is_distinct and all(inner.is_constant(each) for each in loop.targets)
        self._frame = Frame(private, set(loop.targets), list(loop.targets) if is_fixed else [])

    def holds(self) -> bool:
        if not self._is_contained or not self._all(self._loop.body):
            return False
        if len(self._exits) > 1 or (self._exits and (self._updates or self.filled)):
            return False
        for place, other in product(self._updates, repeat=2):
            is_alike = isinstance(place, Type) and isinstance(other, Type) and _may_be(place, other)
            if (place == other or is_alike) and len(self._updates[place] | self._updates[other]) > 1:
                return False
        for place in (each for each, kinds in self._updates.items() if kinds == {_OWN}):
            self._accounted.update(self._own_reads[place])
        nodes = walk(self._loop.body) if self._updates else []
        # A function that also runs as part of a value may then be given any item.
        self._accounted -= set(self._facts.reach.code(self._valued))
        nodes += self._facts.reach.code(nodes)
        return not any(self._sees_update(each) for each in nodes if each not in self._accounted)

    @property
    def updated(self) -> list[Place]:
        return list(self._updates)

    def _sees_update(self, node: ir.Node) -> bool:
        if type(node) is ir.Name and node.variable in self._updates:
            return True
        if type(node) is ir.Attribute and node.name in self._updates:
            return True
        if not isinstance(node, ir.Expr) or (type(node) is ir.Name and node.variable in self._facts.lone):
            return False
        shared = [each for each in self._updates if not isinstance(each, ir.Variable)]
        if shared and _looks_inside(node):
            return True
        containers = [each for each in shared if isinstance(each, Type)]
        is_new = has(node, Trait.FRESH) or type(node) in (ir.Display, ir.Function, ir.Helper)
        return not is_new and node.type.anywhere(lambda part: any(_may_be(part, each) for each in containers))

    def _all(self, body: list[ir.Stmt]) -> bool:
        frame = self._frame
        before, count = set(frame.assigned), len(body)
        if body and (way_out := self._exit(body[-1])):  # with the flags that are set on the way
            count -= 1
            while count and (flag := _flag(body[count - 1])):
                count, way_out = count - 1, (flag, way_out)
            self._exits.add(way_out)
        result = all(self._statement(each) for each in body[:count])
        frame.assigned = before
        return result

    def _exit(self, node: ir.Stmt) -> Hashable:
        frame = self._frame
        match node:
            case ir.Return(value=ir.Const() | None as value) if not frame.is_call:
                return "return", repr(value and value.value)
            case ir.Break() if not (frame.is_call or frame.depth):
                return "break"
            case ir.Leave() if node.label not in frame.labels:
                return node.label
        return None

    def _pure(self, *values: ir.Expr) -> bool:
        """Also, they may not read what an earlier round left in a variable."""
        nodes = walk(values)
        names = {node.variable for node in nodes if type(node) is ir.Name}
        names -= {each for node in nodes for each in bound_by(node)}
        self._valued += nodes
        for node in nodes:
            if type(node) is ir.Attribute and self._is_item(node.owner):
                self._note_own(node.name, node)
            elif type(node) is ir.Index and node.owner.type.kind == "dict" and self._is_item(node.index):
                self._note_own(self._container(node.owner), node.owner)
            elif type(node) is ir.Compare and node.op == "in" and self._is_item(node.left):
                self._note_own(self._container(node.right), node.right)
            elif type(node) is ir.Primitive and node.python == _GET and self._is_item(node.args[1]):
                self._note_own(self._container(node.args[0]), node.args[0])
        return self._facts.purity.is_pure(values) and names & self._frame.private <= self._frame.assigned

    def _note_own(self, place: Place, read: ir.Expr) -> None:
        self._own_reads[place] += _path(read) if not isinstance(place, str) else [read]

    def _is_item(self, value: ir.Expr) -> bool:
        parts = value.items if type(value) is ir.Display and value.type.kind == "tuple" else [value]
        return (
            bool(self._frame.item) and [getattr(each, "variable", None) for each in parts] == self._frame.item
        )

    def _container(self, owner: ir.Expr) -> Place:
        if type(owner) is ir.Name and owner.variable in self._facts.lone:
            return owner.variable
        return Type(owner.type.kind, owner.type.args)

    def _update(self, place: Place, kind: Hashable, *mentions: ir.Expr) -> bool:
        is_fresh = place in self._facts.lone and place in self._frame.private & self._frame.assigned
        if not is_fresh:
            self._updates[place].add(kind)
            self._accounted.update(node for each in mentions for node in _path(each))
        return True

    def _statement(self, node: ir.Stmt) -> bool:
        frame = self._frame
        match node:
            case ir.If(
                test=ir.Compare(
                    op="<" | "<=" | ">" | ">=" as op, left=ir.Name() as new, right=ir.Name() as best
                ),
                then=[ir.Assign(targets=[ir.Name() as target], values=[ir.Name() as value])],
                otherwise=[],
            ) if (target.variable, value.variable) == (best.variable, new.variable) and self._is_total(
                best, new
            ):
                return self._pure(new) and self._update(
                    best.variable, "max" if ">" in op else "min", best, target
                )
            case ir.If():
                return self._pure(node.test) and self._all(node.then) and self._all(node.otherwise)
            case ir.While() | ir.For():
                return self._inner_loop(node)
            case ir.Labelled():
                frame.labels.add(node.label)
                return self._all(node.body)
            case ir.Leave() | ir.Break() | ir.Declare():
                return True
            case ir.Return() if frame.is_call:
                return node.value is None or self._pure(node.value)
            case ir.Raise():  # which item raises first may differ, but not what is raised
                named = {each.variable for each in walk([node]) if type(each) is ir.Name}
                return named.isdisjoint(frame.private) and self._pure(*_operands(node.exception))
            case ir.Evaluate():
                return self._evaluate(node.value)
            case ir.Assign(targets=[ir.Index() | ir.Attribute() as place], values=[value]):
                return self._store(place, value)
            case ir.Assign():
                return self._assign(node)
        return False

    def _is_total(self, best: ir.Name, new: ir.Name) -> bool:
        return best.variable not in self._frame.assigned and best.type.kind == new.type.kind == "int"

    def _inner_loop(self, node: ir.While | ir.For) -> bool:
        frame = self._frame
        if isinstance(node, ir.For):
            stepping = ir.For(node.at, node.source, [], [])
            if not (self._pure(node.source) and self._facts.purity.is_pure([stepping])):
                return False
            frame.assigned |= set(node.targets)
        frame.depth += 1
        is_fine = (
            frame.private.issuperset(node.targets) if isinstance(node, ir.For) else self._pure(node.test)
        )
        is_fine = is_fine and self._all(node.body)
        frame.depth -= 1
        return is_fine

    def _evaluate(self, call: ir.Expr) -> bool:
        match call:
            case ir.Primitive(args=[owner, key, *rest]) if has(call, Trait.REMOVES) and self._is_item(key):
                return self._pure(owner, *rest) and self._update(self._container(owner), _OWN, owner)
            case ir.Primitive(args=[owner, *rest]) if has(call, Trait.COMMUTES):
                self.filled += [owner] * (owner.type.kind == "list")
                return self._pure(owner, *rest) and self._update(self._container(owner), call.helper, owner)
            case ir.Call() | ir.MethodCall() if not self._facts.purity.is_pure([call]):
                args = [call.owner, *call.args] if isinstance(call, ir.MethodCall) else call.args
                reached = self._facts.reach.callees.of(call)
                return bool(reached) and self._pure(*args) and all(self._call(each, args) for each in reached)
        return self._pure(call)

    def _call(self, function: ir.Function, args: list[ir.Expr]) -> bool:
        if function in self._calling or function.is_generator:
            return False
        uses, outer = self._facts.uses, self._frame
        own = {each for each in find_uses(function.body).writes if uses.owner[each][-1:] == (function,)}
        given = zip(function.parameters, args, strict=False)
        items = [each.variable for each, value in given if self._is_item(value) and each.variable not in own]
        if self._items.setdefault(function, items) != items:
            return False
        own = (own | set(bound_by(function))) - uses.captured
        self._frame, self._calling = Frame(own, set(own), items[:1], is_call=True), [*self._calling, function]
        result = self._all(function.body)
        self._frame, self._calling = outer, self._calling[:-1]
        return result

    def _assign(self, node: ir.Assign) -> bool:
        frame, variables = self._frame, bound_by(node)
        if len(variables) == len(node.targets) == 1 and variables[0] not in frame.assigned:
            if found := _accumulation(node.targets[0], node.values[0]):
                kind, current, amount = found
                return self._pure(amount) and self._update(variables[0], kind, node.targets[0], current)
            if (flag := _flag(node)) and variables[0] not in frame.private:
                return self._update(variables[0], flag, node.targets[0])
        is_fine = len(variables) == len(node.targets) and frame.private.issuperset(variables)
        is_fine = is_fine and self._pure(*node.values)
        frame.assigned.update(variables)
        if not self._facts.lone.intersection(getattr(each, "variable", None) for each in node.values):
            # A second name reads no items. Where it does, its type tells.
            paths = (each for value in (*node.targets, *node.values) for each in _path(value))
            self._accounted.update(each for each in paths if each.type.only("list", "dict", "set"))
        return is_fine

    def _store(self, target: ir.Index | ir.Attribute, value: ir.Expr) -> bool:
        owner, is_field = target.owner, isinstance(target, ir.Attribute)
        if not (is_field or owner.type.only("list", "dict")) or not self._pure(*_operands(target)):
            return False
        place = target.name if isinstance(target, ir.Attribute) else self._container(owner)
        found, mention = _accumulation(target, value), target if is_field else owner
        has_default = owner.type.name in ("collections.Counter", "collections.defaultdict")
        if owner.type.kind == "dict" and not (found and type(found[1]) is ir.Index and not has_default):
            self.filled.append(owner)
        is_own = self._is_item(target.index if isinstance(target, ir.Index) else owner)
        if is_own and owner.type.kind != "list" and not (found and has_default):
            return self._pure(value) and self._update(place, _OWN, mention)
        if found:
            kind, current, amount = found
            read = current if is_field else _operands(current)[0]
            return self._pure(amount) and self._update(place, kind, mention, read)
        return type(value) is ir.Const and self._update(place, repr(value.value), mention)


def _operands(node: ir.Node) -> list[ir.Expr]:
    return [each for each in children(node) if isinstance(each, ir.Expr)]


def _path(node: ir.Expr) -> list[ir.Expr]:
    """The expression, and the containers through which it is reached."""
    return [node, *_path(node.owner)] if type(node) is ir.Index else [node]


def _flag(node: ir.Stmt) -> Hashable:
    match node:
        case ir.Assign(targets=[ir.Name(variable=variable)], values=[ir.Const(value=value)]):
            return variable, repr(value)
    return None


def _accumulation(target: ir.Expr, value: ir.Expr) -> tuple[str, ir.Expr, ir.Expr] | None:
    """For `total = total + amount` on ints, and its kin: the kind of update, the read, and the amount."""
    match value:
        case ir.Binary(op=op, left=current, right=amount) if op in _COMMUTATIVE:
            kind = _COMMUTATIVE[op]
        case ir.Primitive(helper="min" | "max" as kind, args=[current, amount]):
            pass
        case _:
            return None
    match target, current:
        case ir.Index(), ir.Primitive(args=[owner, key, ir.Const(value=0)]) as read if read.python == _GET:
            is_same = kind == "+" and _are_same([target.owner, target.index], [owner, key])
        case _:
            is_same = _are_same([target], [current])
    if is_same and value.type == ANY and type(amount) is ir.Const:  # the same step each time, on any type
        return f"{getattr(value, 'op', kind)} {amount.value!r}", current, amount
    return (kind, current, amount) if is_same and value.type.only("int", "bool") else None


def _are_same(first: Sequence[ir.Node], second: Sequence[ir.Node]) -> bool:
    def key(node: ir.Node) -> object:
        label = [getattr(node, each, None) for each in ("variable", "name", "op")]
        is_plain = type(node) in (ir.Name, ir.Attribute, ir.Index, ir.Display, ir.Binary)
        return repr(node.value) if type(node) is ir.Const else (type(node), *label) if is_plain else node

    return [*map(key, walk(first))] == [*map(key, walk(second))]


def _may_be(type_: Type, container: Type) -> bool:
    if type_.kind in ("opaque", "library"):  # a view, or a Sequence, may be of it
        return type_.kind == "opaque" or (bool(type_.args) and type_.name != "builtins.range")
    pairs = zip(type_.args, container.args, strict=False)
    return type_.kind == container.kind and all(
        {*a.members} & {*b.members} or "opaque" in (a.kind, b.kind) or (a.kind == b.kind and a.args)
        for a, b in pairs
    )


def _looks_inside(node: ir.Expr) -> bool:
    """Whether it may read the fields of an instance without naming them, as a dataclass's `==` does."""
    if type(node) is ir.Compare and (node.op == "is" or compares_natively(node.left.type, node.right.type)):
        return False
    if type(node) not in (ir.Compare, ir.Primitive) or has(node, Trait.TESTS_CLASS) or not effects.acts(node):
        return type(node) is ir.Primitive and node.helper == "get_member"
    return any(each.type.anywhere(_has_fields) for each in _operands(node))


def _has_fields(type_: Type) -> bool:
    return type_.kind == "opaque" or (type_.cls is not None and type_.cls.may_have("__eq__"))
