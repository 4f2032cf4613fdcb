"""What `owner.name` is in each class that the owner may have: a field, a property or a method."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from mypy import nodes as mp
from mypy import types as mt

from transpile.compiler.frontend.context import Context, Where
from transpile.compiler.frontend.context.shapes import Shape
from transpile.compiler.frontend.context.type_table import SPRITE
from transpile.compiler.frontend.symbols import references
from transpile.compiler.ir import nodes as ir
from transpile.compiler.ir import types
from transpile.compiler.ir.types import Class, Type
from transpile.compiler.refusals import Reason

Role = Literal["field", "property", "method", "static method", "class method", "function of the SDK"]
SPRITE_CALLBACKS = ("update", "draw", "collisionResponse")

_KEEP_PARAMETERS = (
    *("contextlib.contextmanager", "functools.cache", "functools.lru_cache", "functools.wraps"),
    *("typing.no_type_check", "typing.override", "typing_extensions.override"),
)


@dataclass
class Member:
    roles: set[Role]
    nodes: list[mp.SymbolNode]  # every definition that the owner may have; the declared one first
    overrides: dict[int, list[Shape]] = field(default_factory=dict)  # kept by `shapes.of_member`

    @property
    def role(self) -> Role:
        return max(self.roles)

    @cached_property
    def is_decorated(self) -> bool:
        return any(map(is_decorated, self.nodes))


def role_of(node: mp.SymbolNode) -> Role:
    if isinstance(node, mp.OverloadedFuncDef):
        return role_of(node.items[0])
    if isinstance(node, mp.FuncDef | mp.Decorator):
        function = node.func if isinstance(node, mp.Decorator) else node
        if function.is_property:
            return "property"
        return "static method" if function.is_static else "class method" if function.is_class else "method"
    # A function assigned in the class body, as in `__radd__ = __add__`, is a method too.
    type_ = mt.get_proper_type(node.type) if isinstance(node, mp.Var) else None
    is_function = isinstance(type_, mt.FunctionLike) and not type_.is_type_obj()
    if is_function and isinstance(node, mp.Var) and node.is_initialized_in_class and node.has_explicit_value:
        return "field" if "dataclass" in node.info.metadata or node.info.tuple_type else "method"
    return "field"


def role_in_sdk(node: mp.SymbolNode) -> Role:
    """A member of `gfx.sprite` as Lua has it. Only what takes and gives plain values can act as a method."""
    if isinstance(node, mp.Var):
        return "method" if node.name in SPRITE_CALLBACKS else "function of the SDK"
    role, signature = role_of(node), references.signature(node)
    if role == "method" and signature and not isinstance(node, mp.OverloadedFuncDef):
        parts = [*signature.arg_types[1:], signature.ret_type]
        return "function of the SDK" if any(map(_is_converted, mt.flatten_nested_unions(parts))) else role
    return "field" if role == "property" else "function of the SDK"


def _is_converted(type_: mt.Type) -> bool:
    proper = mt.get_proper_type(type_)
    return isinstance(proper, mt.TupleType) or (isinstance(proper, mt.Instance) and bool(proper.args))


def relatives(cx: Context, cls: Class) -> list[mp.TypeInfo]:
    """The classes that a value of this type may be an instance of."""
    info = cx.table.infos[cls]
    if cls.is_protocol:
        return cx.table.implementations(info)
    return [info, *(cx.table.infos[each] for each in cls.descendants())]


def is_in_class(symbol: mp.SymbolTableNode) -> bool:
    """Whether the class itself holds the member, rather than declaring it for its instances."""
    return not isinstance(symbol.node, mp.Var) or (symbol.node.has_explicit_value and not symbol.implicit)


def holder_of(info: mp.TypeInfo, label: str) -> mp.TypeInfo | None:
    """The class that defines a member. A mixin's property takes over a field that another base assigns."""
    first = info.get_containing_type_info(label)
    if first is None or is_in_class(first.names[label]):
        return first
    held = next((each for each in info.mro if label in each.names and is_in_class(each.names[label])), first)
    node = held.names[label].node
    return held if node and held not in first.mro and role_of(node) == "property" else first


