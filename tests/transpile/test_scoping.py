"""mypy and CPython decide differently which variable a name means."""

import pytest

from tests.transpile.parity import refusals, same
from transpile.compiler.refusals import Reason

BODIES = [
    "last += 1",
    "del last",
    "print(last); last = 1",
    "for i in range(3):\n        if i: print(last)\n        last = i",
    "def inner() -> int: return last\n    last = 7; print(inner())",
    "show = lambda: last\n    for last in (1, 2): print(show())",
    "print(last); (last := 2)",
    "print([last]); *_, last = 1, 2",
    "print(last)\n    def last() -> None: ...",
    "def inner() -> object: return last\n    import math as last",
    "print(last)\n    match 1:\n        case last: pass",
    "print(last)\n    try: pass\n    except ValueError as last: pass",
    "print(len([])); len = 2",
    "print((lambda: last + (last := 5))())",
    "last = 1\n    def a() -> None:\n        global last\n        print((lambda: last)())\n    a()",
    "n = 0\n    def inner() -> None:\n        n += 1\n    inner()",
]


def test_a_name_that_a_function_assigns_is_never_taken_for_the_outer_one():
    source = "last = 100\n" + "".join(f"def f{n}() -> None:\n    {e}\nf{n}()\n" for n, e in enumerate(BODIES))
    found = [each for each in refusals(source) if each.reason.code == "scope"]
    lines = [at.line for each in found for at in (each.at, *each.also)]
    refused = {"\n".join(source.splitlines()[:line]).count("\ndef f") - 1 for line in lines}
    assert [each for n, each in enumerate(BODIES) if n not in refused] == []


@pytest.mark.parametrize(
    "source",
    [
        "print(math.pi)\nimport math",
        "x = math.pi; import math",
        "print(floor(1.5))\nfrom math import floor",
        "class A: ...\nprint(B() is None)\nB = A",
        "def f() -> None:\n    print(deque([1]))\n    from collections import deque\nf()",
        "y = [9]\nprint([z for x in [1] for z in y for y in [[2]]])",
        "x = 7\nclass A:\n    x: int\n    y = x\nprint(A.y)",
        "print(f())\ndef f() -> int:\n    return 1",
    ],
)
def test_a_name_may_not_be_used_above_its_definition(source):
    assert any("is used before it is defined" in each.message for each in refusals(source))


def test_a_name_may_not_be_imported_with_two_meanings():
    (refusal,) = refusals("from math import pow\nfrom operator import pow\nprint(pow(2, 3))")
    assert refusal.reason is Reason.SECOND_IMPORT


def test_a_global_that_only_a_function_assigns_may_be_read_at_the_top():
    same("def start() -> None:\n    global score\n    score = 3\nstart()\nprint(score)")


def test_names_that_only_look_alike_are_accepted():
    same(
        """\
        last, items = 100, [1, 2]
        def early() -> float:
            return math.floor(2.5) + pow(2, 2)
        print(max(1, 2), [floor for floor in items])
        import math
        from math import floor
        def max(a: int, b: int) -> int:
            return floor(a)
        def f(first: int = last) -> None:
            print([last for last in items], last, (lambda items: items)(first), items)
            __name__ = "mine"
            print(__name__)
            class Inner:
                last = 3
            def own() -> None:
                last = 4
                def shared() -> None:
                    nonlocal last
                    last += 1
                def outermost() -> None:
                    global last
                    last += 1
                shared()
                outermost()
                print(last, Inner.last)
            own()
        f()
        print(last, early(), max(1, 2))
        """
    )
