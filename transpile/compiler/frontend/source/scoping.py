"""Refuses the names that mypy binds otherwise than CPython does.

CPython decides what a name means from its whole scope, and looks a global up each time. mypy decides once,
from what it has read so far.
"""

from collections.abc import Iterable, Iterator

from mypy import nodes as mp
from mypy.server.subexpr import get_subexpressions

from transpile.compiler.frontend.source.usage import statements
from transpile.compiler.position import Position, SourceFile
from transpile.compiler.refusals import Reason, Report

_DEFINITIONS = (mp.FuncDef, mp.Decorator, mp.OverloadedFuncDef, mp.ClassDef)
Found = Iterator[tuple[mp.NameExpr, Reason]]


def check(tree: mp.MypyFile, file: SourceFile, report: Report) -> None:
    found = dict(_before_import(tree.defs))
    nodes, parts = list(statements([tree])), get_subexpressions(tree)
    found |= _before_global(tree, parts)
    for node in (*nodes, *parts):
        if isinstance(node, mp.FuncItem):
            found |= _before_import(node.body.body)
            found |= dict(_in_function(node)) | found
        elif isinstance(node, mp.ClassDef):
            found |= _in_class(node)
        elif isinstance(node, mp.GeneratorExpr | mp.DictionaryComprehension):
            found |= _in_comprehension(node)
        elif isinstance(node, mp.AssignmentStmt) and not node.is_alias_def:
            aliases = (each for each in _names(node.lvalues) if isinstance(each.node, mp.TypeAlias))
            found |= {each: Reason.SECOND_ALIAS for each in aliases if each in node.lvalues}
    for name, reason in found.items():
        report.refuse(Position(file, name.line, name.column), reason, name.name)


def _in_function(function: mp.FuncItem) -> Found:
    """A name that it assigns is its own all through it. A `global` holds in its inner functions too."""
    direct = list(statements([function.body], _DEFINITIONS))
    own = {name for each in direct if not _imported(each) for name in _bound(each)}
    own |= {each.target.name for each in _evaluated([function.body]) if isinstance(each, mp.AssignmentExpr)}
    own -= {name for each in direct if isinstance(each, mp.NonlocalDecl) for name in each.names}
    own -= {name for e in statements([function.body]) if isinstance(e, mp.GlobalDecl) for name in e.names}
    declared = {name for each in direct if isinstance(each, mp.GlobalDecl) for name in each.names}
    imports = {name: each.line for each in direct[::-1] for name in _imported(each)}
    for each in _names([function.body]):
        is_enclosing = _is_local(each) and each.node is not None and 0 < each.node.line < function.line
        is_own = each.name in own or 0 < each.line < imports.get(each.name, 0)
        if is_own and (is_enclosing or each.kind == mp.GDEF):
            yield each, Reason.OUTER_NAME
        elif is_enclosing and each.name in declared:
            yield each, Reason.TWO_MEANINGS


def _in_class(cls: mp.ClassDef) -> Found:
    """A bare annotation binds nothing, and a private name is mangled even where it is a global's."""
    direct = statements([cls.defs], _DEFINITIONS)
    given = {
        name for e in direct if not isinstance(getattr(e, "rvalue", None), mp.TempNode) for name in _bound(e)
    }
    bare = {each for node in cls.defs.body for each in getattr(node, "lvalues", ())}
    for each in (e for e in _evaluated([cls.defs]) if isinstance(e, mp.NameExpr) and e not in bare):
        if isinstance(each.node, mp.Var) and each.node.info is cls.info and each.name not in given:
            yield each, Reason.EARLY_NAME
    for each in _names([cls.defs]):
        if each.kind == mp.GDEF and each.name.startswith("__") and not each.name.endswith("__"):
            yield each, Reason.MANGLED_GLOBAL


