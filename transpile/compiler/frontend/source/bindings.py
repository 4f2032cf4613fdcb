"""The names that mypy's statements bind and read."""

from collections.abc import Iterable

from mypy import nodes as mp
from mypy.server.subexpr import get_subexpressions

from transpile.compiler.frontend.source.usage import statements

DEFINITIONS = (mp.FuncDef, mp.Decorator, mp.OverloadedFuncDef, mp.ClassDef)


def names_in(roots: Iterable[mp.Node]) -> list[mp.NameExpr]:
    return [each for root in roots for each in get_subexpressions(root) if isinstance(each, mp.NameExpr)]


def bound_by(node: mp.Node) -> list[str]:
    """The names that a statement itself assigns or deletes."""
    match node:
        case (
            mp.AssignmentStmt(lvalues=[*targets])
            | mp.WithStmt(target=[*targets])
            | mp.TryStmt(vars=[*targets])
        ):
            return [name for each in targets for name in stored_names(each)]
        case mp.OperatorAssignmentStmt(lvalue=target) | mp.ForStmt(index=target) | mp.DelStmt(expr=target):
            return stored_names(target)
        case mp.MatchStmt():
            return [each.name for each in names_in(node.patterns) if each.is_new_def]
    return [node.name] if isinstance(node, DEFINITIONS) else imported_by(node)


def stored_names(target: mp.Expression | None) -> list[str]:
    if isinstance(target, mp.TupleExpr | mp.ListExpr):
        return [name for each in target.items for name in stored_names(each)]
    if isinstance(target, mp.StarExpr):
        return stored_names(target.expr)
    return [target.name] if isinstance(target, mp.NameExpr) else []


def imported_by(node: mp.Node) -> list[str]:
    return [name for name, _ in import_sources(node)]


def import_sources(node: mp.Node) -> list[tuple[str, str]]:
    """The names that an import binds, each with what it stands for."""
    if isinstance(node, mp.Import):
        return [(alias, name) if alias else (top := name.partition(".")[0], top) for name, alias in node.ids]
    if isinstance(node, mp.ImportFrom):
        return [(alias or name, f"{'.' * node.relative}{node.id}.{name}") for name, alias in node.names]
    return []


def evaluated_now(body: list[mp.Statement]) -> list[mp.Expression]:
    """The expressions of these statements, apart from those in the bodies of functions and lambdas."""
    parts = [part for each in body for part in get_subexpressions(each)]
    inner = (each for each in (*statements(body), *parts) if isinstance(each, mp.FuncItem))
    later = {part for each in inner for part in get_subexpressions(each.body)}
    return [each for each in parts if each not in later]
