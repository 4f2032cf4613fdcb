"""The whole-program facts that lowering relies on."""

from transpile.compiler.analysis.cache import all_nodes, callees_of, uses_of
from transpile.compiler.analysis.calls import defined_member
from transpile.compiler.analysis.resizing import Resizing
from transpile.compiler.builtins import Trait, row_of
from transpile.compiler.ir import nodes as ir
from transpile.compiler.ir.types import Type
from transpile.compiler.ir.walk import walk


class Facts:
    def __init__(self, program: ir.Program) -> None:
        nodes = [
            each for each in all_nodes(program) if type(each) is not ir.Name and type(each) is not ir.Const
        ]
        self.bounds = program.bounds
        self.uses, self.callees = uses_of(program), callees_of(program)
        rows = {row_of(node) for node in nodes if type(node) is ir.Primitive or type(node) is ir.Helper}
        self.throws_into_generators = any(Trait.THROWS in each.traits for each in rows)
        self.makes_characters = any(Trait.MAKES_SURROGATES in each.traits for each in rows) or any(
            type(n) is ir.Global for n in nodes
        )
        self.generators_may_wait = any(
            type(n) is ir.Global and n.path == "playdate.wait" for n in nodes
        ) and any(type(n) is ir.Yield or type(n) is ir.YieldFrom for n in nodes)
        self.has_watchdog = any(type(n) is ir.Global and n.path == "playdate.update" for n in nodes)
        self.buffers_output = any(each.helper == "print_values" for each in rows)
        self.may_decline = any(type(node) is ir.Helper and node.name == "NotImplemented" for node in nodes)
        self.compares_tuples_itself = any(
            each.flavour == "named tuple" and "__eq__" in each.members for each in program.classes
        )
        stepped = (found for found in map(defined_member, nodes) if found and found[0].may_have("__next__"))
        # Then a value that is an iterator already may still do something when it is asked for one.
        self.restarts_iterators = any(name == "__iter__" and not _gives_self(f) for _, name, f in stepped)
        self.member_names = {node.name for node in nodes if type(node) is ir.Attribute}
        self.resizing = Resizing(program)
        spread = {
            node.source
            for node in nodes
            if type(node) is ir.Spread and node.star is None and node.count == len(_items(node.source.type))
        }
        calls = [node for node in nodes if type(node) is ir.Call or type(node) is ir.MethodCall]
        unpacked = {each for call in calls if call in spread for each in self.callees.of(call)[:1]}
        kept_whole = {each for call in calls if call not in spread for each in self.callees.of(call)[:1]}
        # The body of such a generator function is the Lua function itself, so `yield from` can call it.
        self.bare_generators: set[ir.Function] = set()
        # Such a function returns its tuple's items as several values.
        self.returning_several: set[ir.Function] = set()
        for group in self.callees.closed_groups():
            if all(each.is_generator for each in group) and not self.throws_into_generators:
                self.bare_generators.update(group)
            elif group[0] in unpacked and all(
                _returns_items(each, group[0], group[0] in kept_whole) for each in group
            ):
                self.returning_several.update(group)

    def calls_one_of(self, call: ir.Expr, functions: set[ir.Function]) -> bool:
        reached = self.callees.of(call)
        return bool(reached) and reached[0] in functions


def _gives_self(method: ir.Expr) -> bool:
    match method:
        case ir.Function(parameters=[receiver], body=[ir.Return(value=ir.Name() as result)]):
            return result.variable is receiver.variable
    return False


def _items(type_: Type) -> tuple[Type, ...]:
    real = type_.without_none()
    return real.args if real.kind == "tuple" else ()


def _returns_items(function: ir.Function, like: ir.Function, is_kept_whole: bool) -> bool:
    count = len(_items(function.result))
    if function.is_generator or count != len(_items(like.result)) or not 2 <= count <= 16:
        return False
    nodes = walk(function.body, into_functions=False)
    if any(type(node) in (ir.Try, ir.Finally) for node in nodes):
        return False
    # A caller that wants the tuple puts it together again, which is right only for a plain, new one.
    return not is_kept_whole or (
        not function.result.nullable
        and all(_is_new_tuple(node.value) for node in nodes if type(node) is ir.Return)
    )


def _is_new_tuple(value: ir.Expr | None) -> bool:
    match value:
        case ir.Block():
            return _is_new_tuple(value.value)
        case ir.Conditional():
            return _is_new_tuple(value.then) and _is_new_tuple(value.otherwise)
    return type(value) is ir.Display and not value.named
