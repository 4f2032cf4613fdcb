"""How well each level remembers, and how it plays."""

from dataclasses import dataclass
from typing import Final


@dataclass(frozen=True)
class Skill:
    recalls: int  # a flip is stored `recalls` times in `out_of`
    out_of: int
    capacity: int  # in different cards
    plays_best: bool = False


SKILLS: Final = [
    Skill(1, 5, 2),
    Skill(2, 5, 4),
    Skill(2, 3, 8),
    Skill(17, 20, 12),
    Skill(1, 1, 24, plays_best=True),
]
