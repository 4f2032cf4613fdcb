"""Finds what a call calls, and translates the calls of the program's own functions and methods."""

from mypy import nodes as mp

from transpile.compiler.frontend.calls import (
    builtin_calls,
    caches,
    casts,
    constructors,
    formatting,
    record_functions,
    super_calls,
)
from transpile.compiler.frontend.context import Context
from transpile.compiler.frontend.context.shapes import Shape
from transpile.compiler.frontend.context.type_table import PARTIAL, is_sdk
from transpile.compiler.frontend.expressions import attributes, instance_dicts, names
from transpile.compiler.frontend.library import sdk
from transpile.compiler.frontend.symbols import cycles, members, references, shapes
from transpile.compiler.frontend.symbols.members import Member
from transpile.compiler.frontend.values import arguments, class_values, signatures, widening
from transpile.compiler.ir import build, types
from transpile.compiler.ir import nodes as ir
from transpile.compiler.ir.types import Type
from transpile.compiler.refusals import Reason


def translate(cx: Context, call: mp.CallExpr) -> ir.Expr:
    return build.after(cycles.reach(cx, call.callee), _by_callee(cx, call))


def _by_callee(cx: Context, call: mp.CallExpr) -> ir.Expr:
    callee = cx.scope.callee = call.callee
    if isinstance(call.analyzed, mp.CastExpr | mp.AssertTypeExpr):
        return casts.translate(cx, call.analyzed)
    if formatted := formatting.f_string(cx, call):
        return formatted
    if isinstance(callee, mp.SuperExpr):
        return super_calls.translate(cx, call, callee)
    node = references.definition(callee)
    holder = references.definition(callee.expr) if isinstance(callee, mp.MemberExpr) else None
    if isinstance(callee, mp.MemberExpr) and isinstance(holder, mp.Var):  # a subclass may nest another class
        return _member(cx, call, callee)
    if isinstance(node, mp.TypeInfo) and cx.table.has_class(node):
        return constructors.construct(cx, call, build.name(cx.at(call), cx.table.class_of(node).variable))
    if node and references.is_static(callee.base if isinstance(callee, mp.IndexExpr) else callee):
        if (
            isinstance(callee, mp.NameExpr)
            and callee.kind in (mp.LDEF, mp.MDEF)
            and names.in_class_body(cx, callee)
        ):
            return _value(cx, call, cx.expression(callee))
        if not references.is_own(cx, node) and not (
            isinstance(callee, mp.RefExpr) and references.variable(cx, callee)
        ):
            return (
                sdk.call(cx, call, node, None)
                if is_sdk(node.fullname)
                else builtin_calls.function(cx, call, node)
            )
    elif isinstance(callee, mp.MemberExpr):
        return _member(cx, call, callee)
    return _value(cx, call, cx.expression(callee))


def _result(cx: Context, call: mp.CallExpr, node: mp.SymbolNode | None) -> Type:
    return cx.type_of(call, types.OPAQUE if members.is_decorated(node) else members.result_type(cx, node))


def _value(cx: Context, call: mp.CallExpr, callee: ir.Expr) -> ir.Expr:
    if callee.type.only("class"):
        return constructors.construct(cx, call, callee)
    node, shape = references.definition(call.callee), _shape_of_value(cx, call, callee)
    if shape is None:
        given = arguments.given(cx, call, mappings=True)
        return signatures.call(
            cx, cx.at(call), callee, given, types.ANY if callee.type == types.ANY else cx.type_of(call)
        )
    callee, args, before = arguments.evaluate(cx, call, callee, shape)
    args, found = caches.spelt(call, [node], args), widening.of_rest(cx, call, args, shape)
    return build.after(before, ir.Call(cx.at(call), _result(cx, call, node), callee, args, mismatches=found))


def _shape_of_value(cx: Context, call: mp.CallExpr, callee: ir.Expr) -> Shape | None:
    """None if only running can tell what the callee takes."""
    node = references.definition(call.callee)
    if (function := references.function_of(node)) and not members.is_decorated(node):
        return shapes.instantiated(cx, shapes.of_definition(cx, function, 0), call.callee)
    if member := members.find(cx, callee.type, "__call__"):
        return _shape_of_member(cx, call, member, 1)
    signature = cx.inference.signature_of(call.callee)
    if any(each.name == PARTIAL for each in callee.type.members):
        return None
    if callee.type == types.ANY or callee.type.some("class") or mp.ARG_STAR2 in call.arg_kinds:
        return None
    if signature is None:
        is_vague = any(call.arg_names) or any(cx.type_of(each) == types.ANY for each in call.args)
        return None if is_vague else Shape(rest=types.OPAQUE)
    shape = shapes.of_signature(cx, signature)
    if signature.is_ellipsis_args or signature.param_spec():
        return None
    if any(call.arg_names):
        if cx.usage.takes_any_keyword or any(each.absent is None for each in shape.slots):
            return None
        cx.notes.keyword_calls.append((callee, [*signature.arg_names], [*filter(None, call.arg_names)]))
    return shape


