"""The whole-program facts that lowering relies on."""

from collections.abc import Hashable

from transpile.analysis.calls import Callees
from transpile.analysis.variables import find_uses
from transpile.ir import effects
from transpile.ir import nodes as ir
from transpile.ir.types import Type
from transpile.ir.walk import walk

_RESIZING_HELPERS = frozenset(
    [
        "list_append",
        "list_extend",
        "list_insert",
        "list_pop",
        "list_remove",
        "list_clear",
        "setslice",
        "delslice",
        "delitem",
        "heappush",
        "heappop",
        "insort_left",
        "insort_right",
    ]
)


def _list_keys(type_: Type) -> set[Hashable]:
    """Lists are invariant, so two whose keys differ are different lists. None stands for any list."""
    keys: set[Hashable] = set()
    for member in type_.members:
        if member.kind == "list":
            for item in member.item.members:
                vague = item.kind in ("opaque", "library") or (item.cls and item.cls.is_protocol)
                kind = {"float": "int", "bool": "int", "sequence": "tuple"}.get(item.kind, item.kind)
                keys.add(
                    None
                    if vague
                    else item.cls.ancestry()[-1]
                    if item.kind == "instance" and item.cls
                    else kind
                )
        elif member.kind == "opaque" or member.name in ("typing.MutableSequence", "typing.Sequence"):
            keys.add(None)
    return keys


def _resized(node: ir.Node) -> set[Hashable]:
    if type(node) is ir.Primitive and node.helper in _RESIZING_HELPERS:
        return _list_keys(node.args[0].type)
    if type(node) is ir.Binary and node.in_place:
        return _list_keys(node.left.type)
    return {None} if type(node) is ir.Helper and node.name in _RESIZING_HELPERS else set()


def _runs_other_code(node: ir.Node) -> bool:
    if type(node) is ir.Primitive and node.helper.startswith(("print_line", "list_append", "grow ")):
        return False
    if type(node) is ir.For:
        return not effects.is_plain_data(node.source.type) and not node.source.type.is_array
    return isinstance(node, ir.Expr) and effects.acts(node)


class Facts:
    def __init__(self, program: ir.Program) -> None:
        nodes = list(walk(program.body))
        self.uses = find_uses(program.body)
        self.callees = Callees(nodes, self.uses)
        helpers = {node.helper for node in nodes if type(node) is ir.Primitive}
        self.throws_into_generators = bool(
            helpers & {"generator_close", "generator_throw", "context_manager"}
        )
        helpers |= {node.name for node in nodes if type(node) is ir.Helper}
        # Only these can make a string that Lua's own `utf8.len` rejects.
        self.makes_characters = bool(helpers & {"chr", "format", "percent_format"}) or any(
            type(n) is ir.Global for n in nodes
        )
        self.buffers_output = "print_values" in helpers
        self.may_decline = any(type(node) is ir.Helper and node.name == "NotImplemented" for node in nodes)
        self.member_names = {node.name for node in nodes if type(node) is ir.Attribute}
        self._resized = {key for node in nodes for key in _resized(node)}
        unpacked = {
            f
            for node in nodes
            if type(node) is ir.Spread and node.count
            for f in self.callees.of(node.source)
        }
        # The body of such a generator function is the Lua function itself, so `yield from` can call it.
        self.bare_generators: set[ir.Function] = set()
        # Such a function returns its tuple's items as several values.
        self.returning_several: set[ir.Function] = set()
        for group in self.callees.closed_groups():
            if all(each.is_generator for each in group) and not self.throws_into_generators:
                self.bare_generators.update(group)
            elif all(
                _returns_items(each, group[0], "named_tuple" in helpers) for each in group
            ) and unpacked.intersection(group):
                self.returning_several.update(group)

    def calls_one_of(self, call: ir.Expr, functions: set[ir.Function]) -> bool:
        reached = self.callees.of(call)
        return bool(reached) and reached[0] in functions

    def may_resize(self, source: ir.Expr, body: list[ir.Stmt]) -> bool:
        """Whether a list's length may change while this body runs."""
        keys = _list_keys(source.type)
        if (
            not keys
            or type(source) is ir.Display
            or (type(source) is ir.Primitive and source.helper in ("sorted", "list_slice"))
        ):
            return False
        changed: set[Hashable] = set()
        for node in walk(body):
            changed |= _resized(node)
            if type(node) is ir.Primitive and node.helper == "grow append":
                target = node.args[0]
                if type(target) is ir.Name and type(source) is ir.Name and target.variable is source.variable:
                    return True
            elif _runs_other_code(node):
                changed |= self._resized
        return bool(changed) and (None in keys or None in changed or bool(keys & changed))


def _returns_items(function: ir.Function, like: ir.Function, has_named_tuples: bool) -> bool:
    result = function.result
    if (
        function.is_generator
        or result.kind != "tuple"
        or result.cls
        or len(result.args) != len(like.result.args)
    ):
        return False
    for node in walk(function.body, into_functions=False):
        if type(node) in (ir.Try, ir.Finally):
            return False
        # Only a tuple written out here is certain not to be a NamedTuple.
        if (
            has_named_tuples
            and type(node) is ir.Return
            and not (type(node.value) is ir.Display and not node.value.named)
        ):
            return False
    return 2 <= len(result.args) <= 16
