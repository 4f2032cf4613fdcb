from collections import Counter
from itertools import permutations

import pytest

from playdate_stubs.toolbox.random import Random
from tests.chi_square import is_uniform


def draws(random, count=8, limit=1000):
    return [random.below(limit) for _ in range(count)]


def test_a_seed_always_gives_the_same_numbers():
    assert draws(Random(4711)) == draws(Random(4711)) != draws(Random(4712))


@pytest.mark.parametrize("seed", [0, -1, 2**31 - 1, -(2**31)])
def test_every_seed_gives_even_numbers(seed):
    assert is_uniform(Counter(draws(Random(seed), 5000, 10)), cells=10)


def test_a_large_limit_does_not_favour_small_numbers():
    limit = 3 * 2**29
    assert is_uniform(Counter(number // 2**29 for number in draws(Random(1), 3000, limit)), cells=3)


@pytest.mark.parametrize("limit", [0, -3])
def test_a_limit_below_one_is_refused(limit):
    with pytest.raises(ValueError, match="1 or more"):
        Random(1).below(limit)


def test_every_order_is_equally_likely():
    random, orders = Random(5), Counter()
    for _ in range(4800):
        items = [0, 1, 2, 3]
        random.shuffle(items)
        orders[tuple(items)] += 1
    assert set(orders) == set(permutations(range(4)))
    assert is_uniform(orders, cells=24)


def test_a_keyed_fork_ignores_what_was_drawn_and_draws_nothing():
    fresh, used = Random(7), Random(7)
    first = draws(used)
    assert draws(fresh.fork(3)) == draws(used.fork(3))
    assert draws(fresh) == first


def test_plain_forks_differ_from_each_other_and_from_their_parent():
    parent = Random(7)
    streams = [draws(parent.fork()), draws(parent.fork()), draws(parent), draws(Random(7))]
    assert len({tuple(stream) for stream in streams}) == 4


def test_neighbouring_forks_say_nothing_about_each_other():
    parent = Random(9)
    firsts = [parent.fork(key).below(6) for key in range(7201)]
    assert is_uniform(Counter(zip(firsts[::2], firsts[1::2], strict=False)), cells=36)
