"""Keywords become positions by one signature, so every function that may stand behind it has to agree."""

from mypy import types as mt
from mypy.subtypes import is_subtype

from transpile.frontend.context import Context
from transpile.refusals import Reason


def check(cx: Context) -> None:
    for at, signature, keywords in cx.keyword_calls:
        for given in cx.passed_signatures:
            if moved := _moved(keywords, signature, given):
                cx.refuse(at, Reason.SIGNATURE, f"the functions that this may call disagree about `{moved}`")


def _moved(keywords: list[str], signature: mt.CallableType, given: mt.CallableType) -> str | None:
    shared = [name for name in keywords if name in given.arg_names and name in signature.arg_names]
    moved = [name for name in shared if given.arg_names.index(name) != signature.arg_names.index(name)]
    return moved[0] if moved and is_subtype(given, signature) else None
