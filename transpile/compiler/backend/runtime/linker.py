"""Takes what a program can reach of the helpers, and puts it in an order in which it loads."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache

from transpile.compiler.backend.lua import nodes as lua
from transpile.compiler.backend.runtime import helpers
from transpile.compiler.backend.runtime.pruning import prune_helper, prune_program
from transpile.compiler.backend.runtime.reach import Reach


@dataclass(frozen=True)
class Linked:
    """Statements that define `name`, and mention the helpers in `uses`."""

    name: str
    body: list[lua.Stmt]
    uses: set[str]


def link(program: list[lua.Stmt], prunes: bool = True) -> list[Linked]:
    """The helpers, dependencies first where there is no cycle. The program loses marks that none reads."""
    nodes = lua.walk(program)
    reach = Reach(nodes) if prunes else None
    if reach:
        prune_program(program, nodes, reach)

    @cache
    def linked(name: str) -> Linked:
        body = helpers.by_name()[name].body
        body = prune_helper(body, reach) if reach else body
        return Linked(name, body, _helpers_in(lua.walk(body)) - {name})

    def needed_to_load(name: str) -> set[str]:
        """What the helper reads as it loads, and what the functions that it calls then mention."""
        loading = lua.walk(linked(name).body, into_functions=False)
        called = _helpers_in(each.callee for each in loading if type(each) is lua.Call)
        return _helpers_in(loading).union(*(linked(each).uses for each in called))

    needed = _post_order(_in_order(_helpers_in(nodes)), lambda name: linked(name).uses)
    return [linked(name) for name in _post_order(needed, needed_to_load)]


def _helpers_in(nodes: Iterable[lua.Expr | lua.Stmt]) -> set[str]:
    return {each.name for each in nodes if type(each) is lua.Var and each.fixed} & helpers.by_name().keys()


def _in_order(names: set[str]) -> list[str]:
    """As their files have them, which keeps the helpers of one subject together."""
    return sorted(names, key=lambda name: helpers.by_name()[name].place)


def _post_order(roots: Iterable[str], edges: Callable[[str], set[str]]) -> list[str]:
    seen: set[str] = set()
    ordered: list[str] = []

    def visit(name: str) -> None:
        if name not in seen:
            seen.add(name)
            for other in _in_order(edges(name)):
                visit(other)
            ordered.append(name)

    for root in roots:
        visit(root)
    return ordered
