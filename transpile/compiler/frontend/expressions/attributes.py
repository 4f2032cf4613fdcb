"""Reading `owner.name`."""

from mypy import nodes as mp

from transpile.compiler.frontend.context import Context, Where
from transpile.compiler.frontend.context.type_table import is_sdk
from transpile.compiler.frontend.expressions import ancestry, dynamic, instance_dicts, names
from transpile.compiler.frontend.library import builtin_values, rows, sdk
from transpile.compiler.frontend.symbols import cycles, enum_members, fields, members, references, shapes
from transpile.compiler.frontend.symbols.members import Member
from transpile.compiler.frontend.values import class_values, containers, widening
from transpile.compiler.ir import build, types
from transpile.compiler.ir import nodes as ir
from transpile.compiler.ir.types import Type
from transpile.compiler.ir.walk import clone
from transpile.compiler.refusals import Reason

_NOT_STORED = (
    *("__all__", "__annotations__", "__dataclass_fields__", "__doc__", "__match_args__", "__slots__"),
    *("_field_defaults", "_field_types"),
)


def attribute(cx: Context, node: mp.MemberExpr) -> ir.Expr:
    return build.after([] if node is cx.scope.callee else cycles.reach(cx, node), read(cx, node))


def read(cx: Context, node: mp.MemberExpr) -> ir.Expr:
    if references.is_static(node):
        return names.name(cx, node)
    holder = references.definition(node.expr)
    if isinstance(holder, mp.TypeInfo) and not cx.table.is_own(holder):
        symbol = holder.get(node.name)
        if is_sdk(holder.fullname) and symbol and symbol.node:
            return sdk.value(cx, node, symbol.node)
        return builtin_values.as_value(cx, node)
    if node.name == "__name__" and (instance := _type_call(node.expr)):
        value = cx.expression(instance)
        if value.type.some("class") or value.type.name == "typing.Iterator":
            return cx.refuse(node, Reason.TYPE_CALL)
        cx.introspection.ask(value.type)
        return build.primitive(cx.at(node), types.STR, "type_name", value, pure=True)
    if node.name == "__dict__":
        return instance_dicts.read(cx, node, cx.expression(node.expr))
    return read_from(cx, node, cx.expression(node.expr), node.name, node)


def _is_path(value: ir.Expr) -> bool:
    """A variable, or one of its fields, which may as well be read twice."""
    return type(value.owner if type(value) is ir.Attribute else value) is ir.Name


def _type_call(node: mp.Expression) -> mp.Expression | None:
    match node:
        case mp.CallExpr(callee=mp.NameExpr(fullname="builtins.type"), args=[instance]):
            return instance
        case mp.MemberExpr(name="__class__"):
            return node.expr
    return None


