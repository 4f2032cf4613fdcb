"""The shape of the Lua: what a careful Lua programmer would have written, and what the device can load."""

import re
import textwrap
from pathlib import Path

import pytest

from playdate_stubs.bundle.formats import bytecode
from playdate_stubs.emulator.vm import lua_module
from tests.transpile.parity import compiled, on_lua, same

ROOT = Path(__file__).parents[2]


def own_lua(source):
    """The program's own section, without the helpers."""
    return compiled(source).lua.partition("---- main.py")[2].split("\n", 1)[1].strip()


def test_a_shuffle_is_a_numeric_loop_and_a_swap():
    source = """\
        def shuffle(deck: list[int], seed: int) -> None:
            for i in range(len(deck) - 1, 0, -1):
                j = seed % (i + 1)
                deck[i], deck[j] = deck[j], deck[i]
        shuffle([], 1)
        """
    expected = """\
        local function shuffle(deck, seed)
          for i = deck.n - 1, 1, -1 do
            local j = seed % (i + 1)
            deck[i], deck[j] = deck[j], deck[i]
          end
        end
        """
    assert own_lua(source).startswith(textwrap.dedent(expected))


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (
            "def f(n: int) -> None:\n    if n:\n        print('a' + str(n))\nf(1)",
            'if n ~= 0 then\n    print("a" .. n)',
        ),
        ("def f(n: int) -> tuple[int, int]:\n    return n, 2\na, b = f(1)", "local a, b = f(1)"),
        (
            "def twice(n: int) -> int:\n    return n * 2\nfor i in range(3):\n    print(twice(i))",
            "print(i * 2)",
        ),
        (
            "def f(xs: list[int]) -> None:\n    top = 0\n    for x in xs:\n        top = max(top, x)\nf([])",
            "if x > top then top = x end",
        ),
        ("xs = [1]\nprint(len([x for x in xs if x]))", "if x ~= 0 then count = count + 1 end"),
        (
            "def f(xs: list[int]) -> tuple[int, int] | None:\n    return (1, 2) if xs else None\n"
            "def g() -> None:\n    hit = f([])\n    if hit:\n        print(hit[1])\ng()",
            "local hit_0, hit_1 = f(",
        ),
        ("def f(xs: list[int]) -> None:\n    print(*sorted(xs))\nf([])", "sort_natively(list_copy(xs))"),
        ("def f(n: int) -> None:\n    print(n & 0xFF00)\nf(1)\nf(2)", "n & 0xFF00"),
        ("def f(n: int) -> None:\n    raise ValueError('no')\nf(1)", 'fail(ValueError, "no")'),
        (
            "def show(n: int) -> None:\n    for _ in range(2):\n        print([n, 1])\n"
            "def f(xs: list[int]) -> None:\n    for x in xs:\n        show(x)\n    xs.append(1)\nf([])",
            "for i = 0, xs.n - 1 do",
        ),
        (
            "from playdate_stubs.playdate import graphics\nys = [int('1')]\n"
            "def f(x: int, y: int) -> None:\n    graphics.drawPixel(x + 1, y - x)\nf(ys[0], ys[0])",
            "drawPixel(fitting_sum(x, 1), fitting_difference(y, x))",
        ),
        ("d = {'a': 1}\nd['a'] = d.get('a', 0) | 1", "d.a = (d.a or 0) | 1"),
        (
            "from collections.abc import Iterator\ndef a() -> Iterator[int]:\n    yield 1\n"
            "def b() -> Iterator[int]:\n    yield from a()\nnext(b())",
            "local function b()\n  a()\nend",
        ),
    ],
)
def test_types_choose_the_lua(source, expected):
    assert expected in own_lua(source)


def test_constants_keep_their_names():
    source = """\
        from enum import IntEnum
        from playdate_stubs import playdate
        WIDTH, TITLE, GRAVITY = 400, "Sky", 0.5
        COUNT = 3
        class Ship:
            SIZE = 16
        class Level(IntEnum):
            HARD = 2
        def show(x: int, dy: float) -> None:
            for i in range(1, COUNT):
                print(x == WIDTH // 2 - Ship.SIZE, dy > -GRAVITY, str(x) == TITLE)
                print(x & playdate.kButtonA, i == Level.HARD)
        show(1, 2.0)
        show(2, 3.0)
        """
    lua = own_lua(source)
    for expected in (
        "local WIDTH <const> = 400",
        "for i = 1, COUNT - 1 do",
        "x == WIDTH // 2 - Ship_SIZE",
        "dy > -GRAVITY",
        'local TITLE <const> = "Sky"',
        "x & kButtonA",
        "i == Level_HARD",
    ):
        assert expected in lua


