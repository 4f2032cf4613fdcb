"""Where the types that mypy keeps for expressions are not true enough to choose the Lua by."""

from collections.abc import Callable, Iterable

from mypy import nodes as mp
from mypy import types as mt
from mypy.options import Options
from mypy.plugin import AttributeContext, Plugin
from mypy.plugins.enums import enum_value_callback
from mypy.server.subexpr import get_subexpressions
from mypy.typeops import make_simplified_union

from transpile.compiler.frontend.source.gradual.survey import targets
from transpile.compiler.frontend.source.usage import statements

_Display = mp.TupleExpr | mp.ListExpr
_REFLECTED = ("+", "-", "*", "/", "//", "%", "**", "<", "<=", ">", ">=")


class Corrections(Plugin):
    def __init__(self, options: Options, modules: Iterable[str]) -> None:
        super().__init__(options)
        self._pending = set(modules)

    def get_additional_deps(self, file: mp.MypyFile) -> list[tuple[int, str, int]]:
        """mypy calls this once it has parsed the file."""
        if file.fullname in self._pending:
            self._pending.remove(file.fullname)
            for node in get_subexpressions(file):
                if isinstance(node, mp.OpExpr) and node.op in _REFLECTED:
                    node.right = _alone(node.right)
                elif isinstance(node, mp.ComparisonExpr) and set(node.operators).issubset(_REFLECTED):
                    node.operands[1:] = map(_alone, node.operands[1:])
            for statement in statements([file]):
                if isinstance(statement, mp.OperatorAssignmentStmt) and statement.op in _REFLECTED:
                    statement.rvalue = _alone(statement.rvalue)
                elif isinstance(statement, mp.AssignmentStmt) and _reads_an_earlier_target(statement):
                    statement.rvalue = _at_once(statement.rvalue, statement.lvalues)
        return []

    def get_attribute_hook(self, fullname: str) -> Callable[[AttributeContext], mt.Type] | None:
        return _enum_value if fullname == "enum.Enum.value" else None


def forget_aliases(trees: Iterable[mp.MypyFile]) -> None:
    """mypy starts a variable's type afresh after `except ... as e`, so the last is not true of all of it."""
    for node in statements(trees):
        for alias in node.vars if isinstance(node, mp.TryStmt) else ():
            if alias and isinstance(alias.node, mp.Var):
                alias.node.type = mt.DeletedType(alias.name)


def _alone(operand: mp.Expression) -> mp.Expression:
    """`(operand,)[0]`, which mypy infers with no expected type.

    For `1 + sum(floats)` it tries `int.__add__` first, and would go on taking `sum` for an int.
    """
    is_choice = isinstance(operand, mp.OpExpr) and operand.op in ("and", "or")
    if not (is_choice or isinstance(operand, mp.CallExpr | mp.ConditionalExpr | mp.AssignmentExpr)):
        return operand
    made = mp.IndexExpr(mp.TupleExpr([operand]), mp.IntExpr(0))
    for each in (made, made.base, made.index):
        each.set_line(operand)
    return made


def _reads_an_earlier_target(node: mp.AssignmentStmt) -> bool:
    if not (isinstance(node.rvalue, _Display) and any(isinstance(each, _Display) for each in node.lvalues)):
        return False
    stored = {getattr(each, "name", "[]") for each in targets(node)}
    read = (part for each in node.rvalue.items[1:] for part in get_subexpressions(each))
    return len(node.lvalues) > 1 or any(
        getattr(each, "name", "[]" if isinstance(each, mp.IndexExpr) else "") in stored for each in read
    )


def _at_once(display: mp.Expression, places: list[mp.Expression]) -> mp.Expression:
    """`assert_type(display, Any)`, which mypy infers whole.

    It would check `a, b = b, a` as `a = b` and then `b = a`, and give that last `a` the type of `b`.
    """
    is_unpacked = all(isinstance(each, _Display) for each in places)
    whole = mp.TupleExpr(display.items) if isinstance(display, mp.ListExpr) and is_unpacked else display
    made = mp.AssertTypeExpr(whole, mt.AnyType(mt.TypeOfAny.special_form))
    for each in (made, made.expr):
        each.set_line(display)
    return made


def _enum_value(context: AttributeContext) -> mt.Type:
    """mypy gives up on a narrowed enum, and on one that has a property or values of several types."""
    found = enum_value_callback(context)
    parts = (mt.get_proper_type(each) for each in mt.flatten_nested_unions([context.type]))
    owners = (each.fallback if isinstance(each, mt.LiteralType) else each for each in parts)
    enums = [each.type for each in owners if isinstance(each, mt.Instance) and each.type.is_enum]
    values = [mt.get_proper_type(info[name].type) for info in enums for name in info.enum_members]
    known = [each.copy_modified(last_known_value=None) for each in values if isinstance(each, mt.Instance)]
    if not (isinstance(mt.get_proper_type(found), mt.AnyType) and values and len(known) == len(values)):
        return found
    number = context.api.named_generic_type("builtins.int", [])
    return make_simplified_union([number if each.type.fullname == "enum.auto" else each for each in known])
