"""Memory from the title to the result and the review, through buttons alone, in all three runtimes."""

import pytest

from game_py.rules.setup import Mode
from game_py.screens.screen import Kind
from tools.pilot import Pilot

GAMES = [
    (Mode.COMPUTER, 6, {"level": 1}, 20),
    (Mode.DUO, 7, {"deck": 1}, 70),
    (Mode.COMPUTER, 8, {}, 70),
    (Mode.SOLO, 9, {"deck": 2}, 70),
    (Mode.DAILY, 10, {}, 70),
    (Mode.SOLO, 11, {"has_preview": True}, 70),
    (Mode.COMPUTER, 12, {"level": 5}, 110),
]


@pytest.mark.parametrize(("mode", "pairs", "choices", "frame_time"), GAMES, ids=str)
def test_a_whole_game(game, mode, pairs, choices, frame_time):
    game.frame_time(frame_time)
    pilot = Pilot(game, seed=pairs)
    pilot.start(mode, 8 if mode is Mode.DAILY else pairs, **choices)
    assert len(pilot.table.faces) == 2 * pairs
    pilot.finish(mode)
    assert pilot.screen is Kind.RESULT
    game.event("pause")
    game.event("resume")
    pilot.press("right")
    game.wait(25)
    pilot.press(*["right"] * pairs)
    assert (pilot.screen, pilot.selection) == (Kind.REVIEW, pairs - 1)


def test_every_menu_in_german(game):
    game.frame_time(70)
    pilot = Pilot(game)
    pilot.wait_for(Kind.TITLE)
    for buttons, screen in (
        ("up a right down down a down down a", Kind.SETTINGS),
        ("b up a right right right", Kind.RECORDS),
        ("b up a right right right right", Kind.HOW_TO_PLAY),
        ("b up a up up up up up left left left left up up a up", Kind.SEED),
        ("a down a", Kind.TABLE),
    ):
        pilot.press(*buttons.split())
        game.wait(40)
        assert pilot.screen is screen
