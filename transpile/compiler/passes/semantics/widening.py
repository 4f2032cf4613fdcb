"""A value may lie outside the type that mypy gives it. Wherever it may go, the types are widened to hold it.

That happens where a narrowing is out of date, and where a builtin hands on a bool or a member as an int.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache, partial
from itertools import product

from transpile.compiler.analysis import narrowing
from transpile.compiler.analysis.cache import all_nodes, callees_of, nodes_of, unchanged
from transpile.compiler.analysis.calls import Callees
from transpile.compiler.analysis.value_flow import (
    FlowGraph,
    Location,
    Place,
    arguments_of,
    flow_of,
    result_of,
)
from transpile.compiler.builtins import BUILTINS, Trait, has, row_of
from transpile.compiler.builtins.plain import on_plain
from transpile.compiler.ir import build, types
from transpile.compiler.ir import nodes as ir
from transpile.compiler.ir.types import Mismatch, Type
from transpile.compiler.ir.walk import clone, replace_children, rewrite_all, walk
from transpile.compiler.passes.semantics.strays import Strays


def run(program: ir.Program) -> ir.Program:
    nodes = all_nodes(program)
    sources: dict[Mismatch, list[Location]] = defaultdict(list)
    for node in nodes:
        for mismatch in node.mismatches if isinstance(node, ir.Expr) else ():
            sources[mismatch] += [
                Location(node, False),
                Location(node, True),
                Location(arguments_of(node), True),
            ]
        if type(node) is ir.Block and not node.body and not node.type.nullable and _may_be_none(node):
            for member in node.type.members:
                sources[Mismatch(member, types.NONE)].append(Location(node, False))
    for read, actual in narrowing.invalidated(program):
        for member in read.type.members:
            sources[Mismatch(member, actual)].append(Location(read, False))
    if not sources:
        return unchanged(program)
    flow, reached, strays = flow_of(program), list[tuple[Location, Mismatch]](), Strays(program)
    while sources:
        for whole, starts in list(sources.items()):
            for mismatch in _between_items(*whole):
                sources[mismatch] += [Location(each.place, True) for each in starts]
        for mismatch, starts in sources.items():
            _convert_if_never_shown(mismatch, starts, flow, nodes)
        found = [
            (location, mismatch)
            for mismatch, starts in sources.items()
            for location in flow.reached(_kept(starts, mismatch), partial(_passes, mismatch)) | {*starts}
        ]
        reached += found
        sources = strays.members_read(found)
    strays.guard_builtins()
    results = {result_of(each): each for each in nodes_of(program, ir.Function)}
    changed = {
        location.place
        for location, mismatch in reached
        if _widen(location, mismatch, results.get(location.place))
    }
    places = {location.place for location, _ in reached}
    for cls in program.classes:
        cls.compared = cls.compared if places.isdisjoint(cls.compared) else {}
    _tell_none_from_missing(nodes, changed, callees_of(program))
    rewrite_all(program.body, lambda node: _generalised(node, changed))
    return program


def _may_be_none(cast: ir.Block) -> bool:
    given = cast.value.type
    return given.some("none") or (given.some("opaque") and cast.type.only("instance"))


def _convert_if_never_shown(
    mismatch: Mismatch, starts: list[Location], flow: FlowGraph, nodes: list[ir.Node]
) -> None:
    """A member is kept only if it may be told from its value, which is quicker."""
    stores = {each.place for each in starts if type(each.place) is ir.Block}
    if mismatch.actual.flavour.endswith("enum") and stores and not types.has_operators(mismatch.actual):
        places = {each.place for each in flow.reached(starts, partial(_passes, mismatch))}
        if all(places.isdisjoint(_examined(each, mismatch.actual)) for each in nodes):
            starts[:] = [each for each in starts if each.place not in stores]
            for store in stores:
                assert type(store) is ir.Block
                store.value = _plain(store.value)


def _examined(node: ir.Node, member: Type) -> list[Place]:
    """The values of which the node may find out that they are, or hold, such a member."""
    match node:
        case ir.Primitive(args=[shown, *_]) if has(node, Trait.FORMATS):
            is_alike = types.is_number_or_text(shown.type.without_none()) and not types.has_own_text(member)
            return [] if is_alike else [shown]
        case ir.Primitive() if has(node, Trait.SHOWS | Trait.TESTS_CLASS):
            return [*node.args]
        case ir.Compare(op="is") if ir.Const not in (type(node.left), type(node.right)):
            return [node.left, node.right]
        case ir.Helper() if Trait.SHOWS in row_of(node).traits:
            return [arguments_of(node)]
    return []


def _between_items(declared: Type, actual: Type) -> Iterator[Mismatch]:
    pairs: Iterable[tuple[Type, Type]] = zip(declared.args, actual.args, strict=False)
    if declared.kind != actual.kind:
        pairs = product(_items(declared), _items(actual))
    for own, other in pairs:
        for member, mismatch in product(own.members, other.members):
            if not types.holds(own, mismatch):
                yield Mismatch(member, mismatch)
                yield from _between_items(member, mismatch)


def _items(whole: Type) -> tuple[Type, ...]:
    return (whole.item,) if whole.kind in ("str", "bytes") else whole.args


def _is_value_only(location: Location, mismatch: Mismatch) -> bool:
    return isinstance(location.place, ir.Expr) and location.place.value_only and _ends_as_a_number(mismatch)


def _kept(locations: list[Location], mismatch: Mismatch) -> list[Location]:
    return [each for each in locations if not _is_value_only(each, mismatch)]


def _passes(mismatch: Mismatch, location: Location) -> bool:
    if not isinstance(location.place, ir.Expr | ir.Variable):
        return True
    type_ = location.place.type
    is_hidden = _may_hide(type_) if location.is_inside else type_.kind == "opaque"
    return not _is_value_only(location, mismatch) and (
        is_hidden or _widened(type_, mismatch, location.is_inside) != type_
    )


def _ends_as_a_number(mismatch: Mismatch) -> bool:
    """Arithmetic on it gives a number, or raises."""
    if types.has_operators(mismatch.actual):
        return False
    return mismatch.actual.kind == "none" or types.plain(mismatch.actual) == types.plain(mismatch.declared)


@lru_cache(maxsize=1024)
def _may_hide(type_: Type) -> bool:
    return type_.anywhere(lambda each: each.kind == "opaque" or (each.kind == "function" and not each.args))


@lru_cache(maxsize=4096)
def _widened(type_: Type, mismatch: Mismatch, is_inside: bool) -> Type:
    if not is_inside:
        is_meant = any(
            each.kind != "opaque" and types.holds(each, mismatch.declared) for each in type_.members
        )
        return (
            types.union((type_, mismatch.actual))
            if is_meant and not types.holds(type_, mismatch.actual)
            else type_
        )
    if type_.kind == "union":
        return types.union(_widened(each, mismatch, True) for each in type_.members)
    inner = (_widened(_widened(each, mismatch, True), mismatch, False) for each in type_.args)
    return type_ if type_.kind == "instance" else type_._replace(args=tuple(inner))


def _widen(location: Location, mismatch: Mismatch, returning: ir.Function | None) -> bool:
    place = location.place
    if returning:
        returning.result = _widened(returning.result, mismatch, location.is_inside)
    if not isinstance(place, ir.Expr | ir.Variable) or isinstance(place, ir.Const | ir.Helper | ir.Function):
        return False
    if _is_value_only(location, mismatch) and mismatch.actual.kind == "none" and place.type.is_number:
        return False  # Lua's own arithmetic raises TypeError
    before = place.type
    if location.is_inside or not isinstance(place, ir.Display):
        place.type = _widened(before, mismatch, location.is_inside)
    return place.type != before


def _tell_none_from_missing(nodes: list[ir.Node], changed: set[Place], callees: Callees) -> None:
    """nil asks for a parameter's default, so a None that was not expected there is passed boxed."""
    forwarded = {*walk(each for each in nodes if type(each) is ir.Function and each.name == "<constructor>")}
    unboxing: set[tuple[ir.Function, int]] = set()
    for call in nodes:
        if not isinstance(call, ir.Call | ir.MethodCall) or call in forwarded:
            continue
        for index, given in enumerate(call.args):
            if given in changed and given.type.nullable and type(given) is not ir.Spread:
                takers = _takers(call, index, callees)
                if any(f.parameters[i].default and not f.parameters[i].counted for f, i in takers):
                    call.args[index] = build.primitive(given.at, types.OPAQUE, "boxed", given, pure=True)
                    unboxing.update(takers)
    for function, index in sorted(unboxing, key=lambda each: each[1]):
        own = build.name(function.at, function.parameters[index].variable)
        unboxed = build.primitive(own.at, own.type, "unboxed", clone(own), pure=True)
        function.body.insert(0, build.assign(own, unboxed))


