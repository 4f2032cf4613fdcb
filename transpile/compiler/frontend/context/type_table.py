"""mypy's types, classes and variables, as the IR's."""

from typing import Any

from mypy import nodes as mp
from mypy import types as mt
from mypy.maptype import map_instance_to_supertype
from mypy.subtypes import find_member, is_subtype
from mypy.typeops import callable_type
from mypy.typevars import fill_typevars_with_any

from transpile.compiler.frontend.source.docstrings import summary
from transpile.compiler.frontend.source.files import MAIN, Sources
from transpile.compiler.frontend.source.standard.modules import public_name
from transpile.compiler.frontend.source.usage import Usage
from transpile.compiler.ir import nodes as ir
from transpile.compiler.ir import types
from transpile.compiler.ir.types import Class, Kind, Type

SDK_MODULES = ("playdate_stubs.playdate.", "playdate_stubs.json.")
PARTIAL = "functools.partial"
SPRITE = "playdate_stubs.playdate.graphics._sprite.sprite"

_KINDS: dict[str, Kind] = {
    "builtins.list": "list",
    "builtins.tuple": "sequence",
    "builtins.dict": "dict",
    "typing.Mapping": "dict",
    "typing.MutableMapping": "dict",
    "collections.defaultdict": "dict",
    "collections.OrderedDict": "dict",
    "collections.Counter": "dict",
    "builtins.set": "set",
    "builtins.frozenset": "set",
    "typing.AbstractSet": "set",
    "typing.MutableSet": "set",
    "typing.Generator": "generator",
}
_SIMPLE = {
    "builtins.bool": types.BOOL,
    "builtins.int": types.INT,
    "builtins.float": types.FLOAT,
    "builtins.str": types.STR,
    "builtins.bytes": types.BYTES,
    "builtins.object": types.OPAQUE,
    "builtins.function": types.FUNCTION,
    "functools._lru_cache_wrapper": types.FUNCTION,
    "functools._Wrapped": types.FUNCTION,
    "builtins.type": Type("class"),
    "typing.Hashable": types.OPAQUE,
}
_ANY = mt.AnyType(mt.TypeOfAny.special_form)


