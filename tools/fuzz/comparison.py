"""Compiles programs, many at a time, and finds those on which Lua does not print what CPython printed."""

import difflib
import pickle
from bisect import bisect_right
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.fuzz import bounds, sdk
from tools.fuzz.oracle import prelude
from tools.fuzz.programs import Program
from tools.fuzz.statements import MAY_BE_REFUSED
from transpile.compiler import pipeline
from transpile.compiler.deep_stack import on_deep_stack
from transpile.compiler.frontend.program import read_program
from transpile.compiler.ir import nodes as ir
from transpile.compiler.ir.verifier import Verifier
from transpile.compiler.refusals import Refused, Report
from transpile.project.run import RunFailed, run_lua

_DIVIDER = "=========="
_MOST_INSTRUCTIONS = 30_000_000  # a wrong result may make a loop endless
# A batch ends with an uncaught exception, so that the text of one is compared too.
_ENDING, _LAST_WORDS = 'raise ValueError("the end", 1)\n', "ValueError: ('the end', 1)"


@dataclass(frozen=True)
class Failure:
    """`kind` is what must stay the same while the program is made smaller."""

    program: Program
    kind: str
    detail: str

    @property
    def is_excused(self) -> bool:
        """mypy's inference now and then rejects a program, and a few are written to be at risk of refusal."""
        return self.kind == "refused [type]" or (
            self.kind.startswith("refused") and MAY_BE_REFUSED in self.detail
        )

    def __str__(self) -> str:
        source = self.program.numbered(0)
        return f"# After the text of tools/fuzz/prelude.py:\n{source}\n{self.kind}\n{self.detail}\n"


@dataclass(frozen=True)
class Setup:
    """How a batch is compiled."""

    without: Collection[str] = ()
    verified: Collection[str] = (pipeline.STAGES[-1],)  # a fault in the IR nearly always lasts until then
    tests_bounds: bool = False  # whether the program checks what the range analysis found, as it runs
    observe: pipeline.Observer | None = None


class Batch:
    """Programs as one file. One that is `reused` goes through the front end once, for all its setups."""

    def __init__(self, programs: Sequence[Program], reused: bool = False) -> None:
        self.programs, self._reused = programs, reused
        self._parts = [f'{program.numbered(i)}print("{_DIVIDER}")\n' for i, program in enumerate(programs)]
        self._saved = b""

    def differences(self, setup: Setup) -> list[Failure]:
        """Raises if the batch is refused, or does not run to its end."""
        compiled = self._compile(setup)
        found: dict[Program, Failure] = {}
        for bits in (32, 64):
            for program, text in zip(self.programs, _printed(compiled, bits), strict=True):
                if text != program.expected:
                    both = program.expected.splitlines(), text.splitlines()
                    lines = difflib.unified_diff(*both, "CPython", f"Lua at {bits} bits", lineterm="")
                    found.setdefault(program, Failure(program, "printed something else", "\n".join(lines)))
        return list(found.values())

    def blame(self, refused: Refused) -> list[Failure]:
        """Gives each refusal to the program whose lines it names. One in the prelude goes to them all."""
        starts = list(
            accumulate((part.count("\n") for part in self._parts), initial=prelude().count("\n") + 1)
        )
        found: dict[Program, Failure] = {}
        for each in (replace(e, at=at, also=()) for e in refused.refusals for at in (e.at, *e.also)):
            index = bisect_right(starts, each.at.line) - 1
            for program in (
                self.programs[index : index + 1] if 0 <= index < len(self.programs) else self.programs
            ):
                found.setdefault(program, Failure(program, f"refused [{each.reason.code}]", str(each)))
        return list(found.values())

    @on_deep_stack
    def _compile(self, setup: Setup) -> pipeline.Compiled:
        verify = Verifier()

        def observe(stage: str, program: ir.Program) -> None:
            if stage in setup.verified:
                verify(stage, program)
            if setup.observe:
                setup.observe(stage, program)
            if setup.tests_bounds:
                bounds.add_tests(stage, program)

        program = pipeline.transform(self._read(), setup.without, observe)
        lua, line_map = pipeline.emit(program)
        compiled = pipeline.Compiled(sdk.IN_LUA + lua, line_map, [])
        return bounds.runnable(compiled) if setup.tests_bounds else compiled

    def _read(self) -> ir.Program:
        if self._saved:
            program: ir.Program = pickle.loads(self._saved)
            return program
        with TemporaryDirectory() as folder:
            entry = Path(folder, "generated.py")
            entry.write_text(prelude() + "".join(self._parts) + _ENDING, encoding="utf-8")
            program = read_program(entry, None, Report())[0]
        self._saved = pickle.dumps(program) if self._reused else b""
        return program


def _printed(compiled: pipeline.Compiled, bits: int) -> list[str]:
    lines: list[str] = []
    try:
        run_lua(compiled, bits=bits, write=lines.append, most_instructions=_MOST_INSTRUCTIONS)
    except RunFailed as failed:
        if not str(failed).rstrip().endswith(_LAST_WORDS):
            raise
    return "".join(lines).split(f"{_DIVIDER}\n")[:-1]


def failures(programs: Sequence[Program], setup: Setup = Setup()) -> list[Failure]:
    """A refusal is a failure too, unless it is excused."""
    if not programs:
        return []
    batch = Batch(programs)
    try:
        return batch.differences(setup)
    except Refused as refused:
        found = batch.blame(refused)
        blamed = {each.program for each in found}
        return found + failures([each for each in programs if each not in blamed], setup)
    except Exception as error:  # a crash of the compiler, invalid IR or Lua, or an error that got out
        if len(programs) == 1:
            return [Failure(programs[0], f"stopped by {type(error).__name__}", str(error))]
        half = len(programs) // 2
        found = failures(programs[:half], setup) + failures(programs[half:], setup)
        return found or [Failure(programs[0], "stopped only with the rest of its batch", repr(error))]
