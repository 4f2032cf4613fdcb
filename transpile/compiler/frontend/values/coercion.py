"""A value goes into a place of a declared type. mypy allows some that Lua could not tell apart."""

from collections.abc import Sequence

from mypy import nodes as mp
from mypy import types as mt

from transpile.compiler.frontend.context import Context
from transpile.compiler.frontend.symbols import enum_members, shapes
from transpile.compiler.frontend.values import checks, class_values, stringify, widening
from transpile.compiler.ir import build, types
from transpile.compiler.ir import nodes as ir
from transpile.compiler.ir.types import Mismatch, Type
from transpile.compiler.refusals import Reason

_UNORDERED = ("typing.Sized", "typing.Container")


def into(cx: Context, value: ir.Expr, place: Type, is_inferred: bool = False) -> ir.Expr:
    """The value as the place needs it, or a refusal. The place's type `is_inferred` if nobody wrote it."""
    if value.type == place:
        return value
    if isinstance(value, ir.Conditional) and value.type.kind in ("union", "opaque"):
        value.then, value.otherwise = (
            into(cx, each, place, is_inferred) for each in (value.then, value.otherwise)
        )
        value.type = types.union((value.then.type, value.otherwise.type))
        return value
    if isinstance(value, ir.Display) and place.kind == "tuple" and len(place.args) == len(value.items):
        value.items = [
            into(cx, item, slot, is_inferred) for item, slot in zip(value.items, place.args, strict=True)
        ]
        value.type = value.type._replace(args=tuple(item.type for item in value.items))
    if checks.is_needed(value.type, place):
        return checks.expect(cx, value, place, is_inferred)
    if value.type.kind == "class" and place.some("function") and not place.some("class"):
        made, cls = class_values.as_function(value), value.type.cls
        if cls and not cls.subclasses and not cls.flavour.endswith("enum"):
            cx.dynamic.signatures[made] = shapes.of_constructor(cx, cx.table.infos[cls])
        module = cls and cx.table.module_of(cls)
        return cx.introspection.describe(made, cls.name, "type", f"{module}.") if cls else made
    if value.type.kind == "class" and place.kind == "opaque":
        cx.dynamic.hide(value.type)
        return stringify.with_module(value)
    if (
        types.MAYBE_BOOL in value.type.members
        and types.MAYBE_BOOL not in place.members
        and place.some("int", "float")
        and not place.some("bool")
    ):
        number = build.as_number(value)
        cx.inference.maybe_bools[number] = value
        # A loop or an unpacking may have put a bool there without passing through here.
        cx.inference.hides_bools |= isinstance(value, ir.Name) and value.variable.type.some("bool")
        return number
    if _takes_for_int(value.type, place):
        kept = types.union(types.INT if each.kind == "bool" else each for each in value.type.members)
        return into(cx, ir.Block(value.at, kept, [], value, mismatches=widening.BOOL_AS_INT), place)
    if any(types.loses_enum(member, place) for member in value.type.members):
        if own := [
            each for each in value.type.members if types.has_own_text(each) or types.has_operators(each)
        ]:
            found = frozenset(Mismatch(types.plain(each), each) for each in own)
            cx.notes.enum_kept.append(value)
            return ir.Block(value.at, place, [], value, mismatches=found)
        cx.notes.enum_as_int.append(value)
        plain = types.union(types.plain(member) if member.cls else member for member in value.type.members)
        if value.type.kind == "instance":
            return ir.Attribute(value.at, plain, value, "value")
        return build.primitive(value.at, plain, "plain", value, pure=True)
    if value.type.kind == "opaque" and place.some("int", "float") and widening.may_be_bool(value):
        value = ir.Block(value.at, place, [], value, mismatches=widening.BOOL_AS_INT)  # mypy has `Any` for it
    if cx.inference.trusted is not None and value.type.kind == "union" and place.kind != "opaque":
        # In a `finally` a read has its declared type, though mypy checked this place against a narrower one.
        unexpected = [each for each in value.type.members if not types.holds(place, each)]
        if found := frozenset(Mismatch(own, each) for own in place.members for each in unexpected):
            return ir.Block(value.at, place, [], value, mismatches=found)
    known = value.mismatches
    _check(cx, value, value.type, place)
    if value.mismatches != known and isinstance(value, ir.Name):  # the caller may not keep a bare name
        return ir.Block(value.at, value.type, [], value, mismatches=value.mismatches)
    return value


def out_of(cx: Context, value: ir.Expr, place: Type) -> ir.Expr:
    """A result or a yielded item. An override with no annotation may give what its base does not."""
    if cx.scope.checks_result:
        if place.kind != "bool":  # the helpers that ask for it take no member and no bool
            value = as_index(value) if value.type.some("opaque") else as_plain(cx, value)
            value.value_only = True
        if not all(types.holds(place, each) for each in value.type.members):
            value = checks.expect(cx, value, place)
    value = into(cx, value, place)
    is_unchecked = not cx.scope.is_annotated and value.type.kind != "opaque"
    if found := is_unchecked and widening.besides(place, value.type):
        return ir.Block(value.at, place, [], value, mismatches=found)
    return value


