def warn_the_first_ship(game):
    game.wait(1)
    sea = game.module("__main__").game.sea
    game.crank(sea.ships[0].bearing)
    game.wait(25)


def test_the_beam_turns_a_ship_away(game):
    warn_the_first_ship(game)
    saved, wrecks, _, _ = game.snapshot()
    assert (saved, wrecks) == (1, 0)


def test_the_best_night_is_remembered(game):
    warn_the_first_ship(game)
    game.event("terminate")
    game.restart()
    game.wait(1)
    saved, _, best, _ = game.snapshot()
    assert (saved, best) == (0, 1)


def test_three_wrecks_end_the_night_until_a_is_pressed(game):
    game.wait(520)
    assert game.snapshot()[1] == 3
    game.tap("a")
    assert game.snapshot()[1] == 0
