"""The variables and fields whose narrowed types mypy does not work out in the order that the program runs."""

from collections.abc import Container

from mypy import nodes as mp
from mypy import types as mt
from mypy.server.subexpr import get_subexpressions
from mypy.subtypes import is_subtype

from transpile.compiler.frontend.source.gradual.survey import targets
from transpile.compiler.frontend.source.usage import statements

Subject = mp.SymbolNode | str | None  # a variable, or the name of a field
_ROUNDS = 3  # mypy follows a type round a loop this many times, and then stops looking


def find(
    trees: list[mp.MypyFile], inferred: dict[mp.Expression, mt.Type], assigned: Container[Subject]
) -> set[Subject]:
    walruses = (each for each in inferred if isinstance(each, mp.AssignmentExpr))
    found: set[Subject] = {each.target.node for each in walruses if _narrows(each, inferred)}
    for node in statements(trees):
        if isinstance(node, mp.ForStmt | mp.WhileStmt):
            found |= _handed_back(node, inferred)
        elif isinstance(node, mp.TryStmt):  # a function sees only the last type of a reused `as` name
            found |= {each.node for each in node.vars if each and each.node in assigned}
    return found


def subject(node: mp.Expression) -> Subject:
    if isinstance(node, mp.MemberExpr) and node.kind is None:
        return node.name
    return node.node if isinstance(node, mp.RefExpr) else None


def guarded(inferred: dict[mp.Expression, mt.Type]) -> set[Subject]:
    """What a `TypeGuard` or a `TypeIs` of the program's vouches for."""
    calls = (each for each in inferred if isinstance(each, mp.CallExpr) and each.args)
    signatures = ((each.args[0], mt.get_proper_type(inferred.get(each.callee))) for each in calls)
    return {
        subject(first)
        for first, each in signatures
        if isinstance(each, mt.CallableType) and (each.type_guard or each.type_is)
    }


def _narrows(walrus: mp.AssignmentExpr, inferred: dict[mp.Expression, mt.Type]) -> bool:
    """mypy checks an argument twice, so the first `x` of `f(x, x := "a")` gets the type of the later value.

    It also forgets a walrus in a comprehension, or in a branch of `a if c else b`.
    """
    variable, given = walrus.target.node, inferred.get(walrus.value)
    declared = variable.type if isinstance(variable, mp.Var) else None
    return bool(declared and given and not is_subtype(declared, given, ignore_promotions=True))


def _handed_back(loop: mp.ForStmt | mp.WhileStmt, inferred: dict[mp.Expression, mt.Type]) -> set[Subject]:
    """In `a = b; b = c; c = d`, a value of `d` takes a round of the loop for each step."""
    stores = [each for each in statements([loop.body]) if isinstance(each, mp.AssignmentStmt)]
    stores.sort(key=lambda each: (each.line, each.column))
    varying = {
        subject(target)
        for each in stores
        for target in targets(each)
        if _is_union(getattr(subject(target), "type", None) or inferred.get(target))
    } - {None}
    read: set[Subject] = set()
    late: set[Subject] = set()
    for store in stores if len(varying) >= _ROUNDS else ():
        stored = set(map(subject, targets(store)))
        read |= set(map(subject, get_subexpressions(store.rvalue))) - (stored if len(stored) == 1 else set())
        late |= stored & read & varying
    return varying if len(late) >= _ROUNDS else set()


def _is_union(type_: mt.Type | None) -> bool:
    return isinstance(mt.get_proper_type(type_), mt.UnionType)
