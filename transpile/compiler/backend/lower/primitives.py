"""Builtins. Each is a call of its run-time helper, unless a row here finds something cheaper."""

from collections.abc import Callable

from transpile.compiler.backend.lower import conditions, containers, generators, lists, loops, strings
from transpile.compiler.backend.lower.context import Lowering, exactly_one
from transpile.compiler.backend.lower.numbers import floats, low_bits, overflow
from transpile.compiler.backend.lower.numbers.operands import bounds_of, lowered, operation
from transpile.compiler.backend.lower.representation import current_type
from transpile.compiler.backend.lua import build
from transpile.compiler.backend.lua import nodes as lua
from transpile.compiler.builtins import effects
from transpile.compiler.ir import nodes as ir
from transpile.compiler.ir import types
from transpile.compiler.ir.bounds import GREATEST

Shortcut = Callable[[Lowering, ir.Primitive], lua.Expr | None]


def lower(cx: Lowering, node: ir.Primitive) -> lua.Expr:
    if node.helper.startswith("int32 "):
        return low_bits.wrapping(cx, node)
    shortcut = _SHORTCUTS.get(node.helper)
    if shortcut and not any(type(each) is ir.Spread for each in node.args) and (found := shortcut(cx, node)):
        return found
    return cx.call(node.helper, *cx.arguments(node.args), pure=not effects.acts(node))


def _length(cx: Lowering, node: ir.Primitive) -> lua.Expr:
    size = containers.length(cx, node.args[0].type, cx.value(node.args[0]))
    return cx.call("machine_word", size, pure=True) if node.args[0].type.name == "builtins.range" else size


def _truthy(cx: Lowering, node: ir.Primitive) -> lua.Expr:
    return build.not_(build.not_(conditions.test(cx, node.args[0]))) if node.args else build.FALSE


def _extreme(cx: Lowering, node: ir.Primitive) -> lua.Expr:
    """`b < a and b or a` costs less than a call, for two plain operands."""
    values = cx.arguments(node.args)
    if len(values) == 2 and all(isinstance(each, lua.Var | lua.Literal) for each in values):
        first, second = values  # of two that are equal, Python keeps the first
        chosen = lua.Binary("and", lua.Binary("<" if node.helper == "min" else ">", second, first), second)
        return lua.Binary("or", chosen, first)
    return cx.call(f"math.{node.helper}", *values, pure=True)


def _absolute(cx: Lowering, node: ir.Primitive) -> lua.Expr | None:
    if not node.args[0].type.is_number:
        return None
    return overflow.absolute(cx, *lowered(cx, *node.args))


def _fitting(cx: Lowering, node: ir.Primitive) -> lua.Expr | None:
    """The call that tests the size of a sum can test it for overflow too."""
    match node.args:
        case [ir.Binary(op="+" | "-" as op, left=a, right=b)] if a.type == b.type == types.INT:
            return cx.call(
                "fitting_sum" if op == "+" else "fitting_difference", *cx.values([a, b]), pure=True
            )
    return None


def _iter(cx: Lowering, node: ir.Primitive) -> lua.Expr | None:
    helper = loops.ITERATORS.get(current_type(cx, node.args[0]).kind)
    return cx.call(helper, *cx.arguments(node.args)) if helper else None


def _to_lua(cx: Lowering, node: ir.Primitive) -> lua.Expr | None:
    if current_type(cx, node.args[0]).kind != "bytes":
        return None
    return cx.call("string.sub", cx.value(node.args[0]), lua.Literal(2), pure=True)


def _int(cx: Lowering, node: ir.Primitive) -> lua.Expr | None:
    if len(node.args) != 1 or node.args[0].type not in (types.INT, types.FLOAT):
        return None
    if node.args[0].type == types.INT:
        return cx.value(node.args[0])
    return lower(cx, ir.Primitive(node.at, node.type, "truncated", node.args, pure=True))


def _quotient(cx: Lowering, node: ir.Primitive) -> lua.Expr | None:
    if not bounds_of(cx, node.args[0]).within(-GREATEST, GREATEST):
        return None
    return cx.call("small_quotient", *cx.arguments(node.args), pure=True)


def _range(cx: Lowering, node: ir.Primitive) -> lua.Expr | None:
    if not all(bounds_of(cx, each).magnitude < 2**29 for each in node.args):
        return None
    return cx.call("small_range", *cx.arguments(node.args), pure=True)


def _float(cx: Lowering, node: ir.Primitive) -> lua.Expr | None:
    if not node.args[0].type.is_number:
        return None
    return operation(cx, "*", cx.value(node.args[0]), lua.Literal(1.0))


def _dict_get(cx: Lowering, node: ir.Primitive) -> lua.Expr | None:
    owner, key, *default = node.args
    if not containers.has_plain_keys(owner.type, key.type):
        return None
    if owner.type.arg(1).nullable or (
        default and (owner.type.arg(1).some("bool") or not effects.cannot_raise(default[0]))
    ):
        return cx.call("dict_lookup", *cx.arguments(node.args), pure=True)
    values = cx.values(node.args)
    found = lua.Index(values[0], values[1])
    return lua.Binary("or", found, values[2]) if default else found


