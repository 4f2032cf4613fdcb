"""The hypothesis strategy for programs, and seeded samples of it."""

import warnings
from dataclasses import dataclass

import hypothesis
from hypothesis import strategies

from tools.fuzz.choices import Choices
from tools.fuzz.oracle import expected_output, runner
from tools.fuzz.writer import NUMBER, Writer

_TAPE_LENGTH = 400


@dataclass(frozen=True)
class Program:
    tape: bytes
    spans: tuple[tuple[int, int], ...]
    text: str
    expected: str

    def numbered(self, number: int) -> str:
        """The program and the lines that run it, with names that no other in its batch has."""
        return _numbered(self.text, number)


def from_tape(tape: bytes) -> Program | None:
    """None if the program would go where the device's limits show."""
    choices = Choices(tape)
    text = Writer(choices).program()
    with warnings.catch_warnings(action="ignore"):
        expected = expected_output(_numbered(text, 0))
    return None if expected is None else Program(tape, tuple(choices.spans), text, expected)


def programs(style: int) -> strategies.SearchStrategy[Program | None]:
    tapes = strategies.binary(min_size=_TAPE_LENGTH, max_size=_TAPE_LENGTH)
    return tapes.map(lambda tape: from_tape(bytes([style % 256]) + tape))


def sample(seed: int, count: int) -> list[Program]:
    """`count` different programs, the same ones for the same seed."""
    found: dict[str, Program] = {}
    attempt = 0
    while len(found) < count:

        @hypothesis.seed(f"{seed}/{attempt}")
        @hypothesis.settings(
            max_examples=count - len(found) + 2,
            phases=[hypothesis.Phase.generate],
            database=None,
            deadline=None,
            derandomize=False,
            suppress_health_check=list(hypothesis.HealthCheck),
        )
        @hypothesis.given(programs(style=seed))
        def collect(program: Program | None) -> None:
            if program and any(program.tape[1:]):
                found.setdefault(program.text, program)

        collect()
        attempt += 1
    return list(found.values())[:count]


def _numbered(text: str, number: int) -> str:
    return (text + runner(f"program{NUMBER}")).replace(NUMBER, f"_{number}")
