"""One row of the tables of builtins. It holds every fact about its builtin, and the stages ask it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Flag, auto
from functools import cached_property
from typing import Any, Literal, NamedTuple

from transpile.compiler.ir.bounds import Bounds


class Trait(Flag):
    """A builtin with no traits may raise, change anything and run any of the program's code."""

    # Its effects.
    PURE = auto()  # changes nothing and runs none of the program's code, though it may raise
    READS = auto()  # changes nothing itself, but may run special methods and use up iterators
    NEVER_RAISES = auto()  # where it runs none of the program's code
    INERT = auto()  # runs none of the program's code, whatever its operands
    HOLDS = auto()  # only keeps its operands for later
    CALLS_BACK = auto()  # calls a function that it is given; `calls` implies it
    CHANGES = auto()  # puts other items in its first operand
    RESIZES = auto()  # the same, and may change a list's length
    FILLS = auto()  # changes nothing but its first operand
    THROWS = auto()  # raises an exception inside a generator
    STOPS = auto()  # raises StopIteration at the end of a generator
    HALTS = auto()  # stops the program, past every handler
    RAISES_KEY = auto()  # raises a KeyError that holds its second operand
    DEFINES = auto()  # only makes a class or a table, so it can go if nothing uses that
    COMMUTES = auto()  # several calls on one first operand leave the same items there in any order
    REMOVES = auto()  # takes its second operand out of a set, or that key out of a dict
    CHEAP = auto()  # small enough for a function that uses it to be inlined
    # Its result.
    FRESH = auto()  # a new container
    LAZY = auto()  # an iterator, which does the work as its items are asked for
    KEEPS_ORDER = auto()  # has its first operand's items in their order, and shows that order no other way
    VIEW = auto()  # steps through its operands, and runs nothing else
    PREDICATE = auto()  # a bool
    ARITHMETIC = auto()  # a new number, which may be a NaN
    REAL = auto()  # where it is typed as a float, never an int
    FOLDS = auto()  # adds up or multiplies, and may hand back its start
    ACCUMULATES = auto()  # hands its function's result to that function again
    KEEPS_RESULTS = auto()  # holds what its function returns
    COPIES = auto()  # a copy of any value
    MAKES_SURROGATES = auto()  # a string that Lua's `utf8.len` may reject
    # Its operands.
    PLAIN = auto()  # takes only numbers and strings: a bool or an enum member is converted on the way
    REALS = auto()  # also takes an object that has `__float__`
    ASKS_OPERAND = auto()  # first tries the operand's special method of the same name
    STORES = auto()  # keeps an operand as it is, so a bool stays a bool
    BORROWS = auto()  # neither keeps its first operand nor hands it back
    LOOKS = auto()  # keeps none of them and puts nothing in them, though it may take items out
    SHOWS = auto()  # makes text of them
    FORMATS = auto()  # shows only its first operand, as `str` or `format` does
    USES_VALUE = auto()  # treats a member of an IntEnum or a StrEnum as its value
    TESTS_CLASS = auto()  # looks at an operand's class, and at none of its fields
    COMPARES = auto()  # orders the items with `<`
    SEARCHES = auto()  # looks for its second operand among the items of the first
    EAGER = auto()  # takes all the items before it does anything that shows
    IGNORES_ORDER = auto()  # with no `key`, the same, and the items' order does not show


# Which of the given values come back. mypy may call them ints where they are bools or enum members.
Gives = Literal[
    "",
    "copy",  # a container of the first operand's items
    "operand",  # an operand, or an item of one
    "extreme",  # the least or greatest of the operands, or of the items of one
    "update",  # nothing, but the receiver takes in the other operands' items
    "either",  # of two equal items in two sets, either one
    "mapping",  # a dict of the first operand's entries
    "counts",  # a Counter, which may take its counts from a dict
    "keys",  # a dict with the first operand's items for keys, and the second for each value
    # The rest tell of the items of the result.
    "repeated",  # the first operand
    "all",  # the items of every operand
    "first",  # the items of the first operand
    "last",  # the items of the last operand
    "flattened",  # the items of the first operand's items
    "numbered",  # an int and an item
    "rows",  # an item of each operand
    "picks",  # several items of the first operand
    "results",  # what the function returns for an item of each other operand
    "spread",  # what the function returns for the parts of an item
]


class Parameter(NamedTuple):
    name: str  # with its `*`, if it has one
    by_keyword: bool
    required: bool
    absent: bool


@dataclass(frozen=True)
class Builtin:
    """`helper` is the Lua function. `params` has its parameters in its own order, under CPython's names.

    `name` is required. `name=` is optional and nil when omitted. `name:` is the same but keyword-only.
    `name=ABSENT` and `name:ABSENT` pass ABSENT when omitted, since None is a value there.
    `*name` comes last and takes the remaining positional arguments.

    `facts` lists its traits, in lower case. The six fields after it each list parameters.
    """

    helper: str
    params: str = ""
    facts: str = ""
    calls: str = ""  # functions that it calls
    unordered: str = ""  # may be sets, because their order cannot show in the result
    counts: str = ""  # take only numbers, in a row that is not `plain`
    kept: str = ""  # are not converted, in a row that is `plain`
    nested: str = ""  # have their items converted too
    words: str = ""  # CPython holds them in a machine word, and raises for a larger int
    gives: Gives = ""
    flow: str = ""  # where its numbers go: one of the flows in analysis/ranges/flows.py
    bounds: Bounds | None = None  # of its result, whatever the operands are
    fold: Callable[..., Any] | None = None  # works it out for constants
    wraps: str = ""  # the class of the function that it makes of its first operand
    general: str = ""  # the helper that does the same for a value of any class
    rounds: int | None = None  # to an int: down (-1), towards zero (0) or up (1)

    @cached_property
    def traits(self) -> Trait:
        found = Trait.CALLS_BACK if self.calls else Trait(0)
        for name in self.facts.split():
            found |= Trait[name.upper()]
        return found

    @cached_property
    def parameters(self) -> list[Parameter]:
        written = [(each.removesuffix("ABSENT"), each) for each in self.params.replace(",", " ").split()]
        return [
            Parameter(name.rstrip("=:"), name.endswith(":"), not name.endswith(("=", ":")), name != whole)
            for name, whole in written
        ]

    @property
    def is_method(self) -> bool:
        return self.params.startswith("self")

    def takes_plain(self, parameter: str | None) -> bool:
        if Trait.PLAIN in self.traits:
            return parameter not in self.kept.split()
        return parameter in self.counts.split()


def within(owner: str, rows: dict[str, Builtin], facts: str = "") -> dict[str, Builtin]:
    """Gives rows their full names, and the traits that they share. An attribute keeps its `@` first."""
    return {
        f"@{owner}.{name[1:]}" if name.startswith("@") else f"{owner}.{name}": replace(
            row, facts=f"{row.facts} {facts}"
        )
        for name, row in rows.items()
    }
