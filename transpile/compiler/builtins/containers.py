"""The methods of list, tuple, range, dict and set."""

from transpile.compiler.builtins.table import Builtin, within

_SEARCHES = {
    "count": Builtin("list_count", "self, value", "reads searches looks", flow="search"),
    "index": Builtin(
        "list_index", "self, value, start=, stop=", "reads searches looks", counts="start stop", flow="search"
    ),
}

_SEQUENCE = {
    "count": Builtin("sequence_count", "self, value"),
    "index": Builtin("sequence_index", "self, value, start=, stop=", counts="start stop"),
}

_LIST = {
    "__getitem__": Builtin("getitem", "self, index", counts="index"),
    "append": Builtin(
        "list_append", "self, object", "commutes borrows fills inert resizes stores", flow="add"
    ),
    "clear": Builtin("list_clear", "self", "resizes looks"),
    "copy": Builtin("list_copy", "self", "pure", flow="copy"),
    "extend": Builtin("list_extend", "self, iterable", "resizes stores", flow="add all"),
    "insert": Builtin("list_insert", "self, index, object", "resizes stores", counts="index", flow="add"),
    "pop": Builtin("list_pop", "self, index=", "fills resizes", counts="index", gives="operand", flow="item"),
    "remove": Builtin("list_remove", "self, value", "resizes searches looks"),
    "reverse": Builtin("list_reverse", "self", "changes looks"),
    "sort": Builtin("list_sort", "self, key:, reverse:", "borrows changes", calls="key", flow="ordered"),
}

_RANGE = {
    "count": Builtin("range_count", "self, value", "reads"),
    "index": Builtin("range_index", "self, value", "reads"),
    "@start": Builtin("range_start", "self", "pure"),
    "@step": Builtin("range_step", "self", "pure"),
    "@stop": Builtin("range_stop", "self", "pure"),
}

_DICT = {
    "__getitem__": Builtin("dict_getitem", "self, key"),
    "clear": Builtin("dict_clear", "self", "changes looks"),
    "copy": Builtin("dict_copy", "self", "pure", flow="operand"),
    "fromkeys": Builtin("dict_fromkeys", "iterable, value=", "keeps_order", gives="keys"),
    "get": Builtin(
        "dict_get", "self, key, default=", "borrows reads cheap stores", gives="operand", flow="lookup"
    ),
    "items": Builtin("dict_items", "self", "keeps_order pure reads view", flow="entries"),
    "keys": Builtin("dict_keys", "self", "keeps_order pure reads view", flow="copy"),
    "pop": Builtin(
        "dict_pop",
        "self, key, default=ABSENT",
        "removes borrows changes stores raises_key",
        gives="operand",
        flow="lookup",
    ),
    "popitem": Builtin("dict_popitem", "self", "changes"),
    "setdefault": Builtin(
        "dict_setdefault", "self, key, default=", "changes stores", gives="operand", flow="lookup or store"
    ),
    "update": Builtin("dict_update", "self, other=", "changes stores", gives="update"),
    "values": Builtin("dict_values", "self", "keeps_order pure reads view", flow="values"),
}

_SET = {
    "add": Builtin(
        "set_add", "self, element", "fills changes commutes borrows stores", unordered="element", flow="add"
    ),
    "clear": Builtin("dict_clear", "self", "changes looks"),
    "copy": Builtin("dict_copy", "self", "pure", flow="operand"),
    "difference": Builtin("set_difference", "self, *others", unordered="others", flow="merge"),
    "difference_update": Builtin("set_difference_update", "self, *others", "changes", unordered="others"),
    "discard": Builtin(
        "set_discard", "self, element", "removes changes commutes borrows looks", unordered="element"
    ),
    "intersection": Builtin(
        "set_intersection", "self, *others", unordered="others", gives="either", flow="merge"
    ),
    "intersection_update": Builtin(
        "set_intersection_update", "self, *others", "changes", unordered="others", gives="either"
    ),
    "isdisjoint": Builtin("set_isdisjoint", "self, other", unordered="other"),
    "issubset": Builtin("set_issubset", "self, other", unordered="other"),
    "issuperset": Builtin("set_issuperset", "self, other", unordered="other"),
    "remove": Builtin(
        "set_remove", "self, element", "removes borrows changes raises_key looks", unordered="element"
    ),
    "symmetric_difference": Builtin("set_symmetric_difference", "self, other", unordered="other"),
    "symmetric_difference_update": Builtin(
        "set_symmetric_difference_update", "self, other", "changes", unordered="other", gives="either"
    ),
    "union": Builtin("set_union", "self, *others", unordered="others", flow="merge"),
    "update": Builtin(
        "set_update",
        "self, *others",
        "commutes borrows changes stores",
        unordered="others",
        gives="update",
        flow="add all",
    ),
}

ROWS = (
    within("builtins.list", _SEARCHES)
    | within("builtins.tuple", _SEARCHES)
    | within("typing.Sequence", _SEQUENCE)
    | within("builtins.list", _LIST)
    | within("builtins.range", _RANGE)
    | within("builtins.dict", _DICT)
    | within("builtins.set", _SET)
)
