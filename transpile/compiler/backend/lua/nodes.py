"""The Lua that the compiler writes, as a tree."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from transpile.compiler.backend.line_map import Origin


@dataclass(eq=False, repr=False, slots=True)
class Expr:
    pass


@dataclass(eq=False, repr=False, slots=True)
class Var(Expr):
    """A variable, and each use of it. Its declaration is placed, and its final name chosen, afterwards."""

    name: str
    top: bool = False  # lives as long as the program
    module: str = ""
    fixed: bool = False  # a helper or one of Lua's own globals: the name is not ours to choose
    temporary: bool = False  # never carries a value from one round of a loop to the next
    shared: bool = False  # a closure holds it, so a loop may not declare it anew
    volatile: bool = False  # a call may change it
    written: bool = False  # the name is the program's own
    stable: bool = False  # assigned once
    constant: bool = False  # one statement alone assigns it, though it may be read before that
    better: tuple[str, ...] = ()  # names for one of the compiler's own, which say what it is for
    attribute: str = ""  # `const` or `close`
    value: Literal | None = None  # of a named constant
    spilled_to: Var | None = None  # the table that holds it, in a function with too many locals
    serial: int = field(default_factory=itertools.count().__next__)  # orders variables the same in every run


@dataclass(eq=False, repr=False, slots=True)
class Literal(Expr):
    value: bool | int | float | bytes | None
    spelling: Expr | None = None  # a constant's variable, or a formula that Lua works out to the same value


@dataclass(eq=False, repr=False, slots=True)
class Verbatim(Expr):
    """A number or a string, as a helper's source has it."""

    text: str
    kind: str


@dataclass(eq=False, repr=False, slots=True)
class Varargs(Expr):
    pass


@dataclass(eq=False, repr=False, slots=True)
class Index(Expr):
    owner: Expr
    key: Expr


@dataclass(eq=False, repr=False, slots=True)
class Call(Expr):
    callee: Expr
    args: list[Expr]
    method: str = ""
    pure: bool = False
    foreign: bool = False  # a method of the SDK


@dataclass(eq=False, repr=False, slots=True)
class Parens(Expr):
    """Parentheses that keep exactly one value."""

    value: Expr


@dataclass(eq=False, repr=False, slots=True)
class Binary(Expr):
    op: str
    left: Expr
    right: Expr
    is_total: bool = field(default=False, kw_only=True)  # no NaN is compared, so `not <` is `>=`


@dataclass(eq=False, repr=False, slots=True)
class Unary(Expr):
    op: str
    operand: Expr


@dataclass(eq=False, repr=False, slots=True)
class Table(Expr):
    fields: list[tuple[Expr | None, Expr]]


@dataclass(eq=False, repr=False, slots=True)
class Function(Expr):
    parameters: list[Var]
    body: list[Stmt]
    variadic: bool = False
    inline: bool = False  # the body of a `try`: run at once, and part of the function around it


@dataclass(eq=False, repr=False, slots=True)
class Stmt:
    origin: Origin | None = field(default=None, kw_only=True)
    comment: tuple[str, ...] = field(default=(), kw_only=True)


@dataclass(eq=False, repr=False, slots=True)
class Assign(Stmt):
    targets: list[Expr]
    values: list[Expr]
    local: bool = False


@dataclass(eq=False, repr=False, slots=True)
class ScopeStart(Stmt):
    """Prints as nothing, but puts the variable's scope here."""

    variable: Var


@dataclass(eq=False, repr=False, slots=True)
class CallStmt(Stmt):
    call: Call


@dataclass(eq=False, repr=False, slots=True)
class If(Stmt):
    test: Expr
    then: list[Stmt]
    otherwise: list[Stmt] = field(default_factory=list)


@dataclass(eq=False, repr=False, slots=True)
class While(Stmt):
    test: Expr
    body: list[Stmt]


@dataclass(eq=False, repr=False, slots=True)
class Repeat(Stmt):
    test: Expr
    body: list[Stmt]


@dataclass(eq=False, repr=False, slots=True)
class For(Stmt):
    """Numeric with two or three bounds, unless it says otherwise, and generic with one."""

    variables: list[Var]
    bounds: list[Expr]
    body: list[Stmt]
    generic: bool = False


@dataclass(eq=False, repr=False, slots=True)
class Do(Stmt):
    body: list[Stmt]


@dataclass(eq=False, repr=False, slots=True)
class Return(Stmt):
    values: list[Expr]


@dataclass(eq=False, repr=False, slots=True)
class Break(Stmt):
    pass


@dataclass(eq=False, repr=False, slots=True)
class Goto(Stmt):
    label: str


@dataclass(eq=False, repr=False, slots=True)
class Label(Stmt):
    name: str


@dataclass(eq=False, repr=False, slots=True)
class Comment(Stmt):
    text: str


@dataclass(eq=False, repr=False, slots=True)
class Heading(Stmt):
    title: str
    summary: str = ""


_OPERANDS: dict[type, Callable[[Any], list[Expr]]] = {
    Index: lambda node: [node.owner, node.key],
    Call: lambda node: [node.callee, *node.args],
    Binary: lambda node: [node.left, node.right],
    Parens: lambda node: [node.value],
    Unary: lambda node: [node.operand],
    Table: lambda node: [part for pair in node.fields for part in pair if part is not None],
    Assign: lambda node: [*node.values, *node.targets],
    CallStmt: lambda node: [node.call],
    If: lambda node: [node.test],
    While: lambda node: [node.test],
    Repeat: lambda node: [node.test],
    For: lambda node: node.bounds,
    Return: lambda node: node.values,
    ScopeStart: lambda node: [node.variable],
}


def operands(node: Expr | Stmt) -> list[Expr]:
    """The expressions directly inside a node; a function's body is not among them."""
    parts = _OPERANDS.get(type(node))
    return parts(node) if parts else []


def blocks(node: Stmt) -> list[list[Stmt]]:
    if isinstance(node, If):
        return [node.then, node.otherwise]
    return [node.body] if isinstance(node, (While, Repeat, For, Do)) else []


def walk(roots: Iterable[Expr | Stmt], into_functions: bool = True) -> list[Expr | Stmt]:
    """Every node at or under the roots, parents first."""
    nodes = list(roots)
    for node in nodes:
        if type(node) is Function:
            nodes += (*node.parameters, *node.body) if into_functions else ()
        elif type(node) is not Var and type(node) is not Literal:
            nodes += operands(node)
            if isinstance(node, Stmt):
                nodes += (statement for body in blocks(node) for statement in body)
    return nodes
