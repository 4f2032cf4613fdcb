"""Literals, names, and members of modules."""

from mypy import nodes as mp

from transpile.compiler.builtins import CONSTANTS
from transpile.compiler.frontend.context import Context
from transpile.compiler.frontend.context.type_table import is_sdk
from transpile.compiler.frontend.expressions import reflection
from transpile.compiler.frontend.library import builtin_values, sdk
from transpile.compiler.frontend.source.docstrings import docstring
from transpile.compiler.frontend.source.files import MAIN
from transpile.compiler.frontend.symbols import enum_members, fields, members, references, shapes
from transpile.compiler.frontend.values import widening
from transpile.compiler.ir import build, types
from transpile.compiler.ir import nodes as ir
from transpile.compiler.refusals import Reason

_LITERALS: dict[str, ir.Constant] = {
    "builtins.None": None,
    "builtins.True": True,
    "builtins.False": False,
    "typing.TYPE_CHECKING": False,
    "sys.maxsize": 2**63 - 1,
}


def in_class_body(cx: Context, ref: mp.NameExpr) -> ir.Expr | None:
    """The class's attribute that a bare name in its body refers to."""
    if ref.kind != mp.MDEF or cx.scope.owner is None or isinstance(ref.node, mp.TypeInfo):
        return None
    cls = cx.table.class_of(cx.scope.owner)
    for field in fields.of_class(cx, cx.scope.owner):
        if field.name == ref.name:
            return build.name(cx.at(ref), fields.default_variable(cx, field))
    label = references.mangled(cx, ref.name)
    read = ir.Attribute(
        cx.at(ref),
        cx.convert(references.declared_type(ref.node)),
        build.name(cx.at(ref), cls.variable),
        label,
    )
    if cls.flavour.endswith("enum") and ref.name in cx.scope.owner.enum_members:
        if ref.name not in cx.scope.enum_values:
            return cx.refuse(ref, Reason.ENUM_MEMBER, "a member that has no assignment of its own")
        own = build.name(read.at, enum_members.variable(cx, cx.scope.owner, ref.name))
        return ir.Attribute(read.at, cx.scope.enum_values[ref.name].type, own, "value")
    return read


def name(cx: Context, ref: mp.NameExpr | mp.MemberExpr) -> ir.Expr:
    at, node = cx.at(ref), references.definition(ref)
    fullname = node.fullname if node else f"builtins.{ref.name}"
    if fullname in _LITERALS:
        return build.const(at, _LITERALS[fullname])
    if fullname in CONSTANTS and not (node and references.is_own(cx, node)):
        return build.const(at, CONSTANTS[fullname])
    if ref.name == "__name__" and ref.kind != mp.LDEF:
        module = fullname.rpartition(".")[0]
        return build.const(at, MAIN if module == cx.sources.entry else module)
    is_modules_doc = ref.name == "__doc__" and isinstance(ref, mp.NameExpr) and not cx.scope.owner
    if is_modules_doc and (text := docstring(cx.trees[cx.module.name].defs)) is not None:
        return build.const(at, text)
    if ref.name in ("__file__", "__doc__", "__package__", "__spec__", "__annotations__"):
        return cx.refuse(ref, Reason.REFLECTION, f"`{ref.name}`")
    if isinstance(ref, mp.NameExpr) and (attribute := in_class_body(cx, ref)):
        return attribute
    if found := references.variable(cx, ref):
        cx.inference.read.add(found)
        if ref is not cx.scope.callee:
            shapes.note_as_value(cx, ref, node)
        type_ = cx.inference.narrowed(ref, found.type) if isinstance(node, mp.Var) else found.type
        type_ = types.narrowing(found.type, type_)
        made = ir.Name(at, type_, found, mismatches=widening.of_tested(cx, found, found.type, type_, False))
        made.mismatches |= widening.of_unsettled(cx, node, found.type, type_)
        function = references.function_of(node) if ref is not cx.scope.callee else None
        if function and not members.is_decorated(node):
            cx.dynamic.signatures[made] = shapes.of_definition(cx, function, 0)
        return made
    if node is None:
        return cx.follows(ref, Reason.LIBRARY, ref.name)
    if is_sdk(fullname) or fullname in references.PROBES:
        return sdk.value(cx, ref, node)
    if fullname.startswith("builtins.") and references.is_helper_class(node):
        return ir.Helper(
            at, types.Type("class") if isinstance(node, mp.TypeInfo) else types.OPAQUE, node.name
        )
    if isinstance(node, mp.MypyFile | mp.TypeAlias | mp.TypeVarLikeExpr):
        return cx.refuse(ref, Reason.REFLECTION, "a module or a type as a value")
    if fullname in reflection.FUNCTIONS:
        return reflection.as_value(cx, at, ref.name)
    return builtin_values.as_value(cx, ref)


def literal(cx: Context, node: mp.IntExpr | mp.FloatExpr | mp.StrExpr) -> ir.Expr:
    return build.const(cx.at(node), node.value)


def bytes_(cx: Context, node: mp.BytesExpr) -> ir.Expr:
    """mypy keeps a bytes literal as its repr, without the quotes."""
    return build.const(cx.at(node), node.value.encode().decode("unicode_escape").encode("latin-1"))
