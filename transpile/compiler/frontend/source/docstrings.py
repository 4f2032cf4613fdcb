"""Docstrings, whose first paragraphs become comments in the Lua."""

from mypy import nodes as mp


def docstring(body: list[mp.Statement]) -> str | None:
    match body:
        case [mp.ExpressionStmt(expr=mp.StrExpr(value=text)), *_]:
            return text
    return None


def summary(body: list[mp.Statement]) -> str:
    return " ".join((docstring(body) or "").strip().partition("\n\n")[0].split())
