"""Storing into a target: a name, an attribute, an item, or several of them."""

from mypy import nodes as mp

from transpile.compiler.frontend.context import Context
from transpile.compiler.frontend.context.type_table import is_sdk
from transpile.compiler.frontend.expressions import attribute_stores, names, subscripts
from transpile.compiler.frontend.library import sdk
from transpile.compiler.frontend.symbols import cycles, members, references
from transpile.compiler.frontend.values import coercion, containers
from transpile.compiler.ir import build, types
from transpile.compiler.ir import nodes as ir
from transpile.compiler.ir.types import Type
from transpile.compiler.ir.walk import clone
from transpile.compiler.refusals import Reason


def store(cx: Context, target: mp.Expression, value: ir.Expr) -> list[ir.Stmt]:
    """Statements that evaluate the value, then the target's parts, and then store."""
    at = cx.at(target)
    match target:
        case mp.TupleExpr() | mp.ListExpr():
            return _unpack(cx, target, value)
        case mp.NameExpr() | mp.MemberExpr() if references.is_static(target):
            return [*cycles.reach(cx, target), _store_name(cx, target, value)]
        case mp.MemberExpr():
            return attribute_stores.store(cx, target, cx.expression(target.expr), target.name, value)
        case mp.IndexExpr(index=mp.SliceExpr() as bounds):
            body: list[ir.Stmt] = []
            owner = cx.expression(target.base)
            items = build.hold(coercion.into(cx, value, Type("library", (owner.type.item,))), body)
            parts = subscripts.slice_bounds(cx, owner, bounds)
            return [*body, build.evaluate(build.primitive(at, types.NONE, "setslice", owner, *parts, items))]
        case mp.IndexExpr():
            owner = cx.expression(target.base)
            return [store_item(cx, owner, subscripts.index(cx, owner, target.index, True), value)]
    return [build.evaluate(cx.refuse(target, Reason.SYNTAX, "this kind of target is not in the subset"))]


def store_item(cx: Context, owner: ir.Expr, index: ir.Expr, value: ir.Expr) -> ir.Stmt:
    slot = containers.value_type(owner.type, index) if owner.type.kind == "dict" else owner.type.item
    if owner.type.kind == "instance":
        slot = members.parameter_type(cx, owner, "__setitem__", 2)
    return build.assign(
        ir.Index(owner.at, slot, owner, index), coercion.into(cx, value, slot, not cx.scope.is_annotated)
    )


def _store_name(cx: Context, target: mp.NameExpr | mp.MemberExpr, value: ir.Expr) -> ir.Stmt:
    node = target.node
    if isinstance(target, mp.NameExpr) and (attribute := names.in_class_body(cx, target)):
        return build.assign(attribute, coercion.into(cx, value, attribute.type))
    if isinstance(node, mp.FuncBase | mp.Decorator) and isinstance(target, mp.MemberExpr):
        return build.evaluate(cx.refuse(target, Reason.REPLACED, "replacing another module's function"))
    if variable := references.variable(cx, target):
        coercion.infer(cx, target, variable, value.type)
        coercion.copies(cx, value, variable)
        value = coercion.into(cx, value, variable.type, getattr(node, "is_inferred", False))
        return build.assign(build.name(cx.at(target), variable), value)
    if isinstance(node, mp.Var) and (is_sdk(node.fullname) or node.fullname in references.PROBES):
        return sdk.store(cx, target, node, value)
    return build.evaluate(cx.refuse(target, Reason.LIBRARY, f"assigning {target.name}"))


def part_types(whole: Type, count: int, star: int | None = None) -> list[Type]:
    """The types of the pieces when a value is unpacked."""
    if star is None and all(each.kind == "tuple" and len(each.args) == count for each in whole.members):
        return [types.union(each.args[index] for each in whole.members) for index in range(count)]
    if star is not None and whole.kind == "tuple" and len(whole.args) >= count - 1:
        after = len(whole.args) - (count - 1 - star)
        return [*whole.args[:star], types.list_of(types.union(whole.args[star:after])), *whole.args[after:]]
    return [types.list_of(whole.item) if index == star else whole.item for index in range(count)]