def _takes_for_int(given: Type, place: Type) -> bool:
    return given.some("bool") and not place.some("bool") and place.some("int", "float")


def items_into(cx: Context, value: ir.Expr, place: Type) -> None:
    _check(cx, value, cx.table.item_of(value.type), place)


def called(cx: Context, function: ir.Expr, arguments: Sequence[Type]) -> Type:
    """What a function gives when a builtin calls it with arguments of these types."""
    for given, place in zip(arguments, function.type.args[1:], strict=False):
        _check(cx, function, given, place)
    return function.type.arg(0)


def merged_into(cx: Context, value: ir.Expr, whole: Type) -> None:
    """The items of `value` are added to a set, or its entries or pairs to a dict."""
    if whole.kind != "dict":
        items_into(cx, value, whole.item)
    elif any(each.defines("keys") for each in value.type.members):
        cx.refuse(value.at, Reason.REPRESENTATION, "a mapping of your own", "dict")
    elif value.type.kind == "dict":
        _check(cx, value, value.type, whole._replace(name=value.type.name))
    else:
        items_into(cx, value, Type("tuple", whole.args))


def overrides(cx: Context, info: mp.TypeInfo) -> None:
    """Each member that the class overrides is used as its bases declare it."""
    is_mixed = len(info.bases) > 1  # then a member of one base may override that of another
    for base in filter(cx.table.is_own, info.mro[1:]):
        for name in base.names:
            holder = info.get_containing_type_info(name) or base
            symbol, is_private = holder.names[name], name.startswith("__") and not name.endswith("__")
            is_new = holder is info or (is_mixed and base not in holder.mro)
            if (
                symbol.node
                and is_new
                and not (symbol.plugin_generated or is_private or name in types.INITIALISERS)
            ):
                own, inherited = cx.table.overriding(info, base, name)
                _check(
                    cx, ir.Helper(cx.at(symbol.node if holder is info else info), own, name), own, inherited
                )


def infer(cx: Context, target: mp.NameExpr | mp.MemberExpr, variable: ir.Variable, given: Type) -> None:
    """mypy drops `bool` beside `int` as it infers a variable's type. It is put back before any read."""
    declared = mt.get_proper_type(target.node.type) if isinstance(target.node, mp.Var) else None
    if isinstance(declared, mt.AnyType) and target.name != "_":
        _infer_any(cx, target, variable, given)
    may_be_bool = given.some("bool") or types.MAYBE_BOOL in given.members
    if (
        may_be_bool
        and target.is_inferred_def
        and variable.type.some("int", "float")
        and variable not in cx.inference.read
    ):
        variable.type = types.union((variable.type, types.BOOL))


def copies(cx: Context, value: ir.Expr, variable: ir.Variable) -> None:
    """mypy keeps a field, an item or a shared variable narrowed across calls that may change it."""
    widest = build.widest(value)
    if isinstance(value, ir.Name) and not widest and value.type != value.variable.type:
        widest = value.variable.type if cx.usage.may_rebind(value.variable) else None
    if variable.type.kind == "none" and value.type.kind == "union":
        variable.type = value.type
    if widest and widest.kind == "union":
        variable.widest = types.union((variable.widest or variable.type, widest))


def _infer_any(cx: Context, target: mp.RefExpr, variable: ir.Variable, given: Type) -> None:
    """mypy has no type for some powers. A variable that only ever gets one can be a plain number."""
    is_first = target.is_inferred_def and variable not in cx.inference.read
    if is_first and given.is_number and target.node not in cx.usage.reassigned:
        variable.type = types.FLOAT


def iterated(cx: Context, value: ir.Expr) -> ir.Expr:
    """A value whose items are about to be taken in order."""
    if value.type.some("set"):
        cx.refuse(value.at, Reason.SET_ORDER)
    return enum_members.listed(checks.in_order(value))


