"""The catalogue of everything the compiler refuses, and the report that lists a program's refusals."""

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass, replace
from enum import Enum

from transpile.compiler.position import Position


class Reason(Enum):
    """Why a program is refused: a message, a way to write it instead, and a code if its name is not that."""

    UNREADABLE = ("cannot read this file: {}", "check the path, and save the file as UTF-8")
    SYNTAX = ("{}", "mend the syntax; py2pdx reads Python 3.12, or that of a newer Python that runs it")
    TOO_BIG = ("{}", "split it into smaller functions, expressions or files")
    TYPE = (
        "{}",
        "mend the annotation or the value, or declare the variable as `Any`; `# type: ignore` has no effect",
    )
    MAYBE_NONE = (
        "{}",
        "rule out `None` first, with `if value is not None:` or `assert value is not None`",
        "type",
    )
    PAIR = ("{}", "unpack the tuple first, as in `image, error = gfx.image.new(path)`", "type")
    NO_RETURN = ("{}", "end the function with a `return` or a `raise`, or add `| None` to its result", "type")
    EARLY_NAME = ("`{}` is used before it is defined", "move its definition above this line", "type")
    OUTER_NAME = (
        "this function assigns `{0}`, so `{0}` is its own variable here too, and not the outer one",
        "declare it `global` or `nonlocal` if you mean the outer one; or else assign it first, or rename it",
        "scope",
    )
    ONLY_FOR_TYPES = (
        "`{}` is imported only under `TYPE_CHECKING`, so it does not exist when this runs",
        "import it at the top of the file, or inside this function",
        "scope",
    )
    SHARED_WALRUS = (
        "`:=` in a comprehension cannot assign `{}`, which is declared `global` or `nonlocal`",
        "write a `for` loop",
        "scope",
    )
    TWO_MEANINGS = ("`{}` may mean either of two things here", "give one of them another name", "scope")
    MANGLED_GLOBAL = (
        "inside a class, CPython puts the class's name in front of `{}`, and so would not find it",
        "start the name with one underscore",
        "scope",
    )
    SECOND_ALIAS = (
        "mypy takes `{0}` for another name of a class, which cannot be assigned again",
        "annotate its first assignment, as in `{0}: type[Base] = First`",
        "scope",
    )
    UNKNOWN_NAME = ("{}", "check the spelling, and that it is defined or imported before this line", "type")
    EARLY_ANNOTATION = (
        "`{}` does not exist yet when CPython evaluates this annotation",
        "put the annotation in quotes, or start the file with `from __future__ import annotations`",
    )
    CORE_LIBS = (
        "{}",
        "check the name in docs/api.md and docs/corelibs.md; the API spells it as Panic's manual does",
    )
    IMPORT = (
        "the module `{}` is not available on the Playdate",
        "use a module that docs/subset.md or docs/stdlib.md lists, or one of your own",
    )
    MODULE_NAME = ("this file hides Python's own `{}`, which the compiler needs", "rename it", "import")
    NOT_IN_LIBRARY = ("`{}` is not in the Playdate's standard library", "{1}")
    EPOCH_TIME = (
        "a time since 1970 is no `float` here: in single precision it would move in steps of 128 seconds",
        "use `time.monotonic()` for intervals, and `int(time.time())` for a moment to keep",
    )
    UNSAVEABLE = (
        "this cannot be saved: {}",
        "save a dataclass of numbers, text, enums, dataclasses, and lists, tuples, sets and dicts of those",
    )
    LATE_IMPORT = (
        "`{}` runs code of its own, and is first imported inside a function or a branch",
        "import it at the top of a file",
    )
    MAIN_IMPORT = (
        "`{}` is the file that is being run, and CPython would run it a second time here",
        "move what is shared into a module of its own, or import under `if TYPE_CHECKING:`",
    )
    IMPORT_CYCLE = (
        "`{}` is needed before its module has defined it, because the imports form a cycle",
        "move what both modules need into a third, or import under `if TYPE_CHECKING:`",
    )
    BREAKPOINT = (
        "`breakpoint()` cannot run on the Playdate",
        "use it under `play --python`, and remove it to build",
    )
    LIBRARY = (
        "`{}` is not in the subset",
        "write it as a function of your own, from the builtins that docs/subset.md lists",
    )
    ARGUMENTS = ("{}", "write the arguments out one by one, and leave out the option that is named")
    SIGNATURE = (
        "{}",
        "give those functions their parameters in the same order, or pass the arguments by position",
    )
    FLOAT_RANGE = ("{} does not fit the Playdate's single-precision floats", "use `math.inf` for a bound")
    EPOCH_FLOAT = (
        "seconds since the epoch become a float here, and in single precision they would move in steps of 64",
        "subtract the ints first, as in `(seconds - start) + ms / 1000`, or use `playdate.getElapsedTime()`",
    )
    SURROGATE = ("a lone surrogate cannot be written as UTF-8", "write the whole character, or use bytes")
    REPRESENTATION = (
        "{} cannot stand in for `{}`",
        "convert it, as with `dict(...)` or `list(...)`, or declare the place with its own type",
        "disguise",
    )
    CAST = (
        "this cast can never hold: {} {}, not `{}`",
        "unpack or convert the value, and cast only what may have that type",
    )
    SET_ORDER = (
        "the order of a set would show here, and it differs between runtimes",
        "use `sorted(items)`, or a dict, which keeps insertion order",
    )
    IDENTITY = ("`is` on {} depends on how CPython caches values", "compare with `==`")
    CLASS_BODY = (
        "{} is not supported in a class",
        "move it out of the class, to the top level of the module",
    )
    MEMBER = ("`{}` is {}", "define it the same way in every class that has it")
    REFLECTION = ("{} is not in the subset", "keep what you need in a constant or a dict of your own")
    SDK_FORM = (
        "`{}` has several forms, and the types here do not say which is meant",
        "annotate the values that are passed to it",
        "sdk-value",
    )
    SDK_VALUE = (
        "`{}` of the SDK cannot be passed on as a value",
        "call it from a lambda, or import it by its name",
    )
    SPRITE = (
        "{}",
        "write it as docs/sprites.md shows; a member of your own needs a name that the SDK does not use",
    )
    BARE_RAISE = ("a bare `raise` must be inside its `except` block", "catch it `as error`, and pass that on")

    # The rest are filed under a code that they share.
    BUILT_IN_BASE = (
        "{}",
        "keep the list, dict or other value in a field, and write the methods that you need",
        "bases",
    )
    CLASS_CALL = (
        "a class cannot be made by a call with these options",
        "write it as a `class` statement",
        "bases",
    )
    LOCAL_MIXIN = (
        "`super()` cannot reach a mixin that a function defines",
        "define the mixin at the top level of its module",
        "bases",
    )
    METACLASS = (
        "{} is not supported in a class",
        "use `__init_subclass__`, or a decorator that returns the class",
        "class-body",
    )
    SPECIAL_METHOD = (
        "{} is not supported in a class",
        "write an ordinary method, and call it by its name",
        "class-body",
    )
    CALLABLE_ATTRIBUTE = (
        "a callable that is not a plain function cannot be a class attribute",
        "write a method that calls it",
        "class-body",
    )
    SHADOWED_ATTRIBUTE = (
        "this would read a global, and not the function's variable of the same name",
        "give the variable another name",
        "class-body",
    )
    ENUM_MEMBER = (
        "{} is not supported in an enum",
        "give each member its own line and its own value, such as `RED = 1`",
        "class-body",
    )
    MUTABLE_DEFAULT = (
        "every instance would share this default, so CPython refuses it",
        "write `field(default_factory=...)`, as in `field(default_factory=list)`",
        "class-body",
    )
    PRIVATE_FIELD = (
        "a dataclass's field cannot start with two underscores",
        "start its name with one underscore",
        "class-body",
    )
    FIELD_DEFAULT = (
        "a dataclass with an `__init__` of your own cannot have defaults",
        "let `@dataclass` write `__init__`, and do the rest in `__post_init__`",
        "class-body",
    )
    ENUM_AS_VALUE = (
        "{} cannot stand in for `{}`",
        "pass `member.value`, or declare the place with the enum as its type",
        "disguise",
    )
    CLASS_AS_VALUE = (
        "{} cannot stand in for `{}`",
        "declare the place as a `Callable`, and put in a lambda that calls the class",
        "disguise",
    )
    AS_PROTOCOL = (
        "a built-in value cannot stand in for `{}`",
        "declare the place with a union of the types that it may hold",
        "disguise",
    )
    INSTANCE_DICT = (
        "{}",
        "write `dict(vars(x))` to keep a copy, and `setattr` to change a field",
        "reflection",
    )
    FIELD_ORDER = (
        "the attributes of `{}` have no fixed order, which `vars` and `__dict__` would show",
        "assign each attribute in `__init__`, before any `if` or loop that assigns it",
        "reflection",
    )
    TYPE_CALL = (
        "the type of a built-in value cannot be called, or asked for its name here",
        "name the class, as in `int(text)`, or test it with `isinstance`",
        "reflection",
    )
    CLASS_FIELD = (
        "{} is not in the subset",
        "use it on an instance, or keep the value in a `ClassVar`",
        "reflection",
    )
    REPLACED = (
        "{} is not in the subset",
        "keep the function in a field or a variable of type `Callable`, and assign that",
        "reflection",
    )
    FROZEN_STORE = (
        "`object.__setattr__` can only store a field, with a value of its type",
        "declare the field, and give it a value of that type",
        "reflection",
    )
    CLASS_TEST = (
        "{} is not in the subset",
        "write the classes out where you test, as in `isinstance(x, (int, str))`",
        "reflection",
    )
    FUNCTION_IDENTITY = (
        "a builtin or a lambda cannot be compared",
        "give it a name with `def`, and compare that",
        "reflection",
    )
    FUNCTION_TEXT = ("{} is not in the subset", "show its `__name__`", "reflection")
    HIDDEN_CODE = (
        "{} is not in the subset",
        "test a variable of your own, so that mypy reads both branches",
        "reflection",
    )
    ASYNC = (
        "{} is not in the subset",
        "write a generator, and step it once a frame with `next`",
        "statement",
    )
    COMPLEX = (
        "a complex number is not in the subset",
        "keep the two parts as floats, in a tuple or a `NamedTuple`",
        "statement",
    )
    ELLIPSIS = (
        "`...` as a value is not in the subset",
        "use `None`, or a marker of your own such as `MISSING = object()`",
        "statement",
    )
    EXCEPT_STAR = (
        "`except*` is not in the subset",
        "collect the errors in a list, and catch each with a plain `except`",
        "statement",
    )
    SLICE = (
        "{} is not in the subset",
        "slice the list itself, as in `deck.cards[1:3]`, and assign with a plain `=`",
        "statement",
    )
    WITH = (
        "`with` needs a class of your own, or a `@contextmanager` function",
        "use `try` and `finally`",
        "statement",
    )
    COMPUTED_ALL = (
        "the `__all__` of `{}` is only known when the program runs",
        "write it as a list of strings, or import the names one by one",
        "statement",
    )
    DELETE = ("this cannot be deleted in the subset", "assign `None` to it, or its default", "statement")
    CACHED_PROPERTY = (
        "a cached property cannot be assigned",
        "keep the value in a field, behind a plain `@property`",
        "statement",
    )
    SECOND_IMPORT = (
        "`{}` already names something else here",
        "import it under another name, with `as`",
        "statement",
    )

    @property
    def code(self) -> str:
        return str(self.value[2]) if self.value[2:] else self.name.lower().replace("_", "-")


