"""The Lua files beside this one, cut into helpers. There is a file to a type or module.

A helper defines one global name. It starts, after any comment, with an unindented `function NAME(` or
`NAME = `, or it is a `do` block that keeps its private parts in locals and ends with `function NAME(`.
"""

import re
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from transpile.compiler.backend.lua import nodes as lua
from transpile.compiler.backend.lua.parser import parse

FILES = sorted(Path(__file__).parent.glob("*.lua"))
_START = re.compile(
    r"""^(?:--.*\n)*
    (?: function\ (?P<function>\w+)\(
      | (?P<value>\w+)[ ]=[ ]
      | do\b.*\n(?:\ .*\n|\n)*\ \ function\ (?P<block>\w+)\( )""",
    re.MULTILINE | re.VERBOSE,
)


@dataclass(frozen=True)
class Helper:
    name: str
    code: str
    place: tuple[str, int]  # its file, and where it ends there

    @cached_property
    def body(self) -> list[lua.Stmt]:
        """Every program shares this tree, so nothing may change it."""
        return parse(self.code)


@cache
def by_name() -> dict[str, Helper]:
    found = (each for path in FILES for each in split(path.read_text(encoding="utf-8"), path.name))
    return {each.name: each for each in found}


def split(text: str, file: str = "") -> list[Helper]:
    starts = list(_START.finditer(text))
    ends = [*(each.start() for each in starts[1:]), len(text)]
    return [
        Helper(start["function"] or start["value"] or start["block"], text[start.start() : end], (file, end))
        for start, end in zip(starts, ends, strict=True)
    ]
