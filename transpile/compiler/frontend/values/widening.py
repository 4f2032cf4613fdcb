"""Where a builtin or a generic function may hand on a value as a type that it does not have.

mypy takes a bool or an enum member for the number it stands for. The widening pass follows them from here.
"""

from mypy import nodes as mp

from transpile.compiler.builtins import Builtin, Trait, row_of
from transpile.compiler.builtins.plain import on_plain
from transpile.compiler.frontend.context import Context
from transpile.compiler.frontend.context.shapes import Given, Shape
from transpile.compiler.frontend.source.unsettled import Subject
from transpile.compiler.frontend.symbols import enum_members, members, shapes
from transpile.compiler.frontend.symbols.members import Member
from transpile.compiler.ir import nodes as ir
from transpile.compiler.ir import types
from transpile.compiler.ir.operators import ORDERINGS
from transpile.compiler.ir.types import Mismatch, Type
from transpile.compiler.ir.walk import rewrite_all, walk

Mismatches = frozenset[Mismatch]

VAGUE = "__vague"  # marks a class whose comparisons may give something other than a bool
BOOL_AS_INT = frozenset([Mismatch(types.INT, types.BOOL)])


def between(cx: Context, given: Type, place: Type) -> Mismatches:
    """What a value of one type has, at any depth, that a place of the other does not."""
    found: set[Mismatch] = set()
    for member in given.members if given != place else ():
        is_bool = member.kind == "bool" and place.some("int", "float") and not types.holds(place, member)
        if is_bool or types.loses_enum(member, place):
            found.add(Mismatch(types.plain(member), member))
        for other in (each for each in place.members if each.args and each.kind != "instance"):
            if member.kind == other.kind == "function":
                found |= between(cx, member.arg(0), other.arg(0))
                found.update(
                    *(between(cx, b, a) for a, b in zip(member.args[1:], other.args[1:], strict=False))
                )
            elif member.kind == other.kind and len(member.args) == len(other.args):
                found.update(*(between(cx, a, b) for a, b in zip(member.args, other.args, strict=True)))
            elif member.kind not in ("str", "bytes", "function") and other.kind != "function":
                found |= between(cx, cx.table.item_of(member), other.item)
    return frozenset(found)


def besides(type_: Type, wider: Type) -> Mismatches:
    """A value of the one type may be anything that the wider one allows."""
    others = (each for each in wider.members if not types.holds(type_, each))
    return frozenset(Mismatch(own, each) for each in others for own in type_.members)


def may_be_bool(value: ir.Expr) -> bool:
    """For a value that is about to be taken for a number on trust."""
    return value.type.some("bool", "opaque") and not isinstance(value, ir.Binary | ir.Helper)


def of_tested(
    cx: Context, subject: ir.Variable | str | None, declared: Type, narrowed: Type, is_object: bool
) -> Mismatches:
    """What a test of a value's class lets through, though mypy does not say so."""
    if declared == narrowed:
        return frozenset()
    found = set(BOOL_AS_INT if is_object and narrowed.some("int") else ())
    if narrowed.some("str") and (
        is_object or (isinstance(subject, ir.Variable) and declared.kind == "opaque")
    ):
        found |= {
            Mismatch(types.STR, Type("instance", cls=e)) for e in cx.table.infos if e.flavour == "str enum"
        }
    # An int may stand where a float is declared, and then fails `isinstance(x, float)`.
    is_no_float = declared.some("float") and not narrowed.some("float", "int")
    if is_no_float and cx.inference.tested_for.get(subject, set()) & {"float", "int"} == {"float"}:
        found |= {Mismatch(each, types.INT) for each in narrowed.members}
    return frozenset(found)


def of_unsettled(cx: Context, subject: Subject, declared: Type, narrowed: Type) -> Mismatches:
    """What a variable or a field may hold after all, where its narrowing cannot be trusted."""
    is_guarded = subject in cx.inference.guarded and declared != narrowed
    if is_guarded and any(part.anywhere(types.INT.__eq__) for each in narrowed.members for part in each.args):
        return BOOL_AS_INT | between(cx, declared, narrowed)
    return besides(narrowed, declared) if subject in cx.inference.unsettled else frozenset()