def read_from(
    cx: Context, where: Where, owner: ir.Expr, label: str, node: mp.MemberExpr | None = None
) -> ir.Expr:
    at, narrowed = cx.at(where), owner.type
    if node and not isinstance(owner, ir.Name):
        members.distrust_narrowing(cx, owner, label)
    if label in _NOT_STORED:
        return cx.refuse(where, Reason.REFLECTION, f"`{label}`")
    is_named_tuple = owner.type.cls is not None and owner.type.cls.flavour == "named tuple"
    member = None if is_named_tuple and label == "_fields" else members.find(cx, owner.type, label)
    if member is None:
        return _read_built_in(cx, where, owner, label, node)
    role, key = members.checked_role(cx, where, member, label), references.mangled(cx, label)
    if role == "field" and (special := _without_lookup(cx, where, owner, label, member)):
        return special
    if role in ("field", "property"):
        declared = members.declared_type(cx, member)
        type_ = cx.inference.narrowed(node, declared) if node else declared
        if type_.kind == "int" and declared.some("float"):  # a call may have stored a float since
            type_ = types.FLOAT
        doubts = widening.of_other_owners(cx, narrowed, owner.type, label, type_)
        doubts |= widening.of_untyped(cx, owner.type, member, type_)
        if (
            len(member.roles) > 1
            or any(part.kind == "tuple" for part in owner.type.members)
            or _by_position(cx, owner)
        ):
            return _read_mixed(cx, owner, label, member, type_)
        if role == "property":
            if owner.type.some("class"):
                return cx.refuse(where, Reason.CLASS_FIELD, "a property of the class itself")
            return ir.MethodCall(at, type_, owner, f"get {key}", [], mismatches=doubts)
        if isinstance(first := member.nodes[0], mp.TypeInfo):
            nested = build.name(at, cx.table.class_of(first).variable)
            return nested if len(member.nodes) == 1 else ir.Attribute(at, nested.type, owner, key)
        is_tested = declared.kind == "opaque" and cx.table.member_of(owner.type, label).kind == "opaque"
        found = widening.of_tested(cx, key, declared, type_, is_tested) | widening.of_bases(cx, first, type_)
        found |= widening.of_unsettled(cx, label, declared, type_)
        found |= doubts
        return ir.Attribute(at, type_, owner, key, declared, mismatches=found)
    type_ = cx.type_of(node, types.FUNCTION) if node else types.FUNCTION
    shapes.note_as_value(cx, where, member.nodes[0])
    is_unbound = role == "static method" or (role == "method" and owner.type.kind == "class")
    before: list[ir.Stmt] = []
    if is_unbound:
        made: ir.Expr = ir.Attribute(at, type_, owner, key)
    else:
        owner = class_values.class_of(owner) if role == "class method" else owner
        owner = owner if _is_path(owner) else build.hold(owner, before, "receiver")
        method = ir.Attribute(at, type_, clone(owner), key)
        made = build.primitive(at, type_, "bound_method", method, owner, pure=True)
    shape, *others = shapes.of_member(cx, member, int(not is_unbound))
    if not member.is_decorated and all(each.layout == shape.layout for each in others):
        cx.dynamic.signatures[made] = shape
    return build.after(before, made)


def _without_lookup(cx: Context, where: Where, owner: ir.Expr, label: str, member: Member) -> ir.Expr | None:
    """What the class's table does not hold: an enum's members, and the defaults of a dataclass."""
    first = member.nodes[0]
    if not isinstance(first, mp.Var) or not first.info:
        return None
    if first.info.is_enum and label in first.info.enum_members and first.is_initialized_in_class:
        if label in ("name", "value") and owner.type.kind != "class":
            return cx.refuse(where, Reason.TWO_MEANINGS, label)
        return build.name(cx.at(where), enum_members.variable(cx, first.info, label))
    if owner.type.only("class") and fields.is_field(cx, first.info, label):
        field = next(each for each in fields.of_class(cx, first.info) if each.name == label)
        is_replaced = first.is_inferred and field.holder is not first.info
        if "default" not in field.options or len(member.nodes) > 1 or is_replaced:
            return cx.refuse(where, Reason.CLASS_FIELD, "a field of the class itself")
        return build.name(cx.at(where), fields.default_variable(cx, field))
    return None


def _by_position(cx: Context, owner: ir.Expr) -> bool:
    protocols = [part.cls for part in owner.type.members if part.cls and part.cls.is_protocol]
    return any(info.tuple_type for cls in protocols for info in members.relatives(cx, cls))


def _read_mixed(cx: Context, owner: ir.Expr, label: str, member: Member, type_: Type) -> ir.Expr:
    """A NamedTuple's field, or a member that only some classes have as a property."""
    only = owner.type.without_none()
    if only.kind == "tuple" and only.cls:
        names = fields.of_named_tuple(cx.table.infos[only.cls])
        if label in names:
            owner.type = only
            return ir.Index(owner.at, type_, owner, build.const(owner.at, names.index(label)))
        if member.role == "property":
            return ir.MethodCall(owner.at, type_, owner, f"get {label}", [])
    key = references.mangled(cx, label)
    return build.primitive(
        owner.at,
        type_,
        "get_member",
        owner,
        build.const(owner.at, key),
        ir.Global(owner.at, types.STR, f"get {key}"),
    )


