"""Refuses the names that mypy binds otherwise than CPython does.

CPython decides what a name means from its whole scope, and looks a global up each time. mypy decides once,
from what it has read so far.
"""

from collections import Counter
from collections.abc import Iterator

from mypy import nodes as mp
from mypy.server.subexpr import get_subexpressions

from transpile.compiler.frontend.source.bindings import (
    DEFINITIONS,
    bound_by,
    evaluated_now,
    import_sources,
    imported_by,
    names_in,
    stored_names,
)
from transpile.compiler.frontend.source.usage import statements
from transpile.compiler.position import Position, SourceFile
from transpile.compiler.refusals import Reason, Report

Found = Iterator[tuple[mp.NameExpr, Reason]]


def check(tree: mp.MypyFile, file: SourceFile, report: Report) -> None:
    found = dict(_before_import(tree.defs))
    nodes, parts = list(statements([tree])), get_subexpressions(tree)
    found |= [*_before_global(tree, parts), *_only_for_types(tree, parts)]
    for hook in (each for each in tree.defs if getattr(each, "name", "") == "__getattr__"):
        report.refuse(Position(file, hook.line, hook.column), Reason.REFLECTION, "a module's `__getattr__`")
    for node in (*nodes, *parts):
        if isinstance(node, mp.FuncItem):
            found |= [*_in_function(node), *_before_import(node.body.body)]
        elif isinstance(node, mp.ClassDef):
            found |= _in_class(node)
        elif isinstance(node, mp.GeneratorExpr | mp.DictionaryComprehension):
            found |= _in_comprehension(node)
        elif isinstance(node, mp.AssignmentStmt) and not node.is_alias_def:
            aliases = (each for each in names_in(node.lvalues) if isinstance(each.node, mp.TypeAlias))
            found |= {each: Reason.SECOND_ALIAS for each in aliases if each in node.lvalues}
    for name, reason in found.items():
        report.refuse(Position(file, name.line, name.column), reason, name.name)


def _in_function(function: mp.FuncItem) -> Found:
    """A name that it assigns is its own all through it. A `global` holds in its inner functions too."""
    direct = list(statements([function.body], DEFINITIONS))
    declared = {name for each in direct if isinstance(each, mp.GlobalDecl) for name in each.names}
    shared = declared | {name for each in direct if isinstance(each, mp.NonlocalDecl) for name in each.names}
    walruses = {each.target for each in evaluated_now([function.body]) if isinstance(each, mp.AssignmentExpr)}
    own = {name for each in direct if not imported_by(each) for name in bound_by(each)}
    own = own.union(each.name for each in walruses) - shared
    own -= {name for e in statements([function.body]) if isinstance(e, mp.GlobalDecl) for name in e.names}
    imports = {name: each.line for each in direct[::-1] for name in imported_by(each)}
    meanings = Counter(name for name, _ in {pair for each in direct for pair in import_sources(each)})
    for each in names_in([function.body]):
        is_enclosing = _is_local(each) and each.node is not None and 0 < each.node.line < function.line
        is_own = each.name in own or 0 < each.line < imports.get(each.name, 0)
        is_made_anew = each in walruses and each.name in shared and _is_local(each) and not is_enclosing
        if is_own and (is_enclosing or each.kind == mp.GDEF):
            yield each, Reason.OUTER_NAME
        elif meanings[each.name] > 1 or (is_enclosing and each.name in declared):
            yield each, Reason.TWO_MEANINGS
        elif is_made_anew:
            yield each, Reason.SHARED_WALRUS
    for name in sorted(shared & imports.keys()):
        place = mp.NameExpr(name)
        place.set_line(imports[name], 0)
        yield place, Reason.TWO_MEANINGS


def _in_class(cls: mp.ClassDef) -> Found:
    """A bare annotation binds nothing, and a private name is mangled even where it is a global's."""
    direct = statements([cls.defs], DEFINITIONS)
    given = {
        name
        for e in direct
        if not isinstance(getattr(e, "rvalue", None), mp.TempNode)
        for name in bound_by(e)
    }
    bare = {each for node in cls.defs.body for each in getattr(node, "lvalues", ())}
    for each in (e for e in evaluated_now([cls.defs]) if isinstance(e, mp.NameExpr) and e not in bare):
        if isinstance(each.node, mp.Var) and each.node.info is cls.info and each.name not in given:
            yield each, Reason.EARLY_NAME
    for each in names_in([cls.defs]):
        if each.kind == mp.GDEF and each.name.startswith("__") and not each.name.endswith("__"):
            yield each, Reason.MANGLED_GLOBAL


