"""Where the translation is: in which function, and how far through the imports."""

from dataclasses import dataclass, field

from mypy import nodes as mp

from transpile.compiler.ir import nodes as ir
from transpile.compiler.ir import types
from transpile.compiler.ir.types import Type
from transpile.compiler.position import Position


@dataclass
class Scope:
    """The function, or the top level, that is being translated."""

    result: Type = types.OPAQUE
    yields: Type = types.OPAQUE
    owner: mp.TypeInfo | None = None  # the class whose method this is, or is inside
    receiver: ir.Variable | None = None  # its self or cls
    is_function: bool = False
    is_annotated: bool = True
    checks_result: bool = False  # whether CPython demands a result of one built-in type, as of `__len__`
    title: str = ""  # its qualified name
    imported: dict[str, ir.Variable] = field(default_factory=dict)  # by `from m import x` inside a function
    nonlocals: set[str] = field(default_factory=set)
    enum_values: dict[str, ir.Expr] = field(default_factory=dict)
    # For each loop around this point, the label past its `else` and the label of its next round.
    loops: list[tuple[ir.Label | None, ir.Label]] = field(default_factory=list)
    handling: list[ir.Variable] = field(default_factory=list)  # the exceptions of the `except` blocks around
    callee: mp.Expression | None = None  # of the call being translated
    unopened: set[mp.Expression] = field(default_factory=set)  # clauses of comprehensions and lazy generators


@dataclass
class Imports:
    started: set[str] = field(default_factory=set)  # modules whose top level has begun
    running: dict[str, int] = field(default_factory=dict)  # those not yet ended, and the line each is at
    awaited: dict[str, ir.Variable] = field(default_factory=dict)  # for a submodule named before it has ended
    # Those that a function or a branch imports first: where, and the variable that says whether it has begun.
    late: dict[str, tuple[Position, ir.Variable]] = field(default_factory=dict)
    depth: int = 0  # of the blocks around this point that may or may not run
