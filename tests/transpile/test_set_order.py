"""Near misses of the loops in `cases/set_loops.cases`. In each the order of the set changes the result."""

from tests.transpile.parity import refusals

PRELUDE = """\
from collections import Counter, defaultdict
from dataclasses import dataclass
@dataclass(unsafe_hash=True)
class Box:
    n: int
class Thing:
    hp = 0
    other: "Thing"
    def hurt(self) -> None:
        self.hp = self.other.hp + 1
    def level(self) -> int:
        return self.hp
    def raise_to(self, n: int) -> None:
        self.hp = n
log: list[int] = []
def note(n: int) -> None:
    log.append(n)
latest = 0
def remember(n: int) -> int:
    global latest
    for latest in [n]:
        pass
    return 0
def leak(s: set[int]) -> list[int]:
    return [x for x in s]
print(log, leak({1, 2}))
"""
HEAD = "(s: set[int], things: set[Thing], t: Thing, d: dict[int, int], xs: list[int], b: Box) -> object:"
BODIES = [
    "return [x for x in s][0]",
    "return str({x: 1 for x in s})",
    "return max(Counter(x % 2 for x in s), key=lambda k: 0)",
    "return Counter(s).most_common(1)",
    "return sum([x / 3 for x in s if x])",
    "return next(x for x in s)",
    "ys = list(s); print(ys); ys.sort()",
    "ys = list(s); ys.sort(key=lambda y: y % 2); print(ys)",
    "ys = list(s); zs = ys; print(zs)",
    "ys = list(s); print(ys == xs)",
    "ys = list(s); print(ys.index(1))",
    "ys = list(s); print(ys.pop())",
    "for x in list(s): print(x)",
    "for x in s: xs.append(x)",
    "for x in s: d[x] = 1",
    "for x in s: note(x)",
    "return sum(remember(x) for x in s), latest",
    "for x in s: t.hp = x",
    "for x in s: t.raise_to(x)",
    "for x in s: t.hp += x * t.level()",
    "for x in s: t.hp += x; t.hp *= 2",
    "for x in s: xs[0] = x",
    "for x in s: xs[x] += xs[0]",
    "for x in s: xs[x] += sum(xs)",
    "for x in s: xs[x] = 0; xs[x + 1] = 1",
    "for x in s: d[x] += len(d) + d[x - 1]",
    "for x in s: d.pop(x); t.hp += x * len(d)",
    "for x in s: b.n += x * (b == Box(1))",
    "for x in s: raise ValueError(x)",
    "for x in s: t.hp += 1; break",
    "for e in things: e.hurt()",
    "for e in things: e.hp = t.hp + 1",
    "for e in things: e.hp = e.other.level() + 1",
    "for e in things: e.raise_to(1); e.other.raise_to(2)",
    "for e in [each.other for each in things]: e.hp = e.hp * 2 + 1 - t.hp",
    "for x in s: row = xs; xs[x] += row[0]",
    "for x in s: view = d.values(); d[x] += sum(view)",
]


def test_the_order_is_refused_wherever_it_would_show():
    source = PRELUDE + "".join(f"def f{n}{HEAD}\n    {body}\n    return 0\n" for n, body in enumerate(BODIES))
    found = refusals(source + "".join(f"print(f{n} == f0)\n" for n in range(len(BODIES))))
    assert {each.reason.code for each in found} == {"set-order"}
    refused = {each.at.file.line(each.at.line).strip() for each in found}
    assert [each for each in [*BODIES, "return [x for x in s]"] if each not in refused] == []
