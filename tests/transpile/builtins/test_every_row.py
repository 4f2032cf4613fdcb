"""Compiles the lines of cases.txt as one program, and compares each with CPython at both widths."""

import contextlib
import io
import re
import sys
from pathlib import Path

import pytest

from transpile.compiler.analysis.ranges import flows
from transpile.compiler.backend.runtime import helpers
from transpile.compiler.builtins import BUILTINS, Trait, internal
from transpile.compiler.pipeline import compile_program
from transpile.project.run import run_lua

LINES = Path(__file__).with_name("cases.txt").read_text(encoding="utf-8").splitlines()
CASES = [line.split("  ", 1) for line in LINES if line and not line.startswith("#")]
HEADING = """
import bisect, copy, functools, heapq, itertools, math, operator
from collections import Counter, OrderedDict, defaultdict, deque
from collections.abc import Sequence
def halved(number: int) -> int:
    return number // 2
def descending(a: int, b: int) -> int:
    return b - a
"""
CASE = """
def case_{number}() -> None:
    {statements}{semicolon}print(repr(({shown})))
try:
    case_{number}()
except Exception as error:
    print({error})
"""


def program():
    error = "repr(error)" if sys.version_info[:2] == (3, 11) else "type(error).__name__"
    parts = [code.rpartition("; ") for _, code in CASES]
    return HEADING + "".join(
        CASE.format(number=number, statements=statements, semicolon=semicolon, shown=shown, error=error)
        for number, (statements, semicolon, shown) in enumerate(parts)
    )


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    entry = tmp_path_factory.mktemp("library") / "cases.py"
    entry.write_text(program(), encoding="utf-8")
    with contextlib.redirect_stdout(io.StringIO()) as output:
        exec(program(), {})
    lines = {"CPython": output.getvalue().splitlines(keepends=True), 64: [], 32: []}
    compiled = compile_program(entry)
    for bits in (64, 32):
        run_lua(compiled, bits=bits, write=lines[bits].append)
    return lines


@pytest.mark.parametrize("number", range(len(CASES)), ids=[row for row, _ in CASES])
def test_a_case_prints_what_cpython_prints(printed, number):
    assert printed[64][number] == printed[32][number] == printed["CPython"][number], CASES[number][1]


def test_every_row_has_a_helper():
    assert {name for name, row in BUILTINS.items() if row.helper not in helpers.by_name()} == set()


def test_every_row_has_a_case_that_uses_it_and_every_case_a_row():
    used = {row for row, code in CASES if re.search(rf"\b{row.rpartition('.')[2]}\b", code)}
    # The library's own rows are tested through the modules that are built on them.
    public = {row for row in BUILTINS if not row.startswith("transpile.stdlib.")}
    assert used == {row for row, _ in CASES} <= public
    # A subclass of OSError inherits its rows.
    assert {re.sub(r"\w+Error\.(?=errno|filename|strerror)", "OSError.", row) for row in public} == used


def test_each_row_names_only_its_own_parameters():
    for name, row in BUILTINS.items():
        listed = " ".join((row.calls, row.unordered, row.counts, row.kept, row.nested, row.words)).split()
        assert set(listed) <= {each.name.lstrip("*") for each in row.parameters}, name


def test_rows_that_share_a_helper_agree_on_its_effects():
    effects, first = Trait.READS | Trait.CHANGES | Trait.RESIZES | Trait.LAZY | Trait.CALLS_BACK, {}
    for name, row in BUILTINS.items():
        facts = row.traits & (effects | Trait.LOOKS), row.flow, row.bounds
        assert first.setdefault(row.helper, facts) == facts, name


def test_every_flow_that_a_row_names_exists_and_every_flow_is_named():
    named = {row.flow for row in [*BUILTINS.values(), *internal.ROWS]} - {""}
    assert named == {*flows.ON_VALUES, *flows.ON_NUMBERS, *flows.ON_CALLS, *flows.ON_FIELDS}