def of_other_owners(cx: Context, narrowed: Type, declared: Type, label: str, type_: Type) -> Mismatches:
    """What a field may be in the classes that its owner was narrowed away from."""
    others = (each for each in declared.members if not types.holds(narrowed, each))
    return frozenset().union(*(besides(type_, cx.table.member_of(each, label)) for each in others))


def of_untyped(cx: Context, owner: Type, member: Member, type_: Type) -> Mismatches:
    """A member of no known type fits any protocol and overrides any method, whatever it gives."""
    is_protocol = any(each.cls and each.cls.is_protocol for each in owner.members)
    given = (members.declared_type(cx, Member(member.roles, [each])) for each in member.nodes)
    is_unknown = any(map(members.is_replaced, member.nodes)) or (is_protocol and types.ANY in given)
    return besides(type_, types.OPAQUE) if is_unknown else frozenset()


def of_bases(cx: Context, field: mp.SymbolNode, type_: Type) -> Mismatches:
    """A class may declare a field more narrowly than a base, whose methods may still store anything in it."""
    bases = field.info.mro[1:] if isinstance(field, mp.Var) and field.info else []
    inherited = (each.names[field.name].node for each in bases if field.name in each.names)
    wider = (
        cx.convert(each.type) for each in inherited if isinstance(each, mp.Var) and not each.info.is_protocol
    )
    return frozenset().union(
        *(besides(type_, each) for each in wider if each.kind != "opaque" or each == types.ANY)
    )


def of_call(cx: Context, row: Builtin, args: list[Given], has_receiver: bool, result: Type) -> Mismatches:
    """mypy keeps no signature for an overloaded builtin, so this looks for types that go in and not out."""
    accumulates, keeps_results = Trait.ACCUMULATES in row.traits, Trait.KEEPS_RESULTS in row.traits
    keeps_operands = row.gives == "extreme" or (accumulates and Trait.LAZY not in row.traits)
    functions = [each.value for each in args[has_receiver:] if each.value.type.some("function")]
    given = {
        leaf for each in args[has_receiver:] for leaf in _leaves(_handed_on(cx, keeps_operands, each, result))
    }
    results = {leaf for each in functions for leaf in _leaves(each.type.without_none().arg(0))}
    results |= {types.OPAQUE for each in args if each.value.type.name == "operator.itemgetter"}
    found: set[Mismatch] = set()
    if keeps_results and types.OPAQUE in results:  # mypy has `Any` for much of `operator`
        is_test = any(Trait.PREDICATE in row_of(each).traits for each in functions)
        results |= given | ({types.BOOL} if is_test else set())
    if accumulates and (types.OPAQUE in results or not functions):  # a sum of bools is no bool
        found |= {Mismatch(each, types.plain(each)) for each in given if types.plain(each) != each}
    returned = (set() if row.gives in ("results", "spread") else given) | (
        results if keeps_results else set()
    )
    if result.args or keeps_operands:
        found |= _lost(returned, result)
    if Trait.FOLDS in row.traits:
        found.update(*(_lost({each.value.type}, result) for each in args))
    if has_receiver and row.gives == "either":
        found |= _equals(types.union(given), args[0].value.type.item)
    elif has_receiver and result.kind == "none":
        found |= _lost(given, args[0].value.type)
    given |= _leaves(args[0].value.type.item) if has_receiver else set()
    for parameter in (each for function in functions for each in function.type.without_none().args[1:]):
        found |= _lost(given | results if accumulates else given, parameter)
    return frozenset(found)


def _handed_on(cx: Context, keeps_operands: bool, argument: Given, result: Type) -> Type:
    """The part of an argument that may come back, or reach a function."""
    type_ = enum_members.listed(argument.value).type
    if type_.kind == "dict" and result.only("dict", "none"):
        return type_
    is_kept = keeps_operands or argument.name in ("fillvalue", "initial")
    item = types.NONE if type_.some("function") else cx.table.item_of(type_)
    return Type("tuple", (item, type_)) if is_kept and argument.name != "key" else item


