"""Gives each variable a name that is legal in Lua and hides nothing: the Python name wherever it can."""

import re
import sys
import unicodedata
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, count, zip_longest

from transpile.compiler.backend.lua import nodes as lua
from transpile.compiler.backend.lua import temporaries

KEYWORDS = frozenset((
    "and", "break", "do", "else", "elseif", "end", "false", "for", "function", "goto", "if", "in", "local",
    "nil", "not", "or", "repeat", "return", "then", "true", "until", "while",
))  # fmt: skip
# What Lua and the device define, and what the device does not have and a reader should not seem to find.
GLOBALS = frozenset((
    "_G", "_VERSION", "assert", "collectgarbage", "coroutine", "debug", "dofile", "error", "getmetatable",
    "import", "io", "ipairs", "json", "load", "loadfile", "math", "next", "os", "package", "pairs", "pcall",
    "playdate", "print", "py2pdx_last_line", "py2pdx_click", "py2pdx_snapshot", "rawequal", "rawget",
    "rawlen", "rawset", "require", "select", "setmetatable", "string", "table", "tonumber", "tostring",
    "type", "utf8", "warn", "xpcall",
))  # fmt: skip
_IDENTIFIER = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")


def is_identifier(name: str) -> bool:
    return name not in KEYWORDS and _IDENTIFIER.fullmatch(name) is not None


def _legal(name: str) -> str:
    if not name.isascii():
        plain = (each for each in unicodedata.normalize("NFKD", name) if not unicodedata.combining(each))
        name = "".join(each if each.isascii() else f"u{ord(each):x}" for each in plain)
    name = re.sub(r"\W", "_", name)
    if name in KEYWORDS or name == "_ENV":
        return f"{name}_"
    return name if _IDENTIFIER.fullmatch(name) else f"_{name}"


def name_outer(variables: Iterable[lua.Var], taken: set[str]) -> None:
    """Names variables of the chunk, or of one of its blocks. Where two clash, one shows its module."""
    numbers: dict[str, Iterator[int]] = defaultdict(lambda: count(2))
    for variable in sorted(variables, key=lambda each: (each.temporary, not each.written)):
        name, module = _legal(variable.name), variable.module.rpartition(".")[2].strip("_")
        qualified = [_legal(f"{module}_{name.lstrip('_')}")] if module else []
        candidates = chain([name, *qualified], (f"{name}_{number}" for number in numbers[name]))
        variable.name = next(each for each in candidates if each not in taken and each not in GLOBALS)
        taken.add(variable.name)


@dataclass
class _Life:
    """Places count the mentions of variables in a statement's text, from its start."""

    start: int = -1
    end: int = sys.maxsize
    uses: list[int] = field(default_factory=list)
    source: lua.Expr | None = None

    def hides(self, outer: "_Life") -> bool:
        following = bisect_left(outer.uses, self.start)
        return outer.start <= self.start and following < len(outer.uses) and outer.uses[following] <= self.end


def _lives(statement: lua.Stmt) -> dict[lua.Var, _Life]:
    lives: dict[lua.Var, _Life] = defaultdict(_Life)
    places = count()

    def expression(root: lua.Expr) -> None:
        nodes = [root]
        for node in nodes:
            if type(node) is lua.Var:
                lives[node].uses.append(next(places))
                nodes += [node.spilled_to] if node.spilled_to else []
            elif type(node) is lua.Literal:
                nodes += [node.spelling] if node.spelling else []
            elif type(node) is lua.Function:
                block(node.body, node.parameters)
            else:
                nodes += lua.operands(node)

    def declare(variables: Iterable[lua.Expr]) -> list[lua.Var]:
        place, new = next(places), [each for each in variables if type(each) is lua.Var and not each.top]
        for each in new:
            lives[each].start = place
            lives[each].uses += [place] * (each.name != "_")
        return new

    def block(body: list[lua.Stmt], own: list[lua.Var]) -> None:
        declared = declare(own)
        for each in body:
            if type(each) is lua.Assign and each.local:
                is_recursive = len(each.values) == 1 and type(each.values[0]) is lua.Function
                declared += declare(each.targets) if is_recursive else []
                for target, value in zip_longest(each.targets, each.values):
                    if value:
                        expression(value)
                    if type(target) is lua.Var:
                        lives[target].source = value
                declared += [] if is_recursive else declare(each.targets)
                continue
            for operand in lua.operands(each):
                expression(operand)
            for inner in lua.blocks(each):
                block(inner, each.variables if type(each) is lua.For else [])
        end = next(places)
        for variable in declared:
            lives[variable].end = end

    block([statement], [])
    return lives


def name_locals(statement: lua.Stmt) -> None:
    """Names the locals inside one statement of the chunk. A name is used again where that hides nothing."""
    lives = _lives(statement)
    spilled = sorted((each for each in lives if each.spilled_to), key=lambda each: each.serial)
    for number, variable in enumerate(spilled, 1):
        variable.name = f"{_legal(variable.name)}_{number}"
    settled: dict[str, list[_Life]] = defaultdict(list)
    for variable, life in lives.items():
        if life.start < 0 and not variable.spilled_to:
            settled[variable.name].append(life)
    own = sorted((each for each in lives if lives[each].start >= 0), key=lambda each: lives[each].start)
    # The program's own names go first.
    _choose({each: lives[each] for each in own if each.written or each.name == "self"}, settled)
    _choose({each: lives[each] for each in own if not each.written and each.name != "self"}, settled)


def _choose(lives: dict[lua.Var, _Life], settled: dict[str, list[_Life]]) -> None:
    visible: dict[str, list[_Life]] = defaultdict(list)
    last: dict[str, int] = {}  # lets a name that is wanted thousands of times be found in one step

    def rivals(name: str, life: _Life) -> list[_Life]:
        while visible[name] and visible[name][-1].end < life.start:
            visible[name].pop()
        overlapping = [each for each in settled[name] if each.start <= life.end and life.start <= each.end]
        return visible[name][-1:] + overlapping

    for variable, life in lives.items():
        is_own = not variable.written and variable.name not in ("self", "_")
        wanted = [*map(_legal, temporaries.candidates(variable, life.source) if is_own else [variable.name])]
        wanted = [each for each in wanted if not is_own or each not in GLOBALS]
        # It may hide what is no longer needed, but a counter or a name of the program's only if it must.
        is_shy = is_own and (variable.name == "i" or bool(settled[wanted[0]]))
        unused = [each for each in wanted if not rivals(each, life)] if is_shy else []
        numbers = chain(range(2, 10), count(last.get(wanted[0], 10)))
        for number, name in chain(
            ((0, e) for e in unused + wanted), ((n, f"{wanted[0]}_{n}") for n in numbers)
        ):
            # A literal may be printed as `math.huge`.
            if name != "math" and not any(life.hides(e) or e.hides(life) for e in rivals(name, life)):
                last[wanted[0]] = max(number, last.get(wanted[0], 10))
                variable.name = name
                visible[name].append(life)
                break
    for variable, life in lives.items():
        settled[variable.name].append(life)
