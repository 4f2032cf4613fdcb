"""Where a value may go: into variables, fields, containers, parameters and results."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache

from transpile.analysis.calls import Callees, defined_member
from transpile.ir import effects
from transpile.ir import nodes as ir
from transpile.ir.types import INITIALISERS, Type
from transpile.ir.walk import children, walk

# An expression, a variable, a field's name, or one of the pairs below. A container is one place with its
# items, and a function with its parameters and its result.
Place = Hashable
_SPECIAL = ("special methods", None)


def result_of(function: ir.Function | None) -> Place:
    return "result", function


@lru_cache(maxsize=1024)
def _is_shared(type_: Type) -> bool:
    """Whether what is put into a copy of such a value shows in the original."""
    if type_.kind in ("union", "tuple", "sequence"):
        return any(map(_is_shared, type_.args))
    return type_.kind in ("list", "dict", "set", "function", "generator", "library", "opaque")


class Flow:
    def __init__(self, body: list[ir.Stmt], callees: Callees) -> None:
        self._next: dict[Place, list[Place]] = defaultdict(list)
        self._callees = callees
        self._closed = {each for group in callees.closed_groups() for each in group}
        functions = [node for node in walk(body) if type(node) is ir.Function]
        for function in (None, *functions):
            for node in walk(function.body if function else body, into_functions=False):
                if isinstance(node, ir.Expr):
                    self._expression(node, function)
                else:
                    self._statement(node, function)

    def reached(self, starts: Iterable[Place], passes: Callable[[Place], bool]) -> set[Place]:
        """The places that a value gets to, going on only from those that it passes."""
        found = set(starts)
        pending = list(found)
        for place in pending:
            for following in self._next.get(place, ()) if passes(place) else ():
                if following not in found:
                    found.add(following)
                    pending.append(following)
        return found

    def _link(self, source: Place, target: Place, type_: Type | None = None) -> None:
        self._next[source].append(target)
        if type_ and _is_shared(type_):
            self._next[target].append(source)

    def _statement(self, node: ir.Node, function: ir.Function | None) -> None:
        match node:
            case ir.Assign():
                for index, target in enumerate(node.targets):
                    self._store(node.values[min(index, len(node.values) - 1)], target)
                if (found := defined_member(node)) and found[1][:2] == "__" and found[1] not in INITIALISERS:
                    self._link(found[2], _SPECIAL, found[2].type)
            case ir.For():
                self._operands(node, [node.source])
                for variable in node.targets:
                    self._link(node.source, variable, variable.type)
                    self._link(node, variable)
            case ir.Return(value=ir.Expr() as value):
                self._link(value, result_of(function), value.type)

    def _store(self, value: ir.Expr, target: ir.Expr) -> None:
        match target:
            case ir.Name():
                self._link(value, target.variable, value.type)
            case ir.Attribute():
                self._link(value, target.name, value.type)
            case ir.Index():
                self._link(
                    value, _SPECIAL if target.owner.type.some("instance") else target.owner, value.type
                )

    def _expression(self, node: ir.Expr, function: ir.Function | None) -> None:
        match node:
            case ir.Name():
                self._link(node.variable, node, node.type)
            case ir.Attribute():
                self._link(node.name, node, node.type)
            case ir.Function():
                self._function(node)
            case ir.Call() | ir.MethodCall():
                self._call(node)
            case ir.Yield(value=value) | ir.YieldFrom(source=value):
                self._link(value, result_of(function), value.type)
                self._link(result_of(function), node)
            case ir.Primitive() if node.helper != "len":
                self._primitive(node)
            case ir.Index():
                self._link(node.owner, node, node.type)
                self._operands(node, [node.owner, node.index])
                if node.owner.type.some("dict"):
                    self._link(node.index, node.owner)
            case ir.Compare():
                self._operands(node, [node.left, node.right])
            case ir.Conditional() | ir.Logical() | ir.Block() | ir.Display() | ir.Spread() | ir.Binary():
                parts = [each for each in children(node) if isinstance(each, ir.Expr)]
                for part in parts[type(node) is ir.Conditional :]:
                    self._link(part, node, part.type)
                self._operands(node, parts if isinstance(node, ir.Binary | ir.Spread) else [])
            case ir.Unary():
                self._link(node.operand, node)
                self._operands(node, [node.operand])

    def _operands(self, node: ir.Node, operands: list[ir.Expr]) -> None:
        """An operator or a builtin may hand its operands to any special method."""
        if any(each.type.some("instance", "opaque") and not effects.is_inert(each.type) for each in operands):
            self._link(_SPECIAL, node)
            for each in operands:
                self._link(each, _SPECIAL)

    def _primitive(self, node: ir.Primitive) -> None:
        """Any argument may come back in the result, go into the first, or be given to a function."""
        inside = ("arguments", node)
        self._link(inside, node, node.type)
        self._operands(node, node.args)
        for index, each in enumerate(node.args):
            self._link(each, inside)
            if _is_shared(each.type) and (index == 0 or each.type.some("function")):
                self._link(inside, each)
            if node.helper.endswith("_member") and type(each) is ir.Const:
                self._link(inside, each.value)
                self._link(each.value, inside)

    def _function(self, node: ir.Function) -> None:
        for parameter in node.parameters:
            if parameter.default:
                self._link(parameter.default, parameter.variable, parameter.variable.type)
        if node not in self._closed:
            self._link(result_of(node), node, node.result)
            for variable in filter(None, (*(each.variable for each in node.parameters), node.rest)):
                self._link(node, variable, variable.type)

    def _call(self, node: ir.Call | ir.MethodCall) -> None:
        args = [node.owner, *node.args] if isinstance(node, ir.MethodCall) else node.args
        reached = self._callees.of(node)
        for function in reached:
            self._link(result_of(function), node, node.type)
            takers = [*(each.variable for each in function.parameters), *filter(None, [function.rest])]
            for index, each in enumerate(args):
                first = min(index, len(takers) - 1)
                for taker in takers[first:] if type(each) is ir.Spread else takers[first : first + 1]:
                    self._link(each, taker, each.type)
        if not reached:
            callee = node.name if isinstance(node, ir.MethodCall) else node.callee
            self._link(callee, node, node.type)
            for each in args:
                self._link(each, callee, each.type)
            self._operands(node, [node.callee] if isinstance(node, ir.Call) else [])
