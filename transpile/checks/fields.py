"""A field that no constructor assigns may be missing, and reading it then raises AttributeError."""

from collections import defaultdict

from transpile.analysis.calls import defined_member
from transpile.ir import build
from transpile.ir import nodes as ir
from transpile.ir.types import Class
from transpile.ir.walk import rewrite, walk


def check(program: ir.Program) -> None:
    nodes = list(walk(program.body))
    members: dict[Class, dict[str, ir.Expr]] = defaultdict(dict)
    stored: set[ir.Expr] = set()
    deleted: set[str] = set()
    for node in nodes:
        if type(node) is ir.Assign:
            stored.update(node.targets)
            if found := defined_member(node):
                members[found[0]][found[1]] = found[2]
            elif type(value := node.values[0]) is ir.Helper and value.name == "deleted":
                deleted.update(each.name for each in node.targets if type(each) is ir.Attribute)
                node.values[0] = build.const(node.at, None)
    certain = {cls: _initialised(cls, members) for cls in program.classes}

    def may_be_missing(node: ir.Attribute) -> bool:
        owner = node.owner.type
        if (
            node in stored
            or not node.declared
            or node.declared.nullable
            or owner.kind != "instance"
            or not owner.cls
        ):
            return False
        leaves = [each for each in (owner.cls, *owner.cls.descendants()) if not each.subclasses]
        known = owner.cls.is_protocol or all(node.name in certain[each] for each in leaves)
        return node.name in deleted or not known

    doubtful = {node for node in nodes if type(node) is ir.Attribute and may_be_missing(node)}

    def guarded(node: ir.Expr) -> ir.Expr:
        if type(node) is ir.Attribute and node in doubtful:
            return build.primitive(
                node.at,
                node.type,
                "present",
                node.owner,
                ir.Global(node.at, node.type, f"field {node.name}"),
                pure=True,
            )
        return node

    for statement in program.body if doubtful else ():
        rewrite(statement, guarded)


def _initialised(cls: Class, members: dict[Class, dict[str, ir.Expr]]) -> set[str]:
    """The class's attributes, and what its `__init__` assigns, itself or through other methods."""
    names = {name for each in cls.ancestry() for name in members[each]}
    pending, seen = [(cls, "__init__")], {(cls, "__init__")}
    while pending:
        start, name = pending.pop()
        for node in walk([members[each][name] for each in start.ancestry() if name in members[each]][:1]):
            called = None
            if type(node) is ir.Assign:
                names.update(each.name for each in node.targets if type(each) is ir.Attribute)
            elif type(node) is ir.MethodCall:
                called = (cls, node.name)
            elif type(node) is ir.Attribute and node.owner.type.kind == "class" and node.owner.type.cls:
                called = (node.owner.type.cls, node.name)
            if called and called not in seen:
                seen.add(called)
                pending.append(called)
    return names
