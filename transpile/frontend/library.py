"""Calls of builtins and of the standard library, through the rows of `transpile.library`."""

import re
from functools import cache

from mypy import nodes as mp
from mypy import types as mt

from transpile.frontend import (
    arguments,
    displays,
    flows,
    members,
    passed_items,
    reductions,
    references,
    special_forms,
    strays,
)
from transpile.frontend.context import Context
from transpile.frontend.shapes import Given, Shape, Slot
from transpile.ir import build, effects, types
from transpile.ir import nodes as ir
from transpile.ir.types import Type
from transpile.ir.walk import clone
from transpile.library import BUILTINS, Builtin, takes_plain
from transpile.position import Position
from transpile.refusals import Reason

# The class whose rows serve a receiver of each kind, after the receiver's own.
_CLASSES = {
    "bool": "builtins.int",
    "int": "builtins.int",
    "float": "builtins.float",
    "str": "builtins.str",
    "bytes": "builtins.bytes",
    "list": "builtins.list",
    "tuple": "builtins.tuple",
    "sequence": "builtins.tuple",
    "dict": "builtins.dict",
    "set": "builtins.set",
}
_NUMBERS = {
    "float": "builtins.int",
    "int": "builtins.float",
}  # mypy leaves it open which of the two a power is
_ABSTRACT = {"typing.MutableSequence": "builtins.list"}
_TAKE_SETS = ("len", "sorted", "sum", "min", "max", "set_from", "frozenset_from", "truthy", "any", "all")
_BUILT_IN = "builtin_function_or_method"
_CODECS = {
    "encoding": ("ascii", "iso88591", "latin1", "usascii", "utf8"),
    "errors": ("ignore", "replace", "strict"),
}
_SHOWS = ("builtins.str", "builtins.repr", "builtins.ascii", "builtins.format", "builtins.str.format")


def public_name(fullname: str) -> str:
    return fullname if fullname.startswith("__") else fullname.removeprefix("_")


@cache
def _parameters(params: str) -> tuple[tuple[str, bool, bool, bool], ...]:
    parsed = []
    for each in filter(None, (part.strip() for part in params.split(","))):
        name = each.removesuffix("ABSENT")
        parsed.append((name.rstrip("=:"), name.endswith(":"), not name.endswith(("=", ":")), name != each))
    return tuple(parsed)


def _shape(cx: Context, row: Builtin, signature: mt.CallableType | None, has_receiver: bool) -> Shape:
    """The row's parameters, with the types that mypy gives them in this call."""
    declared = arguments.of_signature(cx, signature) if signature else Shape()
    positional = [types.OPAQUE] * has_receiver + [slot.type for slot in declared.slots if not slot.by_keyword]
    by_name = {slot.name: slot.type for slot in declared.slots}
    shape = Shape()
    for name, by_keyword, required, absent in _parameters(row.params):
        if name.startswith("*"):
            shape.rest = types.OPAQUE
        else:
            type_ = by_name.get(name, types.OPAQUE) if by_keyword or not positional else positional.pop(0)
            shape.slots.append(Slot(name, type_, by_keyword, required, absent))
    return shape


def _stores(fullname: str) -> bool:
    """Whether the call may keep its argument as it is, so that a bool would stay a bool."""
    owner, _, method = fullname.rpartition(".")
    keeps = (
        "append",
        "appendleft",
        "insert",
        "extend",
        "extendleft",
        "add",
        "update",
        "setdefault",
        "get",
        "pop",
    )
    mutable = (
        owner.endswith(("list", "dict", "set", "deque"))
        and method in keeps
        and fullname != "builtins.list.pop"
    )
    return mutable or fullname.startswith(("heapq.heap", "bisect.insort"))


def apply(
    cx: Context,
    at: Position,
    fullname: str,
    args: list[Given],
    result: Type,
    signature: mt.CallableType | None = None,
) -> ir.Expr:
    row = BUILTINS[fullname]
    has_receiver = row.params.startswith("self") and (
        signature is None or signature.arg_names[:1] != ["self"]
    )
    shape = _shape(cx, row, signature, has_receiver)
    result = passed_items.result_of(cx, fullname, args, result)
    found = strays.of_call(cx, row.helper, args, has_receiver, result)
    _prepare(cx, fullname, row, args, shape)
    before: list[ir.Stmt] = []
    values = arguments.lay_out(cx, at, args, shape, before)
    omitted = shape.slots[len(values) :] if not any(isinstance(each, ir.Spread) for each in values) else []
    while omitted and not omitted[-1].absent:
        omitted.pop()
    values += [build.helper(at, "ABSENT") if slot.absent else build.const(at, None) for slot in omitted]
    made = ir.Primitive(at, result, row.helper, values, row.pure, fullname, strays=found)
    if fullname.startswith("copy."):
        cx.function_values.is_copied = True
        if result.flavour == "exception" and not result.defines("__copy__"):
            made = build.primitive(at, result, "remade_exception", made, flows.constructor_key(at))
    return build.after(before, special_forms.simplify(made))