def _check(cx: Context, value: ir.Expr, given: Type, place: Type) -> None:
    if given.some("bool") and (place.kind == "opaque" or (place.some("bool") and place.some("int"))):
        cx.inference.hides_bools = True
    if any(each.name == "collections.defaultdict" for each in given.members):
        cx.notes.hides_defaultdicts |= not any(
            each.name == "collections.defaultdict" for each in place.members
        )
    if place.kind == "opaque":
        cx.introspection.hide(given)
        cx.dynamic.hide(given if place == types.ANY else types.NONE)
    if given == place or (place.kind == "opaque" and place.cls is None):
        return
    if place.kind == "opaque":  # a protocol of special methods
        _check_protocol(cx, value, given, place)
        return
    for member in given.members:
        if _takes_for_int(member, place) or types.loses_enum(member, place):
            lost = Mismatch(types.plain(member), member)
            value.mismatches |= {lost}
            is_shown = value.type.anywhere(member.__eq__) and type(value) is not ir.Helper
            if not is_shown or value.type.anywhere(lambda each: each.kind == "function"):
                cx.inference.lost.add(lost)
        elif member.name == types.BUILT_IN_CLASS.name and place.some("class"):
            cx.refuse(value.at, Reason.CLASS_AS_VALUE, "a built-in class, which can only be called,", "type")
        elif member.kind in ("int", "str") and place.flavour == f"{member.kind} enum" and place.cls:
            cx.refuse(
                value.at, Reason.ENUM_AS_VALUE, f"a member that was stored as `{member.kind}`", place.cls.name
            )
        elif member.kind == "class" and place.some("function") and not place.some("class"):
            cx.refuse(value.at, Reason.CLASS_AS_VALUE, "a class inside another value", "Callable")
        elif member.kind != "none" and member.kind != "opaque":
            if types.overrides_tuple(member) and not types.holds(place, member):
                value.mismatches |= {
                    Mismatch(each, member) for each in place.members if each.only("tuple", "sequence")
                }
            _check_container(cx, value, member, place.without_none())


def _check_container(cx: Context, value: ir.Expr, given: Type, place: Type) -> None:
    alike = [each for each in place.members if each.kind == given.kind and each.cls is given.cls]
    alike = [each for each in alike if each.kind != "library" or each.name == given.name]
    if (
        given.name == "collections.Counter"
        and place.name in ("builtins.dict", "typing.MutableMapping")
        and "update" in cx.usage.names
    ):
        cx.refuse(value.at, Reason.REPRESENTATION, "a Counter, whose `update` adds,", "dict")
    if len(alike) == 1 and (given.kind == "function" or len(alike[0].args) == len(given.args)):
        for index, (inner, slot) in enumerate(zip(given.args, alike[0].args, strict=False)):
            backwards = (given.kind == "function" and index > 0) or (given.kind == "generator" and index == 1)
            _check(cx, value, *((slot, inner) if backwards else (inner, slot)))
    elif place.kind in ("library", "sequence", "generator") and place.args:
        if given.kind == "set" and place.name not in _UNORDERED:
            cx.refuse(value.at, Reason.SET_ORDER)
        elif place.name == "typing.MutableSequence" and given.kind != "list" and given.name != place.name:
            cx.refuse(value.at, Reason.REPRESENTATION, "a sequence that is not a list", "MutableSequence")
        _check(cx, value, cx.table.item_of(given), place.item)
    elif place.kind == "instance" and place.cls and place.cls.is_protocol and given.cls is None:
        cx.refuse(value.at, Reason.AS_PROTOCOL, place.cls.name)
    elif given.kind == "instance" and place.kind == "function":
        _check(cx, value, cx.table.member_of(given, "__call__"), place)
    elif given.kind == "instance":
        for each in place.members:
            _check_protocol(cx, value, given, each)


def _check_protocol(cx: Context, value: ir.Expr, given: Type, place: Type) -> None:
    """Each member of the value is used as the protocol declares it."""
    if not (place.cls and place.cls.is_protocol) or (given.cls, place.cls) in cx.table.fitting:
        return
    cx.table.fitting.add((given.cls, place.cls))
    if given.cls is None:
        indexed = given.arg(1) if given.kind == "dict" else given.item
        _check(cx, value, indexed, cx.table.member_of(place, "__getitem__").arg(0))
        _check(cx, value, given.item, cx.table.member_of(place, "__iter__").arg(0).item)
    for name in cx.table.infos[place.cls].protocol_members:
        _check(cx, value, cx.table.member_of(given, name), cx.table.member_of(place, name))
    cx.table.fitting.remove((given.cls, place.cls))


def as_plain(cx: Context, value: ir.Expr, items_too: bool = False) -> ir.Expr:
    """The number or the string that a value stands for."""
    type_ = value.type
    if items_too and not type_.only("str", "bytes") and not types.is_number_or_text(type_):
        items = cx.table.item_of(type_).members
        plain = Type("sequence", (types.union(map(types.plain, items)),), name="builtins.tuple")
        needs_converting = any(types.plain(each) != each for each in items) and not type_.some("str", "bytes")
        value.value_only = True
        return build.primitive(value.at, plain, "plain_items", value) if needs_converting else value
    value = build.as_number(value)
    if value.type.flavour == "str enum":
        return ir.Attribute(value.at, types.STR, value, "value")
    if any(each.flavour == "str enum" for each in value.type.members):
        return build.primitive(
            value.at, types.union(map(types.plain, value.type.members)), "plain", value, pure=True
        )
    return value


def as_index(value: ir.Expr) -> ir.Expr:
    """The number for an index, which a protocol such as `SupportsIndex` may hide."""
    if value.type.some("opaque"):
        return build.primitive(value.at, value.type, "plain", value, pure=True)
    return build.as_number(value)
