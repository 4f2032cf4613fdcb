from itertools import combinations

import pytest

from game_py.views.grid import Grid, card_size

SHAPES = {6: (4, 3), 7: (4, 4), 8: (4, 4), 9: (6, 3), 10: (5, 4), 11: (6, 4), 12: (6, 4)}
CURSOR = 5


@pytest.mark.parametrize("pairs", SHAPES)
def test_cards_and_their_cursor_fit_beside_the_panel(pairs):
    size = card_size(pairs)
    grid = Grid(pairs, size, 312, 240)
    corners = [(grid.x(place), grid.y(place)) for place in range(2 * pairs)]
    assert (grid.columns, grid.rows) == SHAPES[pairs]
    for x, y in corners:
        assert CURSOR <= x <= 312 - size.width - CURSOR
        assert CURSOR <= y <= 240 - size.height - CURSOR
    for (x, y), (other_x, other_y) in combinations(corners, 2):
        assert abs(x - other_x) > size.width + CURSOR or abs(y - other_y) > size.height + CURSOR


@pytest.mark.parametrize("pairs", SHAPES)
def test_the_opposite_direction_undoes_every_step(pairs):
    grid = Grid(pairs, card_size(pairs), 312, 240)
    for place in range(2 * pairs):
        for right, down in ((1, 0), (0, 1)):
            there = grid.neighbour(place, right, down)
            assert there != place
            assert grid.neighbour(there, -right, -down) == place