class TypeTable:
    def __init__(self, sources: Sources, trees: dict[str, mp.MypyFile], usage: Usage) -> None:
        self.modules, self._entry = sources.modules, sources.entry
        self.classes: dict[mp.TypeInfo, Class] = {}
        self.infos: dict[Class, mp.TypeInfo] = {}
        self.unfounded: set[Class] = set()  # those with a base that was refused
        self.fitting: set[tuple[Class | None, Class]] = set()  # the checks against protocols under way
        self.members: dict[tuple[Type, str], Any] = {}  # what `symbols.members.find` has found
        self._implementations: dict[mp.TypeInfo, list[mp.TypeInfo]] = {}
        self._globals: dict[tuple[str, str], ir.Variable] = {}
        self._locals: dict[mp.SymbolNode, ir.Variable] = {}
        self._converted: dict[int, tuple[mt.Type, Type]] = {}
        self._instances: dict[Type, mt.Instance] = {}
        self._expanding: list[mp.TypeAlias | mp.TypeInfo | None] = []
        fallback = trees["builtins"].names["function"].node
        assert isinstance(fallback, mp.TypeInfo)
        for function in usage.functions:  # mypy gives one that has no annotations no type at all
            function.type = function.type or callable_type(function, mt.Instance(fallback, []))
        for name in sources.modules:
            self._declare_classes(trees[name].names, name)
        for info in filter(self.is_own, usage.classes):
            self.class_of(info)

    def _declare_classes(self, names: mp.SymbolTable, module: str) -> None:
        for symbol in list(names.values()):
            info = symbol.node
            if isinstance(info, mp.TypeInfo) and info.module_name == module and self.is_own(info):
                self.class_of(info)

    def is_own(self, info: mp.TypeInfo) -> bool:
        derived = info.is_newtype or info.is_intersection or info.typeddict_type is not None
        return info.module_name in self.modules and not derived

    def has_class(self, info: mp.TypeInfo) -> bool:
        """Whether the compiled program has a table for it."""
        return self.is_own(info) or info.fullname == SPRITE

    def class_of(self, info: mp.TypeInfo) -> Class:
        if info not in self.classes:
            name = bound_name(info)
            if "@" in info.fullname:
                variable = self._locals.setdefault(info, ir.Variable(name, types.OPAQUE))
            else:
                inner = info.fullname.removeprefix(info.module_name + ".")
                variable = self.global_variable(info.module_name, inner)
            made = self.classes[info] = Class(name, variable, is_protocol=info.is_protocol)
            variable.type = Type("class", cls=made)
            self.infos[made] = info
            self._describe(made, info)
            self._declare_classes(info.names, info.module_name)
        return self.classes[info]

    def _describe(self, made: Class, info: mp.TypeInfo) -> None:
        made.summary = summary(info.defn.defs.body)
        if info.is_enum:
            mixed = "int enum" if info.has_base("builtins.int") else "enum"
            made.flavour = "str enum" if info.has_base("builtins.str") else mixed  # type: ignore[assignment]
        elif info.tuple_type:
            made.flavour = "named tuple"
        elif info.has_base("builtins.BaseException"):
            made.flavour = "exception"
        made.members = {name for name, symbol in info.names.items() if not symbol.plugin_generated}
        made.members |= _of_flags(info)
        made.shows_name = info.is_enum and not info.has_base("enum.ReprEnum")
        made.is_sprite = info.has_base(SPRITE)
        if info.fullname == SPRITE:
            made.members = {"__init__", "__repr__"}
        if "dataclass" in info.metadata and dataclass_options(info).get("eq", True):
            made.members.add("__eq__")
        made.bases = [self.class_of(each.type) for each in info.bases if self.brings_code(each.type)]
        made.inherited = [self.class_of(each) for each in info.mro[1:] if self.brings_code(each)]
        for base in made.bases:
            base.subclasses.append(made)

    def brings_code(self, base: mp.TypeInfo) -> bool:
        """Whether it is a class of the program's own, other than a protocol that only declares."""
        return self.has_class(base) and not base.is_named_tuple and (not base.is_protocol or _has_code(base))

    def label(self, cls: Class) -> str:
        """A name that no other class of the program has."""
        namesakes = [each for each in self.infos if each.name == cls.name]
        return cls.name + "_" * namesakes.index(cls)

    def module_of(self, cls: Class) -> str:
        module = self.infos[cls].module_name
        return MAIN if module == self._entry else public_name(module)

    def implementations(self, protocol: mp.TypeInfo) -> list[mp.TypeInfo]:
        """The protocol, and the program's classes that fit it."""
        if protocol not in self._implementations:
            wanted = fill_typevars_with_any(protocol)
            named = [
                each for each in self.classes if all(each.get(name) for name in protocol.protocol_members)
            ]
            fitting = [
                each
                for each in named
                if is_subtype(fill_typevars_with_any(each), wanted) or _passes_for(each, protocol)
            ]
            self._implementations[protocol] = [protocol, *fitting]
        return self._implementations[protocol]

    def instance_of(self, info: mp.TypeInfo) -> Type:
        return self.convert(fill_typevars_with_any(info))

    def member_of(self, owner: Type, name: str) -> Type:
        """The type of `owner.name`, with the owner's type arguments filled in."""
        instance = self._instances.get(owner)
        return self.convert(find_member(name, instance, instance)) if instance else types.OPAQUE

    def overriding(self, info: mp.TypeInfo, base: mp.TypeInfo, name: str) -> tuple[Type, Type]:
        """The type of a member in a class, and in the base that it overrides."""
        own = fill_typevars_with_any(info)
        instance = own.partial_fallback if isinstance(own, mt.TupleType) else own
        inherited = find_member(name, map_instance_to_supertype(instance, base), own)
        return self.convert(find_member(name, instance, own)), self.convert(inherited)

    def item_of(self, source: Type) -> Type:
        """`Type.item`, which here knows the program's own iterables too."""
        if source.kind == "union":
            return types.union(self.item_of(each) for each in source.members)
        if source.kind == "class" and source.cls and source.cls.flavour.endswith("enum"):
            return Type("instance", cls=source.cls)
        if source.kind != "instance":
            return source.item
        iterator = self.member_of(source, "__iter__").arg(0)
        return self.member_of(iterator, "__next__").arg(0) if iterator.kind == "instance" else iterator.item

    def global_variable(self, module: str, name: str, type_: mt.Type | None = None) -> ir.Variable:
        if (module, name) not in self._globals:
            variable = self._globals[module, name] = ir.Variable(name, types.OPAQUE, module)
            variable.type = self.convert(type_)
        return self._globals[module, name]

    def class_variable(self, info: mp.TypeInfo, name: str) -> ir.Variable:
        """A variable that holds a part of a class, and lives where the class does."""
        variable = self.global_variable(
            info.module_name, f"{info.fullname.removeprefix(info.module_name + '.')}.{name}"
        )
        variable.module = self.class_of(info).variable.module
        return variable

    def local_variable(self, node: mp.SymbolNode, type_: mt.Type | None) -> ir.Variable:
        if node not in self._locals:
            self._locals[node] = ir.Variable(node.name.rstrip("'"), self.convert(type_))
        return self._locals[node]

    def convert(self, type_: mt.Type | None) -> Type:
        if type_ is None:
            return types.OPAQUE
        if known := self._converted.get(id(type_)):
            return known[1]
        if isinstance(type_, mt.TypeAliasType):
            if type_.is_recursive and type_.alias in self._expanding:
                return types.OPAQUE
            self._expanding.append(type_.alias)
            converted = self._convert(mt.get_proper_type(type_))
            self._expanding.pop()
        else:
            converted = self._convert(mt.get_proper_type(type_))
        if not self._expanding:
            self._converted[id(type_)] = (type_, converted)
        return converted

    def _convert(self, type_: mt.ProperType) -> Type:
        match type_:
            case mt.Instance():
                return self._instance(type_)
            case mt.NoneType():
                return types.NONE
            case mt.UnionType():
                real = [
                    each
                    for each in type_.items
                    if not isinstance(mt.get_proper_type(each), mt.UninhabitedType)
                ]
                return types.union(self.convert(each) for each in real)
            case mt.LiteralType():
                return self.convert(type_.fallback)
            case mt.TupleType():
                if any(isinstance(each, mt.UnpackType) for each in type_.items):
                    return Type("sequence", (types.OPAQUE,), name="builtins.tuple")
                info = type_.partial_fallback.type
                cls = self.class_of(info) if self.is_own(info) else None
                return Type("tuple", tuple(self.convert(each) for each in type_.items), cls, "builtins.tuple")
            case mt.TypeVarType():
                return types.union(self.convert(each) for each in type_.values or [type_.upper_bound])
            case mt.TypeType():
                return types.union(Type("class", cls=each.cls) for each in self.convert(type_.item).members)
            case mt.FunctionLike() if type_.is_type_obj():
                info = type_.type_object()
                return Type("class", cls=self.class_of(info) if self.has_class(info) else None)
            case mt.CallableType():
                return Type(
                    "function", tuple(self.convert(each) for each in [type_.ret_type, *type_.arg_types])
                )
            case mt.Overloaded():
                return types.FUNCTION
            case mt.TypedDictType():
                entries = tuple((key, self.convert(each)) for key, each in type_.items.items())
                values = types.union(each for _, each in entries)
                return Type("dict", (types.STR, values), name="builtins.dict", entries=entries)
            case mt.AnyType():
                return types.ANY
        return types.OPAQUE

    def _instance(self, type_: mt.Instance) -> Type:
        info = type_.type
        name = info.fullname
        if name in _SIMPLE:
            return _SIMPLE[name]
        if info.is_newtype or info.is_intersection:
            return self.convert(info.bases[-1])
        if self.has_class(info):
            if info.tuple_type:
                return Type(
                    "tuple",
                    (types.OPAQUE,) * len(info.tuple_type.items),
                    self.class_of(info),
                    "builtins.tuple",
                )
            if info.is_protocol and "__call__" in info.protocol_members:
                return self._callback(type_)
            if info.is_protocol and all(member.startswith("__") for member in info.protocol_members):
                made = Type("opaque", cls=self.class_of(info))
                self._instances[made] = type_.copy_modified(args=[_ANY] * len(type_.args))
                return made
            made = Type("instance", tuple(self.convert(each) for each in type_.args), self.class_of(info))
            self._instances[made] = type_
            return made
        if is_sdk(name):
            return Type("sdk", name=name)
        args = tuple(self.convert(each) for each in type_.args)
        if name == PARTIAL:
            return Type("function", args, name=name)
        if name in ("operator.attrgetter", "operator.methodcaller"):
            return Type("function", (*(args or [types.ANY]), types.ANY))
        if name in _KINDS:
            return Type(
                _KINDS[name], (*args, types.INT) if name == "collections.Counter" else args, name=name
            )
        if info.has_base("typing.Iterable"):
            name = "typing.Iterator" if info.has_base("typing.Iterator") else name
            args = (self.convert(_item_type(type_)),)
        elif info.is_protocol:
            return types.OPAQUE
        return Type("library", args, name=name)

    def _callback(self, protocol: mt.Instance) -> Type:
        if protocol.type in self._expanding:
            return types.FUNCTION
        self._expanding.append(protocol.type)
        converted = self.convert(find_member("__call__", protocol, protocol))
        self._expanding.pop()
        return converted if converted.kind == "function" else types.FUNCTION


