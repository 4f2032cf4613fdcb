"""Prints the Lua tree, and notes where each line came from."""

import re
import textwrap
from collections.abc import Iterable

from transpile.compiler.backend.line_map import Origin
from transpile.compiler.backend.lua import build, literals
from transpile.compiler.backend.lua import nodes as lua
from transpile.compiler.backend.lua.names import is_identifier
from transpile.compiler.backend.lua.wrapping import WIDTH, Joint, wrap

_LEVELS = ("or", "and", "< > <= >= ~= ==", "|", "~", "&", "<< >>", "..", "+ -", "* / // %", "", "^")
_PRECEDENCE = {op: level for level, ops in enumerate(_LEVELS, 1) for op in ops.split()}
_UNARY, _ATOM, _PREFIX = 11, 13, 14
_LONG_STRING = 80
_CHARACTER = re.compile(r"\\x..|\\.|[^ ]")


class Printer:
    def __init__(self) -> None:
        self.lines: list[tuple[str, Origin | None]] = []
        self.constants: set[lua.Var] = set()  # those that are in scope, and so are shown by name
        self._depth = 0
        self._is_in_function = False
        self._open: list[str] = []  # the line being written
        self._width = 0
        self._joints: list[Joint] = []
        self._nesting = 0  # of the expression being written
        self._origin: Origin | None = None

    def _write(self, text: str) -> None:
        self._open.append(text)
        self._width += len(text)

    def _joint(self, tightness: int = 0) -> None:
        self._joints.append(Joint(self._width, self._nesting * 8 + tightness))

    def _end_line(self, opens_block: bool = False) -> None:
        indent, text = "  " * self._depth, "".join(self._open)
        lines = wrap(text, [] if "\n" in text else self._joints, indent, indent + "  " * (1 + opens_block))
        self.lines += [(each, self._origin) for line in lines for each in line.split("\n")]
        self._open, self._joints, self._width = [], [], 0

    def _line(self, text: str) -> None:
        self._write(text)
        self._end_line()

    def _gap(self) -> None:
        if self.lines and self.lines[-1][0].strip() not in ("", "do"):
            self.lines.append(("", None))

    def _nested(self, body: list[lua.Stmt]) -> None:
        origin = self._origin
        self._end_line(opens_block=True)
        self._depth += 1
        self.block(body)
        self._depth -= 1
        self._origin = origin
        if not self.lines[-1][0]:
            self.lines.pop()

    def _end(self, start: int, body: list[lua.Stmt]) -> None:
        """Ends the block that began on line `start`. A short one of a single statement goes on one line.

        A Lua line stands for one Python line, so that statement must share the head's or never raise.
        """
        only = body[0] if len(body) == 1 and len(self.lines) == start + 2 else None
        is_quiet = isinstance(only, lua.Break | lua.Goto | lua.Return) and all(
            isinstance(each, lua.Var | lua.Literal) for each in lua.operands(only)
        )
        if only and not lua.blocks(only) and (is_quiet or only.origin == self._origin):
            line = f"{self.lines[-2][0].lstrip()} {self.lines[-1][0].lstrip()} "
            if len(line) + 2 * self._depth < WIDTH - 10 and "--" not in line:
                self._write(line)
                del self.lines[-2:]
        self._write("end")

    def block(self, body: list[lua.Stmt]) -> None:
        body = [each for each in body if type(each) is not lua.ScopeStart]
        # A final `do` block can share the end of this one.
        while (
            body
            and type(last := body[-1]) is lua.Do
            and self._depth
            and (len(body) == 1 or not _has_label(last))
        ):
            body = body[:-1] + last.body
        for index, statement in enumerate(body):
            self._origin = statement.origin
            stands_apart = not self._is_in_function and _is_function(statement)
            opens = statement.comment or build.makes_class(statement)
            if stands_apart or (opens and not self._is_in_function):
                self._gap()
            self._comment(statement.comment)
            self._statement(statement, index == len(body) - 1 and self._depth > 0)
            if stands_apart:
                self._gap()

    def paragraph(self, body: list[lua.Stmt]) -> None:
        self._gap()
        self.block(body)

    def _comment(self, lines: Iterable[str]) -> None:
        for line in lines:
            text = "".join(each if each.isprintable() else " " for each in line)
            for part in textwrap.wrap(text, max(WIDTH - 3 - 2 * self._depth, 40)):
                self._line(f"-- {part}")

    def heading(self, heading: lua.Heading) -> None:
        self._gap()
        self._origin = None
        title = "".join(each if each.isprintable() else "?" for each in heading.title)
        self._line(f"---- {title} ".ljust(WIDTH, "-"))
        self._comment([heading.summary])
        self._gap()

    def _statement(self, node: lua.Stmt, is_last: bool) -> None:
        match node:
            case lua.Assign():
                self._assign(node)
            case lua.CallStmt():
                self._start(node.call)
                self._end_line()
            case lua.If():
                self._if(node)
            case lua.Return():
                self._write("return" if is_last else "do return")
                self._write(" " * bool(node.values))
                self._list(node.values)
                self._line("" if is_last else " end")
            case lua.For():
                names = ", ".join(each.name for each in node.variables)
                self._write(f"for {names} {'in' if node.generic or len(node.bounds) == 1 else '='} ")
                self._list(node.bounds)
                self._body(" do", node.body)
            case lua.While():
                self._write("while ")
                self._expression(node.test)
                self._body(" do", node.body)
            case lua.Repeat():
                self._write("repeat")
                self._nested(node.body)
                self._write("until ")
                self._expression(node.test)
                self._end_line()
            case lua.Do():
                self._write("do")
                self._nested(node.body)
                self._line("end")
            case lua.Break():
                self._line("break")
            case lua.Goto():
                self._line(f"goto {node.label}")
            case lua.Label():
                self._line(f"::{node.name}::")
            case lua.Comment(text=""):
                self._gap()
            case lua.Comment():
                self._comment([node.text])

    def _body(self, opening: str, body: list[lua.Stmt]) -> None:
        self._write(opening)
        start = len(self.lines)
        self._nested(body)
        self._end(start, body)
        self._end_line()

    def _start(self, node: lua.Expr) -> None:
        """A statement that starts with a parenthesis would continue the one before."""
        root = node
        while isinstance(root, lua.Index | lua.Call):
            root = root.owner if isinstance(root, lua.Index) else root.callee
        self._write("" if isinstance(root, lua.Var) else ";")
        self._expression(node)

    def _if(self, node: lua.If) -> None:
        self._write("if ")
        self._expression(node.test)
        if not node.otherwise:
            self._body(" then", node.then)
            return
        self._write(" then")
        self._nested(node.then)
        while len(node.otherwise) == 1 and type(inner := node.otherwise[0]) is lua.If:
            node, self._origin = inner, inner.origin
            self._write("elseif ")
            self._expression(node.test)
            self._write(" then")
            self._nested(node.then)
        if node.otherwise:
            self._write("else")
            self._nested(node.otherwise)
        self._line("end")

    def _assign(self, node: lua.Assign) -> None:
        target = node.targets[0]
        self._write("local " * node.local)
        if _is_function(node) and type(value := node.values[0]) is lua.Function:
            is_method = bool(value.parameters) and value.parameters[0].name == "self"
            if title := _function_title(target, is_method):
                self._write(f"function {title}")
                self._function(value, skip=int(":" in title), is_statement=True)
                self._end_line()
                return
        for index, each in enumerate(node.targets):
            self._comma(index)
            (self._expression if index else self._start)(each)
            self._write(
                f" <{each.attribute}>" if node.local and type(each) is lua.Var and each.attribute else ""
            )
        if node.values:
            self._write(" = ")
            self._list(node.values)
        self._end_line()

    def _function(self, node: lua.Function, skip: int = 0, is_statement: bool = False) -> None:
        self._write("(")
        self._list([*node.parameters[skip:], *[lua.Varargs()] * node.variadic])
        self._write(")")
        if not node.body:
            self._write(" end")
            return
        start, outer, self._is_in_function = len(self.lines), self._is_in_function, True
        self._nested(node.body)
        self._is_in_function = outer
        # Even a function that never raises keeps lines of its own, for the profiler.
        self._end(start, [] if is_statement or self._origin else node.body)

    def _comma(self, index: int) -> None:
        if index:
            self._write(", ")
            self._joint()

    def _list(self, nodes: list[lua.Expr]) -> None:
        for index, node in enumerate(nodes):
            self._comma(index)
            self._expression(node)

    def _spelt(self, node: lua.Expr) -> lua.Expr:
        """A constant by name, or the formula for it, if the names are in scope."""
        if type(node) is not lua.Literal or node.spelling is None:
            return node
        names = [each for each in lua.walk([node.spelling]) if type(each) is lua.Var]
        return node.spelling if all(each in self.constants for each in names) else node

    def _expression(self, node: lua.Expr, at_least: int = 0) -> None:
        node = self._spelt(node)
        if type(node) is lua.Var:
            self._write(f"{node.spilled_to.name}.{node.name}" if node.spilled_to else node.name)
            return
        wrapped = _precedence(node) < at_least
        nests = wrapped or type(node) is not lua.Binary
        self._write("(" * wrapped)
        self._nesting += nests
        match node:
            case lua.Literal():
                self._literal(literal(node))
            case lua.Index():
                self._expression(node.owner, _PREFIX)
                self._key(node.key, ".")
            case lua.Call():
                self._expression(node.callee, _PREFIX)
                self._write(f":{node.method}(" if node.method else "(")
                self._list(node.args)
                self._write(")")
            case lua.Binary():
                self._binary(node)
            case lua.Unary():
                self._write("not " if node.op == "not" else node.op)
                self._expression(node.operand, _UNARY + (node.op == "-"))
            case lua.Parens():
                self._expression(node.value, _PREFIX + 1)
            case lua.Table():
                self._table(node)
            case lua.Function():
                self._write("function")
                self._function(node)
            case lua.Varargs():
                self._write("...")
            case lua.Verbatim():
                self._write(node.text)
        self._nesting -= nests
        self._write(")" * wrapped)

    def _binary(self, node: lua.Binary) -> None:
        level, to_the_right = _PRECEDENCE[node.op], node.op in ("..", "^")
        self._expression(node.left, level + (to_the_right or level == 3))
        self._write(" ")
        self._joint(min(level, 7))
        self._write(f"{node.op} ")
        # `a or (b and c)` needs no parentheses, but reads better with them.
        is_mixed = node.op == "or" and type(node.right) is lua.Binary and node.right.op == "and"
        is_flat = to_the_right or node.op in ("and", "or")
        if node.op in ("&", "|", "~") and type(mask := self._spelt(node.right)) is lua.Literal:
            self._write(literals.mask(mask.value) if type(mask.value) is int else literal(mask))
            return
        self._expression(node.right, _ATOM if is_mixed else level + (not is_flat))

    def _literal(self, text: str) -> None:
        """A long string can go on in the next line after `\\z`, which skips the spaces that follow it."""
        if len(text) > _LONG_STRING and text[0] == '"':
            for found in _CHARACTER.finditer(text, 1, len(text) - 1):
                tightness = self._nesting * 8 + (text[found.start() - 1] != " ")
                self._joints.append(Joint(self._width + found.start(), tightness, "\\z"))
        self._write(text)

    def _key(self, key: lua.Expr, dot: str) -> None:
        if name := _field_name(self._spelt(key)):
            self._write(dot + name)
        else:
            self._write("[")
            self._expression(key)
            self._write("]")

    def _table(self, node: lua.Table) -> None:
        self._write("{ " if node.fields else "{")
        for index, (key, value) in enumerate(node.fields):
            self._comma(index)
            if key:
                self._key(key, "")
                self._write(" = ")
            self._expression(value)
        self._write(" }" if node.fields else "}")