def _read_built_in(
    cx: Context, where: Where, owner: ir.Expr, label: str, node: mp.MemberExpr | None
) -> ir.Expr:
    at, type_ = cx.at(where), cx.type_of(node) if node else types.OPAQUE
    parts = owner.type.without_none().members
    if label in ("name", "value") and all(
        p.flavour.endswith("enum") or p.name.startswith("enum.") for p in parts
    ):
        values = types.union(enum_members.value_type(cx, part.cls) for part in parts)
        is_flag = any(part.defines("__invert__") or part.name.endswith("Flag") for part in parts)
        name = types.union((types.STR, types.NONE)) if is_flag else types.STR
        return ir.Attribute(
            at, name if label == "name" else type_ if values.kind == "opaque" else values, owner, label
        )
    if label == "__name__" and owner.type.only("function"):
        cx.introspection.ask(owner.type)
        return build.primitive(at, types.STR, "function_name", owner, pure=True)
    if label == "__name__" and owner.type.only("class"):
        return ir.Attribute(at, types.STR, owner, "__name")
    if label != "mro" and (classes := ancestry.read(cx, owner, label)):
        return classes
    if label == "__qualname__" and owner.type.only("class"):
        return build.primitive(at, types.STR, "qualified_name", owner, pure=True)
    if label == "__class__" and all(part.cls for part in parts):
        return class_values.class_of(owner)
    if label == "__class__" and owner.type.kind == "opaque":
        return build.primitive(at, Type("class"), "type_of", owner, pure=True)
    if label == "name" and owner.type.name == "dataclasses.Field":
        return ir.Attribute(at, types.STR, owner, label)
    if (
        label == "__members__"
        and owner.type.kind == "class"
        and (cls := owner.type.cls)
        and cls.flavour.endswith("enum")
    ):
        info, type_ = (
            cx.table.infos[cls],
            Type("dict", (types.STR, Type("instance", cls=cls)), name="typing.Mapping"),
        )
        named = (
            (build.const(at, e), build.name(at, enum_members.variable(cx, info, e)))
            for e in info.enum_members
        )
        if not cls.subclasses:
            return containers.dict_of(cx, at, type_, [*named])
    if label == "_fields" and owner.type.cls and owner.type.cls.flavour == "named tuple":
        names: list[ir.Expr] = [
            build.const(at, each) for each in fields.of_named_tuple(cx.table.infos[owner.type.cls])
        ]
        return ir.Display(at, Type("tuple", (types.STR,) * len(names)), names)
    if label in ("args", "__cause__") and all(
        part.flavour == "exception" or part.kind == "library" for part in parts
    ):
        return ir.Attribute(at, type_, owner, label)
    if sdk.provides(cx, owner.type, label) and node:
        return sdk.field(cx, node, owner)
    if found := builtin_values.attribute(cx, where, owner, label, node):
        return found
    if (dynamic.is_needed(owner) and not label.endswith("__")) or owner.type == types.ANY:
        return dynamic.read(cx, at, owner, label)
    return rows.refuse_missing(cx, where, owner, label)


def if_present(part: ir.Expr, name: str, tests: list[ir.Expr]) -> ir.Expr:
    """A missing attribute is no match. A later pass drops the test for that wherever it can."""
    at, before = part.at, list[ir.Stmt]()
    is_computed = type(part) is ir.MethodCall or (type(part) is ir.Primitive and part.helper == "get_member")
    may_be_missing = is_computed or type(part) is ir.Attribute
    if is_computed:
        part = build.primitive(at, part.type, "unless_missing", part, pure=True)
    part = part if isinstance(part, ir.Attribute | ir.Index) else build.hold(part, before, name)
    found = build.primitive(at, types.BOOL, "assigned", clone(part), pure=True)
    tests.append(build.after(before, found if may_be_missing else build.const(at, True)))
    return part
