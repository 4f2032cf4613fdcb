"""Helpers that keep something between calls, and those that CPython has no twin of."""

import functools
import random

import pytest

from tests.transpile.builtins.awkward_values import KEYS
from tests.transpile.builtins.helper_calls import lua, run

pytestmark = pytest.mark.parametrize("bits", [64, 32])


@pytest.mark.parametrize("keys", [range(40), [*KEYS, *range(20)]], ids=["plain", "mixed"])
def test_a_dict_keeps_its_order_through_many_deletions(bits, keys):
    chance, model, expected = random.Random(3), {}, []
    lines = ["local d, seen = dict_new(), list_of()"]
    for step in range(1500):
        key, roll = chance.choice(keys), chance.random()
        if roll < (0.7 if step // 150 % 2 == 0 else 0.15):
            model[key] = step
            lines.append(f"dict_setitem(d, {lua(key)}, {step})")
        elif roll < 0.95 or not model:
            model.pop(key, None)
            lines.append(f"dict_pop(d, {lua(key)})")
        else:
            model.popitem()
            lines.append("dict_popitem(d)")
        if step % 10 == 0:
            expected += [*model.items(), *model, *model.values(), *reversed(model)]
            lines += [
                "for k, v in dict_each_item(d) do list_append(seen, pair(k, v)) end",
                "for k in dict_each_key(d) do list_append(seen, unboxed(k)) end",
                "for v in dict_each_value(d) do list_append(seen, v) end",
                "list_extend(seen, reversed(d))",
            ]
    assert run(bits, "\n".join([*lines, "return seen"])) == repr(expected)


def test_a_dict_used_as_a_queue_does_not_grow(bits):
    source = """
        local d = dict_new()
        for i = 1, 5000 do
          d[i] = i
          if i > 3 then dict_popitem(d, false) end
        end
        return tuple_of(d, #d[ORDER] < 20)"""
    assert run(bits, source) == repr(({4998: 4998, 4999: 4999, 5000: 5000}, True))


def test_equal_objects_are_one_key_even_after_the_first_changes_or_is_collected(bits):
    source = """
        local Cell = class("Cell")
        function Cell.__eq__(a, b) return a.x == b.x end
        function Cell.__hash__(a) return a.x % 2 end
        local function cell(x) return setmetatable({ x = x }, Cell) end
        local first, d = cell(1), dict_new()
        dict_contains(d, first)
        dict_setitem(d, tuple_of(cell(1)), "one")
        dict_setitem(d, cell(3), "three")
        first.x = 5
        local before = dict_get(d, tuple_of(cell(1)))
        first = nil
        collectgarbage()
        return list_of(before, dict_get(d, tuple_of(cell(1))), dict_get(d, cell(3)), dict_get(d, cell(5)))"""
    assert run(bits, source) == repr(["one", "one", "three", None])


@pytest.mark.parametrize("limit", [None, 0, 2, 5])
def test_memoize_computes_when_lru_cache_does(bits, limit):
    chance, computed = random.Random(4), []
    choices = [(), (1,), (1.0,), (True,), ("a",), (None,), (1, 2), (1.0, 2), ((1, 2),), (2, None), (2,)]
    calls = [chance.choice(choices) for _ in range(200)]
    cached = functools.lru_cache(limit)(lambda *arguments: computed.append(arguments))
    for arguments in calls:
        cached(*arguments)
    source = f"""
        local computed = list_of()
        local cached = memoize(function(...) list_append(computed, tuple_of(...)) end, {lua(limit)})
        for arguments in iter({lua(calls)}) do assert(cached(spread(arguments)) == nil) end
        return computed"""
    assert run(bits, source) == repr(computed)


def test_values_cross_to_the_sdk_and_back(bits):
    value = {"b": [1, None, (2.5, "é")], "a": {"z": True, "y": []}}
    assert run(bits, f"return to_lua({lua(value)}).b[3][2]") == repr("é")
    assert run(bits, f"return from_lua(to_lua({lua(value)}))") == repr(
        {"a": {"y": [], "z": True}, "b": [1, None, [2.5, "é"]]}
    )


def test_a_set_of_several_items_refuses_to_show_an_order(bits):
    source = """
        local _, message = pcall(attempt, repr, set_from(range(2)))
        in_flight.fatal = nil -- other tests share this runtime
        return message
    """
    assert "NotImplementedError" in run(bits, source)
