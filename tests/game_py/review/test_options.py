"""The review's integer formulas, against exact play over a list of the unseen cards."""

from fractions import Fraction
from statistics import mean

import pytest

from game_py.opponents.best_play import UNIT
from game_py.review.options import Position, rank_of, second_card_options, turn_options
from game_py.review.verdicts import Choice
from tools.best_play import lead

POSITIONS = [
    Position(pairs, singles, lying)
    for pairs in range(13)
    for singles in range(pairs + 1)
    for lying in range(13 - pairs)
    if pairs + lying > 0
]


def worth(at, first, second, *shown):
    """The mover's lead after turning these faces. Lying pairs have negative faces."""
    known = [*range(at.singles), *shown]
    complete = len(known) - len(set(known))
    ahead = at.lying + complete + lead(at.pairs - complete, len(known) - 2 * complete)
    return ahead if first == second else -ahead


def unseen(at):
    return [*range(at.pairs), *range(at.singles, at.pairs)]


def new_first(at, otherwise):
    return mean(worth(at, face, face, face) if face < at.singles else otherwise(face) for face in unseen(at))


def without(faces, face):
    faces.remove(face)
    return faces


def exact_leads(at, opens_lying_pair):
    leads = {}
    if at.lying:
        leads[Choice.KNOWN_PAIR] = worth(at, -1, -1)
    if at.singles + at.lying >= 2:
        leads[Choice.KNOWN_KNOWN] = worth(at, -1, -2)
    if at.pairs:
        leads[Choice.NEW_NEW] = new_first(
            at, lambda a: mean(worth(at, a, b, a, b) for b in without(unseen(at), a))
        )
    if at.pairs and at.singles + at.lying:
        known = -1 if opens_lying_pair or not at.singles else 0
        leads[Choice.NEW_KNOWN] = new_first(at, lambda face: worth(at, face, -1, face))
        leads[Choice.KNOWN_NEW] = mean(worth(at, known, face, face) for face in unseen(at))
    return leads


@pytest.mark.parametrize("opens_lying_pair", [False, True])
def test_values_and_ranks_are_right_in_every_position(opens_lying_pair):
    for at in POSITIONS:
        if opens_lying_pair and at.lying != 1:
            continue
        options, exact = turn_options(at, opens_lying_pair), exact_leads(at, opens_lying_pair)
        assert {option.choice for option in options} == set(exact)
        ranks = [rank_of(options, option.choice) for option in options]
        assert ranks == sorted(ranks)
        for option, rank in zip(options, ranks, strict=True):
            value = exact[option.choice]
            assert abs(option.lead - value * UNIT) <= 3
            assert abs(option.expected - 50 * (at.pairs + at.lying + value)) <= Fraction(501, 1000)
            assert rank == 1 + sum(other > value for other in exact.values())


def test_a_lying_pair_and_a_known_partner_are_never_worth_leaving():
    for at in POSITIONS:
        if at.lying:
            assert rank_of(turn_options(at), Choice.KNOWN_PAIR) == 1
        if at.singles:
            assert rank_of(second_card_options(at), Choice.PARTNER) == 1
