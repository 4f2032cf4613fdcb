"""What a name, or a member of a module, refers to."""

from mypy import nodes as mp
from mypy import types as mt

from transpile.compiler.builtins.exceptions import EXCEPTIONS
from transpile.compiler.frontend.context import Context
from transpile.compiler.ir import nodes as ir

PROBES = {f"playdate_stubs.probe.{name}": f"py2pdx_{name}" for name in ("snapshot", "click")}


def module_of(node: mp.Expression) -> str | None:
    """The module that an expression names, if it names one."""
    return node.node.fullname if isinstance(node, mp.RefExpr) and isinstance(node.node, mp.MypyFile) else None


def is_static(node: mp.Expression) -> bool:
    """Whether it is a name, or a member of a module."""
    return isinstance(node, mp.NameExpr) or (
        isinstance(node, mp.MemberExpr) and module_of(node.expr) is not None
    )


def definition(node: mp.Expression) -> mp.SymbolNode | None:
    """What a name or a class's path refers to, seen through aliases of classes."""
    if isinstance(node, mp.IndexExpr) and node.analyzed:
        return definition(node.base)
    found = node.node if isinstance(node, mp.RefExpr) else None
    if isinstance(found, mp.TypeAlias):
        target = mt.get_proper_type(found.target)
        if isinstance(target, mt.Instance):
            return target.type
        if isinstance(target, mt.TupleType):
            return target.partial_fallback.type
    return found


def decorator_name(decorator: mp.Expression) -> str:
    called = decorator.callee if isinstance(decorator, mp.CallExpr) else decorator
    return called.fullname if isinstance(called, mp.RefExpr) else ""


def declared_type(node: mp.SymbolNode | None) -> mt.Type | None:
    return node.type if isinstance(node, mp.Var | mp.FuncBase | mp.Decorator) else None


def is_own(cx: Context, node: mp.SymbolNode) -> bool:
    """Whether the program defines it."""
    if isinstance(node, mp.TypeInfo):
        return cx.table.is_own(node)
    return "." not in node.fullname or node.fullname.rpartition(".")[0] in cx.sources.modules


def _is_global(cx: Context, node: mp.SymbolNode) -> bool:
    """A nested function has a dotted name too, and a name imported inside a function counts as local."""
    module, _, label = node.fullname.rpartition(".")
    symbol = cx.trees[module].names.get(label) if module in cx.trees else None
    return symbol is not None and symbol.node is node


def variable(cx: Context, ref: mp.RefExpr) -> ir.Variable | None:
    """The program's variable behind a name or a member of a module."""
    node = definition(ref)
    if isinstance(node, mp.TypeInfo):
        return cx.table.class_of(node).variable if cx.table.has_class(node) else None
    if not isinstance(node, mp.Var | mp.FuncBase | mp.Decorator):
        return None
    if ref.kind == mp.LDEF and not _is_global(cx, node):
        return cx.table.local_variable(node, declared_type(node))
    if isinstance(ref, mp.NameExpr) and ref.name in cx.scope.imported:
        return cx.scope.imported[ref.name]
    if ref.kind == mp.MDEF or not is_own(cx, node):
        return None
    module, _, label = node.fullname.rpartition(".")
    if cx.usage.is_copied(node):
        assert isinstance(ref, mp.NameExpr | mp.MemberExpr)
        module = (module_of(ref.expr) if isinstance(ref, mp.MemberExpr) else None) or cx.module.name
        label = ref.name
    return cx.table.global_variable(module, label.rstrip("'"), declared_type(node))


def mangled(cx: Context, label: str) -> str:
    return mangled_in(cx, cx.scope.owner, label)


def mangled_in(cx: Context, owner: mp.TypeInfo | None, label: str) -> str:
    if label.startswith("__") and not label.endswith("__") and owner:
        return f"_{cx.table.class_of(owner).name.lstrip('_')}{label}"
    return label


def is_helper_class(node: mp.SymbolNode) -> bool:
    """Whether it is a built-in exception class that the run time has, or `NotImplemented`."""
    return node.fullname.removeprefix("builtins.") in (*EXCEPTIONS, "NotImplemented")


def signature(node: mp.SymbolNode) -> mt.CallableType | None:
    if isinstance(node, mp.OverloadedFuncDef):
        return signature(node.impl or node.items[0])
    found = mt.get_proper_type(node.func.type if isinstance(node, mp.Decorator) else declared_type(node))
    return found if isinstance(found, mt.CallableType) else None


def public_name(fullname: str) -> str:
    return fullname if fullname.startswith("__") else fullname.removeprefix("_")


def is_none(node: mp.Expression | None) -> bool:
    return isinstance(node, mp.NameExpr) and node.name == "None"


def function_of(node: mp.SymbolNode | None) -> mp.FuncDef | None:
    if isinstance(node, mp.OverloadedFuncDef):
        return function_of(node.impl)
    return node.func if isinstance(node, mp.Decorator) else node if isinstance(node, mp.FuncDef) else None
