"""Function bodies: defaults, `*rest`, and the table that a constructor fills."""

from transpile.compiler.backend.lower.context import Frame, Lowering
from transpile.compiler.backend.lua import build
from transpile.compiler.backend.lua import nodes as lua
from transpile.compiler.ir import nodes as ir


def function(cx: Lowering, node: ir.Function) -> lua.Expr:
    around = f"{cx.frame.title}.<locals>." if cx.frame.title else ""
    outer, cx.frame = cx.frame, Frame(node, node.title or around + node.name)
    # From the first parameter whose absence has to be counted, arguments arrive as `...`.
    named = next((index for index, each in enumerate(node.parameters) if each.counted), len(node.parameters))
    with cx.block() as body:
        cx.origin = cx.origin_of(node)
        _receive(cx, node, named)
        if node.is_generator and node not in cx.facts.bare_generators:
            steps = lua.Function([], cx.nested(node.body))
            cx.emit(lua.Return([cx.call("generator", steps)]))
        else:
            cx.statements(node.body)
    cx.frame = outer
    if body and type(last := body[-1]) is lua.Return and not last.values:
        body.pop()
    _fill_in_place(body)
    variadic = named < len(node.parameters) or node.rest is not None
    return lua.Function([cx.variable(each.variable) for each in node.parameters[:named]], body, variadic)


def _receive(cx: Lowering, node: ir.Function, named: int) -> None:
    late = node.parameters[named:]
    if late:
        cx.emit(lua.Assign([cx.variable(each.variable) for each in late], [lua.Varargs()]))
    for index, parameter in enumerate(node.parameters):
        if parameter.default:
            variable = cx.variable(parameter.variable)
            missing = lua.Binary("==", variable, build.NIL)
            if parameter.counted:
                count = lua.Binary(
                    "<=", cx.call("select", build.text("#"), lua.Varargs()), lua.Literal(index - named)
                )
                missing = lua.Binary("or", count, lua.Binary("==", variable, cx.external("ABSENT")))
            default = lua.Assign([variable], [cx.value(parameter.default)], origin=cx.origin)
            cx.emit(lua.If(missing, [default]))
    if node.rest and node.name == "<constructor>":
        cx.frame.forwarded.add(node.rest)
    elif node.rest:
        rest = cx.call("select", lua.Literal(len(late) + 1), lua.Varargs()) if late else lua.Varargs()
        cx.set(cx.variable(node.rest), cx.call("tuple_of", rest))


def _fill_in_place(body: list[lua.Stmt]) -> None:
    """Moves the first assignments to a new instance's fields into its table constructor."""
    for index, statement in enumerate(body):
        match statement:
            case lua.Assign(
                targets=[lua.Var() as self], values=[lua.Call(args=[lua.Table(fields=[]) as table, _])]
            ):
                while index + 1 < len(body) and (entries := _fields_of(self, table, body[index + 1])):
                    table.fields += entries
                    del body[index + 1]
                match body[index + 1 :]:
                    case [lua.Return(values=[result])] if result is self:
                        body[index:] = [lua.Return(statement.values, origin=statement.origin)]
                return


def _fields_of(self: lua.Var, table: lua.Table, statement: lua.Stmt) -> list[tuple[lua.Expr, lua.Expr]]:
    if type(statement) is not lua.Assign or len(statement.targets) != len(statement.values):
        return []
    entries: list[tuple[lua.Expr, lua.Expr]] = []
    for target, value in zip(statement.targets, statement.values, strict=True):
        if type(target) is not lua.Index or target.owner is not self or type(target.key) is not lua.Literal:
            return []
        repeated = any(known and build.same(known, target.key) for known, _ in table.fields)
        if repeated or not _is_harmless(value, self):
            return []
        entries.append((target.key, value))
    return entries


def _is_harmless(value: lua.Expr, self: lua.Var) -> bool:
    """It neither reads the instance nor may raise, since an error would then name the wrong line."""
    if isinstance(value, lua.Call):
        makes = isinstance(value.callee, lua.Var) and value.callee.name in (
            "setmetatable",
            "dict_new",
            "set_new",
        )
        return makes and all(_is_harmless(each, self) for each in value.args)
    if isinstance(value, lua.Table | lua.Unary) or (
        isinstance(value, lua.Binary) and value.op not in ("//", "%")
    ):
        return all(_is_harmless(each, self) for each in lua.operands(value))
    return isinstance(value, lua.Literal) or (isinstance(value, lua.Var) and value is not self)
