"""Static types, reduced to what chooses the Lua."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Literal, NamedTuple

from transpile.compiler.ir.operators import METHODS

if TYPE_CHECKING:
    from transpile.compiler.ir.nodes import Variable

CONSTRUCTOR = "new instance"  # the member that makes an instance, under a name that no Python member can have
INITIALISERS = ("__init__", "__post_init__")  # what the constructor runs

Kind = Literal[
    "none",
    "bool",
    "int",
    "float",  # may hold an int, as in CPython
    "str",
    "bytes",
    "list",
    "tuple",  # of fixed length: one argument an item
    "sequence",  # tuple[T, ...]
    "dict",
    "set",
    "generator",
    "instance",
    "class",
    "function",
    "sdk",
    "library",  # any other class of the standard library, or an abstract one such as Iterable
    "opaque",  # object, or a type variable: it may be anything, None included
    "union",
]


@dataclass(eq=False)
class Class:
    """A class of the program."""

    name: str
    variable: Variable
    flavour: Literal["plain", "exception", "enum", "int enum", "str enum", "named tuple"] = "plain"
    bases: list[Class] = field(default_factory=list)
    inherited: list[Class] = field(default_factory=list)  # the rest of its method resolution order
    subclasses: list[Class] = field(default_factory=list)
    members: set[str] = field(default_factory=set)
    is_protocol: bool = False
    shows_name: bool = False  # an enum whose `str` is not that of its value
    is_sprite: bool = False  # it is `gfx.sprite` or derives from it, so the SDK provides members too
    compared: dict[str, Type] = field(default_factory=dict)  # the fields behind a dataclass's own `==`
    defaults: dict[str, Variable] = field(default_factory=dict)  # a dataclass's, kept outside its table
    summary: str = ""  # of its docstring

    def ancestry(self) -> list[Class]:
        return [self, *self.inherited]

    def descendants(self) -> list[Class]:
        found = list(self.subclasses)
        seen = set(found)
        for each in found:
            found += (child for child in each.subclasses if child not in seen)
            seen.update(each.subclasses)
        return found

    def kin(self) -> set[Class]:
        """The classes from which an instance may have its members."""
        return {each for cls in (self, *self.descendants()) for each in cls.ancestry()}

    def followers(self) -> list[Class]:
        """The classes that come after this one in its own resolution order, or in that of a descendant."""
        mixed = (each.inherited for each in self.descendants() if len(each.bases) > 1)
        later = (each for order in mixed for each in order[order.index(self) + 1 :])
        return list(dict.fromkeys([*self.inherited, *later]))

    @cached_property
    def root(self) -> Class:
        """One class that stands for all that inheritance links to this one. Ask once all are known."""
        found, seen = [self], {self}
        for each in found:
            found += (other for other in (*each.bases, *each.subclasses) if other not in seen)
            seen.update(each.bases, each.subclasses)
        root = next(each for each in found if not each.bases)
        for each in found:
            each.root = root
        return root

    def has(self, member: str) -> bool:
        """Whether every instance has the member."""
        return member in self.members or any(member in each.members for each in self.inherited)

    def may_have(self, member: str) -> bool:
        """Whether some instance may have the member."""
        return self.is_protocol or member in self._possible_members

    @cached_property
    def _possible_members(self) -> set[str]:
        """Ask once all classes are known."""
        return {name for each in self.kin() for name in each.members}


class Type(NamedTuple):
    kind: Kind
    args: tuple[Type, ...] = ()
    cls: Class | None = None
    name: str = ""
    entries: tuple[tuple[str, Type], ...] = ()  # of a TypedDict

    @property
    def members(self) -> tuple[Type, ...]:
        return self.args if self.kind == "union" else (self,)

    def only(self, *kinds: Kind) -> bool:
        if self.kind != "union":
            return self.kind in kinds
        return all(member.kind in kinds for member in self.args)

    def some(self, *kinds: Kind) -> bool:
        if self.kind != "union":
            return self.kind in kinds
        return any(member.kind in kinds for member in self.args)

    @property
    def nullable(self) -> bool:
        return self.some("none", "opaque")

    @property
    def maybe_falsy_in_lua(self) -> bool:
        return self.some("none", "opaque", "bool") or MAYBE_BOOL in self.members

    @property
    def is_number(self) -> bool:
        return self.only("int", "float")

    @property
    def is_array(self) -> bool:
        """Whether it is a table with items from 0, and a length `n`."""
        return self.only("list", "tuple", "sequence")

    @property
    def is_iterator(self) -> bool:
        return self.kind == "generator" or self.name == "typing.Iterator"

    @property
    def has_sdk_members(self) -> bool:
        parts = self.without_none().members
        return all(each.kind == "sdk" or (each.cls is not None and each.cls.is_sprite) for each in parts)

    @property
    def flavour(self) -> str:
        return self.cls.flavour if self.kind == "instance" and self.cls else ""

    def defines(self, member: str) -> bool:
        """Whether every value has this method of the program's. A built-in one may fit a protocol without."""
        return self.kind in ("instance", "tuple") and self.cls is not None and self.cls.has(member)

    def anywhere(self, test: Callable[[Type], bool]) -> bool:
        """Whether it, or a type inside it, passes. An instance's fields do not count."""
        return test(self) or (self.kind != "instance" and any(each.anywhere(test) for each in self.args))

    def without_none(self) -> Type:
        if self.kind not in ("union", "none", "opaque"):
            return self
        return union(member for member in self.members if member.kind != "none")

    def arg(self, index: int) -> Type:
        if self.kind != "union" and index < len(self.args):
            return self.args[index]
        return ANY if self == ANY else OPAQUE

    @property
    def item(self) -> Type:
        """The type that iterating gives, where this type says."""
        match self.kind:
            case "str":
                return STR
            case "bytes":
                return INT
            case "tuple":
                return union(self.args)
            case "union":
                return union(member.item for member in self.args)
            case "list" | "sequence" | "dict" | "set" | "generator" | "library" | "opaque":
                return self.arg(0)
        return OPAQUE


