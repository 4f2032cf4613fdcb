"""Finds the parts of the helpers that a program can reach, by working out what each variable may hold.

Nothing is reached and every variable is empty until the program, or code that is reached, shows otherwise.
A test that can only go one way keeps the other branch out, and with it all that the branch calls.
"""

from collections import defaultdict
from collections.abc import Hashable

from transpile.compiler.backend.lua import build
from transpile.compiler.backend.lua import nodes as lua
from transpile.compiler.backend.runtime import helpers, values
from transpile.compiler.backend.runtime.values import ANY, FALSY, NEVER, NIL, Value

_OPERATORS = {
    "+": "__add", "-": "__sub", "*": "__mul", "/": "__div", "//": "__idiv", "%": "__mod", "^": "__pow",
    "&": "__band", "|": "__bor", "~": "__bxor", "<<": "__shl", ">>": "__shr",
}  # fmt: skip
_UNARY = {"-": "__unm", "~": "__bnot"}
# Lua itself reads these, and the SDK's objects have them.
_LUAS_OWN = {
    "__call", "__close", "__concat", "__eq", "__gc", "__index", "__le", "__len", "__lt", "__metatable",
    "__mode", "__name", "__newindex", "__pairs", "__tostring",
}  # fmt: skip
_METAMETHODS = {*_LUAS_OWN, *_OPERATORS.values(), *_UNARY.values()}
_RECORDS = {"as_int", "chains", "check", "count_try", "explain", "moves", "originals", "origins"}
# Tables that the SDK never sees, so that a member which the Lua does not name is not needed.
_NAMESPACES = {"Large", "Limbs"}
_RESULTS = {"error": NEVER, "setmetatable": values.TABLE, "tostring": values.STRING}
_MOST_RESULTS = 3  # that are followed
_LIKENESSES = {each: lua.Verbatim("", each) for each in ("number", "string", "table", "function")}
_SEVERAL = lua.Varargs()
_ANYTHING = lua.Parens(_SEVERAL)

Unit = lua.Function | lua.Stmt


def is_mark(name: str) -> bool:
    """Whether a field is only ever stored under its written name, so that one which nothing stores is nil."""
    return name in _RECORDS or (name.startswith("__") and name not in _METAMETHODS)


