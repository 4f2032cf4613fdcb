"""Finds and reads a program's files, as CPython would."""

import ast
import io
import os
import symtable
import sys
import tokenize
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import playdate_stubs
from playdate_stubs.corelibs_names import PACKAGE as CORELIBS
from transpile.compiler.frontend.source import newer_syntax
from transpile.compiler.frontend.source.annotations import early_names
from transpile.compiler.frontend.source.corelibs.demand import Demand
from transpile.compiler.frontend.source.standard import modules as standard
from transpile.compiler.position import Position, SourceFile
from transpile.compiler.refusals import Reason, Report

MAIN = "__main__"
MAX_FILE_BYTES = 4_000_000
MAX_DEPTH = 150
_OF_NEWER = ("invalid syntax", "expected '('", "f-string")  # how Python 3.11 takes 3.12's syntax

STUBS_ROOT = Path(playdate_stubs.__file__).parent.parent
_COMPILED = ("playdate_stubs.toolbox.", f"{CORELIBS}.")  # the parts of the stand-in that a game takes along
_IN_THE_INTERPRETER = ("builtins", "itertools", "sys", "time")  # CPython looks for no file of these names
_INTERPRETED = ("contextlib", "dataclasses", "enum", "functools")  # the front end knows their names
_OURS = ("playdate_stubs", "transpile")


@dataclass(eq=False)
class Module:
    name: str
    path: Path
    file: SourceFile
    summary: str
    dotted: list[tuple[Position, str]]  # such names in the annotations that CPython evaluates


