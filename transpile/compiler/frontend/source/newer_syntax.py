"""Reads Python 3.12's syntax where the compiler itself runs on 3.11, through mypy's own parser."""

import ast
from collections.abc import Iterator

from mypy import nodes as mp
from mypy import types as mt
from mypy.errors import Errors
from mypy.options import Options
from mypy.parse import parse
from mypy.server.subexpr import get_subexpressions

from transpile.compiler.frontend.source.docstrings import docstring
from transpile.compiler.frontend.source.usage import statements
from transpile.compiler.position import SourceFile

VERSION = (3, 12)


def outline(file: SourceFile) -> ast.Module:
    """All that is asked of a file before mypy runs: its docstring, its imports and the names that it uses.

    Raises SyntaxError if the newer Python cannot read it either.
    """
    options = Options()
    options.python_version, options.native_parser, options.preserve_asts = VERSION, True, True
    errors = Errors(options)
    tree = parse(file.text, file.name, "outline", errors, options, eager=True)
    if blockers := [each for found in errors.error_info_map.values() for each in found if each.blocker]:
        first = min(blockers, key=lambda each: each.line)
        raise SyntaxError(first.message, (file.name, first.line, first.column, None))
    body = [each for node in statements([tree]) for each in _statements(node)]
    uses = (e for e in get_subexpressions(tree) if isinstance(e, mp.NameExpr | mp.MemberExpr | mp.CallExpr))
    return ast.fix_missing_locations(ast.Module([*body, *(ast.Expr(_spelt(each)) for each in uses)], []))


def _statements(node: mp.Node) -> Iterator[ast.stmt]:
    match node:
        case mp.MypyFile() if text := docstring(node.defs):
            yield ast.Expr(ast.Constant(text))
        case mp.Import():
            yield ast.Import([ast.alias(*each) for each in node.ids])
        case mp.ImportFrom():
            yield ast.ImportFrom(node.id, [ast.alias(*each) for each in node.names], node.relative)
        case mp.ImportAll():
            yield ast.ImportFrom(node.id, [ast.alias("*")], node.relative)
        case mp.AssignmentStmt():
            yield ast.Assign([_spelt(each) for each in node.lvalues], _spelt(node.rvalue))
        case mp.FuncDef() if node.name == "open":
            yield ast.Assign([ast.Name(node.name, ast.Load())], ast.Constant(None))
    if isinstance(node, mp.AssignmentStmt | mp.FuncDef) and node.type:
        yield from (ast.Expr(ast.parse(name, mode="eval").body) for name in _names(node.type))


def _spelt(node: mp.Expression, depth: int = 3) -> ast.expr:
    """The last few steps of a dotted name or a call."""
    match node:
        case mp.NameExpr():
            return ast.Name(node.name, ast.Load())
        case mp.MemberExpr() if depth:
            return ast.Attribute(_spelt(node.expr, depth - 1), node.name, ast.Load())
        case mp.CallExpr() if depth:
            return ast.Call(_spelt(node.callee, depth - 1), [], [])
    return ast.Constant(None)


def _names(annotation: mt.Type) -> Iterator[str]:
    if isinstance(annotation, mt.UnboundType):
        yield annotation.name
    match annotation:
        case mt.UnboundType(args=inner) | mt.TypeList(items=inner) | mt.UnionType(items=inner):
            parts = list(inner)
        case mt.CallableType():
            parts = [*annotation.arg_types, annotation.ret_type]
        case _:
            parts = []
    for each in parts:
        yield from _names(each)
