"""Assigning to `owner.name`: a field, or a property with a setter."""

from mypy import nodes as mp
from mypy.subtypes import is_subtype

from transpile.compiler.frontend.context import Context, Where
from transpile.compiler.frontend.expressions import dynamic
from transpile.compiler.frontend.library import rows, sdk
from transpile.compiler.frontend.symbols import fields, members, references
from transpile.compiler.frontend.values import coercion
from transpile.compiler.ir import build, types
from transpile.compiler.ir import nodes as ir
from transpile.compiler.position import Position
from transpile.compiler.refusals import Reason


def store(cx: Context, where: Where, owner: ir.Expr, label: str, value: ir.Expr) -> list[ir.Stmt]:
    at, key = cx.at(where), references.mangled(cx, label)
    member = members.find(cx, owner.type, label)
    if member is None and label in ("__class__", "__dict__"):
        return [build.evaluate(cx.refuse(where, Reason.INSTANCE_DICT, f"`{label}` cannot be assigned"))]
    if member is None:
        if sdk.provides(cx, owner.type, label) and not owner.type.some("class"):
            return [build.assign(ir.Attribute(at, value.type, owner, key), sdk.to_lua(value))]
        if dynamic.is_needed(owner):
            return dynamic.store(cx, at, owner, label, value)
        refuse = cx.follows if rows.is_foreign(cx, owner.type) or type(owner) is ir.Helper else cx.refuse
        return [build.evaluate(refuse(where, Reason.LIBRARY, f"assigning .{label}"))]
    role, declared = members.checked_role(cx, where, member, label), members.declared_type(cx, member)
    holders = [each.info for each in member.nodes if isinstance(each, mp.Var)]
    if owner.type.only("class") and any(fields.is_field(cx, info, label) for info in holders):
        return [build.evaluate(cx.refuse(where, Reason.CLASS_FIELD, "a field of the class itself"))]
    if role == "field":
        value = coercion.into(cx, value, declared, getattr(member.nodes[0], "is_inferred", False))
        return [build.assign(ir.Attribute(at, declared, owner, key), value)]
    if any(isinstance(each, mp.Decorator) and each.var.is_settable_property for each in member.nodes):
        return [build.evaluate(cx.refuse(where, Reason.CACHED_PROPERTY))]
    if role != "property":
        return [build.evaluate(cx.refuse(where, Reason.REPLACED, "replacing a method"))]
    body: list[ir.Stmt] = []
    value = coercion.into(cx, value, declared)
    if not isinstance(owner, ir.Name):
        value = build.hold(value, body)
    if len(member.roles) == 1:
        return [*body, build.evaluate(ir.MethodCall(at, types.NONE, owner, f"set {key}", [value]))]
    setter = ir.Global(at, types.STR, f"set {key}")
    return [
        *body,
        build.evaluate(
            build.primitive(at, types.NONE, "set_member", owner, build.const(at, key), setter, value)
        ),
    ]


def unchecked(cx: Context, at: Position, owner: ir.Expr, label: str, value: ir.Expr) -> list[ir.Stmt]:
    """A store that mypy has not seen, so it may be one that CPython does not allow."""
    cls = owner.type.members[0].cls
    assert cls
    info = cx.table.infos[cls]
    is_frozen = members.is_frozen(info) and owner.type.kind != "class"
    if is_frozen:
        problem = "can't set attribute" if info.tuple_type else f"cannot assign to field {label!r}"
    elif isinstance(node := info[label].node, mp.Decorator) and node.func.is_property:
        problem = f"property {label!r} of {cls.name!r} object has no setter"
    else:
        return store(cx, at, owner, label, value)
    error = "FrozenInstanceError" if is_frozen and not info.tuple_type else "AttributeError"
    return [build.fail(at, error, build.const(at, problem))]


def set_frozen(
    cx: Context, call: mp.CallExpr, owner: mp.Expression, name: str, value: mp.Expression
) -> ir.Expr:
    """`object.__setattr__(self, "name", value)`, as a frozen dataclass does. mypy does not check it."""
    before: list[ir.Stmt] = []
    held = build.hold(cx.expression(owner), before, "owner")
    member = members.find(cx, held.type, name)
    declared, given = member and references.declared_type(member.nodes[0]), cx.inference.types.get(value)
    if not (member and member.roles == {"field"} and declared and given and is_subtype(given, declared)):
        return cx.refuse(call, Reason.FROZEN_STORE)
    stores = store(cx, call, held, name, cx.expression(value))
    return build.after(before + stores, build.const(held.at, None))
