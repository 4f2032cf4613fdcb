"""The collections module. Its dicts also have the methods of dict."""

from transpile.compiler.builtins.table import Builtin, within

_CLASSES = {
    "Counter": Builtin("counter_from", "iterable=", "eager fresh keeps_order", gives="counts"),
    "OrderedDict": Builtin("ordered_dict_from", "other="),
    "defaultdict": Builtin(
        "defaultdict_from",
        "default_factory=, other=",
        "fresh keeps_results",
        calls="default_factory",
        flow="defaults",
    ),
    "deque": Builtin(
        "deque_from",
        "iterable=, maxlen=",
        "fresh",
        counts="maxlen",
        gives="copy",
        words="maxlen",
        flow="copy",
    ),
}

_COUNTER = {
    "elements": Builtin("counter_elements", "self", "pure"),
    "most_common": Builtin("counter_most_common", "self, n=", counts="n"),
    "subtract": Builtin("counter_subtract", "self, iterable=", "changes"),
    "total": Builtin("counter_total", "self"),
    "update": Builtin("counter_update", "self, iterable=", "changes", gives="counts"),
}

_ORDERED_DICT = {
    "fromkeys": Builtin("ordered_dict_fromkeys", "iterable, value=", gives="keys"),
    "move_to_end": Builtin("ordered_dict_move_to_end", "self, key, last=", "changes"),
    "popitem": Builtin("dict_popitem", "self, last=", "changes"),
}

_DEQUE = {
    "@maxlen": Builtin("deque_maxlen", "self", "pure"),
    "append": Builtin("deque_append", "self, x", "fills changes stores", flow="add"),
    "appendleft": Builtin("deque_appendleft", "self, x", "changes stores", flow="add"),
    "clear": Builtin("deque_clear", "self", "changes looks"),
    "copy": Builtin("deque_copy", "self", "pure", flow="copy"),
    "count": Builtin("list_count", "self, x", "reads searches looks", flow="search"),
    "extend": Builtin("deque_extend", "self, iterable", "changes stores", flow="add all"),
    "extendleft": Builtin("deque_extendleft", "self, iterable", "changes stores", flow="add all"),
    "index": Builtin(
        "list_index", "self, x, start=, stop=", "reads searches looks", counts="start stop", flow="search"
    ),
    "insert": Builtin("deque_insert", "self, i, x", "changes stores", counts="i", words="i", flow="add"),
    "pop": Builtin("deque_pop", "self", "changes", flow="item"),
    "popleft": Builtin("deque_popleft", "self", "fills changes", flow="item"),
    "remove": Builtin("deque_remove", "self, value", "changes"),
    "reverse": Builtin("list_reverse", "self", "changes looks"),
    "rotate": Builtin("deque_rotate", "self, n=", "changes looks", counts="n", words="n"),
}

ROWS = (
    within("collections", _CLASSES)
    | within("collections.Counter", _COUNTER)
    | within("collections.OrderedDict", _ORDERED_DICT)
    | within("collections.deque", _DEQUE)
)
