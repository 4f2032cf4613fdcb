"""The methods of str, bytes and bytearray."""

from transpile.compiler.builtins.table import Builtin, within
from transpile.compiler.ir.bounds import LENGTH, LONGEST, Bounds

_PLACE = Bounds(-1, LONGEST)

_STR = {
    "capitalize": Builtin("str_capitalize", "self", "pure"),
    "casefold": Builtin("str_casefold", "self", "pure"),
    "center": Builtin("str_center", "self, width, fillchar=", "pure", words="width"),
    "count": Builtin("str_count", "self, sub, start=, end=", "pure", bounds=LENGTH),
    "encode": Builtin("str_encode", "self, encoding=, errors=", "pure"),
    "endswith": Builtin("str_endswith", "self, suffix, start=, end=", "pure", nested="suffix"),
    "expandtabs": Builtin("str_expandtabs", "self, tabsize=", "pure"),
    "find": Builtin("str_find", "self, sub, start=, end=", "pure", bounds=_PLACE),
    "format": Builtin("str_format", "self, *args", "shows looks", kept="args"),
    "format_map": Builtin("str_format_map", "self, mapping", "shows"),
    "index": Builtin("str_index_of", "self, sub, start=, end=", "pure", bounds=LENGTH),
    "isalnum": Builtin("str_isalnum", "self", "pure"),
    "isalpha": Builtin("str_isalpha", "self", "pure"),
    "isascii": Builtin("str_isascii", "self", "pure"),
    "isdecimal": Builtin("str_isdecimal", "self", "pure"),
    "isdigit": Builtin("str_isdigit", "self", "pure"),
    "isidentifier": Builtin("str_isidentifier", "self", "pure"),
    "islower": Builtin("str_islower", "self", "pure"),
    "isnumeric": Builtin("str_isnumeric", "self", "pure"),
    "isprintable": Builtin("str_isprintable", "self", "pure"),
    "isspace": Builtin("str_isspace", "self", "pure"),
    "istitle": Builtin("str_istitle", "self", "pure"),
    "isupper": Builtin("str_isupper", "self", "pure"),
    "join": Builtin("str_join", "self, iterable", "reads eager looks"),
    "ljust": Builtin("str_ljust", "self, width, fillchar=", "pure", words="width"),
    "lower": Builtin("str_lower", "self", "pure"),
    "lstrip": Builtin("str_lstrip", "self, chars=", "pure"),
    "maketrans": Builtin("str_maketrans", "x, y=, z=", "pure"),
    "partition": Builtin("str_partition", "self, sep", "pure", kept="sep"),
    "removeprefix": Builtin("str_removeprefix", "self, prefix", "pure", nested="prefix"),
    "removesuffix": Builtin("str_removesuffix", "self, suffix", "pure", nested="suffix"),
    "replace": Builtin("str_replace", "self, old, new, count=", "pure", words="count"),
    "rfind": Builtin("str_rfind", "self, sub, start=, end=", "pure", bounds=_PLACE),
    "rindex": Builtin("str_rindex_of", "self, sub, start=, end=", "pure", bounds=LENGTH),
    "rjust": Builtin("str_rjust", "self, width, fillchar=", "pure", words="width"),
    "rpartition": Builtin("str_rpartition", "self, sep", "pure", kept="sep"),
    "rsplit": Builtin("str_rsplit", "self, sep=, maxsplit=", "pure fresh", words="maxsplit"),
    "rstrip": Builtin("str_rstrip", "self, chars=", "pure"),
    "split": Builtin("str_split", "self, sep=, maxsplit=", "pure fresh", words="maxsplit"),
    "splitlines": Builtin("str_splitlines", "self, keepends=", "pure fresh", kept="keepends"),
    "startswith": Builtin("str_startswith", "self, prefix, start=, end=", "pure", nested="prefix"),
    "strip": Builtin("str_strip", "self, chars=", "pure"),
    "swapcase": Builtin("str_swapcase", "self", "pure"),
    "title": Builtin("str_title", "self", "pure"),
    "translate": Builtin("str_translate", "self, table"),
    "upper": Builtin("str_upper", "self", "pure"),
    "zfill": Builtin("str_zfill", "self, width", "pure", words="width"),
}