def _prepare(cx: Context, fullname: str, row: Builtin, args: list[Given], shape: Shape) -> None:
    """Refuses sets whose order would show, and turns bools into the numbers that they stand for."""
    positional = iter([slot for slot in shape.slots if not slot.by_keyword])
    rest = Slot(row.params.rpartition("*")[2])
    keyed = any(each.name == "key" and not _breaks_ties(each.value) for each in args)
    stores = _stores(fullname)
    for each in args:
        slot = (
            next((s for s in shape.slots if s.name == each.name), rest)
            if each.name
            else next(positional, rest)
        )
        if slot.name == "self":
            continue
        if slot.name in ("function", "func", "predicate", "default_factory") or each.name == "key":
            built_in = each.value.name if isinstance(each.value, ir.Helper) else "len"
            if (
                fullname == "builtins.map"
                and built_in not in _TAKE_SETS
                and any(other.value.type.item.some("set") for other in args)
            ):
                cx.refuse(each.value.at, Reason.SET_ORDER)
            each.value = strays.for_items(cx, each.value, args)
            slot.type = slot.type if slot.type.some("function") else types.FUNCTION
            continue
        value = each.value = flows.members_of_enum(each.value)
        _check_codec(cx, slot.name, value)
        if value.type.flavour == "plain" and _needs_a_protocol(fullname, value.type):
            cx.refuse(
                value.at,
                Reason.DISGUISE,
                "an instance of your class",
                "Iterable" if row.helper == "iter_until" else "float",
            )
        if fullname in _SHOWS and not takes_plain(fullname, slot.name or ""):
            each.value = flows.shown(cx, value, fullname == "builtins.repr")
            if value.type.only("class") and fullname == "builtins.repr":
                cx.refuse(value.at, Reason.REFLECTION, "the `repr` of a class")
        elif value.type.some("set") and not slot.type.some("set"):
            inexact = fullname == "builtins.sum" and not build.as_number(
                ir.Helper(value.at, value.type.item, "an item")
            ).type.only("int")
            # Sets, and whatever a class of the program compares, may be only partly ordered.
            partial = row.helper in ("sorted", "minimum", "maximum") and value.type.item.some(
                "set", "instance"
            )
            if (
                keyed
                or inexact
                or (partial and not _is_totally_ordered(value.type.item))
                or slot.name not in row.unordered
            ):
                cx.refuse(value.at, Reason.SET_ORDER)
        elif takes_plain(fullname, slot.name or ""):
            each.value = strays.as_plain(
                cx, value, each.starred or slot.name in ("p", "q", "prefix", "suffix")
            )
        elif stores or (slot.name == "start" and row.helper in strays.FOLDS):
            continue
        elif slot.type.kind != "bool" and slot.type.some("int", "float"):
            each.value = value if each.starred else build.as_number(value)
        if not slot.type.some("function", "str"):
            slot.type = types.OPAQUE


def _check_codec(cx: Context, parameter: str | None, value: ir.Expr) -> None:
    name = value.value if isinstance(value, ir.Const) else None
    known = _CODECS.get(parameter or "")
    if known and isinstance(name, str) and re.sub("[-_ ]", "", name.lower()) not in known:
        cx.refuse(value.at, Reason.LIBRARY, f"{parameter}={name!r}")


def _breaks_ties(key: ir.Expr) -> bool:
    """Whether it is like `lambda word: (len(word), word)`, under which no two items rank alike."""
    match key:
        case ir.Function(parameters=[item], body=[ir.Return(value=ir.Display() as rank)]):
            has_item = any(type(each) is ir.Name and each.variable is item.variable for each in rank.items)
            return has_item and effects.is_pure(rank) and all(_is_totally_ordered(e.type) for e in rank.items)
    return False


def _is_totally_ordered(type_: Type) -> bool:
    cls = type_.cls if type_.kind == "instance" else None
    if cls and cls.compared and not cls.subclasses and not cls.has("__lt__") and not cls.has("__gt__"):
        return all(each.only("int", "float", "str", "bool") for each in cls.compared.values())
    if type_.kind == "tuple":
        return all(map(_is_totally_ordered, type_.args))
    return type_.only("int", "float", "str", "bool", "bytes") or type_.flavour.endswith("enum")


