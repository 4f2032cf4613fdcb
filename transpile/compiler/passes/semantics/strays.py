"""The part of widening for a value of another class than the one whose members the front end looked up."""

from collections import defaultdict
from functools import cached_property
from itertools import product

from transpile.compiler.analysis.cache import all_nodes, nodes_of
from transpile.compiler.analysis.calls import defined_member
from transpile.compiler.analysis.value_flow import Location, Place
from transpile.compiler.builtins import BUILTINS, row_of
from transpile.compiler.ir import build, types
from transpile.compiler.ir import nodes as ir
from transpile.compiler.ir.types import Mismatch, Type

_KINDS = ("bytes", "dict", "list", "set", "str")


class Strays:
    def __init__(self, program: ir.Program) -> None:
        self._program = program
        self._places: set[Place] = set()  # that may hold such a value

    def members_read(self, reached: list[tuple[Location, Mismatch]]) -> dict[Mismatch, list[Location]]:
        """A field or a method of the other class may give a value of another type in turn."""
        new = {each.place for each, mismatch in reached if not each.is_inside and _is_stray(mismatch)}
        new -= self._places
        self._places |= new
        sources = defaultdict(list)
        for node in all_nodes(self._program) if new else ():
            if isinstance(node, ir.Attribute | ir.MethodCall) and node.owner in new:
                given = types.union([node.type, *self._members[type(node), node.name]])
                for own, actual in product(node.type.members, given.members):
                    if not types.holds(node.type, actual):
                        sources[Mismatch(own, actual)].append(Location(node, False))
        return sources

    def guard_builtins(self) -> None:
        """The method of one built-in class cannot stand in for another's, so the program stops there."""
        for node in nodes_of(self._program, ir.Primitive) if self._places else ():
            if not node.args or (value := node.args[0]) not in self._places:
                continue
            if general := row_of(node).general:
                node.helper = general
            elif node.python in BUILTINS and BUILTINS[node.python].is_method and value.type.kind in _KINDS:
                kind = build.const(value.at, value.type.kind)
                node.args[0] = build.primitive(value.at, value.type, "still_a", value, kind)

    @cached_property
    def _members(self) -> dict[tuple[type, str], list[Type]]:
        """What the fields and the methods of each name give, in any class."""
        found: dict[tuple[type, str], list[Type]] = defaultdict(list)
        for node in all_nodes(self._program):
            if isinstance(node, ir.Attribute):
                found[ir.Attribute, node.name].append(node.declared or node.type)
            elif member := defined_member(node):
                _, name, value = member
                found[ir.MethodCall, name].append(
                    value.result if isinstance(value, ir.Function) else types.OPAQUE
                )
        return found


def _is_stray(mismatch: Mismatch) -> bool:
    declared, actual = map(types.plain, mismatch)
    is_alike = (declared.kind, declared.cls) == (actual.kind, actual.cls)
    return not (is_alike or actual.kind == "none" or (declared.is_number and actual.is_number))
