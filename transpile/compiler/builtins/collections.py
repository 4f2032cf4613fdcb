"""The collections module. Its dicts also have the methods of dict."""

from transpile.compiler.builtins.table import Builtin, within

_CLASSES = {
    "Counter": Builtin("counter_from", "iterable=", "eager fresh keeps_order", gives="counts"),
    "OrderedDict": Builtin("ordered_dict_from", "other="),
    "defaultdict": Builtin(
        "defaultdict_from", "default_factory=, other=", "fresh keeps_results", calls="default_factory"
    ),
    "deque": Builtin(
        "deque_from", "iterable=, maxlen=", "fresh", counts="maxlen", gives="copy", words="maxlen"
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
    "append": Builtin("deque_append", "self, x", "fills changes stores"),
    "appendleft": Builtin("deque_appendleft", "self, x", "changes stores"),
    "clear": Builtin("deque_clear", "self", "changes"),
    "copy": Builtin("deque_copy", "self", "pure"),
    "count": Builtin("list_count", "self, x", "reads searches"),
    "extend": Builtin("deque_extend", "self, iterable", "changes stores"),
    "extendleft": Builtin("deque_extendleft", "self, iterable", "changes stores"),
    "index": Builtin("list_index", "self, x, start=, stop=", "reads searches", counts="start stop"),
    "insert": Builtin("deque_insert", "self, i, x", "changes stores", counts="i", words="i"),
    "pop": Builtin("deque_pop", "self", "changes"),
    "popleft": Builtin("deque_popleft", "self", "fills changes"),
    "remove": Builtin("deque_remove", "self, value", "changes"),
    "reverse": Builtin("list_reverse", "self", "changes"),
    "rotate": Builtin("deque_rotate", "self, n=", "changes", counts="n", words="n"),
}

ROWS = (
    within("collections", _CLASSES)
    | within("collections.Counter", _COUNTER)
    | within("collections.OrderedDict", _ORDERED_DICT)
    | within("collections.deque", _DEQUE)
)
