"""Run-time errors name Python files, lines and functions."""

import dataclasses
import re

import pytest

from playdate_stubs.bundle.formats import bytecode
from playdate_stubs.emulator.vm import lua_module
from tests.transpile.parity import compiled, on_cpython, on_lua, same
from transpile.compiler.backend.line_map import LineMap
from transpile.project.run import Exited, RunFailed, run_lua


def traceback_of(source, bits=64, checked=False, **modules):
    with pytest.raises(RunFailed) as failed:
        on_lua(compiled(source, checked, **modules), bits)
    text = str(failed.value)
    frames = re.findall(r'File "(.*)", line (\d+), in (.*)', text)
    return [f"{file}:{line} {function}" for file, line, function in frames], text.splitlines()[-1]


@pytest.mark.parametrize("bits", [64, 32])
def test_a_traceback_has_every_frame_across_modules(bits):
    other = "def pick(xs: list[int]) -> int:\n    return xs[3]\n"
    source = "from other import pick\ndef outer() -> int:\n    return pick([1])\nouter()"
    assert traceback_of(source, bits, other=other) == (
        ["main.py:4 <module>", "main.py:3 outer", "other.py:2 pick"],
        "IndexError: list index out of range",
    )


def test_a_traceback_goes_through_generators_and_finally():
    source = """\
        from collections.abc import Iterator
        def inner(n: int) -> Iterator[int]:
            yield 1 // n
        def outer() -> Iterator[int]:
            for x in inner(0):
                yield x
        try:
            print(next(outer()))
        finally:
            print("tidy")
        """
    assert traceback_of(source) == (
        ["main.py:8 <module>", "main.py:5 outer", "main.py:3 inner"],
        "ZeroDivisionError: integer division or modulo by zero",
    )


def test_an_exception_raised_again_keeps_its_first_place():
    source = "def f() -> None:\n    raise KeyError('k')\ntry:\n    f()\nexcept KeyError:\n    raise"
    assert traceback_of(source) == (["main.py:4 <module>", "main.py:2 f"], "KeyError: 'k'")


def test_endless_recursion_is_a_recursion_error():
    assert traceback_of("def f(n: int) -> int:\n    return f(n)\nf(1)")[1].startswith("RecursionError")


def test_try_blocks_nested_past_the_limit_raise_a_recursion_error():
    source = "def f(n: int) -> None:\n    try:\n        f(n + 1)\n    except KeyError:\n        pass\nf(0)"
    assert traceback_of(source)[1].startswith("RecursionError")


@pytest.mark.parametrize("bits", [64, 32])
@pytest.mark.parametrize(
    "overflow", ["n + n", "-n - n", "n * 2", "n << 1", "n ** 2", "sum([n, n])", "-(-n - 1)"]
)
def test_a_checked_build_raises_where_an_int_leaves_32_bits(overflow, bits):
    frames, message = traceback_of(f"def f(n: int) -> int:\n    return {overflow}\nf(2147483647)", bits, True)
    assert frames[-1] == "main.py:2 f"
    assert message.startswith("OverflowError")


def test_the_wrapping_helpers_agree_at_every_width_even_when_checked():
    source = """\
        from playdate_stubs import int32
        for a in [0, 1, -1, 2147483647, -2147483648, 123456789]:
            for b in [0, 1, 31, 32, -7, 2147483647]:
                print(int32.add(a, b), int32.sub(a, b), int32.mul(a, b), int32.shl(a, b), int32.shr(a, b))
            print(int32.shr(a, 1), int32.shr(a, 31), int32.shl(a, 31))
            print(int32.shr(-1, a), int32.mul(65537, 65537))
        """
    same(source)
    same(source, checked=True)


def test_a_function_that_is_written_out_in_a_loop_keeps_its_frame():
    source = """\
        class Row:
            cells = [1]
            @property
            def second(self) -> int:
                return self.cells[1]
        def twice(row: Row) -> int:
            return row.second * 2
        for _ in range(2):
            print(twice(Row()))
        """
    program = compiled(source)
    assert "function twice" not in program.lua
    assert traceback_of(source)[0] == ["main.py:9 <module>", "main.py:7 twice", "main.py:5 second"]
    assert LineMap.from_json(program.line_map.to_json()) == program.line_map


