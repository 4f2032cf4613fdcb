"""A module that is first imported inside a function or a branch.

Every top level is laid out in one fixed order. So such a module runs at its import at the top of another
file, or, if it only defines things, as soon as it can: no one can tell when that ran.
"""

from collections.abc import Iterator

from mypy import nodes as mp
from mypy.server.subexpr import get_subexpressions

from transpile.compiler.frontend.context import Context
from transpile.compiler.frontend.source.files import absolute_name
from transpile.compiler.frontend.symbols import references
from transpile.compiler.ir import build, types
from transpile.compiler.ir import nodes as ir
from transpile.compiler.position import Position
from transpile.compiler.refusals import Reason

_HARMLESS = ("abc", "builtins", "collections", "dataclasses", "enum", "functools", "math", "typing")


def postponed(cx: Context, at: Position, name: str) -> list[ir.Stmt]:
    """What stands for the import: a check that the module has run by then."""
    variable = ir.Variable(f"{name.replace('.', '_')}_begun", types.BOOL, cx.sources.entry, hidden=True)
    _, begun = cx.imports.late.setdefault(name, (at, variable))
    problem = f"import {name} at the top of a file that runs before this line"
    return [ir.If(at, build.negate(build.name(at, begun)), [build.stop(at, problem)])]


def starting(cx: Context, at: Position) -> list[ir.Stmt]:
    late = cx.imports.late.get(cx.module.name)
    return [build.assign(build.name(at, late[1]), build.const(at, True))] if late else []


def next_ready(cx: Context) -> str | None:
    """A postponed module that can run now, with all that it imports."""
    for name in [each for each in cx.imports.late if each not in cx.imports.started]:
        needed = [name]
        for each in needed:
            needed += {
                e for e in _imported(cx, each) if e not in cx.imports.started or e in cx.imports.running
            }.difference(needed)
        if all(each not in cx.imports.running and _only_defines(cx, each) for each in needed):
            return name
    return None


def finished(cx: Context) -> list[ir.Stmt]:
    """Refuses those that never ran. Gives what has to go before the program."""
    for name, (at, _) in cx.imports.late.items():
        if name not in cx.imports.started:
            cx.refuse(at, Reason.LATE_IMPORT, name)
    return [
        build.assign(build.name(at, each), build.const(at, False)) for at, each in cx.imports.late.values()
    ]


def _imported(cx: Context, name: str) -> set[str]:
    """The modules of the program that its top level imports, and its package."""
    module, found = cx.sources.modules.get(name), {name.rpartition(".")[0]}
    package = name if module and module.path.name == "__init__.py" else name.rpartition(".")[0]
    for node in _top_level(cx.trees[name].defs) if module else ():
        if isinstance(node, mp.Import):
            found.update(each for each, _ in node.ids)
        elif isinstance(node, mp.ImportFrom | mp.ImportAll):
            source = absolute_name(package, node.relative, node.id)
            found.update([source], (f"{source}.{each}" for each, _ in getattr(node, "names", ())))
    return found.intersection(cx.sources.modules)


def _top_level(body: list[mp.Statement]) -> Iterator[mp.Statement]:
    for node in body:
        match node:
            case mp.IfStmt(
                expr=[
                    mp.RefExpr(fullname="typing.TYPE_CHECKING")
                    | mp.ComparisonExpr(
                        operators=["=="],
                        operands=[mp.NameExpr(name="__name__"), mp.StrExpr(value="__main__")],
                    )
                ]
            ):
                yield from _top_level(node.else_body.body if node.else_body else [])
            case mp.ClassDef():
                yield from (node, *_top_level(node.defs.body))
            case mp.OverloadedFuncDef():
                yield from node.items
            case _:
                yield node


def _only_defines(cx: Context, name: str) -> bool:
    if name not in cx.sources.modules:  # a folder with no `__init__.py`
        return True
    symbols = cx.trees[name].names.values()
    copied = (
        each.node
        for each in symbols
        if isinstance(each.node, mp.Var) and not each.node.fullname.startswith(f"{name}.")
    )
    return not any(map(cx.usage.is_reassigned, copied)) and all(
        (parts := _evaluated(node)) is not None and all(_is_timeless(cx, name, each) for each in parts)
        for node in _top_level(cx.trees[name].defs)
    )


def _evaluated(node: mp.Statement) -> list[mp.Expression] | None:
    """What a definition evaluates, with each decorator as a call. None for any other statement."""
    function = node.func if isinstance(node, mp.Decorator) else node
    decorators = (
        node.original_decorators if isinstance(node, mp.Decorator) else getattr(node, "decorators", [])
    )
    calls = [
        mp.CallExpr(each, [], [], [])
        for each in decorators
        if not isinstance(each, mp.CallExpr) and getattr(each, "name", "") != "setter"
    ]
    match function:
        case mp.FuncDef():
            roots = [each.initializer for each in function.arguments if each.initializer]
        case mp.AssignmentStmt() if all(
            isinstance(each, mp.NameExpr | mp.TupleExpr) for each in function.lvalues
        ):
            roots = [function.rvalue]
        case mp.ClassDef() if not any("__init_subclass__" in each.names for each in function.info.mro[1:-1]):
            roots = []
        case (
            mp.ImportBase()
            | mp.PassStmt()
            | mp.TypeAliasStmt()
            | mp.ExpressionStmt(expr=mp.StrExpr() | mp.EllipsisExpr())
        ):
            roots = []
        case _:
            return None
    return [part for each in (*roots, *decorators) for part in get_subexpressions(each)] + calls


def _is_timeless(cx: Context, module: str, node: mp.Expression) -> bool:
    """Whether it changes nothing, and gives the same whenever it is evaluated."""
    if isinstance(node, mp.CallExpr):
        callee = getattr(node.callee, "fullname", "")
        return callee.partition(".")[0] in _HARMLESS and callee != "builtins.print"
    found = references.definition(node)
    if (
        isinstance(found, mp.Var)
        and references.is_own(cx, found)
        and "." in found.fullname
        and not found.fullname.startswith(f"{module}.")
    ):
        can_change = cx.convert(found.type).anywhere(
            lambda each: not each.only("bool", "int", "float", "str", "tuple")
        )
        return not can_change and not cx.usage.is_reassigned(found)
    return True
