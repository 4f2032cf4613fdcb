"""The Lua helpers that `transpile.stdlib` is built on. Its `_native` says what each does."""

from transpile.compiler.builtins.table import Builtin, within

_NATIVE = {
    "code_points": Builtin("code_points", "text", "pure fresh"),
    "cut": Builtin("text_cut", "text, start, stop", "pure"),
    "end_of": Builtin("text_end", "text", "pure"),
    "index_at": Builtin("text_index_at", "text, offset", "pure"),
    "join_ints": Builtin("text_join_ints", "items, separator", "pure"),
    "line_end": Builtin("bytes_line_end", "data, start, endings", "pure"),
    "not_implemented": Builtin("not_implemented", "message", "pure halts"),
    "peek": Builtin("text_peek", "text, offset", "pure"),
    "sha512": Builtin("sha512", "data", "pure"),
    "skip": Builtin("text_skip", "text, offset, members", "pure"),
    "take_ints": Builtin("text_take_ints", "items, text, offset", "inert resizes fills"),
    "twister_below": Builtin("twister_below", "twister, limit", "inert never_raises fills"),
    "twister_bits": Builtin("twister_bits", "twister, count", "inert never_raises fills"),
    "twister_fraction": Builtin("twister_fraction", "twister", "inert never_raises fills"),
    "twister_restored": Builtin("twister_restored", "state", "inert"),
    "twister_seeded": Builtin("twister_seeded", "key", "inert"),
    "twister_state": Builtin("twister_state", "twister", "inert"),
}

ROWS = within("transpile.stdlib._native", _NATIVE)