def _in_comprehension(node: mp.GeneratorExpr | mp.DictionaryComprehension) -> Found:
    """All but its first iterable see the variables of all its loops."""
    for place in range(1, len(node.indices)):
        later = {name for each in node.indices[place:] for name in _targets(each)}
        later -= {name for each in node.indices[:place] for name in _targets(each)}
        for each in _names([*node.condlists[place - 1], node.sequences[place]]):
            if each.name in later and not (_is_local(each) and each.node and _is_inside(each.node, node)):
                yield each, Reason.EARLY_NAME


def _before_import(body: list[mp.Statement]) -> Found:
    """An import or an alias is no variable in the IR, so no pass sees that it is used too early."""
    first: dict[str, mp.Node] = {}
    for node in sorted(statements(body, _DEFINITIONS), key=lambda each: -each.line):
        first |= dict.fromkeys(_bound(node), node)
    lines = {name: e.line for name, e in first.items() if _imported(e) or getattr(e, "is_alias_def", False)}
    last = max(lines.values(), default=0)
    for each in (e for e in _evaluated([e for e in body if e.line < last]) if isinstance(e, mp.NameExpr)):
        is_another = _is_local(each) or each.kind == mp.MDEF or _is_builtin(each)
        if 0 < each.line < lines.get(each.name, 0) and not is_another:
            yield each, Reason.EARLY_NAME


def _before_global(tree: mp.MypyFile, parts: list[mp.Expression]) -> Found:
    """mypy takes a name for the builtin above the global's definition, though a loop may come back to it."""
    hidden = {e for e in parts if isinstance(e, mp.NameExpr) and _is_builtin(e) and e.name in tree.names}
    for loop in statements(tree.defs if hidden else [], _DEFINITIONS):
        if isinstance(loop, mp.ForStmt | mp.WhileStmt):
            bound = {name for each in statements([loop.body], _DEFINITIONS) for name in _bound(each)}
            yield from (
                (e, Reason.TWO_MEANINGS) for e in _names([loop.body]) if e in hidden and e.name in bound
            )


def _is_builtin(name: mp.NameExpr) -> bool:
    return name.fullname == f"builtins.{name.name}"


def _is_local(name: mp.NameExpr) -> bool:
    return name.kind == mp.LDEF and "." not in name.fullname


def _is_inside(node: mp.Context, outer: mp.Context) -> bool:
    return (node.line, node.column) >= (outer.line, outer.column)


def _names(roots: Iterable[mp.Node]) -> list[mp.NameExpr]:
    return [each for root in roots for each in get_subexpressions(root) if isinstance(each, mp.NameExpr)]


def _bound(node: mp.Node) -> list[str]:
    """The names that a statement itself assigns or deletes."""
    match node:
        case (
            mp.AssignmentStmt(lvalues=[*targets])
            | mp.WithStmt(target=[*targets])
            | mp.TryStmt(vars=[*targets])
        ):
            return [name for each in targets for name in _targets(each)]
        case mp.OperatorAssignmentStmt(lvalue=target) | mp.ForStmt(index=target) | mp.DelStmt(expr=target):
            return _targets(target)
        case mp.MatchStmt():
            return [each.name for each in _names(node.patterns) if each.is_new_def]
    return [node.name] if isinstance(node, _DEFINITIONS) else _imported(node)


def _targets(target: mp.Expression | None) -> list[str]:
    if isinstance(target, mp.TupleExpr | mp.ListExpr):
        return [name for each in target.items for name in _targets(each)]
    if isinstance(target, mp.StarExpr):
        return _targets(target.expr)
    return [target.name] if isinstance(target, mp.NameExpr) else []


def _imported(node: mp.Node) -> list[str]:
    if isinstance(node, mp.Import):
        return [alias or name.partition(".")[0] for name, alias in node.ids]
    return [alias or name for name, alias in node.names] if isinstance(node, mp.ImportFrom) else []


def _evaluated(body: list[mp.Statement]) -> list[mp.Expression]:
    """The expressions of these statements, apart from those in the bodies of functions and lambdas."""
    parts = [part for each in body for part in get_subexpressions(each)]
    inner = (each for each in (*statements(body), *parts) if isinstance(each, mp.FuncItem))
    later = {part for each in inner for part in get_subexpressions(each.body)}
    return [each for each in parts if each not in later]
