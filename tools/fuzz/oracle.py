"""What CPython prints for a program, provided that it stays where the device's limits cannot show."""

import ast
import sys
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from functools import cache
from io import StringIO
from pathlib import Path
from types import CodeType, GeneratorType
from typing import TypeVar

from tools.fuzz import sdk

T = TypeVar("T")

_LARGEST_INT = 2**120  # beyond it, a float of single precision would overflow
_LARGEST_FLOAT = 1000  # in eighths, that is six digits, all of which single precision keeps
_LONGEST = 300
_MOST_STEPS = 4000


@cache
def prelude() -> str:
    """The runtime words its errors as CPython 3.11 does, so under any other only their types are compared."""
    text = Path(__file__).with_name("prelude.py").read_text(encoding="utf-8")
    return text if sys.version_info[:2] == (3, 11) else text.replace("repr(error)", "type(error).__name__")


def expected_output(source: str) -> str | None:
    """None for a program whose numbers or sizes leave the limits, or that shows a generator being abandoned.

    `source` runs itself. It runs twice: first with every value watched, and every generator kept alive.
    """
    try:
        tree = ast.parse(source)
        plain = compile(tree, "<program>", "exec")
    except SyntaxError:  # Python 3.11 cannot nest all quotes in an f-string
        return None
    watch = _Watch()
    with _quietly(), sdk.on_cpython():
        watched = _output(_watched(tree), _watched_prelude(), watch)
        agrees = watch.is_within_limits and watched == _output(plain, _plain_prelude(), watch)
        watch.generators.clear()
    return watched if agrees and "RecursionError" not in watched else None


class _OutOfBounds(BaseException):
    pass


class _Watch:
    def __init__(self) -> None:
        self.is_within_limits = True
        self.generators: list[object] = []
        self._steps = 0

    def __call__(self, value: T) -> T:
        self._steps += 1
        if isinstance(value, GeneratorType):
            self.generators.append(value)
        if self._steps > _MOST_STEPS or not _is_within_limits(value):
            self.is_within_limits = False
            raise _OutOfBounds
        return value


def _is_within_limits(value: object) -> bool:
    if isinstance(value, int):
        return abs(value) <= _LARGEST_INT
    if isinstance(value, float):
        is_exact = abs(value) < _LARGEST_FLOAT and (value * 8).is_integer()
        return is_exact or value != value or value == sdk.NOW + 0.5  # the compiler has to refuse that one
    if isinstance(value, RecursionError | NameError):
        return False
    return not isinstance(value, str | bytes | list | dict | deque) or len(value) <= _LONGEST


class _Watching(ast.NodeTransformer):
    """Passes each computed value through `watch`."""

    def visit(self, node: ast.AST) -> ast.AST | list[ast.AST]:
        if isinstance(node, ast.Name | ast.Constant | ast.pattern | ast.arguments):
            return node
        self.generic_visit(node)
        if isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "extend":
            node.args[0] = _watching(node.args[0])
        if isinstance(node, ast.BinOp | ast.Call | ast.GeneratorExp) and not _is_annotation(node):
            return _watching(node)
        if isinstance(node, ast.Assign | ast.AugAssign):  # it may be a list that is about to be doubled
            node.value = _watching(node.value)
        if isinstance(node, ast.AugAssign) and isinstance(node.target, ast.Name):
            result = ast.copy_location(ast.Name(node.target.id, ast.Load()), node)
            return [node, ast.copy_location(ast.Expr(_watching(result)), node)]
        return node


def _is_annotation(node: ast.expr) -> bool:
    return isinstance(node, ast.BinOp) and isinstance(node.right, ast.Constant) and node.right.value is None


def _watching(node: ast.expr) -> ast.expr:
    return ast.copy_location(
        ast.Call(ast.copy_location(ast.Name("watch", ast.Load()), node), [node], []), node
    )


def _watched(tree: ast.Module) -> CodeType:
    _Watching().visit(tree)
    return compile(tree, "<program>", "exec")


@cache
def _watched_prelude() -> dict[str, object]:
    return _loaded(_watched(ast.parse(prelude())))


@cache
def _plain_prelude() -> dict[str, object]:
    return _loaded(compile(prelude(), "<prelude>", "exec"))


def _loaded(code: CodeType) -> dict[str, object]:
    names: dict[str, object] = {"__name__": __name__, "watch": _Watch()}
    exec(code, names)
    return names


def _output(code: CodeType, shared: dict[str, object], watch: _Watch) -> str:
    shared["watch"] = watch
    names = dict(shared)
    with redirect_stdout(StringIO()) as printed:
        try:
            exec(code, names)
        except _OutOfBounds:
            watch.is_within_limits = False
    names.clear()  # its generators end now, and not during another program
    return printed.getvalue()


@contextmanager
def _quietly() -> Iterator[None]:
    """Generators that are dropped half way may print, or raise, as CPython closes them."""
    hook, sys.unraisablehook = sys.unraisablehook, lambda _: None
    try:
        with redirect_stdout(StringIO()):
            yield
    finally:
        sys.unraisablehook = hook
