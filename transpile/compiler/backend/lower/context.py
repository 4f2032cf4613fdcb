"""What every visitor is given: where statements go, the Lua variables, and the way to lower a child node."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from transpile.compiler.analysis.facts import Facts
from transpile.compiler.backend.line_map import Origin
from transpile.compiler.backend.lua import build
from transpile.compiler.backend.lua import nodes as lua
from transpile.compiler.ir import nodes as ir

_UNSEEN = ("<constructor>", "<accessor>", "<callback>")  # functions that the Python does not have
_RELAYING = {"generator": "waiting_generator", "playdate.wait": "relay_wait"}


@dataclass
class TryBody:
    """The body of a `try`, which is a Lua function: a jump out of it becomes a numbered result."""

    catches: bool
    exits: list[ir.Stmt] = field(default_factory=list)


@dataclass
class Frame:
    """The function that is being lowered."""

    function: ir.Function | None = None
    title: str = ""  # its qualified name
    enclosing: list[ir.Label | TryBody | None] = field(default_factory=list)  # innermost last; None is a loop
    labels: dict[ir.Label, str] = field(default_factory=dict)
    loop_ends: set[ir.Label] = field(default_factory=set)  # labels that `break` reaches, from their one loop
    jumped_to: set[ir.Label] = field(default_factory=set)
    inlined: list[tuple[ir.Inlined, Origin | None]] = field(default_factory=list)  # and where each is called
    nonzero: set[ir.Variable] = field(default_factory=set)  # as the tests around this place show
    in_one_piece: bool = False
    forwarded: set[ir.Variable] = field(default_factory=set)  # a `*rest` that is only passed on, as `...`


@dataclass(frozen=True)
class Visitors:
    """For each kind of node, the function that lowers it."""

    expressions: dict[type, Callable[[Lowering, Any], lua.Expr]]
    statements: dict[type, Callable[[Lowering, Any], None]]


class Lowering:
    def __init__(self, visitors: Visitors, facts: Facts) -> None:
        self._visitors = visitors
        self.facts = facts
        self.out: list[lua.Stmt] = []
        self.origin: Origin | None = None
        self.frame = Frame()
        self.variables: dict[ir.Variable, lua.Var] = {}
        self.constants: dict[tuple[str, str, str], lua.Var] = {}  # by module, name and value
        self.decisions: set[lua.Expr] = set()  # each holds the value of an `and` or an `or`
        self.prelude: list[lua.Stmt] = []  # runs ahead of the program
        self.large_ints: dict[int, lua.Var] = {}
        self.mended: lua.Var | None = None  # the latest result that was tested for overflow
        self.safe_divisions: set[lua.Binary] = set()  # the divisor is never zero
        self.harmless_sums: set[ir.Binary] = set()  # these may wrap
        self.moduli: dict[ir.Binary, ir.Expr] = {}  # products of which only a remainder is used
        self._externals: dict[str, lua.Var] = {}

    @property
    def runs_once(self) -> bool:
        """There a call of a helper reads better than an inline test, and costs nothing that counts."""
        return self.frame.function is None and None not in self.frame.enclosing

    @property
    def prefers_calls(self) -> bool:
        """Whether arithmetic should call a helper, and not emit the statements of an inline test."""
        return self.runs_once or self.frame.in_one_piece

    @contextmanager
    def in_one_piece(self, is_wanted: bool) -> Iterator[None]:
        """For an expression ahead of which statements would cost more than a call does."""
        outer = self.frame.in_one_piece
        self.frame.in_one_piece = outer or is_wanted
        yield
        self.frame.in_one_piece = outer

    def value(self, node: ir.Expr) -> lua.Expr:
        """Lowers an expression. It may emit statements, which have to run ahead of the result."""
        lowered = self._visitors.expressions[type(node)](self, node)
        if node.role and type(node) is not ir.Name:
            name_after(lowered, node.role)
        return lowered

    def values(
        self, nodes: Sequence[ir.Expr], lower: Callable[[Lowering, ir.Expr], lua.Expr] = value
    ) -> list[lua.Expr]:
        """Lowers expressions that Python evaluates from left to right, holding earlier ones where needed."""
        values: list[lua.Expr] = []
        loose: list[int] = []  # the places of those that something later may change
        has_volatile = False
        for node in nodes:
            mark = len(self.out)
            result = lower(self, node)
            # Lua reads a local only when it needs it, which may be after a call has changed it.
            if len(self.out) > mark or (has_volatile and build.calls(result)):
                emitted = self.out[mark:]
                del self.out[mark:]
                # One that is held runs ahead of all that are not.
                ahead: list[lua.Stmt] = [lua.Return([values[e]]) for e in loose if build.calls(values[e])]
                for place in loose:
                    if not build.survives(values[place], ahead + emitted):
                        values[place] = self.hold(values[place])
                        name_after(values[place], nodes[place].role)
                self.out += emitted
                loose, has_volatile = [place for place in loose if not build.is_stable(values[place])], False
            loose.append(len(values))
            values.append(result)
            has_volatile |= isinstance(result, lua.Var) and result.volatile
        return values

    def arguments(self, nodes: Sequence[ir.Expr]) -> list[lua.Expr]:
        values = self.values(nodes)
        return [*values[:-1], exactly_one(nodes[-1], values[-1])] if values else []

    def statements(self, body: list[ir.Stmt]) -> None:
        """Lowers statements into the current block."""
        origin = self.origin
        for node in body:
            self.origin = self.origin_of(node)
            self._visitors.statements[type(node)](self, node)
        self.origin = origin

    def nested(self, body: list[ir.Stmt]) -> list[lua.Stmt]:
        """Lowers statements into a block of their own."""
        with self.block() as lowered:
            self.statements(body)
        return lowered

    def origin_of(self, node: ir.Node) -> Origin | None:
        file, line, frame = node.at.file.name, node.at.line, self.frame
        if frame.inlined:
            inlined, caller = frame.inlined[-1]
            return Origin(file, line, inlined.name, caller, title=inlined.title or frame.title)
        name = frame.function.name if frame.function else "<module>"
        return None if name in _UNSEEN else Origin(file, line, name, title=frame.title)

    def emit(self, statement: lua.Stmt) -> None:
        statement.origin = self.origin
        self.out.append(statement)

    def set(self, target: lua.Expr, value: lua.Expr) -> None:
        self.emit(lua.Assign([target], [value]))

    @contextmanager
    def block(self) -> Iterator[list[lua.Stmt]]:
        """Collects what is emitted meanwhile."""
        outer, origin = self.out, self.origin
        self.out = []
        yield self.out
        self.out, self.origin = outer, origin

    def variable(self, variable: ir.Variable) -> lua.Var:
        if variable not in self.variables:
            uses = self.facts.uses
            captured = variable in uses.captured
            self.variables[variable] = lua.Var(
                variable.name.replace(".", "_"),
                top=bool(variable.module),
                module=variable.module,
                temporary=variable.temporary,
                written=not variable.hidden,
                shared=captured and not variable.temporary,
                volatile=variable in uses.volatile,
                constant=uses.is_constant(variable),
                stable=(uses.is_constant(variable) and variable not in uses.volatile and not captured)
                or self._is_definition(variable),
            )
        return self.variables[variable]

    def _is_definition(self, variable: ir.Variable) -> bool:
        """A function, a class or a parameter that is never assigned again."""
        uses = self.facts.uses
        owner = uses.owner.get(variable)
        is_parameter = bool(owner) and any(
            each.variable is variable for each in (owner[-1].parameters if owner else [])
        )
        settled = (
            is_parameter
            or variable.temporary
            or (bool(variable.module) and variable.type.only("function", "class"))
        )
        return settled and uses.is_constant(variable) and variable not in uses.volatile

    def external(self, path: str) -> lua.Expr:
        """A run-time helper, or a dotted name of Lua's or the SDK's."""
        root, *fields = (_RELAYING.get(path, path) if self.facts.generators_may_wait else path).split(".")
        if root not in self._externals:
            self._externals[root] = lua.Var(root, fixed=True)
        value: lua.Expr = self._externals[root]
        for name in fields:
            value = build.field(value, name)
        return value

    def call(self, path: str, *args: lua.Expr, pure: bool = False) -> lua.Call:
        module, _, name = path.partition(".")
        if module == "math" and not self.runs_once:
            # `local sqrt = math.sqrt` saves an instruction at each call.
            if path not in self._externals:
                self._externals[path] = lua.Var(name, top=True, module=module, stable=True)
                self.prelude.insert(0, lua.Assign([self._externals[path]], [self.external(path)]))
            return lua.Call(self._externals[path], list(args), pure=pure)
        return lua.Call(self.external(path), list(args), pure=pure)

    def temporary(self, hint: str) -> lua.Var:
        return lua.Var(hint, temporary=True)

    def hold(self, value: lua.Expr, hint: str = "value") -> lua.Expr:
        """Evaluates the value now, and gives what stands for it from here on."""
        if build.is_stable(value):
            return value
        held = lua.Var(hint, temporary=True, stable=True)
        self.set(held, value)
        return held

    def reusable(self, value: lua.Expr, hint: str = "value") -> lua.Expr:
        """The value in a form that can be read twice in a row."""
        return value if isinstance(value, lua.Var) else self.hold(value, hint)

    def member(self, name: str) -> str:
        """The Lua key of a member. The compiler's own get a name that the program does not use."""
        prefix, space, rest = name.partition(" ")
        if not space or prefix in ("sdk", "field"):
            return rest or name
        if prefix == "own":
            return f"__{rest}"
        key = "new" if prefix == "new" else f"{prefix}_{rest}"
        while key in self.facts.member_names:
            key += "_"
        return key


def name_after(value: lua.Expr, role: str) -> None:
    """Has a variable of the compiler's take the name of the parameter, field or variable that it is for."""
    if type(value) is lua.Var and value.temporary and not value.written and (name := role.strip("_")):
        value.better = value.better or (name, f"new_{name}")


def exactly_one(node: ir.Expr, lowered: lua.Expr) -> lua.Expr:
    """A Lua function that returns nothing gives no value at all, and one of the SDK's may give several."""
    if not isinstance(lowered, lua.Call) or type(node) is ir.Spread:
        return lowered
    root = build.root(lowered.callee)
    is_sdk = lowered.foreign or (
        isinstance(root, lua.Var) and root.fixed and root.name in ("playdate", "json")
    )
    return lua.Parens(lowered) if node.type.nullable or is_sdk else lowered