# Ways out for particular names, which a refusal has as its first detail. A module stands for all its names.
BY_NAME = {
    name: instead
    for names, instead in {
        "argparse sys.argv": "read the launch arguments from the list `playdate.argv`",
        "array numpy": "use a list, or a list of lists; a `bytearray` holds small numbers compactly",
        "asyncio concurrent multiprocessing threading": (
            "write a generator, and step it once a frame with `next`"
        ),
        "curses pygame pyglet pyxel tkinter turtle": "draw with `playdate.graphics`, from `playdate.update`",
        "complex": "keep the two parts as floats, in a tuple or a `NamedTuple`",
        "decimal fractions": "count in whole units, such as cents, and divide only to show the result",
        "logging pprint warnings": "use `print`",
        "numbers": "test with `isinstance(x, (int, float))`",
        "pickle shelve sqlite3": "use `json`, or `playdate_stubs.toolbox.saves` for a dataclass",
        "queue": "use a `collections.deque`, or `heapq` on a list",
        "collections.ChainMap": "merge the dicts, as in `{**defaults, **settings}`",
        "functools.singledispatch": "choose with `match` or `isinstance`",
        "types.SimpleNamespace": "write a small `@dataclass`",
        "input": "read the buttons with `playdate.buttonJustPressed`, or text with `playdate.keyboard`",
        "property": "write `@property` above a method",
        "slice": "keep the bounds in two ints, and write `items[start:stop]`",
        "`eval` `exec` `globals` `locals`": (
            "keep the functions or values in a dict of your own, and look there"
        ),
        "`dir`": "keep the names in a list of your own, and use `getattr` with those",
        "`__file__`": 'name a file by its path inside the source folder, such as `"levels/1.json"`',
        "BinaryIO IO TextIO": "import the name itself, as in `from typing import TextIO`",
        "`__new__`": "make the instance in a function or a `@classmethod`",
        "`__get__` `__set__` `__set_name__` `__setattr__`": (
            "write a `@property` with a setter for each attribute"
        ),
    }.items()
    for name in names.split()
}
_NAMING = (Reason.IMPORT, Reason.LIBRARY, Reason.REFLECTION, Reason.SPECIAL_METHOD)
# One of these that recurs, word for word, is one mistake.
_RECURRING = (
    *(Reason.CORE_LIBS, Reason.EARLY_ANNOTATION, Reason.IMPORT, Reason.IMPORT_CYCLE),
    *(Reason.LIBRARY, Reason.NOT_IN_LIBRARY, Reason.UNKNOWN_NAME),
)