def _needs_a_protocol(fullname: str, given: Type) -> bool:
    """Whether CPython would fall back on `__float__` or `__getitem__`, which Lua's helpers do not."""
    falls_back = fullname.startswith("math.") or fullname == "builtins.iter"
    direct = ("__iter__", "__call__", f"__{fullname.rpartition('.')[2]}__")
    return falls_back and not any(map(given.defines, direct))


def call(cx: Context, node: mp.CallExpr, callee: mp.SymbolNode) -> ir.Expr:
    fullname = public_name(callee.fullname)
    if special := special_forms.call(cx, node, fullname, callee):
        return special
    if fullname not in BUILTINS:
        return cx.refuse(node, Reason.LIBRARY, fullname.removeprefix("builtins."))
    args = reductions.eager_arguments(cx, node, fullname)
    return apply(cx, cx.at(node), fullname, args, cx.type_of(node), cx.signature_of(node.callee))


def call_on_class(cx: Context, node: mp.CallExpr, holder: mp.TypeInfo, label: str) -> ir.Expr:
    if label == "__init__" and references.is_helper_class(holder):
        values = [each.value for each in arguments.given(cx, node)]
        initialise = ir.Attribute(
            cx.at(node), types.FUNCTION, build.helper(cx.at(node), "BaseException"), label
        )
        return ir.Call(cx.at(node), types.NONE, initialise, values)
    fullname = f"{public_name(holder.fullname)}.{label}"
    if fullname not in BUILTINS:
        return cx.refuse(node, Reason.LIBRARY, f"{holder.name}.{label}")
    return apply(cx, cx.at(node), fullname, arguments.given(cx, node), cx.type_of(node))


def _row_for(owner: Type, label: str, mark: str = "") -> str | None:
    """The one row that serves every type that the receiver may have."""
    found: dict[str, str] = {}
    for part in owner.without_none().members:
        kind = {"int enum": "int", "str enum": "str"}.get(part.flavour, part.kind)
        names = (
            f"{mark}{each}.{label}"
            for each in (part.name, _ABSTRACT.get(part.name), _CLASSES.get(kind), _NUMBERS.get(kind))
        )
        fullname = next((each for each in names if each in BUILTINS), None)
        if fullname is None:
            return None
        found[BUILTINS[fullname].helper] = fullname
    if len(found) > 1 and f"typing.Sequence.{label}" in BUILTINS and not owner.some("str", "bytes"):
        return f"typing.Sequence.{label}"
    return next(iter(found.values())) if len(found) == 1 else None


def _missing(cx: Context, where: mp.Context | Position, owner: ir.Expr, label: str) -> ir.Expr:
    if isinstance(owner, ir.Helper) and owner.name == "refused":
        return owner
    if owner.type.kind == "set" and label == "pop":
        return cx.refuse(where, Reason.SET_ORDER)
    if owner.type.kind == "opaque":
        return cx.refuse(where, Reason.UNKNOWN_TYPE, label)
    kinds = {
        part.cls.name if part.cls else part.name.rpartition(".")[2] or part.kind
        for part in owner.type.members
    }
    return cx.refuse(where, Reason.LIBRARY, f"{' | '.join(sorted(kinds))}.{label}")


def method(cx: Context, node: mp.CallExpr, owner: ir.Expr, label: str) -> ir.Expr:
    if special := special_forms.method(cx, node, owner, label):
        return special
    fullname = _row_for(owner.type, label)
    if (
        fullname is None
        and isinstance(owner, ir.Attribute)
        and owner.declared
        and owner.declared.kind == "union"
    ):
        # mypy's narrowing of the field is out of date, so the method tells which of its types is meant.
        owner.type = types.union(
            each for each in owner.declared.args if each.kind != "none" and _row_for(each, label)
        )
        fullname = _row_for(owner.type, label)
    if fullname is None:
        return _missing(cx, node, owner, label)
    receiver = [Given(strays.as_plain(cx, owner))] if BUILTINS[fullname].params.startswith("self") else []
    args = receiver + reductions.eager_arguments(cx, node, fullname)
    return apply(cx, cx.at(node), fullname, args, cx.type_of(node), cx.signature_of(node.callee))


