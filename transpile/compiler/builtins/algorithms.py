"""The modules that algorithms lean on: heapq, bisect, itertools, functools, operator and copy."""

from transpile.compiler.builtins.table import Builtin, within

_HEAPQ = {
    "heapify": Builtin("heapify", "heap", "changes stores looks"),
    "heappop": Builtin("heappop", "heap", "resizes stores", flow="item"),
    "heappush": Builtin("heappush", "heap, item", "resizes stores", flow="add"),
    "heappushpop": Builtin("heappushpop", "heap, item", "changes stores", flow="exchange"),
    "heapreplace": Builtin("heapreplace", "heap, item", "changes stores", flow="exchange"),
    "merge": Builtin("heapq_merge", "key:, reverse:, *iterables", "lazy", calls="key", gives="all"),
    "nlargest": Builtin(
        "nlargest", "n, iterable, key=", counts="n", calls="key", unordered="iterable", gives="last"
    ),
    "nsmallest": Builtin(
        "nsmallest", "n, iterable, key=", counts="n", calls="key", unordered="iterable", gives="last"
    ),
}

_BISECT = {
    "bisect": Builtin("bisect_right", "a, x, lo=, hi=, key:", counts="lo hi", calls="key"),
    "bisect_left": Builtin("bisect_left", "a, x, lo=, hi=, key:", counts="lo hi", calls="key"),
    "bisect_right": Builtin("bisect_right", "a, x, lo=, hi=, key:", counts="lo hi", calls="key"),
    "insort": Builtin("insort_right", "a, x, lo=, hi=, key:", "resizes stores", counts="lo hi", calls="key"),
    "insort_left": Builtin(
        "insort_left", "a, x, lo=, hi=, key:", "resizes stores", counts="lo hi", calls="key"
    ),
    "insort_right": Builtin(
        "insort_right", "a, x, lo=, hi=, key:", "resizes stores", counts="lo hi", calls="key"
    ),
}

_ITERTOOLS = {
    "accumulate": Builtin(
        "itertools_accumulate", "iterable, func=, initial:", "accumulates keeps_results", calls="func"
    ),
    "chain": Builtin("itertools_chain", "*iterables", gives="all", flow="merge"),
    "chain.from_iterable": Builtin("itertools_chain_from_iterable", "iterable", gives="flattened"),
    "combinations": Builtin("itertools_combinations", "iterable, r", counts="r", gives="picks", words="r"),
    "combinations_with_replacement": Builtin(
        "itertools_combinations_with_replacement", "iterable, r", counts="r", gives="picks", words="r"
    ),
    "compress": Builtin("itertools_compress", "data, selectors", gives="first"),
    "count": Builtin("itertools_count", "start=, step=", "folds", counts="step"),
    "cycle": Builtin("itertools_cycle", "iterable", gives="first"),
    "dropwhile": Builtin("itertools_dropwhile", "predicate, iterable", calls="predicate", gives="last"),
    "filterfalse": Builtin("itertools_filterfalse", "function, iterable", calls="function", gives="last"),
    "groupby": Builtin("itertools_groupby", "iterable, key=", "keeps_results", calls="key"),
    "islice": Builtin(
        "itertools_islice", "iterable, start, stop=ABSENT, step=", counts="start stop step", gives="first"
    ),
    "pairwise": Builtin("itertools_pairwise", "iterable", gives="picks"),
    "permutations": Builtin("itertools_permutations", "iterable, r=", counts="r", gives="picks", words="r"),
    "product": Builtin(
        "itertools_product", "repeat:, *iterables", counts="repeat", gives="rows", words="repeat"
    ),
    "repeat": Builtin("itertools_repeat", "object, times=", counts="times", gives="repeated", words="times"),
    "starmap": Builtin(
        "itertools_starmap", "function, iterable", "keeps_results", calls="function", gives="spread"
    ),
    "takewhile": Builtin("itertools_takewhile", "predicate, iterable", calls="predicate", gives="last"),
    "tee": Builtin("itertools_tee", "iterable, n=", counts="n", words="n"),
    "zip_longest": Builtin("itertools_zip_longest", "fillvalue:, *iterables", gives="rows"),
}

_FUNCTOOLS = {
    "cmp_to_key": Builtin("cmp_to_key", "mycmp", "pure"),
    "reduce": Builtin(
        "reduce", "function, iterable, initial=ABSENT", "accumulates keeps_results", calls="function"
    ),
}

_OPERATOR = {
    "abs": Builtin("abs", "a", "reads never_raises cheap arithmetic", flow="magnitude"),
    "add": Builtin("plus", "a, b", "arithmetic"),
    "and_": Builtin("operator_and", "a, b", "arithmetic"),
    "concat": Builtin("plus", "a, b", "arithmetic"),
    "contains": Builtin("contains", "a, b", "reads predicate looks", unordered="a"),
    "eq": Builtin("eq", "a, b", "predicate"),
    "floordiv": Builtin("operator_floordiv", "a, b", "arithmetic"),
    "ge": Builtin("ge", "a, b", "predicate"),
    "getitem": Builtin("getitem", "a, b"),
    "gt": Builtin("gt", "a, b", "predicate"),
    "invert": Builtin("operator_invert", "a", "arithmetic"),
    "itemgetter": Builtin("itemgetter", "*items", "pure"),
    "le": Builtin("le", "a, b", "predicate"),
    "lshift": Builtin("operator_lshift", "a, b", "arithmetic"),
    "lt": Builtin("lt", "a, b", "predicate"),
    "mod": Builtin("operator_mod", "a, b", "arithmetic"),
    "mul": Builtin("times", "a, b", "arithmetic"),
    "ne": Builtin("operator_ne", "a, b", "predicate"),
    "neg": Builtin("operator_neg", "a", "arithmetic"),
    "not_": Builtin("operator_not", "a", "predicate"),
    "or_": Builtin("operator_or", "a, b", "arithmetic"),
    "pow": Builtin("pow", "a, b", "arithmetic", flow="power"),
    "rshift": Builtin("operator_rshift", "a, b", "arithmetic"),
    "sub": Builtin("operator_sub", "a, b", "arithmetic"),
    "truediv": Builtin("operator_truediv", "a, b", "arithmetic"),
    "truth": Builtin("truthy", "a", "cheap predicate looks"),
    "xor": Builtin("operator_xor", "a, b", "arithmetic"),
}

_COPY = {
    "copy": Builtin("shallow_copy", "x", "copies", unordered="x"),
    "deepcopy": Builtin("deep_copy", "x", "copies", unordered="x"),
}

ROWS = (
    within("heapq", _HEAPQ)
    | within("bisect", _BISECT)
    | within("itertools", _ITERTOOLS, "lazy")
    | within("functools", _FUNCTOOLS)
    | within("operator", _OPERATOR)
    | within("copy", _COPY)
)