def _shape_of_member(cx: Context, call: mp.CallExpr, member: Member, skip: int) -> Shape | None:
    first, *others = shapes.of_member(cx, member, skip)
    if member.is_decorated:
        signature = cx.inference.signature_of(call.callee)
        if (
            not signature
            or signature.is_ellipsis_args
            or any(call.arg_names)
            or mp.ARG_STAR2 in call.arg_kinds
        ):
            return None
        return shapes.of_signature(cx, signature)
    return shapes.instantiated(cx, first, call.callee) if shapes.agree(call, first, others) else None


def _member(cx: Context, call: mp.CallExpr, callee: mp.MemberExpr) -> ir.Expr:
    at, holder = cx.at(call), references.definition(callee.expr)
    if holder and holder.fullname == "sys.stdout" and callee.name in ("write", "flush"):
        return formatting.write(cx, call)
    if isinstance(holder, mp.TypeInfo) and not cx.table.is_own(holder):
        symbol = holder.get(callee.name)
        if is_sdk(holder.fullname) and symbol and symbol.node:
            return sdk.call(cx, call, symbol.node, None)
        return builtin_calls.on_class(cx, call, holder, callee.name)
    match callee:
        case mp.MemberExpr(
            name="update",
            expr=mp.MemberExpr(name="__dict__", expr=instance)
            | mp.CallExpr(callee=mp.NameExpr(fullname="builtins.vars"), args=[instance]),
        ):
            return instance_dicts.update(cx, call, cx.expression(instance))
    owner = cx.expression(callee.expr)
    if (
        owner.type.cls
        and owner.type.cls.flavour == "named tuple"
        and callee.name in ("_replace", "_asdict", "_make")
    ):
        return record_functions.named_tuple_method(
            cx, call, owner, callee.name, arguments.given(cx, call, mappings=True)
        )
    narrowed = owner.type
    members.distrust_narrowing(cx, owner, callee.name)
    member = members.find(cx, owner.type, callee.name)
    is_special = callee.name in ("__lt__", "__le__", "__gt__", "__ge__", "__replace__")
    if member and is_special and not any(m.cls and m.cls.may_have(callee.name) for m in owner.type.members):
        return cx.refuse(call, Reason.LIBRARY, f"the generated {callee.name}")
    if member is None:
        if sdk.provides(cx, owner.type, callee.name) and callee.name != "__class__":
            return sdk.method(cx, call, owner, callee.name)
        if callee.name == "__class__":
            return _value(cx, call, class_values.class_of(owner))
        return builtin_calls.method(cx, call, owner, callee.name)
    if members.is_mixed(member):
        return builtin_calls.looked_up(cx, call, owner, callee.name)
    role, key = member.role, references.mangled(cx, callee.name)
    if role in ("field", "property"):
        return _value(cx, call, attributes.read_from(cx, callee, owner, callee.name, callee))
    if isinstance(holder, mp.TypeInfo):
        member = Member(member.roles, member.nodes[:1])
    unbound = role == "static method" or (role == "method" and owner.type.only("class"))
    if (shape := _shape_of_member(cx, call, member, 0 if unbound else 1)) is None:
        return builtin_calls.looked_up(cx, call, owner, callee.name)
    owner = class_values.class_of(owner) if role == "class method" else owner
    owner, args, before = arguments.evaluate(cx, call, owner, shape)
    found = widening.of_rest(cx, call, args, shape)
    args, type_ = caches.spelt(call, member.nodes, args), _result(cx, call, member.nodes[0])
    if type_.kind == "bool" and callee.name.endswith("__") and "NotImplemented" in cx.usage.names:
        type_ = types.OPAQUE
    found |= widening.of_untyped(cx, owner.type, member, type_)
    if owner.type != narrowed and role == "method":
        found |= widening.besides(type_, types.union(members.result_type(cx, each) for each in member.nodes))
    if unbound:
        return build.after(
            before, ir.Call(at, type_, ir.Attribute(at, types.FUNCTION, owner, key), args, mismatches=found)
        )
    return build.after(before, ir.MethodCall(at, type_, owner, key, args, mismatches=found))
