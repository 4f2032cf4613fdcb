"""Which Python line each line of generated Lua came from."""

import json
from dataclasses import dataclass
from typing import NamedTuple


class Origin(NamedTuple):
    file: str
    line: int
    function: str


@dataclass(frozen=True)
class LineMap:
    origins: dict[int, Origin]

    def origin(self, lua_line: int) -> Origin | None:
        """None for a line of a run-time helper, and for other lines that no Python line stands for."""
        return self.origins.get(lua_line)

    def to_json(self) -> str:
        return json.dumps({"lines": self.origins})

    @staticmethod
    def from_json(text: str) -> "LineMap":
        return LineMap({int(line): Origin(*origin) for line, origin in json.loads(text)["lines"].items()})
