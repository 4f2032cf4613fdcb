"""What the whole program names, read from its trees. It pays for a feature only if it may use it."""

from collections import Counter
from collections.abc import Iterable, Iterator

from mypy import nodes as mp
from mypy.server.subexpr import get_subexpressions

from transpile.compiler.ir import nodes as ir

# The attributes through which a statement of mypy's holds others.
_INNER = ("defs", "func", "items", "impl", "body", "bodies", "handlers", "else_body", "finally_body")
_LOOKING = ("builtins.", "copy.", "playdate_stubs.json.", "playdate_stubs.playdate.", "transpile.stdlib.")


class Usage:
    def __init__(self, trees: list[mp.MypyFile]) -> None:
        self.trees, found = trees, list(statements(trees))
        parts = [part for tree in trees for part in get_subexpressions(tree)]
        self.functions = [each for each in found if isinstance(each, mp.FuncDef)]
        self.classes = [each.info for each in found if isinstance(each, mp.ClassDef) and each.info]
        kinds = [each.arg_kinds for each in (*found, *parts) if isinstance(each, mp.FuncItem)]
        # Then a function that is only known as a value may take keywords that its type does not place.
        self.takes_any_keyword = any(mp.ARG_STAR2 in each for each in kinds)
        stores = [each for part in found for each in getattr(part, "lvalues", ())]
        stores += [each.index for each in found if isinstance(each, mp.ForStmt)]
        stores += [each.target for each in parts if isinstance(each, mp.AssignmentExpr)]
        stored = (
            each for store in stores for each in get_subexpressions(store) if isinstance(each, mp.NameExpr)
        )
        self.reassigned = {each.node for each in stored if not each.is_inferred_def}  # not counting `+=`
        deleted = (e for each in found if isinstance(each, mp.DelStmt) for e in get_subexpressions(each))
        self._rebound = self.reassigned | {each.node for each in deleted if isinstance(each, mp.NameExpr)}
        self._counts = Counter(
            getattr(each, "node", None) for store in stores for each in get_subexpressions(store)
        )
        self.assigned = self._counts.keys()
        self._stored = {getattr(each, "name", "") for each in stores if isinstance(each, mp.MemberExpr)}
        self._stored |= {
            getattr(e.lvalue, "name", "") for e in found if isinstance(e, mp.OperatorAssignmentStmt)
        }
        self._attributes = {each.name for each in parts if isinstance(each, mp.MemberExpr)}
        self._shared = {n for e in found if isinstance(e, mp.GlobalDecl | mp.NonlocalDecl) for n in e.names}
        # Every variable, attribute and function, under its own name and under any that an import gives it.
        self.names = self._attributes | {each.name for each in self.functions}
        self.names |= {e.node.name if e.node else e.name for e in parts if isinstance(e, mp.NameExpr)}
        self.takes_any_keyword |= "partial" in self.names
        dotted = (each.fullname.rpartition(".") for each in parts if isinstance(each, mp.RefExpr))
        self.of_dataclasses = {name for module, _, name in dotted if module == "dataclasses"}
        self.has_instance_dicts = not self.names.isdisjoint(("__dict__", "vars"))
        # The values that are used at once, and neither changed nor kept.
        self.looked_at = (
            {e for node in (*found, *parts) for e in _looked_at(node)} if self.has_instance_dicts else set()
        )
        changed = [each.lvalue for each in found if isinstance(each, mp.OperatorAssignmentStmt)]
        changed += [each.expr for each in found if isinstance(each, mp.DelStmt)]
        self.looked_at -= {getattr(each, "base", None) for each in (*stores, *changed)}
        self.looks_at_exceptions = "__exit__" in self.names or any(
            isinstance(each, mp.TryStmt) and any(each.vars) for each in found
        )

    def is_reassigned(self, variable: mp.Var) -> bool:
        """Whether a global may get another value than its first."""
        return self._counts[variable] > 1 or variable.name in self._shared or variable.name in self._stored

    def is_copied(self, node: mp.SymbolNode) -> bool:
        """Whether `from m import x` makes a variable of its own, since either may get another value."""
        return isinstance(node, mp.Var) or (not isinstance(node, mp.TypeInfo) and node in self._rebound)

    def may_rebind(self, variable: ir.Variable) -> bool:
        """Whether a call may assign the variable."""
        return variable.name in self._shared or (bool(variable.module) and variable.name in self._attributes)


def _looked_at(node: mp.Node) -> list[mp.Expression]:
    match node:
        case mp.CallExpr(callee=callee):
            is_library = getattr(callee, "fullname", "").startswith(_LOOKING)
            is_library |= isinstance(callee, mp.MemberExpr) and isinstance(callee.expr, mp.StrExpr)
            return [
                each
                for each, kind in zip(node.args, node.arg_kinds, strict=True)
                if is_library or kind.is_star()
            ]
        case (
            mp.MemberExpr(name="copy" | "get" | "items" | "keys" | "values", expr=value)
            | mp.ForStmt(expr=value)
            | mp.IndexExpr(base=value)
        ):
            return [value]
        case (
            mp.GeneratorExpr(sequences=values)
            | mp.DictionaryComprehension(sequences=values)
            | mp.ComparisonExpr(operands=values)
        ):
            return values
        case mp.DictExpr():
            return [value for key, value in node.items if key is None]
        case mp.OpExpr(op="|" | "%"):
            return [node.left, node.right]
        case mp.LambdaExpr():  # as in `json.dumps(game, default=lambda each: each.__dict__)`
            return [node.expr()]
    return []


def statements(roots: Iterable[mp.Node], closed: tuple[type, ...] = ()) -> Iterator[mp.Node]:
    """Every statement at or under the roots, but none inside those of the `closed` kinds."""
    pending = list(roots)
    for node in pending:
        yield node
        names = () if isinstance(node, closed) else _INNER
        for inner in filter(None, (getattr(node, name, None) for name in names)):
            pending += inner if isinstance(inner, list) else [inner]
