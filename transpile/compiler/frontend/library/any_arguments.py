"""What a builtin checks when it is given a value of type Any, which mypy has let pass."""

from transpile.compiler.builtins import Builtin, Trait
from transpile.compiler.frontend.context import Context
from transpile.compiler.frontend.context.shapes import Given, Shape
from transpile.compiler.frontend.values import checks
from transpile.compiler.ir import nodes as ir
from transpile.compiler.ir import types
from transpile.compiler.ir.types import Type

_ITERATED = ("iterable", "iterables", "sequence")
_FLAGS = ("keepends", "reverse", "strict")
_SOUGHT = ("key", "element")  # one of another type is merely not found


def check(cx: Context, fullname: str, row: Builtin, args: list[Given], shape: Shape) -> bool:
    """Wraps the arguments in their checks. Gives whether any has Any in it."""
    vague = [each for each in args if each.value.type.anywhere(lambda part: part == types.ANY)]
    slots = dict(zip(map(id, args), (each for each in shape.slots if not each.by_keyword), strict=False))
    for each in (each for each in vague if not (each.starred or each.is_mapping)):
        slot = (
            next((e for e in shape.slots if e.name == each.name), None) if each.name else slots.get(id(each))
        )
        name = slot.name if slot else row.params.rpartition("*")[2]
        if name in _ITERATED and name not in row.unordered.split():
            each.value = checks.in_order(each.value)
        elif fullname == "builtins.range" and each.value.type == types.ANY:
            each.value = checks.expect(cx, each.value, types.INT)
        elif slot and name in _FLAGS and each.value.type == types.ANY:  # CPython takes an int too
            each.value = ir.Not(each.value.at, types.BOOL, ir.Not(each.value.at, types.BOOL, each.value))
        elif slot and name in _SOUGHT and not each.name and not fullname.endswith((".add", ".setdefault")):
            slot.type = types.OPAQUE
        if slot and name != "self" and checks.is_needed(each.value.type, slot.type):
            each.value = checks.expect(cx, each.value, slot.type, not cx.scope.is_annotated)
    return bool(vague)


def checked_result(cx: Context, made: ir.Expr, row: Builtin) -> ir.Expr:
    """mypy may take the items' type from where the result goes, as in `rows: list[int] = sorted(data)`."""
    type_ = made.type
    is_generic = (row.gives == "extreme" or row.traits & (Trait.FOLDS | Trait.ACCUMULATES)) and not type_.args
    is_filled = type_.only("list", "sequence", "dict", "set") and not row.is_method
    if not ((is_generic and type_.kind != "opaque") or (is_filled and _has_types(type_))):
        return made
    made.type = types.ANY
    return checks.expect(cx, made, type_)


def _has_types(type_: Type) -> bool:
    return any(each.kind != "opaque" for each in type_.args)
