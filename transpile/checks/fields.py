"""A field that no constructor assigns may be missing, and reading it then raises AttributeError."""

from collections import defaultdict

from transpile.analysis.calls import defined_member
from transpile.ir import build
from transpile.ir import nodes as ir
from transpile.ir.types import CONSTRUCTOR, Class, Type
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
                if CONSTRUCTOR not in members[found[0]]:  # the last that the `class` statement assigns
                    members[found[0]][found[1]] = found[2]
            elif type(value := node.values[0]) is ir.Helper and value.name == "deleted":
                deleted.update(each.name for each in node.targets if type(each) is ir.Attribute)
                node.values[0] = build.const(node.at, None)
    certain = {cls: _initialised(cls, members) for cls in program.classes}

    made = {
        node.owner.type.cls
        for node in nodes
        if type(node) is ir.Attribute and node.name == CONSTRUCTOR and node not in stored
    }

    def is_certain(owner: Type, name: str) -> bool:
        if owner.cls is None or owner.cls.is_protocol or owner.kind not in ("class", "instance"):
            return True
        if owner.kind == "class":
            return any(name in members[each] for each in owner.cls.ancestry())
        family = (owner.cls, *owner.cls.descendants())
        possible = [
            each for each in family if each in made or each.flavour == "exception" or not each.subclasses
        ]
        return name not in deleted and all(name in certain[each] for each in possible)

    def may_be_missing(node: ir.Attribute) -> bool:
        if node in stored or not node.declared or node.declared.nullable:
            return False
        return not all(is_certain(each, node.name) for each in node.owner.type.members)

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
    """The class's attributes, and what its `__init__` assigns on every path, itself or through methods."""
    found: dict[tuple[Class, str], set[str]] = {}
    selves: set[ir.Variable] = set()

    def is_self(value: ir.Expr) -> bool:
        return type(value) is ir.Name and value.variable in selves

    def of_method(start: Class, name: str) -> set[str]:
        if (start, name) not in found:
            found[start, name] = set()
            method = next((members[each][name] for each in start.ancestry() if name in members[each]), None)
            functions = [
                each for each in walk([method] if method else [], False) if type(each) is ir.Function
            ]
            if functions and functions[0].parameters and not functions[0].is_generator:
                selves.add(functions[0].parameters[0].variable)
                found[start, name] = of_block(functions[0].body) or set()
        return found[start, name]

    def of_block(body: list[ir.Stmt]) -> set[str] | None:
        """None if it always raises."""
        names: set[str] = set()
        for statement in body:
            assigned = of_statement(statement)
            if assigned is None:
                return None
            names |= assigned
            if any(type(each) is ir.Return for each in walk([statement], into_functions=False)):
                break
        return names

    def of_statement(node: ir.Stmt) -> set[str] | None:
        match node:
            case ir.Raise():
                return None
            case ir.If():
                return _common(of_block(node.then), of_block(node.otherwise))
            case ir.Try():
                return _common(of_block(node.body + node.otherwise), of_block(node.handler))
            case ir.Finally():
                return of_block(node.body + node.cleanup)
            case ir.Assign():
                return {
                    each.name for each in node.targets if type(each) is ir.Attribute and is_self(each.owner)
                }.union(*map(of_call, node.values))
        return of_call(node.value) if type(node) is ir.Evaluate else set()

    def of_call(value: ir.Expr) -> set[str]:
        match value:
            case ir.Block():
                return (of_block(value.body) or set()) | of_call(value.value)
            case ir.MethodCall() if is_self(value.owner):
                return of_method(cls, value.name)
            case ir.Call(callee=ir.Attribute(owner=owner, name=name), args=[first, *_]) if (
                owner.type.cls and is_self(first)
            ):
                return of_method(owner.type.cls, name)
        return set()

    return {name for each in cls.ancestry() for name in members[each]} | of_method(cls, "__init__")


def _common(first: set[str] | None, second: set[str] | None) -> set[str] | None:
    return second if first is None else first if second is None else first & second