@dataclass(frozen=True)
class Refusal:
    at: Position
    reason: Reason
    details: tuple[str, ...]
    subject: Hashable = None  # refusals that have the same are one mistake
    also: tuple[Position, ...] = ()  # where it shows again

    @property
    def instead(self) -> str:
        name = self.details[0] if self.reason in _NAMING else ""
        particular = BY_NAME.get(name) or BY_NAME.get(name.partition(".")[0])
        return particular or str(self.reason.value[1].format(*self.details))

    @property
    def message(self) -> str:
        return str(self.reason.value[0].format(*self.details))

    def __str__(self) -> str:
        source = self.at.file.line(self.at.line)
        before = source.encode(errors="replace")[: max(self.at.column, 0)].decode(errors="ignore")
        place = f"{self.at.file.name}:{max(self.at.line, 1)}:{len(before) + 1}"
        lines = [f"{place}: error: {self.message} [{self.reason.code}]"]
        if source.strip():
            start = max(len(before) - 100, 0)
            lines.append("    " + source[start : start + 160].expandtabs(1))
            lines.append("    " + " " * (len(before) - start) + "^")
        if self.also:
            places = (f"{each.file.name}:{each.line}" for each in self.also)
            lines.append(f"  also at: {', '.join(places)}")
        lines.append(f"  instead: {self.instead}")
        return "\n".join(lines)