def is_sdk(fullname: str) -> bool:
    return fullname.startswith(SDK_MODULES)


def bound_name(info: mp.TypeInfo) -> str:
    return info.name.partition("@")[0]


def _of_flags(info: mp.TypeInfo) -> set[str]:
    """The special methods that the run time's `Flag` brings."""
    if not info.has_base("enum.Flag"):
        return set()
    stems = ["and", "bool", "contains", "invert", "iter", "len", "or", "rand", "ror", "rxor", "xor"]
    return {f"__{each}__" for each in stems + ["str"] * (not info.has_base("builtins.int"))}


def _passes_for(info: mp.TypeInfo, protocol: mp.TypeInfo) -> bool:
    """`isinstance` takes what can only be read for a field."""
    pairs = [(info[name].node, protocol[name].node) for name in protocol.protocol_members]
    methods = [(own, wanted) for own, wanted in pairs if not (_is_data(own) and _is_data(wanted))]
    are_alike = all(
        isinstance(a, mp.FuncDef) and isinstance(b, mp.FuncDef) and a.arg_names[1:] == b.arg_names[1:]
        for a, b in methods
    )
    return protocol.runtime_protocol and len(methods) < len(pairs) and are_alike


def _is_data(node: mp.SymbolNode | None) -> bool:
    return isinstance(node, mp.Var) or bool(getattr(getattr(node, "func", node), "is_property", False))


def _item_type(type_: mt.Instance) -> mt.Type:
    iterable = next(base for base in type_.type.mro if base.fullname == "typing.Iterable")
    return map_instance_to_supertype(type_, iterable).args[0]


def _has_code(info: mp.TypeInfo) -> bool:
    for symbol in (symbol for base in info.mro if base.is_protocol for symbol in base.names.values()):
        node = symbol.node.func if isinstance(symbol.node, mp.Decorator) else symbol.node
        if isinstance(node, mp.FuncDef) and node.body.body and not node.is_trivial_body:
            return True
        if isinstance(node, mp.Var) and node.has_explicit_value:
            return True
    return False


def dataclass_options(info: mp.TypeInfo) -> dict[str, bool]:
    for decorator in info.defn.decorators:
        if isinstance(decorator, mp.CallExpr):
            pairs = zip(decorator.arg_names, decorator.args, strict=True)
            return {name: isinstance(arg, mp.NameExpr) and arg.name == "True" for name, arg in pairs if name}
    return {}
