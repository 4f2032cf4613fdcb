"""Imports. Each module's top level is laid out where CPython would run it: at its first import."""

from mypy import nodes as mp

from transpile.compiler.builtins import STANDARD_MODULES
from transpile.compiler.frontend.context import Context
from transpile.compiler.frontend.context.scope import Scope
from transpile.compiler.frontend.context.type_table import is_sdk
from transpile.compiler.frontend.source.files import absolute_name
from transpile.compiler.frontend.source.standard.modules import is_library
from transpile.compiler.frontend.source.usage import statements
from transpile.compiler.frontend.statements import late_imports
from transpile.compiler.frontend.symbols import cycles, references
from transpile.compiler.ir import build
from transpile.compiler.ir import nodes as ir
from transpile.compiler.refusals import Reason

_STUBS = (
    "playdate_stubs",
    "playdate_stubs.int32",
    "playdate_stubs.layouts",
    "playdate_stubs.native",
    "playdate_stubs.probe",
)


def load_program(cx: Context) -> list[ir.Stmt]:
    start = cx.trees[cx.sources.entry]
    cx.imports.running[cx.sources.entry] = 0
    first = cx.sources.library + cx.sources.corelibs
    linked = [statement for name in first for statement in load_with_parents(cx, start, name)]
    body = linked + load(cx, cx.sources.entry)
    return late_imports.finished(cx) + body


def load(cx: Context, name: str) -> list[ir.Stmt]:
    cx.imports.started.add(name)
    outer = cx.module, cx.scope
    cx.module, cx.scope = cx.sources.modules[name], Scope()
    top = cx.trees[name].defs
    section = ir.Section(cx.at(top[0] if top else cx.trees[name]), cx.module.file.name, cx.module.summary)
    cx.imports.running[name] = 0
    cycles.check_annotations(cx)
    body = [section, *late_imports.starting(cx, section.at)]
    for node in top:
        with cx.introspection.ignoring(is_library(name) or name.startswith("playdate_stubs.")):
            own, late = cx.statements([node]), list[ir.Stmt]()
        while ready := late_imports.next_ready(cx):
            late += load_with_parents(cx, node, ready)
        body += own + late if isinstance(node, mp.ImportBase) else late + own
        if isinstance(node, mp.RaiseStmt):
            break
    body += cycles.ending(cx, section.at)
    del cx.imports.running[name]
    cx.module, cx.scope = outer
    return body


def load_with_parents(cx: Context, node: mp.Context, name: str) -> list[ir.Stmt]:
    parts = name.split(".")
    body: list[ir.Stmt] = []
    for each in (".".join(parts[: count + 1]) for count in range(len(parts))):
        if each == cx.sources.entry != "__main__":
            cx.refuse(node, Reason.MAIN_IMPORT, each)
        elif each in cx.sources.modules and each not in cx.imports.started:
            if cx.imports.depth:
                return late_imports.postponed(cx, cx.at(node), name)
            cx.imports.running[cx.module.name] = node.line
            body += load(cx, each)
    return [*body, ir.Section(cx.at(node), cx.module.file.name, cx.module.summary)] if body else []


def _import_module(cx: Context, node: mp.ImportBase, name: str) -> list[ir.Stmt]:
    own = name in cx.sources.modules or name in cx.sources.packages or is_library(name)
    known = name.partition(".")[0] in STANDARD_MODULES or name in _STUBS or is_sdk(name + ".")
    if not own and not known and name in cx.trees:
        cx.refuse(node, Reason.IMPORT, name)
    return load_with_parents(cx, node, name)


def import_(cx: Context, node: mp.Import | mp.ImportFrom | mp.ImportAll) -> list[ir.Stmt]:
    if isinstance(node, mp.Import):
        return [statement for name, _ in node.ids for statement in _import_module(cx, node, name)]
    here = cx.module.name
    package = here if cx.module.path.name == "__init__.py" else here.rpartition(".")[0]
    source = absolute_name(package, node.relative, node.id)
    body = _import_module(cx, node, source)
    symbols = cx.trees[source].names if source in cx.trees else mp.SymbolTable()
    if isinstance(node, mp.ImportFrom):
        wanted = [(name, alias or name) for name, alias in node.names]
    else:
        if source in cx.sources.modules and _works_out_all(cx.trees[source]):
            cx.refuse(node, Reason.COMPUTED_ALL, source)
        wanted = [
            (name, name) for name, symbol in symbols.items() if symbol.module_public and name[:2] != "__"
        ]
    for name, alias in wanted:
        found = symbols[name].node if name in symbols else None
        if found and not cx.scope.is_function and _is_bound_otherwise(cx, alias, found):
            cx.refuse(node, Reason.SECOND_IMPORT, alias)
        if isinstance(found, mp.MypyFile) or (f"{source}.{name}" in cx.sources.modules and found is None):
            body += _import_module(cx, node, found.fullname if found else f"{source}.{name}")
        elif (
            found and source in cx.sources.modules and found.fullname.rpartition(".")[0] in cx.sources.modules
        ):
            body += _take(cx, node, found, source, name, alias)
    return body


def _works_out_all(tree: mp.MypyFile) -> bool:
    """mypy reads only the strings that are written out."""
    for node in statements([tree]):
        match node:
            case (
                mp.AssignmentStmt(lvalues=[mp.NameExpr(name="__all__")])
                | mp.OperatorAssignmentStmt(lvalue=mp.NameExpr(name="__all__"))
            ):
                if not all(isinstance(each, mp.StrExpr) for each in getattr(node.rvalue, "items", [None])):
                    return True
    return False


def _is_bound_otherwise(cx: Context, name: str, imported: mp.SymbolNode) -> bool:
    """mypy keeps a name's first meaning. Only the program's own variables take a second value."""
    bound = cx.trees[cx.module.name].names.get(name)
    if bound is None or bound.node is None or bound.node.fullname == imported.fullname:
        return False
    return not all(
        isinstance(each, mp.Var) and references.is_own(cx, each) for each in (bound.node, imported)
    )


def _take(
    cx: Context, node: mp.ImportBase, found: mp.SymbolNode, source: str, name: str, alias: str
) -> list[ir.Stmt]:
    at = cx.at(node)
    if cx.usage.is_copied(found):
        type_ = references.declared_type(found)
        theirs = cx.table.global_variable(source, name, type_)
        if cx.scope.is_function:
            ours = cx.scope.imported.setdefault(alias, ir.Variable(alias, theirs.type))
        else:
            ours = cx.table.global_variable(cx.module.name, alias, type_)
        return [cycles.imported(cx, at, theirs), build.assign(build.name(at, ours), build.name(at, theirs))]
    if isinstance(found, mp.TypeInfo):
        return [cycles.imported(cx, at, cx.table.class_of(found).variable)] if cx.table.is_own(found) else []
    if isinstance(found, mp.FuncBase | mp.Decorator):
        module, _, label = found.fullname.rpartition(".")
        return [cycles.imported(cx, at, cx.table.global_variable(module, label, found.type))]
    return []
