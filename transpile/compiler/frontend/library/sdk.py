"""The typed Playdate API. Its Python names are the Lua names, and its annotations say how values cross."""

from dataclasses import replace

from mypy import nodes as mp
from mypy import types as mt

from transpile.compiler.frontend.context import Context
from transpile.compiler.frontend.context.shapes import Given, Shape
from transpile.compiler.frontend.context.type_table import SPRITE, is_sdk
from transpile.compiler.frontend.source.corelibs import overloads
from transpile.compiler.frontend.symbols import members, references, shapes
from transpile.compiler.frontend.values import arguments, coercion, containers
from transpile.compiler.ir import build, types
from transpile.compiler.ir import nodes as ir
from transpile.compiler.ir.types import Type
from transpile.compiler.position import Position
from transpile.compiler.refusals import Reason

_TABLES: tuple[types.Kind, ...] = ("list", "tuple", "sequence", "dict", "library", "opaque")
# What the program's own class for sprites does, since each sprite has to be given that class.
_OF_OUR_SPRITES = ("__init__", "copy", "new")


def lua_path(fullname: str) -> str:
    if fullname in references.PROBES:
        return references.PROBES[fullname]
    *holders, last = fullname.split(".")[1:]
    return ".".join([*(each for each in holders if not each.startswith("_")), last.removesuffix("_")])


def _crosses_as_it_is(type_: Type) -> bool:
    if type_.kind == "function":  # the SDK has no use for a result that is declared as `object`
        return all(map(_crosses_as_it_is, type_.args[type_.arg(0) == types.OPAQUE :]))
    return not type_.some("bytes", *_TABLES) and all(
        _crosses_as_it_is(m) for m in type_.members if m.kind == "function"
    )


def to_lua(value: ir.Expr, expected: Type = types.OPAQUE) -> ir.Expr:
    if value.type.flavour in ("int enum", "str enum"):
        return ir.Attribute(value.at, types.OPAQUE, value, "value")
    callback = next((each for each in expected.members if each.kind == "function"), value.type)
    if value.type.kind == "function" and not _crosses_as_it_is(callback):
        return _adapted(value, callback)
    if value.type.some("function") or _crosses_as_it_is(value.type):
        value.value_only = value.type.only("int", "float", "str")
        return value
    return build.primitive(value.at, types.OPAQUE, "to_lua", value, pure=True)


def _adapted(function: ir.Expr, type_: Type, helper: str = "") -> ir.Expr:
    """A callback that converts its arguments on the way in and its result on the way out."""
    at = function.at
    before: list[ir.Stmt] = []
    held = build.hold(function, before, "callback")
    parameters = [ir.Variable("argument", each) for each in type_.args[1:]]
    result = ir.Call(
        at, type_.args[0], held, [from_lua(build.name(at, each), each.type) for each in parameters]
    )
    converted = build.primitive(at, types.OPAQUE, helper, result, pure=True) if helper else to_lua(result)
    return build.after(before, build.function(at, parameters, converted, "<callback>"))


def from_lua(value: ir.Expr, type_: Type) -> ir.Expr:
    real = type_.without_none()
    if real.kind == "bytes":
        return build.primitive(value.at, type_, "bytes_from_lua", value, pure=True)
    if not type_.some(*_TABLES):
        return value
    if real.kind == "list" and _crosses_as_it_is(real.item) and not real.item.some("none"):
        return build.primitive(value.at, type_, "from_lua_array", value, pure=True)
    return build.primitive(
        value.at, type_, "from_lua_dict" if real.kind == "dict" else "from_lua", value, pure=True
    )


def value(cx: Context, where: mp.Expression, node: mp.SymbolNode) -> ir.Expr:
    at = cx.at(where)
    if node.fullname == f"{SPRITE}.update":
        return ir.Global(at, Type("function", (types.NONE,)), lua_path(node.fullname))
    if node.fullname.startswith(f"{SPRITE}.") and node.name in (*members.SPRITE_CALLBACKS, *_OF_OUR_SPRITES):
        return cx.refuse(where, Reason.SDK_VALUE, node.name)
    if isinstance(node, mp.Var):
        if isinstance(node.final_value, int | float | str):
            return build.named_const(at, node.final_value, node.fullname.rpartition(".")[0], node.name)
        type_ = cx.convert(node.type)
        return from_lua(ir.Global(at, type_, lua_path(node.fullname)), type_)
    if isinstance(node, mp.TypeInfo | mp.MypyFile):
        return cx.refuse(where, Reason.SDK_VALUE, node.name)
    return _function(cx, where, node.name, ir.Global(at, types.FUNCTION, lua_path(node.fullname)))