def _set_add(cx: Lowering, node: ir.Primitive) -> lua.Expr | None:
    if not (types.is_native_key(node.args[0].type.item) and types.is_native_key(node.args[1].type)):
        return None
    cx.set(lua.Index(*cx.values(node.args)), build.TRUE)
    return build.NIL


def _bound(cx: Lowering, node: ir.Primitive) -> lua.Expr | None:
    """A variable that is never None or False is nil until it is assigned."""
    read = node.args[0]
    if type(read) is not ir.Name or read.variable.type.maybe_falsy_in_lua:
        return None
    value, name, kind = cx.values(node.args)
    return lua.Binary("or", value, cx.call("unbound", name, kind, pure=True))


def _present(cx: Lowering, node: ir.Primitive) -> lua.Expr | None:
    """The helper is called only to raise."""
    if type(node.args[0]) is not ir.Name or node.type.maybe_falsy_in_lua:
        return None
    owner, key = cx.values(node.args)
    return lua.Binary("or", lua.Index(owner, key), cx.call("present", owner, key, pure=True))


def _not_none(cx: Lowering, node: ir.Primitive) -> lua.Expr | None:
    if node.type.maybe_falsy_in_lua:
        return None
    value, *name = cx.values(node.args)
    return lua.Binary("or", value, cx.call("unexpected_none", *name, pure=True))


def _generator(cx: Lowering, node: ir.Primitive) -> lua.Expr:
    """A generator expression asks its first iterable for an iterator at once."""
    function, source = node.args
    assert type(function) is ir.Function
    loop = next(each for each in function.body if type(each) is ir.For)
    is_ready = source.type.is_iterator and not cx.facts.restarts_iterators
    is_range = source.type.name == "builtins.range"
    if not (source.type.is_array or source.type.kind == "str" or is_ready or is_range):
        loop.source.type = types.Type("generator", (source.type.item,))  # it is not asked again
        source = ir.Primitive(source.at, loop.source.type, "iter", [source])
    return cx.call("generator", *cx.arguments([function, source]), pure=True)


def _isinstance(cx: Lowering, node: ir.Primitive) -> lua.Expr | None:
    """A class that nothing inherits from needs one comparison."""
    subject, wanted = node.args
    cls = wanted.type.cls
    if type(wanted) is not ir.Name or cls is None or cls.variable is not wanted.variable or cls.subclasses:
        return None
    value, table = cx.values(node.args)
    if current_type(cx, subject).only("instance") and not any(
        part.cls and part.cls.is_protocol for part in subject.type.members
    ):
        return lua.Binary("==", build.field(value, "__class"), table)
    return lua.Binary("==", cx.call("getmetatable", exactly_one(subject, value), pure=True), table)


def _enum_by_value(cx: Lowering, node: ir.Primitive) -> lua.Expr | None:
    if type(node.args[0]) is not ir.Name or node.args[1].type not in (types.INT, types.STR):
        return None
    owner, value = cx.values(node.args)
    value = value if isinstance(value, lua.Var) or not build.calls(value) else cx.hold(value)
    known = lua.Index(build.field(owner, "__by_value"), value)
    show = strings.own_repr(cx, node.args[1].type)
    return lua.Binary("or", known, cx.call("enum_by_plain_value", owner, value, *show, pure=True))


def _plain_table(cx: Lowering, node: ir.Primitive) -> lua.Expr:
    return lua.Table([(None, each) for each in cx.values(node.args)])


def _unchecked(cx: Lowering, node: ir.Primitive) -> lua.Expr:
    """The arithmetic of `playdate_stubs.native`, which is Lua's own."""
    name, values = node.helper.removeprefix("native_"), cx.arguments(node.args)
    if op := {"power": "^", "ratio": "/", "remainder": "%"}.get(name):
        return operation(cx, op, *values)
    return cx.call(f"math.{name}", *values, pure=True)


_SHORTCUTS: dict[str, Shortcut] = {
    **{
        f"native_{name}": _unchecked for name in ("asin", "cos", "power", "ratio", "remainder", "sin", "sqrt")
    },
    **lists.SHORTCUTS,
    **dict.fromkeys(floats.FORMS, floats.call),
    "generator_send": generators.send,
    "abs": _absolute,
    "bound": _bound,
    "dict_get": _dict_get,
    "enum_by_value": _enum_by_value,
    "fitting": _fitting,
    "float_from": _float,
    "generator": _generator,
    "int_from": _int,
    "format_simple": strings.padded,
    "isinstance": _isinstance,
    "iter": _iter,
    "len": _length,
    "max": _extreme,
    "min": _extreme,
    "new_instance": lambda cx, node: cx.call(
        "setmetatable", lua.Table([]), cx.value(node.args[0]), pure=True
    ),
    "next_item": generators.next_item,
    "not_none": _not_none,
    "plain_table": _plain_table,
    "present": _present,
    "print_line": strings.print_line,
    "quotient": _quotient,
    "range": _range,
    "set_add": _set_add,
    "str": strings.as_text,
    "to_lua": _to_lua,
    "truthy": _truthy,
}
