"""A field that holds None is absent in Lua, so a value of its class would show through."""

from collections import defaultdict
from collections.abc import Iterator

from transpile.analysis.calls import defined_member
from transpile.ir import build
from transpile.ir import nodes as ir
from transpile.ir.types import Class
from transpile.ir.walk import walk
from transpile.refusals import Reason, Report


def check(program: ir.Program, report: Report) -> None:
    for _, target in _hiding(program):
        report.refuse(target.at, Reason.HIDDEN_DEFAULT, target.name)


def guard(program: ir.Program) -> None:
    """Once types have been widened, for a None that the annotations rule out."""
    for node, target in _hiding(program):
        if len(node.values) == len(node.targets):
            value, name = node.values[node.targets.index(target)], build.const(target.at, target.name)
            checked = build.primitive(value.at, value.type, "not_none", value, name, pure=True)
            node.values[node.targets.index(target)] = checked


def _hiding(program: ir.Program) -> Iterator[tuple[ir.Assign, ir.Attribute]]:
    valued: dict[str, set[Class]] = defaultdict(set)
    cleared: list[tuple[ir.Assign, ir.Attribute]] = []
    for node in walk(program.body):
        if type(node) is not ir.Assign:
            continue
        for index, target in enumerate(node.targets):
            if type(target) is ir.Attribute and not target.name.startswith("__"):
                type_ = node.values[index].type if len(node.values) == len(node.targets) else target.type
                if type_.kind != "none" and type(node.values[0]) is not ir.Function:
                    owners = target.owner.type.members
                    valued[target.name].update(
                        each.cls for each in owners if each.kind == "class" and each.cls
                    )
                if type_.nullable and target.type.nullable:
                    cleared.append((node, target))
    for node, target in cleared:
        if valued[target.name] & _behind(target, is_exact=defined_member(node) is not None):
            yield node, target


def _behind(target: ir.Attribute, is_exact: bool) -> set[Class]:
    """The classes that Lua may go on to ask when the owner has no such field."""
    found: set[Class] = set()
    for owner in target.owner.type.members:
        if owner.cls and owner.kind != "class":
            found.update(owner.cls.ancestry(), owner.cls.descendants())
        elif owner.cls:
            found.update(owner.cls.ancestry()[is_exact or not owner.cls.subclasses :])
    return found