def _function(cx: Context, where: mp.Expression, name: str, function: ir.Expr) -> ir.Expr:
    """A function of the SDK as a value. One whose values need converting is wrapped in one that does it."""
    at, known = cx.at(where), mt.get_proper_type(cx.inference.types.get(where))
    forms = known.items if isinstance(known, mt.FunctionLike) else []
    results = {cx.convert(each.ret_type) for each in forms}
    if len(results) != 1:
        return cx.refuse(where, Reason.SDK_VALUE, name)
    made, type_ = function, cx.convert(known)
    if not all(_crosses_as_it_is(cx.convert(each)) for each in forms):
        before, rest = list[ir.Stmt](), ir.Variable("arguments", Type("sequence", (types.OPAQUE,)))
        held = function if isinstance(function, ir.Global) else build.hold(function, before, name)
        args = _arguments(cx, at, [Given(build.name(at, rest), starred=True)], Shape(), before)
        result = _converted(ir.Call(at, results.pop(), held, args))
        wrapper = ir.Function(at, type_, name, [], [ir.Return(at, result)], result.type, rest)
        made = build.after(before, wrapper)
    made.type = type_
    if len(forms) == 1:
        slots = [
            replace(each, type=types.OPAQUE, absent=False) for each in shapes.of_signature(cx, forms[0]).slots
        ]
        cx.dynamic.signatures[made] = Shape(slots, types.OPAQUE if forms[0].is_var_arg else None, title=name)
    return made


def store(cx: Context, where: mp.Expression, node: mp.Var, given: ir.Expr) -> ir.Stmt:
    type_ = cx.convert(node.type)
    place = ir.Global(cx.at(where), type_, lua_path(node.fullname))
    if place.path == "py2pdx_snapshot" and given.type.kind == "function":
        return build.assign(place, _adapted(given, type_.without_none(), "to_snapshot"))
    return build.assign(place, to_lua(given, type_))


def field(cx: Context, node: mp.MemberExpr, owner: ir.Expr) -> ir.Expr:
    type_ = cx.type_of(node)
    at, label = cx.at(node), node.name.removesuffix("_")
    if not owner.type.some("sdk"):
        found = _member_of(cx, owner.type, node.name)
        if found is None or not found.fullname.startswith(SPRITE):
            return cx.refuse(node, Reason.LIBRARY, node.name)
        is_bound = members.role_of(found) in ("method", "property") or node.name == "update"
        if not is_bound or owner.type.some("class"):
            return value(cx, node, found)
    if type_.kind != "function":
        return from_lua(
            ir.Attribute(at, type_, owner, f"sdk {label}" if owner.type.some("instance") else label), type_
        )
    before: list[ir.Stmt] = []
    owner = build.hold(owner, before, "receiver")
    method = ir.Attribute(at, type_, owner, f"sdk {label}")
    bound = build.primitive(at, type_, "bound_method", method, owner, pure=True)
    return build.after(before, _function(cx, node, node.name, bound))


def call(cx: Context, node: mp.CallExpr, callee: mp.SymbolNode, owner: ir.Expr | None) -> ir.Expr:
    if isinstance(callee, mp.TypeInfo):
        return cx.refuse(node, Reason.LIBRARY, f"{callee.name}(…), rather than {callee.name}.new(…),")
    given = arguments.given(cx, node, mappings=True)
    return invoke(cx, cx.at(node), callee, owner, given, *_form(cx, node, callee))


def inherited(
    cx: Context, node: mp.CallExpr, holder: mp.TypeInfo, name: str, self: ir.Expr, given: list[Given]
) -> ir.Expr:
    """`super().name(...)` in a sprite, for a name that the SDK provides."""
    callee = holder.names[name].node
    assert callee
    at, before, (shape, result) = cx.at(node), list[ir.Stmt](), _form(cx, node, callee)
    args = [self] * (members.role_of(callee) != "static method") + _arguments(cx, at, given, shape, before)
    return build.after(before, _converted(_plain_call(cx, at, callee, result, args)))


def invoke(
    cx: Context,
    at: Position,
    callee: mp.SymbolNode,
    owner: ir.Expr | None,
    given: list[Given],
    shape: Shape,
    result: Type,
) -> ir.Expr:
    before, ahead = list[ir.Stmt](), list[ir.Stmt]()
    args = _arguments(cx, at, given, shape, ahead)
    if owner:
        owner = build.hold(owner, before, "receiver") if ahead else owner
        made: ir.Expr = ir.MethodCall(at, result, owner, f"sdk {callee.name.removesuffix('_')}", args)
    else:
        made = _plain_call(cx, at, callee, result, args)
    return build.after(before + ahead, _converted(made))


