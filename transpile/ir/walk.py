"""Visiting and rewriting the IR without naming every kind of node."""

import dataclasses
from collections.abc import Callable, Iterable, Iterator
from functools import cache

from transpile.ir import nodes as ir

_NODE_FIELDS = ("Expr", "Expr | None", "list[Expr]", "list[Stmt]")


@cache
def _fields(kind: type) -> tuple[str, ...]:
    return tuple(each.name for each in dataclasses.fields(kind) if each.type in _NODE_FIELDS)


@cache
def _blocks(kind: type) -> tuple[str, ...]:
    return tuple(each.name for each in dataclasses.fields(kind) if each.type == "list[Stmt]")


def children(node: ir.Node) -> list[ir.Node]:
    found: list[ir.Node] = []
    kind: type = type(node)
    for name in _fields(kind):
        value = getattr(node, name)
        if type(value) is list:
            found += value
        elif value is not None:
            found.append(value)
    if type(node) is ir.Function:
        found += [each.default for each in node.parameters if each.default]
    return found


def blocks(node: ir.Node) -> list[list[ir.Stmt]]:
    """The lists of statements directly inside a node."""
    kind: type = type(node)
    return [getattr(node, name) for name in _blocks(kind)]


def walk(roots: Iterable[ir.Node], into_functions: bool = True) -> Iterator[ir.Node]:
    """Every node at or under the roots, parents first, in no other order."""
    stack = list(roots)
    while stack:
        node = stack.pop()
        yield node
        if into_functions or type(node) is not ir.Function:
            stack += children(node)


def rewrite(node: ir.Node, change: Callable[[ir.Expr], ir.Expr]) -> None:
    """Replaces each expression under the node, innermost first."""
    if type(node) is ir.Function:
        for parameter in node.parameters:
            parameter.default = parameter.default and change(parameter.default)
    kind: type = type(node)
    for name in _fields(kind):
        value = getattr(node, name)
        if type(value) is list:
            for index, child in enumerate(value):
                rewrite(child, change)
                if isinstance(child, ir.Expr):
                    value[index] = change(child)
        elif value is not None:
            rewrite(value, change)
            setattr(node, name, change(value))


def clone(node: ir.Expr) -> ir.Expr:
    """A copy of an expression that holds no statements."""
    changes: dict[str, object] = {}
    kind: type = type(node)
    for name in _fields(kind):
        value = getattr(node, name)
        if value is not None:
            changes[name] = [clone(each) for each in value] if type(value) is list else clone(value)
    return dataclasses.replace(node, **changes)  # type: ignore[arg-type]
