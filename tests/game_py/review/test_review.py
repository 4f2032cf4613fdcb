"""Small games, worked out by hand. Places 0 and 1 are a pair, 2 and 3, and so on."""

import pytest

from game_py.review.review import Review
from game_py.review.verdicts import Choice, Verdict
from game_py.rules.setup import Mode, Setup
from game_py.rules.table import NOBODY, Table
from tests.game_py.turns.players import Sitting
from tools.ladder.matches import SKILLS, play


def prepared(setup, table):
    review = Review(setup, table)
    while not review.is_ready:
        review.prepare_more()
    return review


def reviewed(pairs, *turns, mode=Mode.DUO, has_preview=False):
    setup = Setup(mode, pairs, 0, has_preview=has_preview)
    table = Table([place // 2 for place in range(2 * pairs)], 2 if setup.is_two_sided else 1)
    for first, second in turns:
        table.turn_up(first)
        table.turn_up(second)
        if table.is_pair(first, second):
            table.keep()
        else:
            table.turn_back()
            table.pass_turn()
    return prepared(setup, table)


def verdicts(review):
    return [review.turn(index).verdict.name for index in range(review.length)]


def expected(turn):
    return [(option.choice.name, option.expected) for option in turn.options]


def test_a_blind_pair_is_luck_but_the_last_pair_is_not():
    review = reviewed(2, (0, 1), (2, 3))
    assert verdicts(review) == ["LUCKY", "BEST"]
    # One time in three it takes both pairs; otherwise the other player does.
    assert expected(review.turn(0)) == [("NEW_NEW", 67)]


def test_a_missed_partner_is_forgotten_and_shown_with_its_last_sighting():
    turn = reviewed(4, (0, 2), (4, 0), (1, 6)).turn(2)
    assert (turn.verdict, turn.forgotten, turn.seen_on) == (Verdict.FORGOT, 0, 1)
    assert (turn.options[0].choice, turn.choice) == (Choice.PARTNER, Choice.NEW_NEW)
    assert turn.rank > 1


def test_of_a_pair_left_lying_the_card_that_stayed_down_is_the_forgotten_one():
    turn = reviewed(4, (0, 2), (4, 1), (6, 0)).turn(2)
    assert (turn.verdict, turn.forgotten, turn.seen_on) == (Verdict.FORGOT, 1, 1)


def test_a_pair_left_lying_outranks_a_lucky_pair_which_still_counts_as_luck():
    review = reviewed(4, (0, 2), (4, 1), (6, 7))
    turn = review.turn(2)
    assert (turn.verdict, turn.forgotten, turn.seen_on, turn.is_lucky) == (Verdict.FORGOT, 0, 0, True)
    assert turn.options[0].choice is Choice.KNOWN_PAIR
    summary = review.summaries[0]
    assert (summary.remembered, summary.chances, summary.lucky) == (0, 1, 1)


def test_a_pair_may_lie_while_every_new_card_is_sure_to_match():
    turn = reviewed(3, (0, 2), (4, 1), (3, 2)).turn(2)
    assert (turn.verdict, turn.rank) == (Verdict.BEST, 1)


def test_a_known_card_and_then_a_new_one_is_a_weaker_choice():
    # Three pairs, two cards known, four unseen. Known then new: 1/4 match and lead 1 + 2/3,
    # 1/4 give that away, 1/2 give all three away: a lead of -3/2, so 0.75 pairs.
    turn = reviewed(3, (0, 2), (0, 4)).turn(1)
    assert (turn.verdict, turn.choice, turn.rank) == (Verdict.WEAKER, Choice.KNOWN_NEW, 4)
    assert expected(turn) == [("NEW_NEW", 167), ("KNOWN_KNOWN", 133), ("NEW_KNOWN", 117), ("KNOWN_NEW", 75)]


def test_giving_nothing_away_is_best_against_someone_and_weaker_alone():
    turns = (0, 2), (4, 0)
    assert verdicts(reviewed(4, *turns)) == ["BEST", "BEST"]
    assert verdicts(reviewed(4, *turns, mode=Mode.SOLO)) == ["BEST", "WEAKER"]
    assert verdicts(reviewed(4, (0, 2), (4, 6))) == ["BEST", "WEAKER"]


def test_cards_seen_only_in_a_preview_are_neither_forgotten_nor_lucky():
    review = reviewed(4, (0, 2), (4, 5), (1, 6), mode=Mode.SOLO, has_preview=True)
    assert verdicts(review) == ["BEST", "BEST", "FORGOT"]


def test_solo_is_compared_with_perfect_memory():
    assert reviewed(8, mode=Mode.SOLO).par == 1239


def test_the_computers_turns_are_not_judged():
    assert verdicts(reviewed(3, (0, 2), (1, 4), mode=Mode.COMPUTER)) == ["BEST", "NONE"]


def test_the_board_can_be_wound_back():
    review = reviewed(2, (0, 2), (1, 0), (2, 3))
    assert [review.owner_before(0, index) for index in range(4)] == [NOBODY, NOBODY, 1, 1]
    assert [review.score_before(1, index) for index in range(4)] == [0, 0, 1, 2]
    assert [review.was_seen(1, index) for index in range(3)] == [False, False, True]
    assert (review.summaries[1].remembered, review.summaries[1].chances) == (1, 1)


def test_level_five_is_only_faulted_where_it_must_not_pass_again():
    for seed in range(30):
        review = prepared(Setup(Mode.DUO, 8, seed, starter=seed % 2), play((SKILLS[4], SKILLS[4]), 8, seed))
        for turn in map(review.turn, range(review.length)):
            assert turn.verdict is not Verdict.FORGOT
            assert turn.rank == 1 or turn.options[0].choice is Choice.KNOWN_KNOWN


@pytest.mark.parametrize("mode", [Mode.DUO, Mode.SOLO])
def test_every_turn_of_a_careless_game_gets_a_verdict(mode):
    for seed in range(20):
        game = Sitting(Setup(mode, 6 + seed % 7, seed)).finish()
        review = prepared(game.setup, game.table)
        for index in range(review.length):
            turn = review.turn(index)
            assert turn.verdict is not Verdict.NONE
            assert (turn.rank > 0) == (mode is Mode.DUO)
            if turn.verdict is Verdict.FORGOT:
                assert turn.forgotten in game.table.flips[2 * turn.seen_on :][:2]
                assert turn.seen_on < index
