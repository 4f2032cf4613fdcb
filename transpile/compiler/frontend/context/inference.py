"""The types that mypy inferred for expressions, and how far its narrowing can be trusted."""

from mypy import nodes as mp
from mypy import types as mt
from mypy.subtypes import find_member

from transpile.compiler.frontend.context.type_table import TypeTable
from transpile.compiler.frontend.source import unsettled
from transpile.compiler.frontend.source.usage import Usage
from transpile.compiler.ir import nodes as ir
from transpile.compiler.ir import types
from transpile.compiler.ir.types import Mismatch, Type


class Inference:
    def __init__(self, usage: Usage, inferred: dict[mp.Expression, mt.Type], table: TypeTable) -> None:
        self.types, self._table = inferred, table
        self.unsettled = unsettled.find(usage.trees, inferred, usage.assigned)
        self.guarded = unsettled.guarded(inferred)
        self.merged: dict[mp.Expression, Type] = {}  # for bodies that mypy checks once for each type
        self.trusted: set[str] | None = None  # if set, only these names keep their narrowed types
        self.read: set[ir.Variable] = set()  # their types can no longer change
        self.tested_for: dict[ir.Variable | str | None, set[str]] = {}  # the classes, by variable or field
        self.tested_for_bool: set[ir.Variable] = set()
        self.hides_bools = False  # whether a bool is ever stored where an int may be too
        self.lost: set[Mismatch] = (
            set()
        )  # bools and members that are taken for ints where no one value shows it
        self.maybe_bools: dict[ir.Expr, ir.Expr] = {}  # the conversion of what passed `isinstance(x, int)`

    def type_of(self, node: mp.Expression, otherwise: Type = types.OPAQUE) -> Type:
        """mypy leaves code that it thinks unreachable without types."""
        found = self.types.get(node)
        if found is None:
            return self.merged.get(node, otherwise)
        proper = mt.get_proper_type(found)
        if isinstance(proper, mt.AnyType) and otherwise == types.OPAQUE:
            return types.ANY
        if isinstance(proper, mt.AnyType | mt.UninhabitedType | mt.PartialType | mt.DeletedType):
            return otherwise
        return self._table.convert(found)

    def container_type(self, node: mp.Expression, kind: types.Kind) -> Type:
        """The type of a display or a comprehension, which is of its own kind whatever mypy knows."""
        found = self.type_of(node)
        unknown = (types.ANY if found == types.ANY else types.OPAQUE,) * (2 if kind == "dict" else 1)
        return found if found.kind == kind else Type(kind, unknown, name=f"builtins.{kind}")

    def narrowed(self, node: mp.Expression, declared: Type) -> Type:
        if (
            self.trusted is not None
            and getattr(node, "name", "") not in self.trusted
            and declared.kind == "union"
        ):
            return declared
        found = self.type_of(node, declared)
        if found.kind == "none":  # a call in between may have stored something
            return declared
        if any(types.loses_enum(each, declared) for each in found.members):  # its plain value was stored
            return declared
        return types.narrowing(declared, found) if declared.some("bool") else found

    def signature_of(self, node: mp.Expression) -> mt.CallableType | None:
        found = mt.get_proper_type(self.types.get(node))
        if isinstance(found, mt.Instance) and found.type.is_protocol:
            found = mt.get_proper_type(find_member("__call__", found, found))
        return found if isinstance(found, mt.CallableType) else None
