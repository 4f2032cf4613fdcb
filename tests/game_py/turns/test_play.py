import pytest

from game_py.rules.setup import Mode, Setup
from game_py.turns.game import Game
from game_py.turns.journal import Journal
from game_py.turns.phase import Phase
from tests.game_py.turns.players import Sitting


def seated(mode=Mode.DUO, **options):
    """At the first pick of a table on which places 0 and 1 are a pair, and so on."""
    sitting = Sitting(Setup(mode, 6, 1, **options), motion=14)
    sitting.game.table.faces.sort()
    sitting.frames_until(Phase.PICK)
    return sitting, sitting.game.table


def test_a_pair_stays_open_counts_and_earns_another_turn():
    sitting, table = seated()
    sitting.pick(0)
    sitting.pick(1)
    sitting.frames_until(Phase.PICK)
    assert (table.scores, table.seat, table.is_up(0)) == ([1, 0], 0, True)
    assert sitting.shown[-1] == ("keep", 0, 1, 0)


@pytest.mark.parametrize(("mode", "next_seat"), [(Mode.DUO, 1), (Mode.SOLO, 0)])
def test_a_miss_gets_a_look_once_both_cards_are_still_and_then_the_turn_passes(mode, next_seat):
    sitting, table = seated(mode)
    sitting.pick(0)
    sitting.pick(2)
    assert sitting.frames_until(Phase.LOOK) == 14
    assert sitting.frames_until(Phase.TURN_BACK) == 1200 // 20
    sitting.frames_until(Phase.PICK)
    assert (table.scores, table.seat, table.is_up(0), table.turns) == ([0, 0], next_seat, False, 1)


def test_an_open_card_cannot_be_picked():
    sitting, table = seated()
    sitting.pick(3)
    sitting.pick(3)
    assert table.flips == [3]
    assert sitting.shown[-1] == ("refuse", 3)


def test_presses_end_the_look_early_and_never_open_a_third_card():
    sitting, table = seated()
    sitting.pick(0)
    sitting.pick(2)
    for _ in range(14 + 1 + 14):
        sitting.pick(5)
    assert (sitting.game.phase, table.flips) == (Phase.PICK, [0, 2])


def test_presses_neither_pick_for_the_computer_nor_end_its_look():
    sitting, table = seated(Mode.COMPUTER, starter=1)
    while sitting.game.phase is not Phase.LOOK:
        sitting.pick(0)
    assert [what for what, *_ in sitting.shown[-4:]] == ["reach", "turn_up", "reach", "turn_up"]
    for _ in range(59):
        sitting.pick(0)
    assert (sitting.game.phase, table.seat) == (Phase.LOOK, 1)


def test_the_clock_runs_from_the_end_of_the_preview_to_the_last_pick():
    sitting, _ = seated(Mode.SOLO, has_preview=True)
    assert [what for what, *_ in sitting.shown] == ["deal", "show_all", "hide_all"]
    assert sitting.game.clock == 0
    frames = 0
    for place in range(12):
        frames += sitting.frames_until(Phase.PICK) + 1
        sitting.pick(place)
    sitting.frames_until(Phase.OVER)
    assert sitting.game.clock == 20 * frames


def test_the_journal_hears_of_a_card_before_the_stage_does():
    class Witness(Journal):
        def note_preview(self):
            sitting.shown.append(("noted",))

        def note_pick(self, place, clock):
            sitting.shown.append(("noted",))

    sitting = Sitting(Game(Setup(Mode.SOLO, 6, 1, has_preview=True), Witness()))
    sitting.play_flips(1)
    assert [what for what, *_ in sitting.shown] == [
        "deal",
        "noted",
        "show_all",
        "hide_all",
        "noted",
        "turn_up",
    ]


@pytest.mark.parametrize("setup", [Setup(Mode.COMPUTER, 6, 3, 5), Setup(Mode.SOLO, 6, 3, has_preview=True)])
def test_leaving_the_table_on_every_other_frame_changes_nothing(setup):
    expected = Sitting(setup).finish().table
    for every in (2, 3, 5, 7):
        game = Game(setup, Journal())
        while not game.is_over:
            sitting = Sitting(game, motion=1)
            for _ in range(every + len(game.table.flips) % 2 + game.clock // 500 % 3):
                sitting.frame(press=True, delta=500)
            game.leave()
        assert (game.table.flips, game.table.scores) == (expected.flips, expected.scores)


@pytest.mark.parametrize("level", range(1, 6))
def test_a_replay_leaves_the_computer_as_it_was(level):
    setup = Setup(Mode.COMPUTER, 10, 11, level)
    flips = Sitting(setup).finish().table.flips
    for count in range(len(flips)):
        game = Game(setup, Journal())
        assert all(game.replay_pick(place, 0) for place in flips[:count])
        assert Sitting(game).finish().table.flips == flips
