"""What every part of the translation from mypy's tree shares."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from mypy import nodes as mp

from transpile.compiler.frontend.context.dynamic import Dynamic
from transpile.compiler.frontend.context.inference import Inference
from transpile.compiler.frontend.context.introspection import Introspection
from transpile.compiler.frontend.context.scope import Imports, Scope
from transpile.compiler.frontend.context.type_table import TypeTable
from transpile.compiler.frontend.source.files import Module, Sources
from transpile.compiler.frontend.source.typecheck import Checked
from transpile.compiler.frontend.source.usage import Usage
from transpile.compiler.ir import build
from transpile.compiler.ir import nodes as ir
from transpile.compiler.position import Position
from transpile.compiler.refusals import Reason, Refusal, Report

Where = mp.Context | Position
Visitors = dict[type, Callable[["Context", Any], Any]]

_OUTSIDE: dict[type, tuple[Reason, str]] = {
    mp.ComplexExpr: (Reason.COMPLEX, ""),
    mp.AwaitExpr: (Reason.ASYNC, "`await`"),
    mp.EllipsisExpr: (Reason.ELLIPSIS, ""),
    mp.SliceExpr: (Reason.SLICE, "a slice as a value"),
}


class Context:
    def __init__(self, sources: Sources, checked: Checked, report: Report, visitors: Visitors) -> None:
        self._visitors = visitors
        self.sources = sources
        self.trees = checked.trees
        self.report = report
        self.usage = Usage([checked.trees[name] for name in sources.modules])
        self.table = TypeTable(sources, checked.trees, self.usage)
        self.inference = Inference(self.usage, checked.types, self.table)
        self.convert, self.type_of = self.table.convert, self.inference.type_of
        self.imports = Imports()
        self.module: Module = sources.modules[sources.entry]
        self.scope = Scope()
        self.notes = ir.Notes()
        self.introspection = Introspection(self.notes)
        self.dynamic = Dynamic(sources.entry)

    def at(self, node: Where) -> Position:
        return node if isinstance(node, Position) else Position(self.module.file, node.line, node.column)

    def refuse(self, where: Where, reason: Reason, *details: object) -> ir.Expr:
        """Reports a refusal, and gives a stand-in so that translation goes on."""
        at = self.at(where)
        self.report.refuse(at, reason, *details)
        return build.helper(at, "refused")

    def follows(self, where: Where, reason: Reason, *details: object) -> ir.Expr:
        """A refusal that most likely follows from another. It is reported only if there is no other."""
        self.report.fallback.append(Refusal(self.at(where), reason, tuple(map(str, details))))
        return build.helper(self.at(where), "refused")

    @contextmanager
    def trying(self) -> Iterator[list[Refusal]]:
        """Collects the refusals made meanwhile, and keeps them out of the report."""
        outer, self.report = self.report, Report()
        self.report.fallback = self.report.refusals
        yield self.report.refusals
        self.report = outer

    def expression(self, node: mp.Expression) -> ir.Expr:
        if type(node) not in self._visitors:
            return self.refuse(
                node,
                *_OUTSIDE.get(type(node), (Reason.SYNTAX, "this kind of expression is not in the subset")),
            )
        made: ir.Expr = self._visitors[type(node)](self, node)
        return made

    def statements(self, nodes: list[mp.Statement]) -> list[ir.Stmt]:
        body: list[ir.Stmt] = []
        for node in nodes:
            body += self._visitors[type(node)](self, node)
            if isinstance(node, mp.ReturnStmt | mp.RaiseStmt | mp.BreakStmt | mp.ContinueStmt):
                break
        return body

    def block(self, node: mp.Block | None) -> list[ir.Stmt]:
        """A nested block, which may or may not run."""
        self.imports.depth += 1
        body = self.statements(node.body) if node else []
        self.imports.depth -= 1
        return body