def _leaves(type_: Type) -> set[Type]:
    is_whole = type_.kind in ("function", "instance")
    return {types.OPAQUE if type_ == types.ANY else type_}.union(
        *map(_leaves, () if is_whole else type_.args)
    )


def _lost(given: set[Type], place: Type) -> set[Mismatch]:
    leaves = _leaves(place)
    return {
        Mismatch(types.plain(each), each)
        for each in given - leaves
        if types.plain(each) != each
        and any(types.holds(leaf, types.plain(each)) for leaf in leaves - {types.OPAQUE})
    }


def for_items(cx: Context, function: ir.Expr, args: list[Given]) -> ir.Expr:
    """A builtin such as `str.upper` or `math.sqrt`, made to take what stands for its strings or numbers."""
    given = (leaf for each in args for leaf in _leaves(_handed_on(cx, True, each, types.OPAQUE)))
    return on_plain(function) if any(types.plain(each) != each for each in given) else function


def _equals(given: Type, place: Type) -> set[Mismatch]:
    """Of two equal items, an intersection may keep either."""
    numbers = [each for each in given.members if types.plain(each).is_number and not types.holds(place, each)]
    return {Mismatch(own, each) for each in numbers for own in place.members if types.plain(own).is_number}


def of_operator(cx: Context, op: str, left: ir.Expr, right: ir.Expr, result: Type) -> Mismatches:
    if left.type.kind == right.type.kind == "set" and op == "&":
        return frozenset(_equals(right.type.item, left.type.item))
    is_joined = result.args and result.kind != "tuple" and op in ("+", "|", "^")
    return between(cx, left.type, result) | between(cx, right.type, result) if is_joined else frozenset()


def of_ordering(cx: Context, left: Type, right: Type) -> Mismatches:
    """Two sequences give whatever the comparison of their first unequal items gives."""
    items = [part for each in (left, right) if each.is_array for part in _leaves(each) if part.cls]
    methods = (cx.table.member_of(each, f"__{name}__") for each in items for name in ORDERINGS.values())
    results = (
        result for each in methods if each.kind == "function" and each.args for result in each.args[0].members
    )
    return frozenset(Mismatch(types.BOOL, each) for each in results if each.kind not in ("bool", "opaque"))


def of_rest(cx: Context, call: mp.CallExpr, args: list[ir.Expr], shape: Shape) -> Mismatches:
    """For `*items: T`."""
    signature = cx.inference.signature_of(call.callee) if shape.rest else None
    rest = shapes.of_signature(cx, signature).rest if signature else None
    extra = args[len(shape.slots) :] if rest else []
    return frozenset().union(*(between(cx, each.type, rest or types.OPAQUE) for each in extra))


def follow_comparisons(cx: Context, body: list[ir.Stmt]) -> None:
    """A comparison that may reach a method with no annotation gives whatever that does."""
    for node in walk(body) if any(VAGUE in each for each in cx.dynamic.marks.values()) else ():
        if type(node) is ir.Compare and node.op not in ("in", "is") and node.type.kind == "bool":
            operands = (node.left.type, node.right.type)
            if any(each.anywhere(lambda part: part.kind == "opaque" or bool(part.cls)) for each in operands):
                node.mismatches |= {Mismatch(types.BOOL, types.OPAQUE)}


def follow_bools(cx: Context, body: list[ir.Stmt]) -> None:
    """Marks the bools that only the whole program shows to be taken for ints."""
    inference = cx.inference

    def kept(node: ir.Expr) -> ir.Expr:
        value = inference.maybe_bools.get(node)
        if value is None or (isinstance(value, ir.Name) and value.variable in inference.tested_for_bool):
            return node
        value.value_only = False
        return ir.Block(node.at, node.type, [], value, mismatches=BOOL_AS_INT)

    if inference.hides_bools and inference.maybe_bools:
        rewrite_all(body, kept)
    for node in walk(body) if inference.lost else ():
        if isinstance(node, ir.Expr):
            node.mismatches |= {each for each in inference.lost if node.type.anywhere(each.actual.__eq__)}
