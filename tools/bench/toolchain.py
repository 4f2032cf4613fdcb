"""The toolchain's own speed: builds, compile time against program size, and start-up of the command."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from tools.bench.table import print_table, verdict
from transpile.project import load_project

ROOT = Path(__file__).parents[2]
ROUNDS = 3
_SIZES = (2_000, 20_000)
_UNIT = """
class Shape{n}:
    def __init__(self, size: int) -> None:
        self.size = size
        self.marks: list[int] = []

    def grow(self, steps: int) -> int:
        for step in range(steps):
            if step % {divisor} == 0:
                self.marks.append(step + self.size)
        return len(self.marks)


def describe{n}(size: int) -> str:
    shape = Shape{n}(size)
    counts = {{mark: mark % 7 for mark in shape.marks}}
    if shape.grow(size) > len(counts) + 2:
        return f"shape {n}: {{sum(shape.marks)}}"
    return {otherwise}
"""


def sample_program(lines: int) -> str:
    """Classes and functions that all get used, so that none can be left out."""
    count = lines // _UNIT.count("\n")
    units = [
        _UNIT.format(n=n, divisor=2 + n % 5, otherwise=f"describe{n - 1}(size + 1)" if n % 20 else '"none"')
        for n in range(count)
    ]
    roots = [n for n in range(count) if n % 20 == 19 or n == count - 1]
    return "".join(units) + "\n\n" + "".join(f"print(describe{n}(3))\n" for n in roots)


class Time(NamedTuple):
    wall: float
    cpu: float

    def __str__(self) -> str:
        return f"{self.wall:.2f} s ({self.cpu:.2f} s of CPU)"


def _clocks() -> Time:
    spent = os.times()
    return Time(time.perf_counter(), spent.children_user + spent.children_system)


def _seconds(folder: Path, *arguments: str) -> Time:
    """Of the whole command, with every cache inside `folder`."""
    paths = {
        "PYTHONPATH": str(ROOT),
        "XDG_CACHE_HOME": str(folder / "cache"),
        "PY2PDX_CACHE": str(folder / "cache"),
    }
    start = _clocks()
    command = [sys.executable, "-m", "transpile", *arguments]
    subprocess.run(command, cwd=folder, env=os.environ | paths, check=True, stdout=subprocess.DEVNULL)
    end = _clocks()
    return Time(end.wall - start.wall, end.cpu - start.cpu)


def _build_times() -> tuple[Time, Time]:
    project = load_project(ROOT)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for part in (project.entry.parent, project.source):
            shutil.copytree(part, folder / part.name)
        shutil.copy(ROOT / "pyproject.toml", folder)
        cold = _seconds(folder, "build")
        with (folder / project.entry.relative_to(ROOT)).open("a") as entry:
            entry.write('print("edited")\n')
        return cold, _seconds(folder, "build")


def _compile_time(lines: int) -> Time:
    with tempfile.TemporaryDirectory() as name:
        (Path(name) / "sample.py").write_text(sample_program(lines))
        return _seconds(Path(name), "lua", "sample.py", "-o", "sample.lua")


def _help_imports_mypy() -> bool:
    command = [sys.executable, "-X", "importtime", "-m", "transpile", "--help"]
    log = subprocess.run(command, cwd=ROOT, check=True, capture_output=True, text=True).stderr
    return any(line.rpartition("|")[2].strip() == "mypy" for line in log.splitlines())


def toolchain() -> None:
    cold, edited = (min(times) for times in zip(*(_build_times() for _ in range(ROUNDS)), strict=True))
    small, large = (min(_compile_time(lines) for _ in range(ROUNDS)) for lines in _SIZES)
    help_time = min(_seconds(ROOT, "--help") for _ in range(ROUNDS))
    imports_mypy = _help_imports_mypy()
    growth = _SIZES[1] / _SIZES[0]
    rows = [
        ["`build` of Memory, no caches", str(cold), "5 s", verdict(cold.wall <= 5)],
        ["`build` after an edit", str(edited), "1.5 s", verdict(edited.wall <= 1.5)],
        [f"`lua` on {_SIZES[0]:,} lines, no caches", str(small), "", ""],
        [
            f"`lua` on {_SIZES[1]:,} lines",
            str(large),
            f"{growth:.0f} times that",
            verdict(large.wall <= small.wall * growth),
        ],
        [
            "`--help`",
            f"{help_time}, {'with' if imports_mypy else 'no'} mypy",
            "no mypy",
            verdict(not imports_mypy),
        ],
    ]
    print_table(f"The toolchain: wall time, best of {ROUNDS}", ["", "measured", "budget", ""], rows)
