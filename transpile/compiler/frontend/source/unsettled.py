"""The variables and fields whose narrowed types mypy does not work out in the order that the program runs."""

from collections.abc import Iterator

from mypy import nodes as mp
from mypy import types as mt
from mypy.server.subexpr import get_subexpressions
from mypy.subtypes import is_subtype

from transpile.compiler.frontend.source.gradual.survey import targets
from transpile.compiler.frontend.source.usage import statements

Subject = mp.SymbolNode | str | None  # a variable, or the name of a field
_HEADS = ("expr", "guards", "lvalue", "lvalues", "msg", "rvalue", "subject")  # a statement's own expressions
_ROUNDS = 3  # mypy follows a type round a loop this many times, and then stops looking


def find(trees: list[mp.MypyFile], inferred: dict[mp.Expression, mt.Type]) -> set[Subject]:
    found: set[Subject] = set()
    has_walrus = any(isinstance(each, mp.AssignmentExpr) for each in inferred)
    for node in statements(trees):
        if isinstance(node, mp.ForStmt | mp.WhileStmt):
            found |= _handed_back(node, inferred)
        if has_walrus:
            found.update(_changed_meanwhile(node, inferred))
    return found


def subject(node: mp.Expression) -> Subject:
    if isinstance(node, mp.MemberExpr) and node.kind is None:
        return node.name
    return node.node if isinstance(node, mp.RefExpr) else None


def _parts(node: mp.Node) -> list[mp.Expression]:
    heads = filter(None, (getattr(node, name, None) for name in _HEADS))
    roots = (root for each in heads for root in (each if isinstance(each, list) else [each]) if root)
    return [part for root in roots for part in get_subexpressions(root)]


def _changed_meanwhile(node: mp.Node, inferred: dict[mp.Expression, mt.Type]) -> Iterator[Subject]:
    """mypy checks an argument twice, so the `x` of `f(x, x := "a")` gets the type of the later value."""
    parts = _parts(node)
    for walrus in (each for each in parts if isinstance(each, mp.AssignmentExpr)):
        variable, given = walrus.target.node, inferred.get(walrus.value)
        is_read = any(subject(each) is variable and each is not walrus.target for each in parts)
        declared = variable.type if isinstance(variable, mp.Var) else None
        if is_read and declared and given and not is_subtype(declared, given, ignore_promotions=True):
            yield variable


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
