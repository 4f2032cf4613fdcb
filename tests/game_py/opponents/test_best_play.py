import json
from fractions import Fraction
from pathlib import Path

from game_py.opponents.best_play import MOVES
from tools import best_play

REFERENCE = json.loads((Path(__file__).parent / "best_play_reference.json").read_text())


def test_level_fives_table_equals_the_reference_for_every_size():
    assert {str(n): "".join(map(str, MOVES[n])) for n in range(1, 13)} == REFERENCE["moves"]


def test_every_moves_value_equals_the_reference_exactly():
    assert len(REFERENCE["leads_by_move"]) == 90
    for position, leads in REFERENCE["leads_by_move"].items():
        expected = {int(move): Fraction(lead) for move, lead in leads.items()}
        assert best_play.leads_by_move(*map(int, position.split())) == expected


def test_solo_turns_equal_the_reference_exactly():
    assert {str(n): str(best_play.solo_turns(n)) for n in range(2, 13)} == REFERENCE["solo_turns"]


def test_the_committed_table_is_the_one_the_script_writes():
    assert best_play.TARGET.read_text(encoding="utf-8") == best_play.source()
