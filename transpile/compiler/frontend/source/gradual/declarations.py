"""Adds annotations to mypy's tree, after it has parsed a file and before it binds any name."""

from typing import NamedTuple

from mypy import nodes as mp
from mypy import types as mt
from mypy.options import Options
from mypy.plugin import Plugin

from transpile.compiler.frontend.source.bindings import bound_by
from transpile.compiler.frontend.source.gradual.survey import targets
from transpile.compiler.frontend.source.usage import statements

ANY = "Any"
_ORDERINGS = ("__ge__", "__gt__", "__le__", "__lt__")


class Place(NamedTuple):
    """Where a variable or an attribute is first assigned. It is the same in every run of mypy."""

    module: str
    line: int
    column: int


class Declarations(Plugin):
    """`declared` has `Any`, or the name of a built-in class, for each variable to annotate."""

    def __init__(self, options: Options, modules: list[str], declared: dict[Place, str]) -> None:
        super().__init__(options)
        self._pending, self._declared = set(modules), declared

    def get_additional_deps(self, file: mp.MypyFile) -> list[tuple[int, str, int]]:
        if file.fullname in self._pending:
            self._pending.remove(file.fullname)
            nodes = list(statements([file]))
            for node in nodes:
                if isinstance(node, mp.MypyFile | mp.Block) and self._declared:
                    body = node.defs if isinstance(node, mp.MypyFile) else node.body
                    body[:] = [each for old in body for each in (*self._annotate(file.fullname, old), old)]
                elif isinstance(node, mp.FuncDef) and node.name in ("__eq__", "__ne__"):
                    _compare_with_any(node)
                elif isinstance(node, mp.ClassDef):
                    _let_total_ordering_see(node)
            start = int(
                bool(file.defs) and isinstance(getattr(file.defs[0], "expr", None), mp.StrExpr)
            )  # after a docstring
            file.defs[start:start] = [
                _declaration(mp.NameExpr(each), ANY) for each in _only_global(file, nodes)
            ]
        return []

    def _annotate(self, module: str, node: mp.Statement) -> list[mp.Statement]:
        """Gives the declarations that go ahead, where the statement cannot hold the annotation itself."""
        ahead: list[mp.Statement] = []
        for target in targets(node):
            if name := self._declared.get(Place(module, target.line, target.column)):
                if isinstance(node, mp.AssignmentStmt) and node.lvalues == [target]:
                    node.type = node.unanalyzed_type = _type(name, target)
                elif isinstance(target, mp.NameExpr | mp.MemberExpr):
                    ahead.append(_declaration(_copy(target), name))
        return ahead


def _type(name: str, where: mp.Context) -> mt.ProperType:
    if name == ANY:
        return mt.AnyType(mt.TypeOfAny.explicit, line=where.line)
    return mt.UnboundType(name, line=where.line, column=where.column)


def _copy(target: mp.NameExpr | mp.MemberExpr) -> mp.Expression:
    owner = target.expr if isinstance(target, mp.MemberExpr) else None
    made = (
        mp.MemberExpr(_copy(owner), target.name)
        if isinstance(owner, mp.NameExpr)
        else mp.NameExpr(target.name)
    )
    made.set_line(target)
    return made


def _declaration(target: mp.Expression, name: str) -> mp.Statement:
    nothing = mp.TempNode(mt.AnyType(mt.TypeOfAny.special_form), no_rhs=True)
    made = mp.AssignmentStmt([target], nothing, _type(name, target), new_syntax=True)
    made.set_line(target)
    return made


def _compare_with_any(method: mp.FuncDef) -> None:
    """`==` hands `__eq__` a value of any type, whatever class its parameter is annotated with."""
    if isinstance(method.type, mt.CallableType) and len(method.arguments) == 2:
        other = method.type.arg_types[1]
        if not (isinstance(other, mt.UnboundType) and other.name == "object"):
            method.type = method.type.copy_modified([method.type.arg_types[0], _type(ANY, method)])


def _let_total_ordering_see(node: mp.ClassDef) -> None:
    """mypy derives the other comparisons only from one that has a signature."""
    if any(getattr(each, "name", "") == "total_ordering" for each in node.decorators):
        for method in node.defs.body:
            if isinstance(method, mp.FuncDef) and method.type is None and method.name in _ORDERINGS:
                unknown, fallback = mt.AnyType(mt.TypeOfAny.unannotated), mt.Instance(mp.FakeInfo(""), [])
                given: list[mt.Type] = [unknown] * len(method.arguments)
                method.type = mt.CallableType(given, method.arg_kinds, method.arg_names, unknown, fallback)


def _only_global(file: mp.MypyFile, nodes: list[mp.Node]) -> list[str]:
    """The globals that only functions assign. mypy knows none but those of the top level."""
    wanted = {name for each in nodes if isinstance(each, mp.GlobalDecl) for name in each.names}
    if not wanted or any(isinstance(each, mp.ImportAll) for each in nodes):
        return []
    definitions = [each for each in nodes if isinstance(each, mp.FuncDef | mp.ClassDef)]
    inner = set(statements(e.body if isinstance(e, mp.FuncDef) else e.defs for e in definitions))
    stored = {getattr(target, "name", "") for each in inner for target in targets(each)}
    return sorted(
        wanted.intersection(stored).difference(*(bound_by(each) for each in nodes if each not in inner))
    )
