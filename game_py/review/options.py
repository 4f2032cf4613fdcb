"""What each way to play a turn is worth, if both players remember everything from then on.

This is one step of Zwick and Paterson's recurrence, on top of their table, and extended to where only people
go: `lying` known pairs that nobody has taken, and turns that begin with a known card. Whoever moves next
takes the lying pairs, so they count for the player who makes a pair and against one who misses.
"""

from dataclasses import dataclass
from typing import Final

from game_py.opponents.best_play import LEADS, UNIT
from game_py.review.verdicts import Choice, Option

_ROUNDING: Final = 4  # leads this close are equal; those that truly differ are much further apart


@dataclass(frozen=True)
class Position:
    pairs: int  # on the table, apart from those lying
    singles: int  # known cards whose partner is not known
    lying: int  # pairs with both cards known

    @property
    def unseen(self) -> int:
        return 2 * self.pairs - self.singles


def _hit(at: Position, singles: int) -> int:
    """The lead of whoever takes one more pair and the lying ones, and leaves `singles`."""
    return (at.lying + 1) * UNIT + LEADS[at.pairs - 1][singles]


def _on_move(at: Position, singles: int) -> int:
    """The lead of whoever moves next, with `singles` known."""
    return at.lying * UNIT + LEADS[at.pairs][singles]


def _new_first(at: Position, otherwise: int) -> int:
    """A new card, and its partner if that is known; `otherwise` is the lead if it is not."""
    total = (at.unseen - at.singles) * otherwise
    if at.singles > 0:
        total += at.singles * _hit(at, at.singles - 1)
    return total // at.unseen


def _new_new(at: Position) -> int:
    singles = at.singles
    if singles == at.pairs:
        return _new_first(at, 0)
    # The second card is the first one's partner, or a single's and so a gift, or matches nothing.
    total = (1 - singles) * _hit(at, singles)
    if singles + 2 <= at.pairs:
        total -= (at.unseen - singles - 2) * _on_move(at, singles + 2)
    return _new_first(at, total // (at.unseen - 1))


def _new_known(at: Position) -> int:
    return _new_first(at, -_on_move(at, at.singles + 1) if at.singles < at.pairs else 0)


def _known_new(at: Position, can_match: bool) -> int:
    """`can_match` if the known card is a single, and not half of a lying pair."""
    total = 0
    if at.singles > 0:
        total = (2 - at.singles if can_match else -at.singles) * _hit(at, at.singles - 1)
    if at.singles < at.pairs:
        total -= (at.unseen - at.singles) * _on_move(at, at.singles + 1)
    return total // at.unseen


def _add(options: list[Option], at: Position, choice: Choice, lead: int) -> None:
    """Keeps the list in order, best first."""
    index = len(options)
    while index > 0 and options[index - 1].lead + _ROUNDING < lead:
        index -= 1
    expected = ((at.pairs + at.lying) * UNIT + lead + UNIT // 100) // (UNIT // 50)
    options.insert(index, Option(choice, lead, expected))


def turn_options(at: Position, opens_lying_pair: bool = False) -> list[Option]:
    """Every way to play the turn. `opens_lying_pair` values KNOWN_NEW as begun with half of a lying pair."""
    options: list[Option] = []
    known = at.singles + 2 * at.lying
    if at.lying > 0:
        _add(options, at, Choice.KNOWN_PAIR, _on_move(at, at.singles))
    if at.unseen > 0:
        _add(options, at, Choice.NEW_NEW, _new_new(at))
    if at.unseen > 0 and known > 0:
        _add(options, at, Choice.NEW_KNOWN, _new_known(at))
        _add(options, at, Choice.KNOWN_NEW, _known_new(at, at.singles > 0 and not opens_lying_pair))
    if at.singles + at.lying >= 2:
        _add(options, at, Choice.KNOWN_KNOWN, -_on_move(at, at.singles))
    return options


def second_card_options(before: Position) -> list[Option]:
    """The ways to go on when a new first card has turned out to match a known one."""
    at = Position(before.pairs - 1, before.singles - 1, before.lying + 1)
    options: list[Option] = []
    _add(options, at, Choice.PARTNER, _on_move(at, at.singles))
    if at.unseen > 0:
        _add(options, at, Choice.NEW_NEW, _known_new(at, False))
    if at.singles + at.lying >= 2:
        _add(options, at, Choice.NEW_KNOWN, -_on_move(at, at.singles))
    return options


def rank_of(options: list[Option], choice: Choice) -> int:
    """From 1. Choices of equal worth share a rank."""
    lead = next(option.lead for option in options if option.choice is choice)
    return 1 + sum(1 for option in options if option.lead > lead + _ROUNDING)