def _takers(call: ir.Call | ir.MethodCall, index: int, callees: Callees) -> list[tuple[ir.Function, int]]:
    """Each function that may get this argument, past any constructor, and the number of its parameter."""
    found, index = [], index + isinstance(call, ir.MethodCall)
    for function in callees.of(call):
        inner = walk(function.body) if function.name == "<constructor>" else []
        if initialise := next((e for e in inner if type(e) is ir.MethodCall and e.name == "__init__"), None):
            found += _takers(initialise, index, callees)
        elif index < len(function.parameters):
            found.append((function, index))
        else:
            return []
    return found


def _generalised(node: ir.Expr, changed: set[Place]) -> ir.Expr:
    """Takes back what the front end chose by the narrower type."""
    _check_for_none(node, changed)
    match node:
        case (
            ir.Conditional(test=ir.Primitive(helper="plain") as number)
            | ir.Attribute(owner=ir.Primitive(helper="plain") as number, name="value")
        ) if number.value_only:
            return number
        case ir.Primitive(helper="min" | "max") if not changed.isdisjoint(node.args):
            node.helper += "imum"
            node.args[:0] = [build.const(node.at, None), build.helper(node.at, "ABSENT")]
        case ir.Primitive(helper="format_simple") if node.args[0] in changed:
            node.helper = "format"
        case ir.Binary() | ir.Compare() | ir.Unary():
            replace_children(node, _with_operators)
        case ir.Concat():
            node.parts = [_plain(each) if each in changed else each for each in node.parts]
        case ir.Primitive() if node.python and not changed.isdisjoint(node.args):
            node.args = [on_plain(each) for each in node.args]
    return _plain(node) if node.value_only and node in changed else node


