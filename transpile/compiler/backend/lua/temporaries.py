"""Names for the compiler's own variables, which say what each is for or where its value comes from."""

import re

from transpile.compiler.backend.lua import build
from transpile.compiler.backend.lua import nodes as lua

_SYNONYMS = {
    "i": ("j", "k", "index"), "sum": ("total",), "difference": ("rest",), "product": ("scaled",),
    "items": ("source",), "size": ("magnitude",), "right": ("operand",), "count": ("length",),
}  # fmt: skip
_VAGUE = (
    "entries", "items", "iterator", "key", "left", "parts", "receiver", "right", "subject", "target", "value",
)  # fmt: skip
_RESULTS = {
    "+": "sum", "-": "difference", "*": "product", "/": "ratio", "//": "quotient", "%": "remainder",
    "..": "text", "min": "least", "max": "greatest",
}  # fmt: skip
_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z0-9]+")


def candidates(variable: lua.Var, source: lua.Expr | None) -> list[str]:
    """The best first."""
    own = [variable.name, *_SYNONYMS.get(variable.name, ())]
    derived = [each for each in _derived(source) if each]
    ordered = derived + own if variable.name in _VAGUE else own + derived[1:]
    return [*variable.better, *ordered, f"other_{variable.name}"]


def _derived(source: lua.Expr | None) -> list[str]:
    match source:
        case lua.Parens():
            return _derived(source.value)
        case lua.Index(key=lua.Literal(value=bytes())):
            key, owner = _last_name(source), _last_name(source.owner)
            key = "length" if key == "n" else key
            return [key, owner and f"{owner}_{key}"]
        case lua.Index() if (owner := _last_name(source.owner).lower()).endswith("s"):
            return [owner[:-1]]
        case lua.Binary():
            return [_RESULTS.get(source.op, "")]
        case lua.Call(callee=lua.Var(fixed=True), method=""):
            return []
        case lua.Call():
            name = source.method or _last_name(source.callee)
            if name == "new" and type(source.callee) is lua.Index:
                name = _last_name(source.callee.owner)
            words = "_".join(_WORD.findall(name)).lower().removeprefix("get_").removesuffix("_of")
            return [_RESULTS.get(words, words)]
    return []


def _last_name(value: lua.Expr) -> str:
    """The `c` of `a.b.c`."""
    if type(value) is lua.Var:
        return value.name.strip("_")
    return build.key_name(value.key).strip("_") if type(value) is lua.Index else ""