def _distinct(refusals: list[Refusal]) -> list[Refusal]:
    """One for each mistake, in the order of the source. A line has at most one of each code."""
    by_line: dict[Hashable, Refusal] = {}
    for each in sorted(refusals, key=lambda each: (each.at.file.name, each.at.line, each.at.column)):
        by_line.setdefault((each.at.file.name, each.at.line, each.reason.code), each)
    mistakes: dict[Hashable, list[Refusal]] = defaultdict(list)
    for each in by_line.values():
        mistakes[each.subject or ((each.reason, each.details) if each.reason in _RECURRING else each)].append(
            each
        )
    return [replace(first, also=tuple(e.at for e in others)) for first, *others in mistakes.values()]


class Refused(Exception):
    """The program cannot be compiled. Its text is the whole report."""

    def __init__(self, refusals: list[Refusal]) -> None:
        super().__init__(refusals)
        self.refusals = _distinct(refusals)

    def __str__(self) -> str:
        return "\n".join(str(refusal) for refusal in self.refusals)


class Report:
    """Collects refusals, so that one run shows them all."""

    def __init__(self) -> None:
        self.refusals: list[Refusal] = []
        self.fallback: list[Refusal] = []  # these count only where there is no other

    def refuse(self, at: Position, reason: Reason, *details: object, subject: Hashable = None) -> None:
        self.refusals.append(Refusal(at, reason, tuple(str(detail) for detail in details), subject))

    def stop_if_refused(self) -> None:
        if self.refusals:
            raise Refused(self.refusals)