class Mismatch(NamedTuple):
    """Says that what has one type, in or under some value, may really be of another."""

    declared: Type
    actual: Type


NONE = Type("none")
BOOL = Type("bool")
INT = Type("int")
MAYBE_FRACTION = Type("int", name="or a fraction")  # a power, whose exponent may be negative
MAYBE_BOOL = Type("int", name="or a bool")  # what `isinstance(x, int)` leaves
FLOAT = Type("float")
STR = Type("str")
BYTES = Type("bytes")
FUNCTION = Type("function")
BUILT_IN_CLASS = Type("function", name="a built-in class")  # such as `int`, which can only be called
OPAQUE = Type("opaque")
ANY = Type("opaque", name="Any")  # mypy has checked nothing that is done with it
EXCEPTION = Type("library", name="builtins.BaseException")


def union(types: Iterable[Type]) -> Type:
    members = tuple(dict.fromkeys(member for each in types for member in each.members))
    if not members or any(member.kind == "opaque" for member in members):
        return ANY if ANY in members else OPAQUE
    return members[0] if len(members) == 1 else Type("union", members)


def join(alternatives: list[Type]) -> Type:
    """Like `union`, but containers of one kind become one container of any of their items."""
    first = alternatives[0]
    if first.kind != "union" and all(
        each._replace(args=()) == first._replace(args=()) and len(each.args) == len(first.args)
        for each in alternatives
    ):
        return first._replace(
            args=tuple(
                join(list(column)) for column in zip(*(each.args for each in alternatives), strict=True)
            )
        )
    return union(alternatives)


def narrowing(declared: Type, narrowed: Type) -> Type:
    """mypy narrows to `int` what may still be a bool."""
    if (
        declared.some("bool")
        and narrowed.some("float")
        and not narrowed.some("int", "bool")
        and not declared.some("int")
    ):
        return union((narrowed, BOOL))
    if narrowed.some("int") and (declared.some("opaque", "bool") or MAYBE_BOOL in declared.members):
        return union(MAYBE_BOOL if member == INT else member for member in narrowed.members)
    return narrowed


