"""Whether a list's length may change while a loop goes through it."""

from collections import defaultdict
from collections.abc import Hashable, Iterable

from transpile.compiler.analysis.aliases import lone_containers
from transpile.compiler.analysis.cache import nodes_of
from transpile.compiler.analysis.reachability import Reachability
from transpile.compiler.builtins import Trait, effects, has, row_of
from transpile.compiler.ir import nodes as ir
from transpile.compiler.ir.types import Type
from transpile.compiler.ir.walk import walk


class Resizing:
    def __init__(self, program: ir.Program) -> None:
        self._reach, self._lone = Reachability(program), lone_containers(program)
        self._resizers: dict[Hashable, int] = defaultdict(int)  # the functions that resize such a list
        for function in nodes_of(program, ir.Function):
            for key in self._shared_keys(walk(function.body, into_functions=False)):
                self._resizers[key] |= self._reach.bit(function)
        self._anywhere = self._shared_keys(nodes_of(program, ir.Binary, ir.Primitive))
        # A builtin as a value may be called from anywhere, with any list.
        self._is_loose = any(Trait.RESIZES in row_of(each).traits for each in nodes_of(program, ir.Helper))

    def may_resize(self, source: ir.Expr, body: list[ir.Stmt]) -> bool:
        keys = _list_keys(source.type)
        if not keys or type(source) is ir.Display or has(source, Trait.FRESH):
            return False
        nodes = walk(body)
        if type(source) is ir.Name:
            if any(getattr(_resized(each), "variable", None) is source.variable for each in nodes):
                return True
            if source.variable in self._lone:
                return False
        changed = self._shared_keys(nodes)
        if self._is_loose and any(map(_runs_other_code, nodes)):
            return True
        if any(type(each) is ir.Yield or type(each) is ir.YieldFrom for each in nodes):
            changed |= self._anywhere
        reached = self._reach.functions(nodes)
        changed |= {key for key, functions in self._resizers.items() if functions & reached}
        return bool(changed) and (None in keys or None in changed or bool(keys & changed))

    def _shared_keys(self, nodes: Iterable[ir.Node]) -> set[Hashable]:
        """Of the lists that these nodes resize, and that may have another name."""
        lists = (each for node in nodes if (each := _resized(node)) and not _is_growing(node))
        shared = (each for each in lists if getattr(each, "variable", None) not in self._lone)
        return {key for each in shared for key in _list_keys(each.type)}


def _resized(node: ir.Node) -> ir.Expr | None:
    if type(node) is ir.Primitive and (has(node, Trait.RESIZES) or _is_growing(node)):
        return node.args[0]
    return node.left if type(node) is ir.Binary and node.in_place else None


def _is_growing(node: ir.Node) -> bool:
    """An append to a list that no other code has seen yet."""
    return type(node) is ir.Primitive and node.helper == "grow append"


def _list_keys(type_: Type) -> set[Hashable]:
    """Lists are invariant, so two whose keys differ are different lists. None stands for any list."""
    keys: set[Hashable] = set()
    for member in type_.members:
        if member.kind == "list":
            for item in member.item.members:
                vague = item.kind in ("opaque", "library") or (item.cls and item.cls.is_protocol)
                kind = {"float": "int", "bool": "int", "sequence": "tuple"}.get(item.kind, item.kind)
                keys.add(None if vague else item.cls.root if item.kind == "instance" and item.cls else kind)
        elif member.kind == "opaque" or member.name in ("typing.MutableSequence", "typing.Sequence"):
            keys.add(None)
    return keys


def _runs_other_code(node: ir.Node) -> bool:
    if has(node, Trait.INERT):
        return False
    if type(node) is ir.For:
        return not effects.is_plain_data(node.source.type) and not node.source.type.is_array
    if type(node) is ir.If or type(node) is ir.While:
        return effects.has_own_truth(node.test.type)
    return isinstance(node, ir.Expr) and effects.acts(node)