def test_constants_that_overflow_only_once_inlined_are_exact():
    program = compiled("def times(a: int, b: int) -> int:\n    return a * b\nprint(times(65536, 65537) % 7)")
    assert on_lua(program, 64) == on_lua(program, 32) == f"{65536 * 65537 % 7}\n"
    assert bytecode.narrow(bytecode.dump(program.lua.encode())) == bytecode.dump(
        program.lua.encode(), lua=lua_module(32)
    )


@pytest.mark.parametrize(
    ("cells", "frames"),
    [("[1]", ["main.py:6 <module>", "main.py:4 pairs"]), ("[1, 0]", ["main.py:7 <module>"])],
)
def test_an_inlined_generator_and_its_loop_keep_their_own_frames(cells, frames):
    source = f"""\
        from collections.abc import Iterator
        def pairs(cells: list[int]) -> Iterator[int]:
            yield cells[0]
            yield cells[1]
        cells = {cells}
        for cell in pairs(cells):
            print(6 // cell)
        """
    assert "coroutine" not in compiled(source).lua
    assert traceback_of(source)[0] == frames


def test_running_out_of_memory_names_the_line():
    source = "def fill(rows: list[str]) -> None:\n    while True:\n        rows.append('x' * 99999)\nfill([])"
    assert traceback_of(source) == (["main.py:4 <module>", "main.py:3 fill"], "MemoryError")


def test_a_last_line_with_no_newline_is_written_as_it_is_even_before_an_error():
    assert on_lua(compiled("print(1)\nprint(2, end=' ')")) == "1\n2 "
    written = []
    with pytest.raises(RunFailed):
        run_lua(compiled("print('Result:', end=' ')\nraise ValueError"), write=written.append)
    assert written == ["Result: "]


def test_a_deep_traceback_says_that_frames_are_missing():
    source = """\
        def f(n: int) -> int:
            return g(n - 1) if n else [1][1]
        def g(n: int) -> int:
            return f(n)
        f(30)
        """
    with pytest.raises(RunFailed, match="More frames"):
        on_lua(compiled(source))


@pytest.mark.parametrize("bits", [64, 32])
def test_a_division_by_zero_under_a_generator_keeps_every_frame(bits):
    source = """\
        from collections.abc import Iterator
        def share(n: int) -> int:
            return 6 // n
        def shares(n: int) -> int:
            return share(n) + 1
        def steps() -> Iterator[int]:
            yield shares(0)
        print(next(steps()))
        """
    assert traceback_of(source, bits) == (
        ["main.py:8 <module>", "main.py:7 steps", "main.py:5 shares", "main.py:3 share"],
        "ZeroDivisionError: integer division or modulo by zero",
    )


OWN_TEXT = """\
class Bad(Exception):
    def __str__(self) -> str:
        print("asked")
        return "very bad"
"""


@pytest.mark.parametrize(
    "source",
    [
        OWN_TEXT + "raise Bad(1)",
        OWN_TEXT + "try:\n    raise Bad(1)\nfinally:\n    pass",
        "print({(1, 2): 3}[2, 'a' < 'b' and 1 or 0])",
        "raise ValueError('a', 1.5, None)",
        "class Bad(Exception):\n    def __init__(self) -> None:\n        super().__init__([1])\nraise Bad",
    ],
)
def test_the_last_line_is_what_str_makes_of_the_exception(source):
    with pytest.raises(Exception) as raised:
        on_cpython(source)
    assert traceback_of(source)[1] == f"{raised.typename}: {raised.value}"


def test_an_exception_that_is_caught_is_not_asked_for_its_text():
    same(OWN_TEXT + "try:\n    raise Bad(1)\nexcept Bad:\n    print('caught')")


