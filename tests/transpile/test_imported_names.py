"""What a name means once it has been imported, against CPython running the same files."""

import subprocess
import sys

import pytest

from tests.transpile.parity import compiled, on_lua, refusals
from transpile.compiler.refusals import Reason

SWAPPING = """\
def f() -> int: return 1
def g() -> int: return 2
def use() -> int: return f()
def swap() -> None:
    global f
    f = g
"""
PLAIN = "def f() -> int: return 1\ndef use() -> int: return f()\nclass A: ...\nn = 4\n"
MINE = "from a import f, use\ndef mine() -> int: return 9\n"


@pytest.mark.parametrize(
    ("main", "modules"),
    [
        ("import a\nfrom a import f, swap\nswap()\nprint(f(), a.f())", {"a": SWAPPING}),
        (
            "def h() -> int:\n    from a import f, swap\n    swap()\n    return f()\nprint(h(), h())",
            {"a": SWAPPING},
        ),
        (MINE + "f = mine\nprint(f(), use())", {"a": PLAIN}),
        (MINE + "def go() -> None:\n    global f\n    f = mine\ngo()\nprint(f(), use())", {"a": PLAIN}),
        (MINE + "del f\nprint(use())", {"a": PLAIN}),
        ("import string\nprint(string.digits)", {"string": "digits = 'mine'"}),
        ("import time\nprint(time.monotonic() >= 0)", {"time": "print('mine')"}),
    ],
)
def test_an_imported_name_means_what_it_does_on_cpython(tmp_path, main, modules):
    for name, text in {"main": main, **modules}.items():
        (tmp_path / f"{name}.py").write_text(text, encoding="utf-8")
    expected = subprocess.check_output([sys.executable, "-B", tmp_path / "main.py"], text=True)
    assert on_lua(compiled(main, **modules)) == expected


@pytest.mark.parametrize(
    ("reason", "main", "modules"),
    [
        (Reason.DELETE, "from a import A\ndel A", {"a": PLAIN}),
        (Reason.REFLECTION, "import a\nprint(a.z)", {"a": "def __getattr__(name: str) -> int: return 4"}),
        (
            Reason.TWO_MEANINGS,
            "n = 0\ndef h() -> None:\n    global n\n    from a import n\nh()",
            {"a": PLAIN},
        ),
        (
            Reason.TWO_MEANINGS,
            "def h(k: int) -> int:\n    if k:\n        from a import f\n"
            "    else:\n        from b import f\n    return f()\nh(0)",
            {"a": PLAIN, "b": PLAIN},
        ),
    ],
)
def test_a_name_that_would_mean_something_else_is_refused(reason, main, modules):
    assert reason in [each.reason for each in refusals(main, **modules)]
