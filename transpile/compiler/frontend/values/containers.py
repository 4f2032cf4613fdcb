"""Builds lists and dicts from values that have been translated."""

from functools import reduce
from itertools import groupby, takewhile

from transpile.compiler.builtins import effects
from transpile.compiler.frontend.context import Context
from transpile.compiler.frontend.context.shapes import Given
from transpile.compiler.frontend.values import checks, coercion
from transpile.compiler.ir import build, types
from transpile.compiler.ir import nodes as ir
from transpile.compiler.ir.types import Type
from transpile.compiler.position import Position

_MOST_ADDED = 6  # each `+` copies all that came before it


def name_list(at: Position, listed: list[str]) -> ir.Expr:
    return build.primitive(
        at, types.OPAQUE, "plain_table", *(build.const(at, each) for each in listed), pure=True
    )


def with_any(slot: Type, values: list[ir.Expr]) -> Type:
    """mypy takes an item's type from what is around it. Any is checked if the whole enters typed code."""
    return types.ANY if any(checks.is_needed(each.type, slot) for each in values) else slot


def with_bools(slot: Type, values: list[ir.Expr]) -> Type:
    if slot.some("int", "float") and any(each.type.some("bool") for each in values):
        slot = types.union((slot, types.BOOL))
    if slot.kind == "tuple" and all(
        isinstance(each, ir.Display) and len(each.items) == len(slot.args) for each in values
    ):
        columns = zip(*(each.items for each in values if isinstance(each, ir.Display)), strict=True)
        return (
            slot._replace(
                args=tuple(with_bools(a, list(c)) for a, c in zip(slot.args, columns, strict=False))
            )
            if values
            else slot
        )
    nested = [
        each.type for each in values if slot.some(each.type.kind) and each.type.kind in ("list", "dict")
    ]
    return types.union((slot, *nested)) if slot.kind == "union" else slot


def spread_last(cx: Context, at: Position, items: list[tuple[ir.Expr, bool]]) -> list[ir.Expr]:
    """Arguments, some starred, as values of which only the last may be several."""
    first = next((index for index, (_, starred) in enumerate(items) if starred), len(items))
    plain = [value for value, _ in items[:first]]
    if first == len(items):
        return plain
    rest = (
        coercion.iterated(cx, items[first][0]) if first == len(items) - 1 else gather(cx, at, items[first:])
    )
    found = frozenset().union(*(value.mismatches for value, _ in items[first:]))
    return [*plain, ir.Spread(at, rest.type.item, rest, mismatches=found)]


def gather(cx: Context, at: Position, items: list[tuple[ir.Expr, bool]]) -> ir.Expr:
    each = (cx.table.item_of(value.type) if starred else value.type for value, starred in items)
    type_ = types.list_of(types.union(each))
    lists = [value.type for value, starred in items if starred]
    if 1 < len(items) <= _MOST_ADDED and all(e.kind == "list" and e.item == type_.item for e in lists):
        return _added_up(at, type_, items)
    body: list[ir.Stmt] = []
    leading = [value for value, _ in takewhile(lambda item: not item[1], items)]
    made = build.hold(ir.Display(at, type_, leading), body, "items")
    for value, starred in items[len(leading) :]:
        added = ("list_extend", coercion.iterated(cx, value)) if starred else ("list_append", value)
        body.append(build.evaluate(build.primitive(at, types.NONE, added[0], made, added[1])))
    return build.after(body, made)


def _added_up(at: Position, type_: Type, items: list[tuple[ir.Expr, bool]]) -> ir.Expr:
    """`[a] + rest + [b]`, which is one expression in Lua too. Each part is copied before the next is made."""
    parts: list[ir.Expr] = [ir.Display(at, type_, [])] * items[0][1]
    for starred, run in groupby(items, key=lambda item: item[1]):
        values = [value for value, _ in run]
        parts += values if starred else [ir.Display(at, type_, values)]
    return reduce(lambda left, right: ir.Binary(at, type_, "+", left, right), parts)


def dict_of(cx: Context, at: Position, type_: Type, entries: list[tuple[ir.Expr | None, ir.Expr]]) -> ir.Expr:
    """A dict from keys and values. An entry with no key is another dict to take over."""
    empty = build.primitive(at, type_, "dict_new", pure=True)
    if not entries:
        return empty
    keys, values = [key for key, _ in entries if key], [value for key, value in entries if key]
    held = with_bools(type_.arg(1), values)
    args = (type_.arg(0), held) if type_.entries else (with_any(type_.arg(0), keys), with_any(held, values))
    type_ = empty.type = type_._replace(args=args)
    body: list[ir.Stmt] = []
    made = build.hold(empty, body, "entries")
    for key, value in entries:
        if key is None:
            value = coercion.into(cx, value, type_) if checks.is_needed(value.type, type_) else value
            coercion.merged_into(cx, value, type_)
            body.append(build.evaluate(build.primitive(at, types.NONE, "dict_update", made, value)))
        else:
            body += put(cx, made, key, value)
    return build.after(body, made)


def keyword_dict(cx: Context, at: Position, args: list[Given], type_: Type) -> ir.Expr:
    """Keywords after a positional mapping may replace its entries, but not each other."""
    keywords = [each for each in args if each.name or each.is_mapping]
    entries = [(build.const(at, each.name) if each.name else None, each.value) for each in args]
    if len(keywords) < 2 or not any(each.is_mapping for each in keywords):
        return dict_of(cx, at, type_, [*entries])
    body: list[ir.Stmt] = []
    first = [(None, build.hold(each.value, body)) for each in args[: len(args) - len(keywords)]]
    made = build.hold(build.primitive(at, type_, "dict_new", pure=True), body, "keywords")
    for entry in entries[len(first) :]:
        more = dict_of(cx, at, type_, [entry])
        body.append(build.evaluate(build.primitive(at, types.NONE, "merge_keywords", made, more)))
    return build.after(body, dict_of(cx, at, type_, [*first, (None, made)]) if first else made)


def put(cx: Context, made: ir.Expr, key: ir.Expr, value: ir.Expr) -> list[ir.Stmt]:
    """Stores an entry, evaluating the key first."""
    body: list[ir.Stmt] = []
    key, value = (
        coercion.into(cx, key, made.type.arg(0)),
        coercion.into(cx, value, value_type(made.type, key)),
    )
    if not (effects.cannot_raise(key) and effects.is_pure(value)):
        key = build.hold(key, body, "key")
    return [*body, build.assign(ir.Index(key.at, made.type.arg(1), made, key), value)]


def value_type(mapping: Type, key: ir.Expr) -> Type:
    """What a dict holds under the key. A TypedDict has a type for each."""
    named = (type_ for name, type_ in mapping.entries if isinstance(key, ir.Const) and name == key.value)
    return next(named, mapping.arg(1))