def test_any_number_of_constants_and_functions_keeps_within_luas_locals():
    def module(size):
        constants = [f"C{i} = {i}" for i in range(size)]
        functions = [f"def f{i}(n: int) -> int:\n    return f{i}(n - 1) if n else C{i}" for i in range(size)]
        return "\n".join([*constants, *functions, f"ALL = [{', '.join(f'f{i}(1)' for i in range(size))}]"])

    main = "import a, b\nprint(sum(a.ALL), sum(b.ALL), a.f7(2), a.C7, b.C8)"
    program = compiled(main, a=module(100), b=module(300))
    assert on_lua(program) == "4950 44850 7 7 8\n"
    small = program.lua.partition("---- a.py")[2].partition("---- b.py")[0]
    assert small.count("<const>") == 100


def test_a_name_gets_a_suffix_only_where_it_would_hide_another():
    source = """\
        class Hand:
            def __init__(self) -> None:
                self.cards, self.chips = [1], [2]
            def show(self, other: "Hand") -> None:
                for card in self.cards:
                    for theirs in other.cards:
                        print([card for card in self.chips])
                        print(card, theirs)
                for chip in self.chips:
                    print(chip)
        Hand().show(Hand())
        """
    same(source)
    assert set(re.findall(r"\b[a-z]+_\d\b", own_lua(source))) <= {"card_2"}
    assert "local cards = other.cards" in own_lua(source)


def test_a_temporary_is_named_after_what_it_is_for():
    source = """\
        class Ship:
            def __init__(self, x: int) -> None:
                self.x = self.home = x
            def place(self, left: int, top: int) -> None:
                print([left, top])
            def move(self, step: int) -> None:
                self.place(step + 1, step - 1)
                step = step - 2
                self.x = step + 3
        Ship(1).move(int("2"))
        """
    same(source)
    assert re.findall(r"local (\w+) = (?:step|x)", own_lua(source)) == ["left", "top", "new_step", "x"]


def test_docstrings_become_comments_and_stay_text():
    source = """\
        class Ship:
            '''[[ Flies. ]] print(1)'''
            def turn(self) -> None:
                '''Left,
                or\\r print(2) right.

                More.'''
                print([0])
        Ship().turn()
        """
    same(source)
    assert "-- [[ Flies. ]] print(1)\nlocal Ship" in own_lua(source)
    assert "-- Left, or print(2) right.\nfunction Ship:turn" in own_lua(source)


def test_long_lines_are_broken_and_mean_the_same():
    sum_ = " + ".join(f"len(text) % {i}" for i in range(2, 30))
    text = "caf\\u00e9 \\u2019  \\t\\\\ \\x01" * 30 + "x" * 200
    source = f"def f(text: str) -> None:\n    if {sum_} > 1:\n        print({sum_}, text)\nf('{text}')\nf('')"
    same(source)
    assert max(map(len, compiled(source).lua.splitlines())) <= 120


def test_a_dicts_key_is_not_taken_for_a_mark_on_a_class():
    same("d = {'a': 1}\nd['__shown'] = 2\nprint(len(d))")


def test_unused_code_and_helpers_are_left_out():
    lua = compiled("def unused() -> str:\n    return 'a'.upper()\nprint(1)").lua
    assert "function" not in lua


@pytest.mark.parametrize(
    "path",
    [ROOT / "Source/main.lua", *sorted(ROOT.glob("tests/transpile/conformance/*.py"))],
    ids=lambda path: path.name,
)
def test_the_narrowed_bytecode_is_the_32_bit_vms_own(path):
    text = path.read_text(encoding="utf-8")
    lua = (compiled(text).lua if path.suffix == ".py" else text).encode()
    assert bytecode.narrow(bytecode.dump(lua)) == bytecode.dump(lua, lua=lua_module(32))


def test_a_program_links_dynamic_helpers_only_if_it_uses_them():
    typed = "class A:\n    x = 1\nclass B(A): ...\ndef f(a: A, *, n: int = 0) -> int:\n    return a.x + n\n"
    uses = {
        "expect": "from typing import Any\nhidden: Any = A()\nprint(f(hidden))",
        "bind": "print(f(A(), **{'n': 1}))",
        "lineage": "class M: ...\nclass C(M, A): ...\nprint(f(C()))",
        "extra_attribute": "print(getattr(A(), 'y', 0))",
    }
    plain = compiled(typed + "print(f(B(), n=2))").lua
    for helper, use in uses.items():
        assert (f"function {helper}(" in compiled(typed + use).lua, helper in plain) == (True, False), helper