def attribute(
    cx: Context, where: mp.Context | Position, owner: ir.Expr, label: str, node: mp.MemberExpr | None
) -> ir.Expr:
    at = cx.at(where)
    if fullname := _row_for(owner.type, label, "@"):
        return apply(cx, at, fullname, [Given(owner)], cx.type_of(node) if node else types.OPAQUE)
    fullname = _row_for(owner.type, label)
    if fullname is None:
        return _missing(cx, where, owner, label)
    before: list[ir.Stmt] = []
    receiver = build.hold(strays.as_plain(cx, owner), before, "receiver")
    function = _as_function(cx, at, fullname, [Given(receiver)])
    is_changeable = receiver.type.only("list", "dict", "set", "library")
    cx.function_values.describe(function, label, _BUILT_IN)
    return build.after(before, _interned(function, fullname, receiver) if is_changeable else function)


def _interned(function: ir.Expr, fullname: str, receiver: ir.Expr | None = None) -> ir.Expr:
    """The same builtin has to be the same Lua function, so that it can be found in a list."""
    if not isinstance(function, ir.Function):
        return function
    name = build.const(function.at, fullname.removeprefix("builtins."))
    return build.primitive(
        function.at, function.type, "interned", clone(receiver or name), name, function, pure=True
    )


def as_value(cx: Context, node: mp.NameExpr | mp.MemberExpr) -> ir.Expr:
    """A builtin that is passed on rather than called, as in `key=len`."""
    found = references.definition(node)
    if isinstance(node, mp.MemberExpr) and isinstance(
        holder := references.definition(node.expr), mp.TypeInfo
    ):
        fullname = f"{public_name(holder.fullname)}.{node.name}"
    else:
        fullname = public_name(found.fullname) if found else node.name
    at = cx.at(node)
    if fullname == "builtins.print":
        rest = ir.Variable("values", Type("sequence", (types.OPAQUE,)))
        values = ir.Spread(at, types.OPAQUE, build.name(at, rest))
        printed = build.primitive(
            at, types.NONE, "print_values", build.const(at, None), build.const(at, None), values
        )
        function: ir.Expr = ir.Function(
            at, types.FUNCTION, "print", [], [build.evaluate(printed)], types.NONE, rest
        )
        return _interned(cx.function_values.describe(function, "print", _BUILT_IN), fullname)
    if fullname not in BUILTINS:
        return cx.refuse(node, Reason.LIBRARY, fullname.removeprefix("builtins."))
    function = _as_function(cx, at, fullname, [])
    function.type = types.BUILT_IN_CLASS if isinstance(found, mp.TypeInfo) else function.type
    signature = cx.signature_of(node) or (members.signature(found) if found else None)
    if fullname == "builtins.bool" or (signature and cx.convert(signature.ret_type) == types.BOOL):
        function.type = function.type._replace(args=(types.BOOL,))
    holder_name, _, label = fullname.rpartition(".")
    if isinstance(found, mp.TypeInfo):
        cx.function_values.describe(function, label, "type", f"{holder_name}.".removeprefix("builtins."))
    else:
        cx.function_values.describe(function, label, "method_descriptor" if "." in holder_name else _BUILT_IN)
    return _interned(function, fullname)


def _as_function(cx: Context, at: Position, fullname: str, bound: list[Given]) -> ir.Expr:
    row = BUILTINS[fullname]
    shape = _shape(cx, row, None, False)
    if any(slot.by_keyword or slot.absent for slot in shape.slots) or bound:
        slots = [slot for slot in shape.slots if not slot.by_keyword][len(bound) :]
        absent = build.helper(at, "ABSENT")
        parameters = [
            ir.Parameter(ir.Variable(s.name or "x", types.OPAQUE), counted=bool(s.absent)) for s in slots
        ]
        args = bound + [Given(build.name(at, each.variable)) for each in parameters]
        rest = ir.Variable("rest", Type("sequence", (types.OPAQUE,))) if shape.rest else None
        args += [Given(build.name(at, rest), starred=True)] if rest else []
        for parameter in parameters:
            parameter.default = absent if parameter.counted else None
        body: list[ir.Stmt] = [ir.Return(at, apply(cx, at, fullname, args, types.OPAQUE))]
        return ir.Function(
            at, types.FUNCTION, fullname.rpartition(".")[2], parameters, body, types.OPAQUE, rest
        )
    return ir.Helper(at, types.FUNCTION, row.helper)


def keyword_dict(cx: Context, at: Position, args: list[Given], type_: Type) -> ir.Expr:
    return displays.dict_of(
        cx, at, type_, [(build.const(at, each.name) if each.name else None, each.value) for each in args]
    )