def _is_function(node: lua.Stmt) -> bool:
    return (
        type(node) is lua.Assign
        and len(node.targets) == len(node.values) == 1
        and type(node.values[0]) is lua.Function
    )


def _has_label(node: lua.Do) -> bool:
    return bool(node.body) and type(node.body[-1]) is lua.Label


def literal(node: lua.Literal) -> str:
    value = node.value
    if value is None or isinstance(value, bool):
        return "nil" if value is None else str(value).lower()
    return literals.string(value) if isinstance(value, bytes) else literals.number(value)


def _precedence(node: lua.Expr) -> int:
    if type(node) is lua.Binary:
        return _PRECEDENCE[node.op]
    if type(node) is lua.Unary or (
        type(node) is lua.Literal and isinstance(node.value, int | float) and str(node.value)[0] == "-"
    ):
        return _UNARY
    return _PREFIX if type(node) in (lua.Index, lua.Call, lua.Parens) else _ATOM


def _field_name(key: lua.Expr) -> str:
    return name if is_identifier(name := build.key_name(key)) else ""


def _function_title(target: lua.Expr, is_method: bool) -> str:
    """`a.b` or `a:b` for a `function` statement; empty where the target cannot be written so."""
    if type(target) is lua.Var:
        return "" if target.spilled_to else target.name
    if (
        type(target) is lua.Index
        and (name := _field_name(target.key))
        and (owner := _function_title(target.owner, False))
    ):
        return f"{owner}{':' if is_method else '.'}{name}"
    return ""
