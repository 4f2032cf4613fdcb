"""Which kind of mistake an error of mypy's stands for, and which errors stand for the same one."""

from collections.abc import Hashable

from mypy import nodes as mp
from mypy import types as mt
from mypy.server.subexpr import get_subexpressions

from transpile.compiler.frontend.source.usage import statements
from transpile.compiler.position import Position
from transpile.compiler.refusals import Reason

_BY_CODE = {
    "syntax": Reason.SYNTAX,
    **dict.fromkeys(("attr-defined", "name-defined"), Reason.UNKNOWN_NAME),
}
_OF_OPERANDS = ("arg-type", "assignment", "index", "misc", "operator", "return-value", "union-attr")


def of(
    code: str, at: Position, tree: mp.MypyFile, types: dict[mp.Expression, mt.Type]
) -> tuple[Reason, Hashable]:
    """The reason, and the variable that is to blame if there is one."""
    if code not in (*_OF_OPERANDS, "attr-defined"):
        return _BY_CODE.get(code, Reason.TYPE), None
    if any(isinstance(e, mp.FuncDef) and (e.line, e.column) == at[1:] for e in statements([tree])):
        return Reason.NO_RETURN if code == "return-value" else Reason.TYPE, None
    there = [each for each in get_subexpressions(tree) if (each.line, each.column) == at[1:]]
    there += [each.right for each in there if isinstance(each, mp.OpExpr)]
    for node in (each for each in there if each in types):
        members = [mt.get_proper_type(each) for each in mt.flatten_nested_unions([types[node]])]
        variable = (at.file, node.name) if isinstance(node, mp.MemberExpr) else getattr(node, "node", None)
        if code in ("arg-type", "attr-defined") and _is_result_and_error((members or [mt.NoneType()])[0]):
            return Reason.PAIR, variable
        if code != "attr-defined" and members[1:] and any(isinstance(each, mt.NoneType) for each in members):
            return Reason.MAYBE_NONE, variable
    return _BY_CODE.get(code, Reason.TYPE), None


def _is_result_and_error(type_: mt.ProperType) -> bool:
    """As the SDK gives for whatever it loads."""
    is_pair = isinstance(type_, mt.TupleType) and len(type_.items) == 2
    return is_pair and all(
        isinstance(mt.get_proper_type(e), mt.UnionType) for e in getattr(type_, "items", ())
    )