def _check_for_none(node: ir.Expr, changed: set[Place]) -> None:
    """Raises CPython's error where a None is called, or asked for an attribute."""

    def checked(value: ir.Expr, *name: str) -> ir.Expr:
        if value not in changed or not value.type.some("none"):
            return value
        names = (build.const(value.at, each.rpartition(" ")[2]) for each in name)
        return build.primitive(value.at, value.type.without_none(), "not_none", value, *names, pure=True)

    match node:
        case ir.Attribute() | ir.MethodCall():
            node.owner = checked(node.owner, node.name)
        case ir.Call():
            node.callee = checked(node.callee)
        case ir.Primitive(python=name) if name in BUILTINS and BUILTINS[name].is_method:
            node.args[0] = checked(node.args[0], name.rpartition(".")[2])


def _with_operators(operand: ir.Expr) -> ir.Expr:
    match operand:
        case ir.Primitive(helper="plain", args=[member]) if any(
            map(types.has_operators, member.type.members)
        ):
            return member
    return operand


def _plain(value: ir.Expr) -> ir.Expr:
    if value.type.only("list", "tuple", "sequence", "library", "generator"):
        return build.primitive(value.at, Type("sequence", (types.OPAQUE,)), "plain_items", value)
    plain = types.union(types.plain(each) for each in value.type.members)
    if plain == value.type and plain.kind != "opaque":
        return value
    made = build.primitive(value.at, plain, "plain", value, pure=True)
    made.value_only = value.value_only
    return made