def _unpack(cx: Context, target: mp.TupleExpr | mp.ListExpr, value: ir.Expr) -> list[ir.Stmt]:
    at, count = cx.at(target), len(target.items)
    if not count:
        return [build.evaluate(build.primitive(at, types.NONE, "unpack_exactly", value, build.const(at, 0)))]
    star = next((index for index, each in enumerate(target.items) if isinstance(each, mp.StarExpr)), None)
    before: list[ir.Stmt] = []
    if isinstance(value, ir.Block) and isinstance(value.value, ir.Display):
        before, value = value.body, value.value
    if isinstance(value, ir.Display) and star is None and len(value.items) == count:
        values, pieces = value.items, [each.type for each in value.items]
    else:
        values = [
            ir.Spread(
                at,
                types.OPAQUE,
                value if count == 1 and star is None else coercion.iterated(cx, value),
                count,
                star,
            )
        ]
        whole = types.list_of(cx.table.item_of(value.type)) if value.type.some("instance") else value.type
        pieces = part_types(whole, count, star)
    held = [build.name(at, build.temporary("part", each)) for each in pieces]
    stores = [
        store(cx, each.expr if isinstance(each, mp.StarExpr) else each, piece)
        for each, piece in zip(target.items, held, strict=True)
    ]
    direct = [_plain_target(statements, piece) for statements, piece in zip(stores, held, strict=True)]
    if all(direct):
        return [*before, *_merged(before, ir.Assign(at, [each for each in direct if each], values))]
    # Names can still take their values directly, as long as no other target is stored before them.
    leading = next(index for index, each in enumerate(direct) if not isinstance(each, ir.Name))
    places = [each for each in direct[:leading] if each] + [clone(each) for each in held[leading:]]
    return [*before, ir.Assign(at, places, values), *(each for rest in stores[leading:] for each in rest)]


def _merged(before: list[ir.Stmt], assign: ir.Assign) -> list[ir.Stmt]:
    """Lets several results of the SDK go straight into their variables."""
    last = before[-1] if before else None
    if isinstance(last, ir.Assign) and len(last.values) == 1 and len(last.targets) == len(assign.values) > 1:
        pairs = zip(last.targets, assign.values, strict=True)
        if all(
            isinstance(a, ir.Name) and isinstance(b, ir.Name) and a.variable is b.variable for a, b in pairs
        ):
            last.targets = assign.targets
            return []
    return [assign]


def _plain_target(statements: list[ir.Stmt], piece: ir.Expr) -> ir.Expr | None:
    match statements:
        case [ir.Assign(targets=[place], values=[value])] if value is piece:
            return place
    return None


def _item_type(cx: Context, source: Type) -> Type:
    is_own_tuple = source.some("tuple") and members.find(cx, source, "__iter__")
    return types.OPAQUE if is_own_tuple else cx.table.item_of(source)


def bind_loop(cx: Context, target: mp.Expression, source: ir.Expr) -> tuple[list[ir.Variable], list[ir.Stmt]]:
    """The variables of a loop, and the statements that store them into targets that are not plain names."""
    item = _item_type(cx, source.type)
    parts, pieces = [target], [item]
    several = target.items if isinstance(target, mp.TupleExpr | mp.ListExpr) else []
    if len(several) > 1 and not any(isinstance(each, mp.StarExpr) for each in several):
        parts, pieces = several, part_types(item, len(several))
        if item.some("set"):
            cx.refuse(target, Reason.SET_ORDER)
    variables: list[ir.Variable] = []
    stores: list[ir.Stmt] = []
    for part, piece in zip(parts, pieces, strict=True):
        variable = references.variable(cx, part) if isinstance(part, mp.NameExpr) else None
        value = build.name(cx.at(part), build.temporary("item", piece))
        if variable and isinstance(part, mp.NameExpr):
            coercion.infer(cx, part, variable, piece)
            if part.name in cx.scope.nonlocals or (variable.module and cx.scope.is_function):
                variable = None  # the analyses count on a loop's variables being its function's own
        if variable and variable not in variables and coercion.into(cx, value, variable.type) is value:
            variables.append(variable)
        else:
            variables.append(value.variable)
            stores += store(cx, part, value)
    return variables, stores


def walrus(cx: Context, node: mp.AssignmentExpr) -> ir.Expr:
    given, ahead = cx.expression(node.value), list[ir.Stmt]()
    value = build.hold(given, ahead)
    match store(cx, node.target, value):
        case [ir.Assign(targets=[ir.Name() as target], values=[stored])] if stored is value:
            return build.after([build.assign(target, given)], ir.Name(given.at, given.type, target.variable))
        case stores:
            return build.after(ahead + stores, value)
