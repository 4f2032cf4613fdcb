from itertools import combinations

from hypothesis import given, settings
from hypothesis import strategies as st

from game_py.views.damage import Damage

rectangles = st.tuples(st.integers(-20, 400), st.integers(-20, 240), st.integers(1, 90), st.integers(1, 90))


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(rectangles, max_size=10))
def test_areas_cover_what_was_added_and_never_overlap(added):
    damage = Damage()
    for rectangle in added:
        damage.add(*rectangle)
    areas = damage.areas[: damage.count]
    for x, y, width, height in added:
        assert any(
            a.left <= x and a.top <= y and x + width <= a.right and y + height <= a.bottom for a in areas
        )
    for a, b in combinations(areas, 2):
        assert a.right <= b.left or b.right <= a.left or a.bottom <= b.top or b.bottom <= a.top


def test_two_distant_cards_stay_two_small_areas():
    damage = Damage()
    damage.add(0, 0, 50, 50)
    damage.add(250, 180, 50, 50)
    assert [(area.right - area.left, area.bottom - area.top) for area in damage.areas[:2]] == [(50, 50)] * 2
