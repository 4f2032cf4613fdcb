"""Assignment, augmented assignment and `del`."""

from mypy import nodes as mp
from mypy.server.subexpr import get_subexpressions

from transpile.compiler.builtins import effects
from transpile.compiler.frontend.context import Context
from transpile.compiler.frontend.expressions import (
    attribute_stores,
    attributes,
    operators,
    subscripts,
    targets,
)
from transpile.compiler.frontend.symbols import fields, members, references
from transpile.compiler.frontend.values import coercion
from transpile.compiler.ir import build, types
from transpile.compiler.ir import nodes as ir
from transpile.compiler.ir.types import Type
from transpile.compiler.ir.walk import clone, walk
from transpile.compiler.refusals import Reason

_TYPE_FORMS = (mp.TypeVarLikeExpr, mp.NewTypeExpr, mp.TypedDictExpr, mp.TypeAliasExpr)


def declares_a_type(node: mp.AssignmentStmt) -> bool:
    analyzed = (
        node.rvalue.analyzed if isinstance(node.rvalue, mp.CallExpr | mp.IndexExpr | mp.OpExpr) else None
    )
    target = node.lvalues[0]
    is_alias = isinstance(target, mp.NameExpr) and isinstance(target.node, mp.TypeAlias)
    return node.is_alias_def or is_alias or isinstance(analyzed, _TYPE_FORMS)


def _names_a_module(cx: Context, target: mp.NameExpr, value: mp.Expression) -> bool:
    """After `gfx = playdate.graphics`, mypy takes `gfx` for the module itself."""
    symbol = cx.trees[cx.module.name].names.get(target.name)
    is_global = symbol is not None and not cx.scope.is_function and not cx.scope.owner
    return (
        is_global
        and bool(references.module_of(value))
        and getattr(symbol, "node", None) is getattr(value, "node", None)
    )


def assignment(cx: Context, node: mp.AssignmentStmt) -> list[ir.Stmt]:
    first = node.lvalues[0]
    if isinstance(node.rvalue, mp.CallExpr) and isinstance(
        node.rvalue.analyzed, mp.NamedTupleExpr | mp.EnumCallExpr
    ):
        return [build.evaluate(cx.refuse(node, Reason.CLASS_CALL))]
    if declares_a_type(node) or (isinstance(first, mp.NameExpr) and first.name in ("__all__", "__slots__")):
        return []
    if isinstance(first, mp.NameExpr) and len(node.lvalues) == 1 and _names_a_module(cx, first, node.rvalue):
        return []
    if isinstance(node.rvalue, mp.TempNode):
        declared = references.variable(cx, first) if isinstance(first, mp.NameExpr) else None
        return [ir.Declare(cx.at(node), declared)] if declared and not declared.module else []
    value = cx.expression(node.rvalue)
    body: list[ir.Stmt] = []
    if len(node.lvalues) > 1:
        value = build.hold(value, body)
    for target in node.lvalues:
        body += targets.store(cx, target, clone(value) if len(node.lvalues) > 1 else value)
    for statement in body:
        statement.at = cx.at(node)
    return body


def _rebinds(value: mp.Expression, name: ir.Expr) -> bool:
    stored = (each.target.name for each in get_subexpressions(value) if isinstance(each, mp.AssignmentExpr))
    return isinstance(name, ir.Name) and name.variable.name in stored


def augmented(cx: Context, node: mp.OperatorAssignmentStmt) -> list[ir.Stmt]:
    at, target = cx.at(node), node.lvalue
    body: list[ir.Stmt] = []
    right = cx.expression(node.rvalue)

    def once(part: ir.Expr, *later: ir.Expr) -> ir.Expr:
        """A part of the target, which is read for the load and again for the store."""
        simple = all(isinstance(each, ir.Name | ir.Const) for each in walk([part]))
        fixed = isinstance(part, ir.Name) and part.variable is cx.scope.receiver
        fixed = fixed and not _rebinds(node.rvalue, part)
        is_safe = simple and all(map(effects.is_pure, (*later, right)))
        return part if fixed or is_safe else build.hold(part, body, "target")

    def combined(current: ir.Expr) -> ir.Expr:
        if current.type.kind == "list":
            items = coercion.into(cx, right, Type("library", (current.type.item,)))
            return ir.Binary(at, current.type, node.op, current, items, in_place=True)
        if current.type.only("dict", "set") and node.op in ("|", "^"):
            coercion.merged_into(cx, right, current.type)
        result = operators.binary(cx, at, node.op, current, right, current.type)
        if isinstance(result, ir.Binary):
            result.in_place = True
        return result

    if isinstance(target, mp.MemberExpr) and not references.is_static(target):
        owner = once(cx.expression(target.expr))
        current = attributes.read_from(cx, target, clone(owner), target.name, target)
        return body + attribute_stores.store(cx, target, owner, target.name, combined(current))
    if isinstance(target, mp.IndexExpr):
        if isinstance(target.index, mp.SliceExpr):
            return [build.evaluate(cx.refuse(node, Reason.SLICE, f"`{node.op}=` on a slice"))]
        owner = cx.expression(target.base)
        index = subscripts.index(cx, owner, target.index)
        owner, index = once(owner, index), once(index)
        current = ir.Index(at, cx.type_of(target), clone(owner), clone(index))
        return [*body, targets.store_item(cx, owner, index, combined(current))]
    return targets.store(cx, target, combined(cx.expression(target)))


def delete(cx: Context, node: mp.DelStmt) -> list[ir.Stmt]:
    return _delete(cx, node.expr)


def _delete(cx: Context, target: mp.Expression) -> list[ir.Stmt]:
    at = cx.at(target)
    match target:
        case mp.TupleExpr() | mp.ListExpr():
            return [statement for each in target.items for statement in _delete(cx, each)]
        case mp.NameExpr(node=mp.TypeInfo() as info) if info.module_name != cx.module.name:
            pass
        case mp.NameExpr() if variable := references.variable(cx, target):
            return [build.evaluate(build.name(at, variable)), ir.Unbind(at, variable)]
        case mp.IndexExpr():
            owner = cx.expression(target.base)
            if isinstance(target.index, mp.SliceExpr):
                bounds = subscripts.slice_bounds(cx, owner, target.index)
                return [build.evaluate(build.primitive(at, types.NONE, "delslice", owner, *bounds))]
            helper = "dict_delitem" if owner.type.name == "builtins.dict" else "delitem"
            index = subscripts.index(cx, owner, target.index)
            return [build.evaluate(build.primitive(at, types.NONE, helper, owner, index))]
        case mp.MemberExpr() if isinstance(field := attributes.read(cx, target), ir.Attribute):
            is_plain = field.declared and not field.declared.nullable and isinstance(field.owner, ir.Name)
            if is_plain and not _has_record_default(cx, field.owner.type, target.name):
                key = build.field_key(at, field.name)
                return [
                    build.evaluate(build.primitive(at, types.NONE, "deletable", clone(field.owner), key)),
                    build.assign(clone(field), ir.Helper(at, types.NONE, "deleted")),
                ]
    return [build.evaluate(cx.refuse(target, Reason.DELETE))]


def _has_record_default(cx: Context, owner: Type, name: str) -> bool:
    """Deleting such a field would uncover a default that Lua's class does not hold."""
    member = members.find(cx, owner, name)
    return member is not None and any(
        isinstance(each, mp.Var) and each.has_explicit_value and fields.is_field(cx, each.info, name)
        for each in member.nodes
    )
