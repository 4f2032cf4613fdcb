from collections import Counter

import pytest

from game_py.rules.deal import shuffled_faces
from game_py.rules.setup import MAX_SEED
from tests.chi_square import is_plausible, is_uniform, statistic


@pytest.fixture(scope="module")
def deals():
    return [shuffled_faces(8, seed) for seed in range(100_000)]


@pytest.mark.parametrize("pairs", range(6, 13))
def test_a_deal_holds_two_of_each_face(pairs):
    assert sorted(shuffled_faces(pairs, MAX_SEED)) == sorted(2 * list(range(pairs)))


def test_each_face_is_equally_likely_in_each_place(deals):
    for faces in zip(*deals, strict=True):
        assert is_uniform(Counter(faces), cells=8)


def test_a_cards_partner_is_equally_likely_in_each_other_place(deals):
    assert is_uniform(Counter(deal.index(deal[0], 1) for deal in deals), cells=15)


def test_one_deal_says_nothing_about_the_next(deals):
    places = list(zip(*deals, strict=True))
    for shift in (0, 1, 8):
        for place in range(16):
            following = places[(place + shift) % 16]
            assert is_uniform(Counter(zip(places[place][::2], following[1::2], strict=True)), cells=64)


def test_the_test_would_notice_a_shuffle_that_is_slightly_off():
    assert not is_plausible(statistic(Counter({face: 12_500 + 600 * (face % 2) for face in range(8)}), 8), 7)