def _in_comprehension(node: mp.GeneratorExpr | mp.DictionaryComprehension) -> Found:
    """All but its first iterable see the variables of all its loops."""
    for place in range(1, len(node.indices)):
        later = {name for each in node.indices[place:] for name in stored_names(each)}
        later -= {name for each in node.indices[:place] for name in stored_names(each)}
        for each in names_in([*node.condlists[place - 1], node.sequences[place]]):
            if each.name in later and not (_is_local(each) and each.node and _is_from(each.node, node)):
                yield each, Reason.EARLY_NAME


def _before_import(body: list[mp.Statement]) -> Found:
    """An import or an alias is no variable in the IR, so no pass sees that it is used too early."""
    first: dict[str, mp.Node] = {}
    for node in sorted(statements(body, DEFINITIONS), key=lambda each: (-each.line, -each.column)):
        first |= dict.fromkeys(bound_by(node), node)
    late = {name: each for name, each in first.items() if imported_by(each) or _is_alias(each)}
    last = max((each.line for each in late.values()), default=0)
    for each in evaluated_now([node for node in body if node.line <= last]):
        if isinstance(each, mp.NameExpr) and each.name in late and each.line > 0:
            is_another = _is_local(each) or each.kind == mp.MDEF or _is_builtin(each)
            if not (is_another or _is_from(each, late[each.name])):
                yield each, Reason.EARLY_NAME


def _before_global(tree: mp.MypyFile, parts: list[mp.Expression]) -> Found:
    """mypy takes a name for the builtin above the global's definition, though a loop may come back to it."""
    hidden = {e for e in parts if isinstance(e, mp.NameExpr) and _is_builtin(e) and e.name in tree.names}
    for loop in statements(tree.defs if hidden else [], DEFINITIONS):
        if isinstance(loop, mp.ForStmt | mp.WhileStmt):
            bound = {name for each in statements([loop.body], DEFINITIONS) for name in bound_by(each)}
            yield from (
                (e, Reason.TWO_MEANINGS) for e in names_in([loop.body]) if e in hidden and e.name in bound
            )


def _only_for_types(tree: mp.MypyFile, parts: list[mp.Expression]) -> Found:
    direct = list(statements(tree.defs, DEFINITIONS))
    unrun = [each for each in direct if isinstance(each, mp.ImportBase) and each.is_mypy_only]
    missing = {name for each in unrun for name in imported_by(each)}
    missing -= {name for each in direct if each not in unrun for name in bound_by(each)}
    if missing:
        excused = {e for node in statements([tree]) if _may_name(node, missing) for e in names_in([node])}
        names = (each for each in parts if isinstance(each, mp.NameExpr) and each.name in missing)
        yield from ((e, Reason.ONLY_FOR_TYPES) for e in names if e.kind == mp.GDEF and e not in excused)


def _may_name(node: mp.Node, names: set[str]) -> bool:
    """A function that imports one of them itself, or what is evaluated only for mypy or not at all."""
    if isinstance(node, mp.FuncDef):
        return any(names.intersection(imported_by(each)) for each in statements([node.body], DEFINITIONS))
    if isinstance(node, mp.IfStmt):
        return any(getattr(each, "name", "") == "TYPE_CHECKING" for each in node.expr)
    return isinstance(node, mp.TypeAliasStmt)


def _is_alias(node: mp.Node) -> bool:
    return isinstance(node, mp.AssignmentStmt) and node.is_alias_def


def _is_builtin(name: mp.NameExpr) -> bool:
    return name.fullname == f"builtins.{name.name}"


def _is_local(name: mp.NameExpr) -> bool:
    return name.kind == mp.LDEF and "." not in name.fullname


def _is_from(node: mp.Context, start: mp.Context) -> bool:
    """Whether it stands at that place in the file, or later."""
    return (node.line, node.column) >= (start.line, start.column)