def test_a_traceback_shows_the_cause_first():
    source = """\
        from collections.abc import Iterator
        def find() -> int:
            return {1: 2}[3]
        def steps() -> Iterator[int]:
            try:
                yield find()
            except KeyError as error:
                raise ValueError("no card") from error
        next(steps())
        """
    with pytest.raises(RunFailed) as failed:
        on_lua(compiled(source))
    cause, effect = str(failed.value).split("The above exception was the direct cause")
    assert re.findall(r"line (\d+)|^(\w+Error.*)", cause, re.MULTILINE)[-2:] == [
        ("3", ""),
        ("", "KeyError: 3"),
    ]
    assert re.findall(r"line (\d+)", effect) == ["9", "8"]
    assert effect.endswith("ValueError: no card")


@pytest.mark.parametrize(
    ("raised", "status", "message"),
    [("Quit(4)", 4, None), ("Quit(Code.BAD)", 2, None), ("Quit([1])", 1, "[1]"), ("Quit(1, 2)", 1, "(1, 2)")],
)
def test_any_system_exit_ends_a_run_from_anywhere(raised, status, message):
    source = f"""\
        from collections.abc import Iterator
        from enum import IntEnum
        class Code(IntEnum):
            BAD = 2
        class Quit(SystemExit): ...
        def steps() -> Iterator[int]:
            yield 1
            raise {raised}
        print(list(steps()))
        """
    with pytest.raises(Exited) as exited:
        on_lua(compiled(source))
    assert (exited.value.status, exited.value.message) == (status, message)


def test_an_exit_with_status_0_at_the_top_level_is_no_error_on_stock_lua():
    program = compiled(
        "import sys\ndef main() -> int:\n    print(1, end='')\n    return 0\nsys.exit(main())\nprint(2)"
    )
    runtime, lines = lua_module(64).LuaRuntime(), []
    runtime.globals().print = lines.append
    runtime.execute(program.lua)
    assert lines == ["1"]


@pytest.mark.parametrize("bits", [64, 32])
@pytest.mark.parametrize(
    "overflow",
    [
        "print(divmod(-n - 1, -1))",
        "q, r = divmod(-n - 1, -1)",
        "print(list(enumerate('ab', n)))",
        "for i, c in enumerate([1, 2], n): print(i)",
        "print(list(islice(count(n), 2)))",
        "print(list(accumulate([n, n])))",
        "print(list(map(sum, [[n, n]])))",
        "print(list(map(abs, [-n - 1])))",
        "print(list(map(int, ['2147483648'])))",
        "print(list(map(math.floor, [n * 2.0])))",
        "print(list(map(operator.sub, [-n], [2])))",
        "print(list(map(operator.neg, [-n - 1])))",
        "print(list(map(operator.lshift, [n], [1])))",
        "print(list(map(math.factorial, [13])))",
        "print(Counter({'a': n}) + Counter('a'))",
        "c = Counter({'a': n}); c.update('a'); print(c['a'])",
        "print((n * 2.0).as_integer_ratio())",
        "print(math.gcd(-n - 1, 0))",
    ],
)
def test_a_checked_build_raises_for_an_int_that_a_builtin_makes(overflow, bits):
    source = f"""\
        import math, operator
        from collections import Counter
        from itertools import accumulate, count, islice
        def f(n: int) -> None:
            {overflow}
        f(2147483647)
        """
    frames, message = traceback_of(source, bits, True)
    assert frames[1] == "main.py:5 f"
    assert message.startswith("OverflowError")


def test_a_range_may_reach_both_ends_of_32_bits():
    same("print(list(range(-2**31)), [i for i in range(0, -2**31)], [i for i in range(0, 2**31 - 1, -1)])")
    same(
        """\
        ends = [-2**31, -2**31 + 1, -7, 0, 5, 2**31 - 1]
        for start in ends:
            for stop in ends:
                for step in (-2**31, -10**9, 10**9 + 7, 2**31 - 1):
                    span = range(start, stop, step)
                    print([i for i in range(start, stop, step)], len(span), [i in span for i in ends])
        for i in range(ends[0]):
            print(i)
        print([i for i in reversed(range(3, ends[0]))], list(enumerate("a", ends[-1])))
        """,
        checked=True,
    )