def find(cx: Context, owner: Type, label: str) -> Member | None:
    """None unless every class that the owner may be is the program's own and defines the member."""
    if (owner, label) not in cx.table.members:
        cx.table.members[owner, label] = _search(cx, owner, label)
    found: Member | None = cx.table.members[owner, label]
    return found


def _search(cx: Context, owner: Type, label: str) -> Member | None:
    member = Member(set(), [])
    for part in owner.members:
        if part.kind == "none" and owner.kind == "union":
            continue
        if part.cls is None:
            return None
        for info in relatives(cx, part.cls):
            holder = holder_of(info, label)
            symbol = holder.names[label] if holder else None
            if holder and symbol and symbol.node and cx.table.is_own(holder):
                member.nodes.append(symbol.node)
                if not info.is_protocol:
                    member.roles.add(role_of(symbol.node))
            elif symbol and symbol.node and holder and holder.fullname == SPRITE:
                if owner.has_sdk_members:
                    return None
                member.roles.add(role_in_sdk(symbol.node))
            elif not member.nodes:
                return None
    member.nodes = list(dict.fromkeys(member.nodes))
    if member.nodes and not member.roles:
        member.roles.add(role_of(member.nodes[0]))
    return member if member.nodes else None


def distrust_narrowing(cx: Context, owner: ir.Expr, label: str) -> None:
    """A call may have stored another of a union's classes since mypy narrowed it to one."""
    declared = (
        owner.declared
        if isinstance(owner, ir.Attribute)
        else owner.variable.type
        if isinstance(owner, ir.Name)
        else None
    )
    if declared and declared.without_none().kind == "union" and find(cx, declared, label):
        owner.type = declared.without_none()


def is_mixed(member: Member) -> bool:
    """Whether no one piece of Lua reaches it in every class."""
    return len(member.roles) > 1 and member.roles != {"field", "property"}


def checked_role(cx: Context, where: Where, member: Member, label: str) -> Role:
    if is_mixed(member):
        cx.refuse(
            where,
            Reason.MEMBER,
            label,
            " in one class and ".join(f"a {r}" for r in sorted(member.roles)) + " in another",
        )
    return member.role


def parameter_type(cx: Context, owner: ir.Expr, method: str, index: int) -> Type:
    member = find(cx, owner.type, method)
    found = references.signature(member.nodes[0]) if member else None
    return cx.convert(found.arg_types[index]) if found and index < len(found.arg_types) else types.OPAQUE


def declared_type(cx: Context, member: Member) -> Type:
    node = member.nodes[0]
    if isinstance(node, mp.Var):
        return cx.convert(node.type)
    getter = references.signature(node)
    return types.ANY if is_replaced(node) else cx.convert(getter.ret_type) if getter else types.OPAQUE


def result_type(cx: Context, node: mp.SymbolNode | None) -> Type:
    signature = references.signature(node) if node and not isinstance(node, mp.TypeInfo) else None
    return cx.convert(signature.ret_type) if signature else types.OPAQUE


def is_decorated(node: mp.SymbolNode | None) -> bool:
    """Whether a decorator may have put a function with other parameters in its place."""
    decorators = node.decorators if isinstance(node, mp.Decorator) else []
    return any(references.decorator_name(each) not in _KEEP_PARAMETERS for each in decorators)


def is_replaced(node: mp.SymbolNode) -> bool:
    """Whether a decorator with no annotation has put something of no known type in its place."""
    return isinstance(node, mp.Decorator) and isinstance(mt.get_proper_type(node.var.type), mt.AnyType)


def is_frozen(info: mp.TypeInfo) -> bool:
    return bool(info.tuple_type) or any(each.metadata.get("dataclass", {}).get("frozen") for each in info.mro)


def is_closed(cx: Context, cls: Class) -> bool:
    """Whether an instance cannot be given new attributes."""
    info = cx.table.infos[cls]
    return info.slots is not None or is_frozen(info)