def loses_enum(member: Type, place: Type) -> bool:
    """Whether a member of an IntEnum or a StrEnum becomes its plain value in such a place."""
    if member.flavour not in ("int enum", "str enum") or place.some("opaque"):
        return False
    if any(each.cls is member.cls or each.name.startswith("enum.") for each in place.members):
        return False
    return place.some("int", "float") if member.flavour == "int enum" else place.some("str")


def plain(member: Type) -> Type:
    """What a bool, or a member of an IntEnum or a StrEnum, stands for."""
    if member.kind == "bool" or member == MAYBE_BOOL:
        return INT
    return {"int enum": INT, "str enum": STR}.get(member.flavour, member)


def is_number_or_text(type_: Type) -> bool:
    """Whether it is a number or a text, or stands for one."""
    return all(plain(each).kind in ("int", "float", "str") for each in type_.members)


def has_own_text(member: Type) -> bool:
    is_named = member.cls is not None and member.cls.shows_name
    return member.flavour.endswith("enum") and (
        is_named or member.defines("__str__") or member.defines("__format__")
    )


def has_operators(member: Type) -> bool:
    """Whether it is an enum with operators of its own."""
    return member.flavour.endswith("enum") and any(map(member.defines, METHODS))


def overrides_tuple(member: Type) -> bool:
    """Whether it is a NamedTuple with operators of its own."""
    own = ("__add__", "__bool__", "__eq__", "__mul__", "__ne__", "__radd__", "__rmul__")
    return member.kind == "tuple" and member.cls is not None and any(map(member.cls.has, own))


def _holds_all(place: Type, given: Type) -> bool:
    return given.kind == "opaque" or all(holds(place, each) for each in given.members)


def holds(place: Type, member: Type) -> bool:
    """Whether Lua that is chosen for the place is right for such a value."""
    for each in place.members:
        if each.kind == "opaque" or (each.kind, member.kind) == ("float", "int"):
            return True
        if each == MAYBE_BOOL and member.kind == "bool":
            return True
        if each.kind == member.kind == "instance" and each.cls and member.cls:
            if each.cls.is_protocol or each.cls in member.cls.ancestry():
                return True
        elif each.kind == member.kind and (each.cls is member.cls or not overrides_tuple(member)):
            is_alike = each.kind != "tuple" or len(each.args) == len(member.args)
            if each.kind == "function" or (is_alike and all(map(_holds_all, each.args, member.args))):
                return True
    return False


def list_of(item: Type) -> Type:
    return Type("list", (item,))


def has_identity_equality(type_: Type) -> bool:
    """Whether Python compares and hashes it by identity, like Lua."""
    if type_.kind == "instance" and type_.cls:
        return type_.cls.flavour in ("plain", "exception", "enum") and not type_.cls.may_have("__eq__")
    return type_.kind in ("none", "class", "sdk", "generator")


def compares_natively(left: Type, right: Type) -> bool:
    """Whether Lua's `==` is Python's for these types."""
    both = union((left, right))
    real = both.without_none()
    if real.flavour.endswith("enum") and real.cls and not real.cls.may_have("__eq__"):
        return not real.cls.subclasses or real.flavour == "enum"
    if MAYBE_BOOL in both.members:
        return False
    if (left.some("bool") and right.some("int", "float")) or (
        right.some("bool") and left.some("int", "float")
    ):
        return False
    scalars = ("bool", "int", "float", "str", "bytes")
    return all(member.kind in scalars or has_identity_equality(member) for member in both.members)


def is_native_key(type_: Type) -> bool:
    """Whether a value of this type is its own key in a dict or a set."""
    return all(
        (member.kind in ("int", "str", "bytes") and member != MAYBE_BOOL)
        or (member.cls is not None and has_identity_equality(member) and not member.cls.may_have("__hash__"))
        for member in type_.members
    )


def is_totally_ordered(type_: Type) -> bool:
    cls = type_.cls if type_.kind == "instance" else None
    if cls and cls.compared and not cls.subclasses and not cls.has("__lt__") and not cls.has("__gt__"):
        return all(each.only("int", "float", "str", "bool") for each in cls.compared.values())
    if type_.kind == "tuple":
        return all(map(is_totally_ordered, type_.args))
    return type_.only("int", "float", "str", "bool", "bytes") or type_.flavour.endswith("enum")
