"""A finished game, turn by turn. Each turn is judged only by what had been shown before it."""

from typing import Final

from game_py.opponents.best_play import SOLO_TURNS
from game_py.review.options import Position, rank_of, second_card_options, turn_options
from game_py.review.verdicts import Choice, Summary, Turn, Verdict
from game_py.rules.setup import COMPUTER, Mode, Setup
from game_py.rules.table import NO_CARD, NOBODY, Table

_TURNS_PER_FRAME: Final = 5
_NEVER: Final = 1_000_000_000


class Review:
    """Keeps two numbers for each turn and works the rest out on demand, so that a long game stays small."""

    def __init__(self, setup: Setup, table: Table) -> None:
        cards = len(table.faces)
        self.length = table.turns
        self.summaries = [Summary(), Summary()]
        self.par = 100 * table.pairs if setup.has_preview else SOLO_TURNS[table.pairs]
        self._setup = setup
        self._table = table
        self._partners = _partners(table.faces)
        self._first_seen = [_NEVER] * cards
        self._last_seen = [-1] * cards
        self._taken_on = [_NEVER] * cards
        self._seat = setup.starter
        self._seats: list[int] = []
        self._seen_on: list[int] = []

    @property
    def is_ready(self) -> bool:
        return len(self._seats) == self.length

    @property
    def progress(self) -> int:
        """Of preparing, in per cent."""
        return 100 * len(self._seats) // self.length if self.length > 0 else 100

    def prepare_more(self) -> None:
        """A frame's worth of going through the game. The rest of the review needs `is_ready`."""
        done = len(self._seats)
        for index in range(done, min(done + _TURNS_PER_FRAME, self.length)):
            turn = self._judge(index, self._seat)
            self.summaries[turn.seat].add(turn)
            self._seats.append(turn.seat)
            self._seen_on.append(-1 if turn.forgotten == NO_CARD else self._last_seen[turn.forgotten])
            self._note(turn.first, index, turn.is_pair)
            self._note(turn.second, index, turn.is_pair)
            if not turn.is_pair:
                self._seat = (self._seat + 1) % self._table.seats

    def turn(self, index: int) -> Turn:
        turn = self._judge(index, self._seats[index])
        turn.seen_on = self._seen_on[index]
        return turn

    def partner(self, place: int) -> int:
        return NO_CARD if place == NO_CARD else self._partners[place]

    def was_seen(self, place: int, index: int) -> bool:
        """Whether a turn before `index` had shown the card."""
        return self._first_seen[place] < index

    def owner_before(self, place: int, index: int) -> int:
        return self._table.owners[place] if self._taken_on[place] < index else NOBODY

    def score_before(self, seat: int, index: int) -> int:
        places = range(len(self._partners))
        return sum(1 for place in places if self.owner_before(place, index) == seat) // 2

    def _note(self, place: int, index: int, is_taken: bool) -> None:
        self._first_seen[place] = min(self._first_seen[place], index)
        self._last_seen[place] = index
        if is_taken:
            self._taken_on[place] = index

    def _judge(self, index: int, seat: int) -> Turn:
        first = self._table.flips[2 * index]
        second = self._table.flips[2 * index + 1]
        turn = Turn(seat, first, second, self._table.is_pair(first, second))
        if self._setup.mode is Mode.COMPUTER and seat == COMPUTER:
            return turn

        at, lying_card = self._position(index)
        knew_first = self.was_seen(first, index)
        knew_partner = self.was_seen(self._partners[first], index)
        turn.choice = _choice(knew_first, self.was_seen(second, index), turn.is_pair)
        is_certain = at.unseen == at.singles if not knew_first and knew_partner else at.unseen <= 1
        is_certain = is_certain or (at.pairs == 1 and not knew_first)
        # After a preview there is no telling a guess from a memory.
        is_guess = not knew_partner and not self._setup.has_preview
        turn.is_lucky = turn.is_pair and is_guess and not is_certain
        turn.is_remembered = turn.is_pair and knew_partner

        if knew_partner and not turn.is_pair:
            turn.forgotten = self._partners[first]
        elif lying_card != NO_CARD and turn.choice is not Choice.KNOWN_PAIR:
            is_safe = is_certain or self._setup.has_preview
            left_lying = self._partners[lying_card] if lying_card == second else lying_card
            turn.forgotten = NO_CARD if turn.is_pair and is_safe else left_lying
        if self._setup.is_two_sided:
            _rank(turn, at, knew_first, knew_partner)
        turn.verdict = _verdict(turn)
        return turn

    def _position(self, index: int) -> tuple[Position, int]:
        """What was known as the turn began, and the longest-known card of a lying pair, or NO_CARD."""
        first_seen = self._first_seen
        pairs = singles = lying = 0
        lying_card = NO_CARD
        for place, partner in enumerate(self._partners):
            if place > partner or self._taken_on[place] < index:
                continue
            older, newer = (place, partner) if first_seen[place] <= first_seen[partner] else (partner, place)
            if first_seen[newer] < index:
                lying += 1
                if lying_card == NO_CARD or first_seen[older] < first_seen[lying_card]:
                    lying_card = older
            else:
                pairs += 1
                if first_seen[older] < index:
                    singles += 1
        return Position(pairs, singles, lying), lying_card


def _partners(faces: list[int]) -> list[int]:
    partners = [NO_CARD] * len(faces)
    first_with = [NO_CARD] * len(faces)
    for place, face in enumerate(faces):
        if first_with[face] == NO_CARD:
            first_with[face] = place
        else:
            partners[place] = first_with[face]
            partners[first_with[face]] = place
    return partners


def _choice(knew_first: bool, knew_second: bool, is_pair: bool) -> Choice:
    if not knew_second:
        return Choice.KNOWN_NEW if knew_first else Choice.NEW_NEW
    if knew_first:
        return Choice.KNOWN_PAIR if is_pair else Choice.KNOWN_KNOWN
    return Choice.PARTNER if is_pair else Choice.NEW_KNOWN


def _rank(turn: Turn, at: Position, knew_first: bool, knew_partner: bool) -> None:
    is_about_second_card = knew_partner and not knew_first
    if is_about_second_card and turn.is_pair and turn.forgotten != NO_CARD:
        # The partner was right; the slip was to risk a new card with a pair lying.
        turn.options = turn_options(at)
        turn.choice = next(
            option.choice
            for option in turn.options
            if option.choice is Choice.NEW_NEW or option.choice is Choice.NEW_KNOWN
        )
    elif is_about_second_card:
        turn.options = second_card_options(at)
    else:
        turn.options = turn_options(at, knew_partner and not turn.is_pair)
    turn.rank = rank_of(turn.options, turn.choice)


def _verdict(turn: Turn) -> Verdict:
    if turn.forgotten != NO_CARD:
        return Verdict.FORGOT
    if turn.is_lucky:
        return Verdict.LUCKY
    # Alone, nobody gains from what a card shows, so a miss should at least show two new ones.
    is_best = turn.rank == 1 if turn.rank > 0 else turn.is_pair or turn.choice is Choice.NEW_NEW
    return Verdict.BEST if is_best else Verdict.WEAKER
