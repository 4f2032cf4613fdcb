"""Statements and expressions. Richer Python (comprehensions, `match`, `with`) is spelt out in these."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, Literal

from transpile.compiler.ir.bounds import Bounds
from transpile.compiler.ir.types import Class, Mismatch, Type
from transpile.compiler.position import Position, SourceFile
from transpile.compiler.refusals import Reason, Report


@dataclass(eq=False, repr=False, slots=True)
class Variable:
    name: str
    type: Type
    module: str = ""  # set for a module's global
    temporary: bool = False  # made by the compiler: new each time its assignment runs
    hidden: bool = False  # made by the compiler, whether or not it is assigned again
    widest: Type | None = None  # set if it copies a value whose narrowing a call may have invalidated


@dataclass(eq=False, repr=False, slots=True)
class Node:
    at: Position


@dataclass(eq=False, repr=False, slots=True)
class Expr(Node):
    type: Type
    value_only: bool = field(default=False, kw_only=True)  # only its number or its text is used
    role: str = field(default="", kw_only=True)  # the parameter that it is for, which may name it in the Lua
    mismatches: frozenset[Mismatch] = field(default=frozenset(), kw_only=True)


@dataclass(eq=False, repr=False, slots=True)
class Stmt(Node):
    pass


Constant = None | bool | int | float | str | bytes


@dataclass(eq=False, repr=False, slots=True)
class Const(Expr):
    value: Constant
    named: Variable | None = None
    formula: Binary | Unary | None = None  # of named constants, where Lua would work out the same value


@dataclass(eq=False, repr=False, slots=True)
class Name(Expr):
    variable: Variable


@dataclass(eq=False, repr=False, slots=True)
class Helper(Expr):
    """A run-time helper as a value: a built-in exception class, or a marker such as ABSENT."""

    name: str


@dataclass(eq=False, repr=False, slots=True)
class Global(Expr):
    """A dotted name that Lua or the SDK provides."""

    path: str


@dataclass(eq=False, repr=False, slots=True)
class Attribute(Expr):
    """A field of an instance or a class. A property's functions are members named "get x" and "set x"."""

    owner: Expr
    name: str
    declared: Type | None = None  # before narrowing, which a call in between may have invalidated


@dataclass(eq=False, repr=False, slots=True)
class Index(Expr):
    owner: Expr
    index: Expr
    declared: Type | None = None


@dataclass(eq=False, repr=False, slots=True)
class Binary(Expr):
    op: str
    left: Expr
    right: Expr
    in_place: bool = False


@dataclass(eq=False, repr=False, slots=True)
class Unary(Expr):
    op: str
    operand: Expr


@dataclass(eq=False, repr=False, slots=True)
class Compare(Expr):
    op: str  # == != < <= > >= is in
    left: Expr
    right: Expr


@dataclass(eq=False, repr=False, slots=True)
class Not(Expr):
    operand: Expr


@dataclass(eq=False, repr=False, slots=True)
class Logical(Expr):
    op: Literal["and", "or"]
    left: Expr
    right: Expr


@dataclass(eq=False, repr=False, slots=True)
class Conditional(Expr):
    test: Expr
    then: Expr
    otherwise: Expr


@dataclass(eq=False, repr=False, slots=True)
class Block(Expr):
    """Statements that run before a value is taken."""

    body: list[Stmt]
    value: Expr


@dataclass(eq=False, repr=False, slots=True)
class Display(Expr):
    """A list or a tuple, by its type."""

    items: list[Expr]
    named: Expr | None = None  # the class of a NamedTuple


@dataclass(eq=False, repr=False, slots=True)
class Spread(Expr):
    """The items of an iterable as several values, last in a call or an assignment."""

    source: Expr
    count: int | None = None  # exactly this many, if set
    star: int | None = None  # this one of them is a list of the rest


@dataclass(eq=False, repr=False, slots=True)
class Concat(Expr):
    parts: list[Expr]


@dataclass(eq=False, repr=False, slots=True)
class Call(Expr):
    callee: Expr
    args: list[Expr]


@dataclass(eq=False, repr=False, slots=True)
class MethodCall(Expr):
    owner: Expr
    name: str
    args: list[Expr]


@dataclass(eq=False, repr=False, slots=True)
class Primitive(Expr):
    """A call of a run-time helper, which lowering may replace where types allow."""

    helper: str
    args: list[Expr]
    pure: bool = False
    python: str = ""  # the builtin's full name


@dataclass(eq=False, repr=False, slots=True)
class Yield(Expr):
    value: Expr


@dataclass(eq=False, repr=False, slots=True)
class YieldFrom(Expr):
    source: Expr


@dataclass(eq=False, repr=False, slots=True)
class Parameter:
    variable: Variable
    default: Expr | None = None  # one that is the same whenever it is read
    counted: bool = False  # None is a value here and the default is not, so a missing argument is counted