def _form(cx: Context, node: mp.CallExpr, callee: mp.SymbolNode) -> tuple[Shape, Type]:
    """The parameters and the result of the overload that the call means."""
    known = mt.get_proper_type(cx.inference.types.get(node.callee))
    if isinstance(known, mt.Overloaded):
        known = known.items[overloads.chosen(node, known, cx.inference.types) or 0]
    signature = known if isinstance(known, mt.CallableType) else references.signature(callee)
    if signature is None:
        return Shape(rest=types.OPAQUE), cx.type_of(node)
    shape = replace(shapes.of_signature(cx, signature), title=callee.name)
    return shape, cx.type_of(node, cx.convert(signature.ret_type))


def _plain_call(
    cx: Context, at: Position, callee: mp.SymbolNode, result: Type, args: list[ir.Expr]
) -> ir.Expr:
    made = ir.Call(at, result, ir.Global(at, types.FUNCTION, lua_path(callee.fullname)), args)
    if callee.fullname in (f"{SPRITE}.draw", f"{SPRITE}.collisionResponse"):
        return cx.refuse(at, Reason.SPRITE, f"`gfx.sprite` itself has no `{callee.name}` to call")
    if not callee.fullname.startswith(f"{SPRITE}.") or callee.name not in _OF_OUR_SPRITES:
        return made
    if callee.name == "new":
        assert result.cls
        return build.primitive(at, result, "as_sprite", made, build.name(at, result.cls.variable))
    return build.primitive(at, result, "sprite_copy" if callee.name == "copy" else "sprite_initialise", *args)


def _converted(made: ir.Expr) -> ir.Expr:
    at, result = made.at, made.type
    if result.kind != "tuple":
        return from_lua(made, result)
    results = [build.name(at, build.temporary("result", each)) for each in result.args]
    several = ir.Assign(at, list(results), [made])
    return build.after([several], ir.Display(at, result, [from_lua(each, each.type) for each in results]))


def _arguments(
    cx: Context, at: Position, given: list[Given], shape: Shape, before: list[ir.Stmt]
) -> list[ir.Expr]:
    """A parameter that a keyword skips is nil, which is how Lua leaves one out."""
    has_keywords = any(each.name or each.is_mapping for each in given)
    is_mixed = any(each.starred and not _crosses_as_it_is(each.value.type.item) for each in given)
    given = arguments.open_tuples(given, before) if has_keywords or is_mixed else given
    named, rest = {each.name: each.type for each in shape.slots}, shape.rest or types.OPAQUE
    for index, each in enumerate(given):
        if not (each.starred or each.is_mapping):
            slot = shape.slots[index] if index < len(shape.slots) and not each.name else None
            each.value.role = (slot.name if slot else each.name) or ""
            each.value = to_lua(each.value, slot.type if slot else named.get(each.name or "", rest))
        elif each.is_mapping and not all(map(_crosses_as_it_is, named.values())):
            cx.refuse(
                each.value.at, Reason.ARGUMENTS, "`**` needs an SDK function that takes no list or dict"
            )
        elif each.starred and not _crosses_as_it_is(each.value.type.item):
            items = build.primitive(
                at, types.list_of(types.OPAQUE), "list_from", coercion.iterated(cx, each.value)
            )
            each.value = build.primitive(at, items.type, "each_to_lua", items, pure=True)
    if not has_keywords:
        return containers.spread_last(cx, at, [(each.value, each.starred) for each in given])
    slots = [replace(each, type=types.OPAQUE, absent=False) for each in shape.slots]
    return arguments.lay_out(cx, at, given, replace(shape, slots=slots), before)


def class_named(cx: Context, fullname: str) -> mp.TypeInfo:
    module = max((name for name in cx.trees if fullname.startswith(name + ".")), key=len)
    found: mp.SymbolNode | None = cx.trees[module]
    for part in fullname.removeprefix(module + ".").split("."):
        assert isinstance(found, mp.MypyFile | mp.TypeInfo)
        found = found.names[part].node
    assert isinstance(found, mp.TypeInfo)
    return found


def _member_of(cx: Context, owner: Type, label: str) -> mp.SymbolNode | None:
    first = owner.without_none().members[0]
    symbol = class_named(cx, SPRITE if first.cls else first.name).get(label)
    return symbol.node if symbol and symbol.node and is_sdk(symbol.node.fullname) else None


def provides(cx: Context, owner: Type, label: str) -> bool:
    """Whether the member is the SDK's. A sprite may also have those of a class that derives from its own."""
    return owner.has_sdk_members and (owner.some("sdk") or _member_of(cx, owner, label) is not None)


def method(cx: Context, node: mp.CallExpr, owner: ir.Expr, label: str) -> ir.Expr:
    found = _member_of(cx, owner.type, label)
    if found is None or not is_sdk(found.fullname):
        return cx.refuse(node, Reason.LIBRARY, label)
    is_method = members.role_of(found) == "method" or found.fullname == f"{SPRITE}.update"
    return call(cx, node, found, owner if is_method and not owner.type.some("class") else None)