_BYTES = {
    "center": Builtin("bytes_center", "self, width, fillchar=", "pure", words="width"),
    "count": Builtin("bytes_count", "self, sub, start=, end=", "pure", bounds=LENGTH),
    "decode": Builtin("bytes_decode", "self, encoding=, errors=", "pure"),
    "endswith": Builtin("bytes_endswith", "self, suffix, start=, end=", "pure", nested="suffix"),
    "find": Builtin("bytes_find", "self, sub, start=, end=", "pure", bounds=_PLACE),
    "fromhex": Builtin("bytes_fromhex", "string", "pure"),
    "hex": Builtin("bytes_hex", "self, sep=, bytes_per_sep=", "pure"),
    "index": Builtin("bytes_index_of", "self, sub, start=, end=", "pure", bounds=LENGTH),
    "isalnum": Builtin("bytes_isalnum", "self", "pure"),
    "isalpha": Builtin("bytes_isalpha", "self", "pure"),
    "isascii": Builtin("bytes_isascii", "self", "pure"),
    "isdigit": Builtin("bytes_isdigit", "self", "pure"),
    "isspace": Builtin("bytes_isspace", "self", "pure"),
    "join": Builtin("bytes_join", "self, iterable", "eager"),
    "ljust": Builtin("bytes_ljust", "self, width, fillchar=", "pure", words="width"),
    "lower": Builtin("bytes_lower", "self", "pure"),
    "lstrip": Builtin("bytes_lstrip", "self, chars=", "pure"),
    "partition": Builtin("bytes_partition", "self, sep", "pure"),
    "removeprefix": Builtin("bytes_removeprefix", "self, prefix", "pure", nested="prefix"),
    "removesuffix": Builtin("bytes_removesuffix", "self, suffix", "pure", nested="suffix"),
    "replace": Builtin("bytes_replace", "self, old, new, count=", "pure", words="count"),
    "rfind": Builtin("bytes_rfind", "self, sub, start=, end=", "pure"),
    "rindex": Builtin("bytes_rindex_of", "self, sub, start=, end=", "pure"),
    "rjust": Builtin("bytes_rjust", "self, width, fillchar=", "pure", words="width"),
    "rpartition": Builtin("bytes_rpartition", "self, sep", "pure"),
    "rsplit": Builtin("bytes_rsplit", "self, sep=, maxsplit=", "pure fresh", words="maxsplit"),
    "rstrip": Builtin("bytes_rstrip", "self, chars=", "pure"),
    "split": Builtin("bytes_split", "self, sep=, maxsplit=", "pure fresh", words="maxsplit"),
    "splitlines": Builtin("bytes_splitlines", "self, keepends=", "pure fresh", kept="keepends"),
    "startswith": Builtin("bytes_startswith", "self, prefix, start=, end=", "pure", nested="prefix"),
    "strip": Builtin("bytes_strip", "self, chars=", "pure"),
    "upper": Builtin("bytes_upper", "self", "pure"),
    "zfill": Builtin("bytes_zfill", "self, width", "pure", words="width"),
}

_BYTEARRAY = {
    "append": Builtin("bytearray_append", "self, item", "changes"),
    "clear": Builtin("list_clear", "self", "resizes looks"),
    "copy": Builtin("list_copy", "self", "pure", flow="copy"),
    "extend": Builtin("bytearray_extend", "self, iterable", "changes looks"),
    "fromhex": Builtin("bytearray_fromhex", "string", "pure"),
    "insert": Builtin("bytearray_insert", "self, index, item", "changes"),
    "pop": Builtin("list_pop", "self, index=", "fills resizes", gives="operand", flow="item"),
    "remove": Builtin("bytearray_remove", "self, value", "changes"),
    "reverse": Builtin("list_reverse", "self", "changes looks"),
}

ROWS = (
    within("builtins.str", _STR, "plain")
    | within("builtins.bytes", _BYTES, "plain")
    | within("builtins.bytearray", _BYTES, "plain")
    | within("builtins.bytearray", _BYTEARRAY, "plain")
)
