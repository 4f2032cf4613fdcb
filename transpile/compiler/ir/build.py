"""Short ways to make common IR."""

from transpile.compiler.ir import nodes as ir
from transpile.compiler.ir import types
from transpile.compiler.ir.types import Type
from transpile.compiler.position import Position

_CONSTANT_TYPES: dict[type, Type] = {
    type(None): types.NONE,
    bool: types.BOOL,
    int: types.INT,
    float: types.FLOAT,
    str: types.STR,
    bytes: types.BYTES,
}


def const(at: Position, value: ir.Constant) -> ir.Const:
    return ir.Const(at, _CONSTANT_TYPES[type(value)], value)


def named_const(at: Position, value: ir.Constant, module: str, title: str) -> ir.Const:
    type_ = _CONSTANT_TYPES[type(value)]
    return ir.Const(at, type_, value, ir.Variable(title, type_, module))


def name(at: Position, variable: ir.Variable) -> ir.Name:
    return ir.Name(at, variable.type, variable)


def helper(at: Position, helper_name: str) -> ir.Helper:
    return ir.Helper(at, types.OPAQUE, helper_name)


def field_key(at: Position, field: str) -> ir.Expr:
    """The key that a field has in Lua, for a helper that takes it as a value."""
    return ir.Global(at, types.STR, f"field {field}")


def primitive(
    at: Position, type_: Type, helper_name: str, *args: ir.Expr, pure: bool = False
) -> ir.Primitive:
    return ir.Primitive(at, type_, helper_name, list(args), pure)


def assign(target: ir.Expr, value: ir.Expr) -> ir.Assign:
    return ir.Assign(target.at, [target], [value])


def evaluate(value: ir.Expr) -> ir.Evaluate:
    return ir.Evaluate(value.at, value)


def temporary(hint: str, type_: Type) -> ir.Variable:
    return ir.Variable(hint, type_, temporary=True, hidden=True)


def widest(value: ir.Expr) -> Type | None:
    """The declared type of a narrowed field or item, or of a copy of one."""
    if isinstance(value, ir.Attribute | ir.Index):
        return value.declared if value.declared != value.type else None
    return value.variable.widest if isinstance(value, ir.Name) else None


def hold(value: ir.Expr, into: list[ir.Stmt], hint: str = "value") -> ir.Expr:
    """Evaluates the value now, and gives an expression that stands for it afterwards."""
    if isinstance(value, ir.Const | ir.Helper) or (isinstance(value, ir.Name) and value.variable.temporary):
        return value
    held = name(value.at, temporary(hint, value.type))
    held.variable.widest = widest(value)
    into.append(assign(name(value.at, held.variable), value))
    return held


def after(body: list[ir.Stmt], value: ir.Expr) -> ir.Expr:
    return ir.Block(value.at, value.type, body, value) if body else value


def compare(op: str, left: ir.Expr, right: ir.Expr) -> ir.Expr:
    return ir.Compare(left.at, types.BOOL, op, left, right)


def negate(test: ir.Expr) -> ir.Expr:
    return ir.Not(test.at, types.BOOL, test)


def all_of(at: Position, tests: list[ir.Expr]) -> ir.Expr:
    tests = [test for test in tests if not (isinstance(test, ir.Const) and test.value is True)]
    result = tests[0] if tests else const(at, True)
    for test in tests[1:]:
        result = ir.Logical(at, types.BOOL, "and", result, test)
    return result


def any_of(at: Position, tests: list[ir.Expr]) -> ir.Expr:
    result = tests[0] if tests else const(at, False)
    for test in tests[1:]:
        result = ir.Logical(at, types.BOOL, "or", result, test)
    return result


def fail(at: Position, exception: str, *args: ir.Expr) -> ir.Stmt:
    return ir.Raise(at, primitive(at, types.EXCEPTION, "exception", helper(at, exception), *args, pure=True))


def stop(at: Position, message: str) -> ir.Stmt:
    """Ends the program, past every handler, for something that only running shows to be missing."""
    return ir.Raise(at, primitive(at, types.EXCEPTION, "not_implemented", const(at, message), pure=True))


def function(
    at: Position, parameters: list[ir.Variable], value: ir.Expr, title: str = "<lambda>"
) -> ir.Function:
    body: list[ir.Stmt] = [ir.Return(at, value)]
    return ir.Function(
        at, types.FUNCTION, title, [ir.Parameter(each) for each in parameters], body, value.type
    )


def as_number(value: ir.Expr) -> ir.Expr:
    """The int that a bool or an IntEnum member stands for in arithmetic; anything else as it is."""
    value.value_only = types.is_number_or_text(value.type)
    if value.type.kind == "bool":
        if isinstance(value, ir.Const):
            return const(value.at, int(bool(value.value)))
        return ir.Conditional(value.at, types.INT, value, const(value.at, 1), const(value.at, 0))
    if value.type.flavour == "int enum":
        return ir.Attribute(value.at, types.INT, value, "value")
    subtypes = [
        m for m in value.type.members if m.kind == "bool" or m.flavour == "int enum" or m == types.MAYBE_BOOL
    ]
    if subtypes:
        plain = types.union(types.INT if each in subtypes else each for each in value.type.members)
        return primitive(value.at, plain, "plain", value, pure=True)
    return value