@dataclass(eq=False, repr=False, slots=True)
class Function(Expr):
    name: str
    parameters: list[Parameter]
    body: list[Stmt]
    result: Type
    rest: Variable | None = None
    is_generator: bool = False
    title: str = ""  # the qualified name of a `def`
    summary: str = ""  # of its docstring


@dataclass(eq=False, repr=False, slots=True)
class Assign(Stmt):
    """Evaluates all values, then stores them from left to right."""

    targets: list[Expr]
    values: list[Expr]


@dataclass(eq=False, repr=False, slots=True)
class Declare(Stmt):
    """Where a variable's scope starts, when no assignment shows it."""

    variable: Variable
    fresh: bool = False  # a comprehension's: closures get a new one each time


@dataclass(eq=False, repr=False, slots=True)
class Import(Stmt):
    """The variable must have its value by now. Where only running can tell, `read` finds out."""

    variable: Variable
    read: Expr | None = None


@dataclass(eq=False, repr=False, slots=True)
class Unbind(Stmt):
    variable: Variable


@dataclass(eq=False, repr=False, slots=True)
class Evaluate(Stmt):
    value: Expr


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
class For(Stmt):
    """With several targets, each item is unpacked into them."""

    source: Expr
    targets: list[Variable]
    body: list[Stmt]


@dataclass(eq=False, repr=False, slots=True)
class Break(Stmt):
    pass


@dataclass(eq=False, repr=False, slots=True)
class Label:
    name: str
    used: bool = False


@dataclass(eq=False, repr=False, slots=True)
class Labelled(Stmt):
    label: Label
    body: list[Stmt]


@dataclass(eq=False, repr=False, slots=True)
class Leave(Stmt):
    """Jumps to the end of the enclosing block with this label."""

    label: Label


@dataclass(eq=False, repr=False, slots=True)
class Return(Stmt):
    value: Expr | None


@dataclass(eq=False, repr=False, slots=True)
class Raise(Stmt):
    exception: Expr
    again: bool = False


@dataclass(eq=False, repr=False, slots=True)
class Try(Stmt):
    body: list[Stmt]
    caught: Variable
    handler: list[Stmt]
    otherwise: list[Stmt]


@dataclass(eq=False, repr=False, slots=True)
class Finally(Stmt):
    body: list[Stmt]
    cleanup: list[Stmt]


@dataclass(eq=False, repr=False, slots=True)
class Inlined(Stmt):
    """A function's body in place of its call. Tracebacks still show the function."""

    name: str  # empty for the caller's own statements, where they run at a generator's `yield`
    body: list[Stmt]
    title: str = ""


@dataclass(eq=False, repr=False, slots=True)
class Section(Stmt):
    """Marks where a module's top level starts or goes on."""

    module: str
    summary: str = ""


@dataclass(eq=False)
class Notes:
    """What the front end saw in the source and the nodes no longer show. Each is for the pass named."""

    # set_order
    set_loops: list[For] = field(default_factory=list)
    set_copies: list[Primitive] = field(default_factory=list)  # such as `list(items)`, which keep the order
    set_reductions: list[tuple[Position, list[Expr]]] = field(default_factory=list)  # run for each item
    hides_defaultdicts: bool = False  # whether one is ever stored as another kind of dict
    # stop_iteration
    generator_loops: list[For] = field(default_factory=list)  # each stands for a generator expression
    # keyword_calls: a callee with its parameters and the keywords given; a function used as a value
    keyword_calls: list[tuple[Expr, list[str | None], list[str]]] = field(default_factory=list)
    passed_functions: list[tuple[Position, list[str | None]]] = field(default_factory=list)
    # enum_conversions
    enum_as_int: list[Expr] = field(default_factory=list)  # members that become their plain value
    enum_kept: list[Expr] = field(default_factory=list)  # members that stay themselves in such a place
    # function_names
    asks_function_names: bool = False
    wraps: bool = False  # whether the program uses `functools.wraps`
    copies: bool = False  # whether the program uses the `copy` module
    descriptions: dict[Expr, tuple[str, ...]] = field(default_factory=dict)  # name, kind and module


@dataclass(eq=False)
class Program:
    body: list[Stmt]
    classes: list[Class]
    entry: SourceFile
    report: Report
    notes: Notes = field(default_factory=Notes)
    refused_lines: set[tuple[SourceFile, int]] = field(default_factory=set)  # by mypy, or by the front end
    cache: dict[str, Any] = field(default_factory=dict)  # see analysis/cache.py
    is_unchanged: bool = False  # by the latest pass, so the cache still holds
    is_checked: bool = False  # whether an int that leaves 32 bits raises
    bounds: dict[Expr, Bounds] = field(default_factory=dict)  # from range_analysis
    guards_unbound: bool = False  # from then on, a variable is assigned on every path to a read

    def refuse(self, at: Position, reason: Reason, *details: object) -> None:
        """Such a line gets no second refusal, which would only follow from the first."""
        if (at.file, at.line) not in self.refused_lines:
            self.report.refuse(at, reason, *details)
