"""Which parameters take only numbers or strings. A bool or an enum member is converted on its way there."""

_COUNTS = (
    *("count", "end", "hi", "i", "index", "lo", "maxlen", "n", "ndigits", "r", "repeat"),
    *("start", "step", "stop", "times"),
)
_FUNCTIONS = ("abs", "bin", "chr", "divmod", "float", "hex", "int", "oct", "ord", "pow", "round")
_CLASSES = ("bytearray", "bytes", "float", "int", "str")
_FLAGS = ("keepends", "signed")
_KEPT = {
    ("builtins.sum", "start"),
    ("itertools.count", "start"),
    ("math.prod", "start"),
    ("builtins.str", "object"),
    ("builtins.str.format", "args"),
    ("builtins.str.partition", "sep"),
    ("builtins.str.rpartition", "sep"),
}


def takes_plain(fullname: str, parameter: str) -> bool:
    module, name, *_ = fullname.removeprefix("@").split(".")
    is_all_plain = module == "math" or (module == "builtins" and name in _FUNCTIONS + _CLASSES)
    is_kept = parameter in _FLAGS or (fullname, parameter) in _KEPT
    return (is_all_plain or parameter in _COUNTS) and not is_kept
