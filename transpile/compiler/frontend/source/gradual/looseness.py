"""What a type of mypy's may hold, or be given."""

from mypy import types as mt


def parts_of(type_: mt.Type | None) -> list[mt.ProperType]:
    match proper := mt.get_proper_type(type_):
        case mt.Instance(args=inner) | mt.UnionType(items=inner) | mt.TupleType(items=inner):
            return [
                proper,
                *(p for each in inner if not isinstance(each, mt.TypeAliasType) for p in parts_of(each)),
            ]
    return [proper] if proper else []


def is_placeholder(type_: mt.Type | None) -> bool:
    parts = parts_of(type_)
    has_none = any(isinstance(each, mt.NoneType) for each in parts)
    return has_none and not any(isinstance(each, mt.UnionType) for each in parts)


def is_mutable(type_: mt.ProperType) -> bool:
    bases = ("typing.MutableMapping", "typing.MutableSequence", "typing.MutableSet")
    return isinstance(type_, mt.Instance) and bool(type_.args) and any(map(type_.type.has_base, bases))


def is_fixed_container(type_: mt.Type | None) -> bool:
    """Whether it is, or holds, a container that takes items of some types only."""
    containers = (each for each in parts_of(type_) if isinstance(each, mt.Instance) and is_mutable(each))
    return any(
        not isinstance(mt.get_proper_type(item), mt.AnyType) for each in containers for item in each.args
    )


def is_open(type_: mt.Type) -> bool:
    """Whether it, or one of its items, may be anything."""
    return any(
        isinstance(each, mt.AnyType)
        or (isinstance(each, mt.Instance) and each.type.fullname == "builtins.object")
        for each in parts_of(type_)
    )


def takes_anything(callee: mt.ProperType) -> bool:
    if isinstance(callee, mt.CallableType):
        return any(map(mt.is_unannotated_any, callee.arg_types))
    return isinstance(callee, mt.AnyType)