class Reach:
    def __init__(self, program: list[lua.Expr | lua.Stmt]) -> None:
        self.reached: set[lua.Stmt | lua.Function] = set()
        self._values: dict[lua.Expr, Value] = {}
        # A cell is a variable, one of a function's results, a field, or whether a field is read.
        self._cells: dict[Hashable, Value] = {}
        self._readers: dict[Hashable, dict[Unit, None]] = defaultdict(dict)
        self._pending: dict[Unit, None] = {}
        self._running: list[Unit] = []
        self._scan(program)
        while self._pending:
            self._run(next(iter(self._pending)))

    def value(self, node: lua.Expr) -> Value:
        """Empty for an expression that is never evaluated, or that never gives a value."""
        if type(node) is lua.Var:
            return self._variable(node) if _is_luas(node) else self._cells.get(_cell(node), NEVER)
        return self._values.get(node, NEVER)

    def is_read(self, name: str) -> bool:
        is_computed = name.endswith("__") and self._read(("read", "__"))
        return bool(name in _LUAS_OWN or self._read(("read", name)) or is_computed)

    def _read(self, cell: Hashable) -> Value:
        if self._running:
            self._readers[cell][self._running[-1]] = None
        return self._cells.get(cell, NEVER)

    def _write(self, cell: Hashable, value: Value) -> None:
        known = self._cells.get(cell, NEVER)
        if not value <= known and (wider := values.joined(known, value)) != known:
            self._cells[cell] = wider
            self._pending.update(self._readers.pop(cell, {}))

    def _scan(self, nodes: list[lua.Expr | lua.Stmt]) -> None:
        """All of the program counts as reached. Of its values, only what their form shows is known."""
        done: dict[lua.Expr | lua.Stmt, int] = defaultdict(int)  # by the node above it
        calls: dict[tuple[lua.Expr, ...], None] = {}
        for node in nodes:
            if done.get(node):
                done[node] -= 1
            elif type(node) is lua.Var:
                calls |= {(_ANYTHING, node): None} if node.fixed else {}
            elif type(node) is lua.Literal:
                self._constant(node)
            elif type(node) is lua.Index:
                self._write(("read", build.key_name(node.key)), ANY)
                done[node.key] += type(node.key) is lua.Literal
            elif type(node) is lua.Call:
                self._write(("read", node.method), ANY)
                if type(node.callee) is lua.Var and node.callee.fixed and not node.method:
                    calls |= (
                        {} if _is_luas(node.callee) else {(node.callee, *map(_likeness, node.args)): None}
                    )
                    done[node.callee] += 1
            elif type(node) is lua.Binary or type(node) is lua.Unary:
                self._operator(node)
            elif type(node) is lua.Assign:
                value = _likeness(node.values[0]) if len(node.targets) == len(node.values) == 1 else _ANYTHING
                for target in node.targets:
                    if type(target) is lua.Index and type(target.key) is lua.Literal:
                        self._store(target.key, self._evaluate(value))
                        done[target] += 1
                        done[target.key] += 1
        self._pending |= {lua.CallStmt(lua.Call(callee, [*args])): None for callee, *args in calls}

    def _run(self, unit: Unit) -> None:
        self._pending.pop(unit, None)
        self._running.append(unit)
        if isinstance(unit, lua.Stmt):
            self._statement(unit)
        else:
            self.reached.add(unit)
            if self._block(unit.body):
                self._give([], [])
        self._running.pop()

    def _block(self, body: list[lua.Stmt]) -> bool:
        """Whether control may run off its end."""
        goes_on = True
        for statement in body:
            if goes_on or type(statement) is lua.Label:
                goes_on = self._statement(statement)
        return goes_on

    def _statement(self, node: lua.Stmt) -> bool:
        if (
            type(node) is lua.Assign
            and type(self._running[-1]) is not lua.Function
            and self._is_unwanted(node)
        ):
            return True
        self.reached.add(node)
        match node:
            case lua.Assign():
                self._assign(node)
            case lua.CallStmt():
                return bool(self._evaluate(node.call))
            case lua.If():
                test = self._evaluate(node.test)
                then = bool(test - FALSY) and self._block(node.then)
                return (bool(test & FALSY) and self._block(node.otherwise)) or then
            case lua.Return():
                results = [self._evaluate(each) for each in node.values]
                self._give(node.values, results)
                return False
            case lua.For():
                for bound in node.bounds:
                    self._evaluate(bound)
                for variable in node.variables:
                    self._write(variable, ANY if node.generic else values.NUMBER)
                self._block(node.body)
            case lua.While() if self._evaluate(node.test) - FALSY:
                self._block(node.body)
            case lua.Repeat() if self._block(node.body):
                self._evaluate(node.test)
            case lua.Do():
                return self._block(node.body)
            case lua.Break() | lua.Goto():
                return False
        return True

    def _is_unwanted(self, node: lua.Assign) -> bool:
        """Whether it only defines members that nothing reads."""
        return all(
            type(each) is lua.Index
            and (name := build.key_name(each.key))
            and (is_mark(name) or (type(each.owner) is lua.Var and each.owner.name in _NAMESPACES))
            and not self.is_read(name)
            for each in node.targets
        )

    def _assign(self, node: lua.Assign) -> None:
        match node.targets, node.values:
            case [lua.Var() as variable], [lua.Function() as function]:
                self._write(_cell(variable), frozenset([function]))  # it waits until the variable is read
                return
        given = [self._evaluate(each) for each in node.values]
        for place, target in enumerate(node.targets):
            value = self._nth(place, node.values, given)
            if type(target) is lua.Var:
                self._write(_cell(target), value)
            elif type(target) is lua.Index:
                self._evaluate(target.owner)
                self._store(target.key, value)

    def _store(self, key: lua.Expr, value: Value) -> None:
        if type(key) is lua.Literal:
            self._write(("field", build.key_name(key)), value)
        else:
            self._evaluate(key)

    def _field(self, key: lua.Expr) -> Value:
        if type(key) is not lua.Literal:
            self._evaluate(key)
            return ANY
        name = build.key_name(key)
        self._write(("read", name), ANY)
        return self._read(("field", name)) | NIL if is_mark(name) else ANY

    def _constant(self, node: lua.Literal) -> Value:
        """A string on the loose may come to be a key."""
        if name := build.key_name(node):
            self._write(("read", name), ANY)
            self._write(("field", name), ANY)
        return values.of_constant(node)

    def _operator(self, node: lua.Binary | lua.Unary) -> None:
        self._write(("read", (_UNARY if type(node) is lua.Unary else _OPERATORS).get(node.op)), ANY)

    def _variable(self, node: lua.Var) -> Value:
        if _is_luas(node):
            return values.FUNCTION if node.name in _RESULTS else ANY
        if node.fixed and ("loaded", node.name) not in self._cells:
            self._cells["loaded", node.name] = ANY
            for statement in helpers.by_name()[node.name].body:
                self._run(statement)
        return self._read(_cell(node))

    def _evaluate(self, node: lua.Expr) -> Value:
        value = self._values[node] = self._work_out(node)
        return value

    def _work_out(self, node: lua.Expr) -> Value:
        match node:
            case lua.Var():
                return self._let_go(self._variable(node))
            case lua.Index():
                self._evaluate(node.owner)
                return self._field(node.key)
            case lua.Literal():
                return self._constant(node)
            case lua.Verbatim():
                return values.of_constant(node)
            case lua.Call():
                return self._any_call(node)
            case lua.Binary(op="and" | "or"):
                left = self._evaluate(node.left)
                deciding = left & FALSY if node.op == "and" else left - FALSY
                return deciding if deciding == left else deciding | self._evaluate(node.right)
            case lua.Binary():
                self._operator(node)
                left, right = self._evaluate(node.left), self._evaluate(node.right)
                if node.op in ("==", "~="):
                    return (
                        values.equal(left, right)
                        if node.op == "=="
                        else values.negated(values.equal(left, right))
                    )
                return values.BOOLEAN if node.op in ("<", "<=", ">", ">=") else ANY
            case lua.Unary():
                self._operator(node)
                operand = self._evaluate(node.operand)
                return (
                    values.negated(operand)
                    if node.op == "not"
                    else values.minus(operand)
                    if node.op == "-"
                    else ANY
                )
            case lua.Parens():
                return self._evaluate(node.value)
            case lua.Table():
                for key, item in node.fields:
                    self._store(key or build.NIL, self._evaluate(item))
                return values.TABLE
            case lua.Function():
                return self._let_go(frozenset([node]))
        return ANY

    def _let_go(self, value: Value) -> Value:
        """A function that is used as a value may be called with anything."""
        if value is ANY or not any(type(each) is lua.Function for each in value):
            return value
        self._call(value, [_SEVERAL], [ANY])
        return frozenset("function" if type(each) is lua.Function else each for each in value)

    def _any_call(self, node: lua.Call) -> Value:
        callee = node.callee
        if node.method or type(callee) is not lua.Var:
            self._evaluate(callee)
            self._write(("read", node.method), ANY)
            for argument in node.args:
                self._evaluate(argument)
            return ANY
        if _is_luas(callee) and callee.name == "rawget":
            self._evaluate(node.args[0])
            return self._field(node.args[1])
        given = [self._evaluate(each) for each in node.args]
        if _is_luas(callee):
            return values.type_of(given[0]) if callee.name == "type" else _RESULTS.get(callee.name, ANY)
        return self._call(self._variable(callee), node.args, given)

    def _call(self, callee: Value, args: list[lua.Expr], given: list[Value]) -> Value:
        result = NEVER
        for function in callee:
            if type(function) is not lua.Function:
                result = ANY
                continue
            for place, parameter in enumerate(function.parameters):
                self._write(parameter, self._nth(place, args, given))
            if function not in self.reached:
                self._run(function)
            result |= self._read((function, 0))
        return result

    def _give(self, results: list[lua.Expr], given: list[Value]) -> None:
        for place in range(_MOST_RESULTS):
            self._write((self._running[-1], place), self._nth(place, results, given))

    def _nth(self, place: int, nodes: list[lua.Expr], given: list[Value]) -> Value:
        """One value of a list of expressions, of which the last may give several."""
        if place < len(given):
            return given[place]
        last, extra = nodes[-1] if nodes else None, place - len(given) + 1
        if (
            type(last) is lua.Call
            and type(last.callee) is lua.Var
            and not last.method
            and extra < _MOST_RESULTS
        ):
            callee = ANY if _is_luas(last.callee) else self._read(_cell(last.callee))
            if all(type(each) is lua.Function for each in callee):
                return NEVER.union(*(self._read((each, extra)) for each in callee))
        return ANY if isinstance(last, lua.Call | lua.Varargs) else NIL


def _is_luas(variable: lua.Var) -> bool:
    return variable.fixed and variable.name not in helpers.by_name()


def _cell(variable: lua.Var) -> Hashable:
    return variable.name if variable.fixed else variable


def _likeness(node: lua.Expr) -> lua.Expr:
    """What stands for an expression of the program."""
    match node:
        case lua.Literal(value=bool() | bytes() | None):
            return node
        case lua.Literal():
            return _LIKENESSES["number"]
        case lua.Table() | lua.Call(callee=lua.Var(fixed=True, name="setmetatable")):
            return _LIKENESSES["table"]
        case lua.Var(fixed=True):
            return node
        case lua.Function():
            return _LIKENESSES["function"]
    return _SEVERAL if isinstance(node, lua.Call | lua.Varargs) else _ANYTHING
