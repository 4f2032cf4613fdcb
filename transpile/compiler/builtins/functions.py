"""The built-in functions and constructors."""

from transpile.compiler.builtins.table import Builtin, within
from transpile.compiler.ir.bounds import Bounds

_FUNCTIONS = {
    "abs": Builtin(
        "abs", "x", "reads never_raises cheap arithmetic asks_operand plain", fold=abs, flow="magnitude"
    ),
    "all": Builtin("all", "iterable", "reads looks", unordered="iterable"),
    "any": Builtin("any", "iterable", "reads looks", unordered="iterable"),
    "ascii": Builtin("ascii", "obj", "shows looks"),
    "bin": Builtin("bin", "number", "pure plain"),
    "bool": Builtin("truthy", "x=", "cheap predicate looks", unordered="x"),
    "bytearray": Builtin("bytearray_from", "source=, encoding=, errors=", "plain looks"),
    "bytes": Builtin("bytes_from", "source=, encoding=, errors=", "eager plain looks"),
    "chr": Builtin("chr", "i", "pure makes_surrogates plain"),
    "dict": Builtin("dict_from", "other=", gives="mapping"),
    "divmod": Builtin("divmod", "x, y", "asks_operand plain", flow="division"),
    "enumerate": Builtin(
        "enumerate", "iterable, start=", "reads lazy view", counts="start", gives="numbered", flow="numbered"
    ),
    "filter": Builtin("filter", "function, iterable", "lazy", calls="function", gives="last"),
    "float": Builtin("float_from", "x=ABSENT", "asks_operand plain real looks", fold=float),
    "format": Builtin("format", "value, format_spec=", "reads shows formats makes_surrogates looks"),
    "frozenset": Builtin(
        "frozenset_from", "iterable=", "reads", unordered="iterable", gives="copy", flow="copy"
    ),
    "hash": Builtin("hash", "obj", "looks", unordered="obj"),
    "hex": Builtin("hex", "number", "pure plain"),
    "int": Builtin("int_from", "x=ABSENT, base=", "asks_operand plain", rounds=0, flow="rounded"),
    "iter": Builtin("iter_until", "object, sentinel=ABSENT", "lazy calls_back", gives="copy"),
    "len": Builtin(
        "len",
        "obj",
        "reads never_raises cheap borrows ignores_order uses_value looks",
        unordered="obj",
        fold=len,
        flow="length",
    ),
    "list": Builtin("list_from", "iterable=", "keeps_order reads fresh", gives="copy", flow="copy"),
    "map": Builtin("map", "function, *iterables", "lazy keeps_results", calls="function", gives="results"),
    "max": Builtin(
        "maximum",
        "key:, default:ABSENT, *values",
        "reads ignores_order compares",
        calls="key",
        unordered="values",
        gives="extreme",
        flow="extreme",
    ),
    "min": Builtin(
        "minimum",
        "key:, default:ABSENT, *values",
        "reads ignores_order compares",
        calls="key",
        unordered="values",
        gives="extreme",
        flow="extreme",
    ),
    "oct": Builtin("oct", "number", "pure plain"),
    "ord": Builtin("ord", "c", "pure plain", fold=ord, bounds=Bounds(0, 0x10FFFF)),
    "pow": Builtin("pow", "base, exp, mod=", "arithmetic asks_operand plain", flow="power"),
    "range": Builtin("range", "start, stop=, step=", "pure uses_value plain", flow="counted"),
    "repr": Builtin("repr", "obj", "reads shows looks"),
    "reversed": Builtin("reversed", "sequence", "reads view", gives="copy", flow="copy"),
    "round": Builtin("round", "number, ndigits=", "arithmetic asks_operand plain", flow="rounded"),
    "set": Builtin(
        "set_from", "iterable=", "reads fresh ignores_order", unordered="iterable", gives="copy", flow="copy"
    ),
    "sorted": Builtin(
        "sorted",
        "iterable, key:, reverse:",
        "reads fresh borrows eager ignores_order compares",
        calls="key",
        unordered="iterable",
        gives="copy",
        flow="ordered",
    ),
    "str": Builtin("str_from", "object=ABSENT, encoding=, errors=", "shows plain", kept="object"),
    "sum": Builtin("sum", "iterable, start=", "reads arithmetic folds", unordered="iterable", flow="total"),
    "tuple": Builtin("tuple_from", "iterable=", "reads eager", gives="copy", flow="copy"),
    "zip": Builtin("zip", "strict:, *iterables", "reads lazy view", gives="rows", flow="rows"),
}

_EXCEPTIONS = {
    **{
        f"@{kind}Error.{name}": Builtin(f"os_error_{helper}", "self", "pure")
        for kind in ("OS", "FileExists", "FileNotFound", "IsADirectory", "NotADirectory", "Permission")
        for name, helper in (("errno", "number"), ("filename", "file"), ("strerror", "meaning"))
    },
    "@StopIteration.value": Builtin("exception_value", "self", "pure"),
    "@SystemExit.code": Builtin("exception_value", "self", "pure"),
}

ROWS = within("builtins", _FUNCTIONS) | within("builtins", _EXCEPTIONS)
