"""The functions that look for an attribute at run time.

The whole program is known, so each is a row of tests, one for each kind of value that has the attribute.
After a test the type is known, and the attribute is translated as in typed code.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator

from mypy import nodes as mp

from transpile.compiler.frontend.calls import methods
from transpile.compiler.frontend.context import Context
from transpile.compiler.frontend.context.dynamic import Access
from transpile.compiler.frontend.context.scope import Scope
from transpile.compiler.frontend.context.shapes import Given
from transpile.compiler.frontend.context.type_table import SPRITE, is_sdk
from transpile.compiler.frontend.definitions import sdk_accessors
from transpile.compiler.frontend.expressions import attribute_stores, attributes
from transpile.compiler.frontend.library import rows
from transpile.compiler.frontend.symbols import members, references, shapes
from transpile.compiler.frontend.values import class_values, coercion, signatures
from transpile.compiler.ir import build, types
from transpile.compiler.ir import nodes as ir
from transpile.compiler.ir.types import Type
from transpile.compiler.position import Position

_ANY = (types.ANY,)
# Each built-in type under the name that `type(x).__name__` gives. Any program may hold the first.
_COMMON = {
    "str": types.STR,
    "list": Type("list", _ANY, name="builtins.list"),
    "dict": signatures.KEYWORDS._replace(args=_ANY * 2),
    "int": types.INT,
    "float": types.FLOAT,
    "tuple": Type("sequence", _ANY, name="builtins.tuple"),
}
_RARE = {
    "bytes": types.BYTES,
    **{name: Type("set", _ANY, name=f"builtins.{name}") for name in ("set", "frozenset")},
    **{name: Type("library", (types.INT,), name=f"builtins.{name}") for name in ("bytearray", "range")},
    **{
        name: Type("dict", _ANY * 2, name=f"collections.{name}")
        for name in ("Counter", "OrderedDict", "defaultdict")
    },
    "deque": Type("library", _ANY, name="collections.deque"),
}
# What `kind_of` says of the values whose attributes the library's own base classes give.
_KINDS = {
    "enum": (Type("library", name="enum.Enum"), ("name", "value")),
    "exception": (types.EXCEPTION, ("args", "__cause__")),
    "function": (types.FUNCTION, ("__name__",)),
}
_ERRORS = {"code": "SystemExit", "value": "StopIteration"}  # the built-in exception that has each attribute
_ERRORS |= dict.fromkeys(("errno", "filename", "strerror"), "OSError")
_WRAPPERS = {  # the makers of the functions that have each attribute
    **dict.fromkeys(("args", "func", "keywords"), ("partial",)),
    **dict.fromkeys(("cache_clear", "cache_info"), ("cache", "lru_cache")),
}
Arm = tuple[ir.Expr, ir.Expr, mp.SymbolNode | None]  # a test, the owner as it then is, and the definition


def define(cx: Context, at: Position, wanted: Access, occurring: set[str]) -> ir.Function:
    """`occurring` has the names of the built-in types that the program can make."""
    cx.scope = Scope(types.ANY, owner=wanted.inside, is_function=True)
    return _Accessor(cx, at, wanted, occurring).function()


class _Accessor:
    def __init__(self, cx: Context, at: Position, wanted: Access, occurring: set[str]) -> None:
        self.cx, self.at, self.wanted, self.occurring = cx, at, wanted, occurring
        self.owner, self.name = ir.Variable("owner", wanted.owner), ir.Variable("name", types.STR)
        names = {"find": ["default"], "set": ["value"]}.get(wanted.mode, [])
        names = names or [each or "argument" for each in wanted.keywords or ()]
        self.extras = [ir.Variable(each, types.ANY) for each in names]
        if wanted.keywords is None:
            keywords = types.union((signatures.KEYWORDS, types.NONE))
            self.extras = [ir.Variable("args", types.list_of(types.ANY)), ir.Variable("keywords", keywords)]
        self.is_open = wanted.owner.kind == "opaque"
        rare = {name: each for name, each in _RARE.items() if {each.kind, each.name} & occurring}
        self.built_in = {
            name: each
            for name, each in (_COMMON | rare).items()
            if self.is_open or _may_be(wanted.owner, each)
        }

    def function(self) -> ir.Function:
        at, wanted, body = self.at, self.wanted, list[ir.Stmt]()
        for label in [wanted.name] if wanted.name else self._labels():
            arms: list[ir.Stmt] = []
            for test, owner, node in self._arms(label):
                arms.append(ir.If(at, test, self._guarded(owner, label, node)))
            is_it = build.compare("==", self._read(self.name), build.const(at, label))
            body += arms if wanted.name or not arms else [ir.If(at, is_it, arms)]
        given = [self.owner, *([] if wanted.name else [self.name]), *self.extras]
        result = {"has": types.BOOL, "set": types.NONE}.get(wanted.mode, types.ANY)
        parameters = [ir.Parameter(each) for each in given]
        return ir.Function(at, types.FUNCTION, "<accessor>", parameters, [*body, self._otherwise()], result)

    def _read(self, variable: ir.Variable, type_: Type | None = None) -> ir.Expr:
        return ir.Name(self.at, type_ or variable.type, variable)

    def _classes(self, kind: str) -> list[mp.TypeInfo]:
        """The classes that the owner may be an instance of, or may be."""
        cx = self.cx
        known = self.wanted.owner.members if not self.is_open else cx.dynamic.hidden
        roots = [each.cls for each in known if each.cls and (each.kind == "class") == (kind == "class")]
        found = {info for root in roots for info in members.relatives(cx, root)}
        is_any = self.is_open and kind == "instance"
        return [each for each in cx.table.classes if (is_any or each in found) and not each.is_protocol]

    def _labels(self) -> list[str]:
        cx, wanted = self.cx, self.wanted
        own = (base for each in self._classes("instance") + self._classes("class") for base in each.mro)
        holders = [base for base in own if cx.table.is_own(base)]
        holders += [] if self.is_open else [self._library_class(each) for each in self.built_in]
        names = {name for each in holders for name in each.names if not name.startswith("__")}
        names |= {"name", "value"} if any(each.is_enum for each in holders) else set()
        fitting = (each for each in names if each.startswith(wanted.prefix) and each.endswith(wanted.suffix))
        return sorted(filter(str.isidentifier, fitting))

    def _library_class(self, name: str) -> mp.TypeInfo:
        found = self.cx.trees["builtins"].names.get(name) or self.cx.trees["collections"].names[name]
        assert isinstance(found.node, mp.TypeInfo)
        return found.node

    def _arms(self, label: str) -> Iterator[Arm]:
        at = self.at
        for kind in ("instance", "class"):
            yield from self._own_arms(label, kind)
        if (
            self.is_open
            or self.owner.type.some("sdk")
            or any(e.has_base(SPRITE) for e in self._classes("instance"))
        ):
            yield from sdk_accessors.arms(self.cx, self._read(self.owner), label, self.occurring)
        if self.wanted.mode == "set":
            return
        for kind, (type_, labels) in _KINDS.items():
            if label in labels and (
                self.is_open or kind in ("enum", "exception") or self.owner.type.some("function")
            ):
                found = build.primitive(at, types.STR, "kind_of", self._read(self.owner), pure=True)
                yield build.compare("==", found, build.const(at, kind)), self._read(self.owner, type_), None
        if (error := _ERRORS.get(label)) and (error == "OSError" or error in self.cx.usage.names):
            is_it = build.primitive(
                at, types.BOOL, "isinstance", self._read(self.owner), build.helper(at, error), pure=True
            )
            yield is_it, self._read(self.owner, Type("library", name=f"builtins.{error}")), None
        if label in ("send", "throw", "close") and self.wanted.mode in ("call", "has"):
            found = build.primitive(at, types.STR, "kind_of", self._read(self.owner), pure=True)
            generator = self._read(self.owner, Type("generator", _ANY * 3))
            yield build.compare("==", found, build.const(at, "generator")), generator, None
        if label == "__name__":
            is_class = build.primitive(at, types.BOOL, "is_class", self._read(self.owner), pure=True)
            yield is_class, self._read(self.owner, Type("class")), None
        if self.wanted.mode == "has" and label in self._library_class("object").names:
            yield build.const(at, True), self._read(self.owner), None
        for name, type_ in self.built_in.items():
            if self._library_class(name).get(label) and (self.wanted.name or not self.is_open):
                plain = [
                    build.primitive(at, each, "plain", self._read(self.owner), pure=True)
                    for each in (types.OPAQUE, type_)
                ]
                found = build.primitive(
                    at, types.STR, "type_name" if type_.kind == "dict" else "kind_of", plain[0], pure=True
                )
                owner = plain[1] if name in ("str", "int") else self._read(self.owner, type_)
                yield build.compare("==", found, build.const(at, name)), owner, None

    def _own_arms(self, label: str, kind: str) -> Iterator[Arm]:
        """Classes that have the attribute in the same way share a number, which each of them holds."""
        cx, at = self.cx, self.at
        groups: dict[Hashable, list[mp.TypeInfo]] = defaultdict(list)
        for info in cx.table.classes:
            holder = members.holder_of(info, label)
            if (
                holder
                and cx.table.is_own(holder)
                and (node := holder.names[label].node)
                and not info.is_protocol
            ):
                groups[_way(cx, info, holder, node)].append(info)
        possible, key = set(self._classes(kind)), f"__has {label}"
        for number, infos in enumerate(groups.values(), 1):
            if not (fitting := [each for each in infos if each in possible]):
                continue
            for info in possible.intersection(each for group in groups.values() for each in group):
                cx.dynamic.marks[cx.table.class_of(info)].setdefault(key, 0)
            for info in fitting:
                cx.dynamic.marks[cx.table.class_of(info)][key] = number
            classes = (Type("class", cls=cx.table.class_of(each)) for each in fitting)
            type_ = types.union(classes if kind == "class" else map(cx.table.instance_of, fitting))
            mark = self._read(self.owner), ir.Global(at, types.STR, key)
            found = build.primitive(at, types.OPAQUE, f"{kind}_mark", *mark, pure=True)
            test = build.compare("is", found, build.const(at, number))
            yield test, self._read(self.owner, type_), fitting[0][label].node

    def _guarded(self, owner: ir.Expr, label: str, node: mp.SymbolNode | None) -> list[ir.Stmt]:
        """What would be refused in typed code may never run here, so it becomes an error at run time."""
        with self.cx.trying() as refusals:
            body = self._body(owner, label, node)
        return [methods.failure(self.at, refusals[0])] if refusals else body

    def _body(self, owner: ir.Expr, label: str, node: mp.SymbolNode | None) -> list[ir.Stmt]:
        cx, at, mode = self.cx, self.at, self.wanted.mode
        if node and is_sdk(node.fullname):
            return self._of_sdk(owner, node)
        if mode == "set":
            return [
                *attribute_stores.unchecked(cx, at, owner, label, self._read(self.extras[0])),
                ir.Return(at, None),
            ]
        if mode == "call":
            args = self._arguments()
            made = (
                methods.own(cx, at, owner, label, node, args)
                if node
                else self._library_call(owner, label, args)
            )
            return [ir.Return(at, coercion.into(cx, made, types.ANY))]
        is_data = isinstance(node, mp.Var) or (node and members.role_of(node) == "property")
        if mode == "has" and not is_data:
            return [ir.Return(at, build.const(at, True))]
        value, tests = attributes.read_from(cx, at, owner, label), list[ir.Expr]()
        value = value if mode == "get" else attributes.if_present(value, label, tests)
        found = build.const(at, True) if mode == "has" else coercion.into(cx, value, types.ANY)
        return [ir.If(at, tests[0], [ir.Return(at, found)]) if tests else ir.Return(at, found)]

    def _of_sdk(self, owner: ir.Expr, node: mp.SymbolNode) -> list[ir.Stmt]:
        cx, at, mode = self.cx, self.at, self.wanted.mode
        if mode == "set":
            return [sdk_accessors.store(cx, owner, node, self._read(self.extras[0])), ir.Return(at, None)]
        if mode == "has":
            return [ir.Return(at, build.const(at, True))]
        if mode == "call":
            made = sdk_accessors.call(cx, owner, node, self._arguments())
        else:
            made = sdk_accessors.read(cx, owner, node)
        return [ir.Return(at, coercion.into(cx, made, types.ANY))]

    def _arguments(self) -> list[Given]:
        if self.wanted.keywords is not None:
            return [
                Given(self._read(each), name)
                for each, name in zip(self.extras, self.wanted.keywords, strict=True)
            ]
        empty = build.primitive(self.at, signatures.KEYWORDS, "dict_new", pure=True)
        keywords = ir.Logical(self.at, empty.type, "or", self._read(self.extras[1]), empty)
        return [Given(self._read(self.extras[0]), starred=True), Given(keywords, is_mapping=True)]

    def _library_call(self, owner: ir.Expr, label: str, args: list[Given]) -> ir.Expr:
        if owner.type.kind == "generator":
            values = [class_values.as_exception(e.value) if label == "throw" else e.value for e in args]
            return build.primitive(self.at, types.ANY, f"generator_{label}", owner, *values)
        if (owner.type.kind, label) in methods.TAKING_ANY_KEYWORD and any(
            e.name or e.is_mapping for e in args
        ):
            return methods.with_keywords(self.cx, self.at, owner, args)
        if fullname := rows.row_for(owner.type, label):
            return rows.on_receiver(self.cx, self.at, fullname, owner, args, types.ANY)
        return signatures.call(self.cx, self.at, attributes.read_from(self.cx, self.at, owner, label), args)

    def _otherwise(self) -> ir.Stmt:
        at, mode = self.at, self.wanted.mode
        name = build.const(at, self.wanted.name) if self.wanted.name else self._read(self.name)
        if mode == "set":
            given = self._read(self.owner), name, self._read(self.extras[0])
            return build.evaluate(build.primitive(at, types.NONE, "set_extra_attribute", *given))
        if not self.cx.usage.names.isdisjoint(_WRAPPERS.get(self.wanted.name or "", ())):
            self.cx.introspection.ask(types.FUNCTION)  # so that it is told from a plain function
        default = (
            self._read(self.extras[0])
            if mode == "find"
            else build.helper(at, "NONE" if mode == "has" else "ABSENT")
        )
        found = build.primitive(
            at, types.ANY, "extra_attribute", self._read(self.owner), name, default, pure=True
        )
        if mode == "has":
            return ir.Return(at, build.negate(build.compare("is", found, build.helper(at, "NONE"))))
        return ir.Return(
            at, signatures.call(self.cx, at, found, self._arguments()) if mode == "call" else found
        )


def _may_be(owner: Type, built_in: Type) -> bool:
    kinds = {types.plain(each).kind.replace("tuple", "sequence") for each in owner.members}
    return "library" in kinds or built_in.kind in kinds or (built_in.kind == "int" and "float" in kinds)


def _way(cx: Context, info: mp.TypeInfo, holder: mp.TypeInfo, node: mp.SymbolNode) -> Hashable:
    """What decides the Lua for a member."""
    role = members.role_of(node)
    function = references.function_of(node) if role.endswith("method") else None
    if function and not (info.tuple_type and node.name.startswith("_")):
        return (
            role,
            members.is_decorated(node),
            shapes.of_definition(cx, function, int(role != "static method")).layout,
        )
    is_apart = info.is_enum or info.tuple_type or role != "field" or not isinstance(node, mp.Var)
    return (
        info
        if is_apart
        else (
            cx.convert(references.declared_type(node)),
            members.is_frozen(info),
            getattr(node, "is_inferred", False),
        )
    )