@pytest.mark.parametrize(
    "source",
    [
        "def show(x: object) -> None:\n    print(x)\nshow({1, 2})",
        "def f() -> int:\n    return abs(-3)\nprint(f())\ndef abs(x: int) -> int:\n    return 9",
        "for n in [-1]:\n    print(n ** 0.5)",
        "for name in ['utf-16']:\n    print('a'.encode(name))",
        "class A:\n    x = None\nfor template in ['{0.x}']:\n    print(template.format(A()))",
        "import copy\nfirst = iter([1, 2])\nsecond = copy.copy(first)\nprint(next(first), next(second))",
        "def show(x: object) -> None:\n    print(type(x).__name__)\nshow(iter('a'))",
        "x = [1]\nprint([x := 'aa' for _ in 'a'])\nprint(x.count(x[0]))",
        "def step(it):\n    print(it.__next__())\ndef g():\n    yield 1\nstep(g())",
        "import functools\ndef show(p):\n    print(hasattr(p, 'args'))\nshow(functools.partial(max, 1))",
        "def anew(x: object) -> None:\n    kind = type(x)\n    print(kind())\nanew(1)",
    ],
)
def test_what_only_running_can_tell_stops_and_gives_no_other_answer(source):
    assert on_cpython(source)
    assert traceback_of(source)[1].startswith("NotImplementedError")


@pytest.mark.parametrize(
    "attempt",
    [
        "print(str(anything({1, 2})))",
        "print(int('-1') ** 0.5)",
        "print(re.compile(r'\\N{DIGIT ONE}'))",
        "for x in {9, 2, 8}: total += 6 // (x - 2)",
        "add_up({9, 2, 8})",
    ],
)
def test_no_handler_turns_such_a_stop_into_another_answer(attempt):
    source = f"""\
        import re
        total = 0
        def anything(x: object) -> object:
            return x
        def add_up(items: set[int]) -> None:
            global total
            for x in items:
                total += 6 // (x - 2)
        try:
            {attempt}
        except BaseException:
            print("caught")
        finally:
            print(total)
        """
    printed = []
    with pytest.raises(RunFailed, match="NotImplementedError"):
        run_lua(compiled(source), 32, printed.append)
    assert printed == []


def test_a_loop_over_a_set_may_raise_where_its_work_is_lost():
    same(
        """\
        def add_up(items: set[int]) -> int:
            total = 0
            for x in items:
                total += 6 // (x - 2)
            return total
        for items in ({9, 2, 8}, {3, 4}):
            try:
                print(add_up(items))
            except ZeroDivisionError:
                print("zero")
        """
    )


def test_a_loop_that_has_too_many_rounds_stops_and_one_that_is_left_goes_on():
    program = compiled(
        """\
        def count(stop: int, until: int) -> int:
            total = 0
            for i in range(stop):
                if i == until:
                    break
                total += 1
            return total
        print(count(10**10, 3), count(5, -1))
        print(count(10**10, -1))
        """
    )
    shortened, printed = program.lua.replace("return 0x7FFFFFFE", "return 99"), []
    assert shortened != program.lua
    with pytest.raises(RunFailed, match="at most 2,147,483,647 rounds"):
        run_lua(dataclasses.replace(program, lua=shortened), 32, printed.append)
    assert printed == ["3 5\n"]


def test_an_uncaught_exception_is_explained_while_a_generator_waits_in_a_try():
    source = """\
        from collections.abc import Iterator
        def waiting() -> Iterator[int]:
            try:
                yield 1
            except KeyError:
                pass
        def failing() -> Iterator[int]:
            yield 1
            raise ValueError("the end", 1)
        steps = waiting()
        next(steps)
        try:
            list(failing())
        except ValueError:
            pass
        list(failing())
        """
    assert traceback_of(source)[1] == "ValueError: ('the end', 1)"
