"""Short ways to make Lua expressions, and questions about them."""

from transpile.compiler.backend.lua import nodes as lua

NIL = lua.Literal(None)
TRUE = lua.Literal(True)
FALSE = lua.Literal(False)

_OPPOSITE = {"==": "~=", "~=": "==", "<": ">=", "<=": ">", ">": "<=", ">=": "<"}


def text(value: str) -> lua.Literal:
    return lua.Literal(value.encode())


def field(owner: lua.Expr, name: str) -> lua.Index:
    return lua.Index(owner, text(name))


def key_name(key: lua.Expr | None) -> str:
    """The text of a constant key."""
    return key.value.decode(errors="replace") if type(key) is lua.Literal and type(key.value) is bytes else ""


def single(value: lua.Expr) -> lua.Expr:
    """Exactly one value."""
    return lua.Parens(value) if isinstance(value, lua.Call | lua.Varargs) else value


def integer(value: lua.Expr) -> int | None:
    return value.value if isinstance(value, lua.Literal) and type(value.value) is int else None


def plus(value: lua.Expr, amount: int) -> lua.Expr:
    """An integer plus a small constant, merged with any constant that it already adds."""
    if (known := integer(value)) is not None and abs(known + amount) < 2**31:
        if not (isinstance(value, lua.Literal) and value.spelling):
            return lua.Literal(known + amount)
        return lua.Literal(known + amount, _offset(value.spelling, amount))
    return _offset(value, amount)


def _offset(value: lua.Expr, amount: int) -> lua.Expr:
    if isinstance(value, lua.Binary) and value.op in "+-" and (known := integer(value.right)) is not None:
        merged = amount + (known if value.op == "+" else -known)
        if isinstance(value.right, lua.Literal) and value.right.spelling and merged and abs(merged) < 2**31:
            return lua.Binary(value.op, value.left, plus(value.right, amount if value.op == "+" else -amount))
        if abs(merged) < 2**31:
            value, amount = value.left, merged
    if amount == 0:
        return value
    return lua.Binary("+" if amount > 0 else "-", value, lua.Literal(abs(amount)))


def negate(test: lua.Expr) -> lua.Expr:
    """The opposite condition. It is a boolean unless the test was a `not`."""
    if isinstance(test, lua.Unary) and test.op == "not":
        return test.operand
    return not_(test)


def not_(test: lua.Expr) -> lua.Expr:
    if isinstance(test, lua.Binary) and (test.is_total or test.op in ("==", "~=")):
        return lua.Binary(_OPPOSITE[test.op], test.left, test.right, is_total=test.is_total)
    if isinstance(test, lua.Literal):
        return lua.Literal(test.value is None or test.value is False)
    return lua.Unary("not", test)


def is_nil(value: lua.Expr) -> bool:
    return isinstance(value, lua.Literal) and value.value is None


def is_stable(value: lua.Expr) -> bool:
    """Whether it has the same value whenever it is read."""
    return isinstance(value, lua.Literal) or (isinstance(value, lua.Var) and (value.stable or value.fixed))


def calls(value: lua.Expr) -> bool:
    """Whether evaluating it may change something."""
    stack = [value]
    while stack:
        node = stack.pop()
        if type(node) is lua.Call and not node.pure:
            return True
        stack += lua.operands(node)
    return False


def same(a: lua.Expr, b: lua.Expr) -> bool:
    """Whether two expressions without calls are written alike."""
    match a, b:
        case lua.Literal(), lua.Literal():
            return type(a.value) is type(b.value) and a.value == b.value
        case lua.Index(), lua.Index():
            return same(a.owner, b.owner) and same(a.key, b.key)
        case lua.Binary(), lua.Binary():
            return a.op == b.op and same(a.left, b.left) and same(a.right, b.right)
    return a is b


def makes_class(statement: lua.Stmt) -> bool:
    match statement:
        case lua.Assign(values=[lua.Call(callee=lua.Var(fixed=True, name="class" | "enum" | "named_tuple"))]):
            return True
    return False


def ends(block: list[lua.Stmt]) -> bool:
    """Whether control never runs off the end of the block."""
    if not block:
        return False
    last = block[-1]
    if isinstance(last, lua.If):
        return ends(last.then) and ends(last.otherwise)
    return isinstance(last, lua.Return | lua.Break | lua.Goto)


def root(value: lua.Expr) -> lua.Expr:
    """The `a` of `a.b.c`."""
    while isinstance(value, lua.Index):
        value = value.owner
    return value


def survives(earlier: lua.Expr, block: list[lua.Stmt]) -> bool:
    """Whether a value is the same when it is read after these statements."""
    if isinstance(earlier, lua.Index) and isinstance(earlier.key, lua.Literal):
        if isinstance(owner := root(earlier), lua.Var) and owner.fixed:
            return True
        is_field = type(earlier.key.value) is bytes and type(earlier.owner) is lua.Var
        return is_field and survives(earlier.owner, block) and _sets_only_variables(block)
    if isinstance(earlier, lua.Unary) and earlier.op == "-":
        return survives(earlier.operand, block) and _sets_only_variables(block)
    if isinstance(earlier, lua.Binary) and earlier.op in ("+", "-", "*", "&", "|", "~"):
        parts = [each for each in (earlier.left, earlier.right) if type(each) is not lua.Literal]
        return all(survives(each, block) for each in parts) and _sets_only_variables(block)
    return isinstance(earlier, lua.Var) and not earlier.volatile and not _assigns(block, earlier)


def _sets_only_variables(block: list[lua.Stmt]) -> bool:
    """Such as a sum and its test for overflow."""
    return all(
        (type(each) is lua.If and _sets_only_variables(each.then + each.otherwise))
        or (type(each) is lua.Assign and all(type(target) is lua.Var for target in each.targets))
        for each in block
    ) and not any(calls(part) for each in block for part in lua.operands(each))


def _assigns(block: list[lua.Stmt], variable: lua.Var) -> bool:
    return any(
        (isinstance(statement, lua.Assign) and variable in statement.targets)
        or any(_assigns(inner, variable) for inner in lua.blocks(statement))
        for statement in block
    )