class Sources:
    """The entry file and every module of the program that it imports."""

    def __init__(self, entry: Path, root: Path | None, report: Report) -> None:
        self.report = report
        self.modules: dict[str, Module] = {}
        self.packages: set[str] = set()  # folders with no __init__.py
        self.early: list[tuple[Position, str]] = []  # names that an annotation reads before they exist
        self.from_library: dict[Module, set[str]] = {}  # what each takes from `transpile.stdlib`
        self._relative: set[SourceFile] = set()  # the files that have a relative import
        self.newer: set[SourceFile] = set()  # those whose syntax is newer than the Python that runs this
        self._demand = Demand()
        resolved = entry.absolute()
        found_root, dotted = import_root(resolved)
        self.base = root.absolute() if root else None
        self.roots = list(dict.fromkeys([self.base or found_root, found_root, resolved.parent]))
        self.entry = MAIN
        shown = self._shown(resolved) if root else str(entry)
        pending, seen = self._read(MAIN, resolved, shown, dotted.rpartition(".")[0]), {MAIN, ""}
        while pending:
            name = pending.pop()
            if name not in seen:
                seen.add(name)
                pending.append(name.rpartition(".")[0])
                if (path := self._find(name)) == resolved:
                    self.entry = name if self.entry == MAIN else self.entry
                elif path:
                    package = name if path.name == "__init__.py" else name.rpartition(".")[0]
                    pending += self._read(name, path, self._shown(path), package)
            if not pending:
                pending = [each for each in self._demand.modules() if each not in seen]
        if MAIN in self.modules:
            self._name_entry(dotted)

    @property
    def corelibs(self) -> list[str]:
        """The modules of CoreLibs that it names. They run before it does, with no import."""
        return self._demand.modules()

    @property
    def library(self) -> list[str]:
        """The standard modules that it uses. They too run first, wherever they are imported."""
        return sorted({standard.module_for(name) for each in self.from_library.values() for name in each})

    def _name_entry(self, dotted: str) -> None:
        """mypy needs the entry's real name if another module imports it, or if it imports relatively."""
        module = self.modules.pop(MAIN)
        if self.entry == MAIN and module.file in self._relative:
            self.entry = dotted
        module.name = self.entry
        self.modules[self.entry] = module

    def _find(self, name: str) -> Path | None:
        is_shipped = f"{name}.".startswith((*_COMPILED, f"{standard.PACKAGE}."))
        if name in (standard.PACKAGE, standard.NATIVE, *_IN_THE_INTERPRETER) or (
            name.partition(".")[0] in _OURS and not is_shipped
        ):
            return None
        stems = [root.joinpath(*name.split(".")) for root in ([STUBS_ROOT] if is_shipped else self.roots)]
        for stem in stems:
            for path in (stem / "__init__.py", stem.with_name(stem.name + ".py")):
                if path.is_file():
                    return path
        if any(stem.is_dir() for stem in stems) and name.partition(".")[0] not in standard.MODULES:
            self.packages.add(name)
        return None

    def _shown(self, path: Path) -> str:
        """A name that is short, and for a project the same on every machine."""
        if path.is_relative_to(STUBS_ROOT.joinpath(*standard.PACKAGE.split("."))):
            return path.relative_to(STUBS_ROOT).as_posix()
        for base in (self.base, STUBS_ROOT) if self.base else (Path.cwd(),):
            if path.is_relative_to(base):
                return path.relative_to(base).as_posix()
        return os.fspath(path)

    def _read(self, name: str, path: Path, shown: str, package: str) -> list[str]:
        """Adds the module, and gives the names that it may import."""
        file = SourceFile(shown, "")
        try:
            if path.stat().st_size > MAX_FILE_BYTES:
                self.report.refuse(Position(file, 1, 0), Reason.TOO_BIG, f"over {MAX_FILE_BYTES:,} bytes")
                return []
            data = path.read_bytes().replace(b"\r\n", b"\n").replace(b"\r", b"\n")
            file.text = data.decode(tokenize.detect_encoding(io.BytesIO(data).readline)[0])
        except (OSError, SyntaxError, UnicodeError) as problem:
            cause = problem.strerror if isinstance(problem, OSError) else problem
            self.report.refuse(Position(file, 1, 0), Reason.UNREADABLE, cause)
            return []
        if name in _INTERPRETED:
            self.report.refuse(Position(file, 1, 0), Reason.MODULE_NAME, name)
        tree = self._parse(file)
        if tree is None:
            return []
        self._demand.add(tree)
        named = [(Position(file, e.lineno, e.col_offset), ast.unparse(e)) for e in early_names(tree)]
        self.early += [each for each in named if each[1].isidentifier()]
        dotted = [each for each in named if not each[1].isidentifier()]
        summary = (ast.get_docstring(tree) or "").partition("\n\n")[0]
        self.modules[name] = Module(name, path, file, summary, dotted)
        imported = list(self._imports(tree, file, package))
        if standard.is_library(name):
            return [each for each in imported if each.partition(".")[0] in _OURS]
        # As on CPython, a module of the program's own hides the library's.
        wanted = {each for each in standard.wanted_by(tree) if each == "open" or not self._find(each)}
        self.from_library[self.modules[name]] = wanted
        return imported + [standard.module_for(each) for each in wanted]

    def _parse(self, file: SourceFile) -> ast.Module | None:
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                tree = self._syntax(file)
                if file not in self.newer:
                    symtable.symtable(file.text, file.name, "exec")
                return tree
        except SyntaxError as problem:
            line = problem.lineno or 1
            column = len(file.line(line)[: (problem.offset or 1) - 1].encode())
            self.report.refuse(Position(file, line, column), Reason.SYNTAX, problem.msg)
        except ValueError as problem:
            self.report.refuse(Position(file, 1, 0), Reason.SYNTAX, problem)
        except (RecursionError, MemoryError):
            self.report.refuse(Position(file, 1, 0), Reason.TOO_BIG, "it is nested too deeply for Python")
        return None

    def _syntax(self, file: SourceFile) -> ast.Module:
        try:
            return ast.parse(file.text, file.name)
        except SyntaxError as problem:
            if sys.version_info >= newer_syntax.VERSION or "\0" in file.text:
                raise
            try:
                tree = newer_syntax.outline(file)
            except SyntaxError as other:  # CPython words it better, unless it stopped at the newer syntax
                is_later = (other.lineno or 0) > (problem.end_lineno or problem.lineno or 0)
                raise other if is_later and problem.msg.startswith(_OF_NEWER) else problem from None
            self.newer.add(file)
            return tree

    def _imports(self, tree: ast.Module, file: SourceFile, package: str) -> Iterator[str]:
        """Also refuses nesting past the limit, before anything recurses on it."""
        stack: list[tuple[ast.AST, int]] = [(tree, 0)]
        while stack:
            node, depth = stack.pop()
            if depth > MAX_DEPTH and isinstance(node, ast.expr):
                at = Position(file, node.lineno, node.col_offset)
                self.report.refuse(at, Reason.TOO_BIG, f"this is nested more than {MAX_DEPTH} deep")
                return
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                source = absolute_name(package, node.level, node.module or "")
                self._relative.update([file] if node.level else ())
                yield source
                yield from (f"{source}.{alias.name}" for alias in node.names if alias.name != "*")
            elif not _is_shallow(node, MAX_DEPTH - depth):
                # An `elif` is written flat, so it counts for no depth.
                flat = node.orelse if isinstance(node, ast.If) and len(node.orelse) == 1 else ()
                stack += [(child, depth + (child not in flat)) for child in ast.iter_child_nodes(node)]


def import_root(entry: Path) -> tuple[Path, str]:
    """The folder above the entry's packages, and the entry's dotted name from there."""
    folder, parts = entry.parent, [entry.stem]
    while (folder / "__init__.py").is_file() and folder.name.isidentifier():
        parts.insert(0, folder.name)
        folder = folder.parent
    return folder, ".".join(parts)


def _is_shallow(node: ast.AST, room: int) -> bool:
    """Whether it is an expression too short to nest that much deeper."""
    if not isinstance(node, ast.expr | ast.Assign | ast.Expr | ast.Return | ast.arg):
        return False
    return node.lineno == node.end_lineno and (node.end_col_offset or 0) - node.col_offset < room


def absolute_name(package: str, level: int, name: str) -> str:
    if not level:
        return name
    parts = package.split(".")
    return ".".join(filter(None, [*parts[: len(parts) - level + 1], name]))
