"""Format 1 of a game's log. Entries say what a move meant, never which buttons led to it."""

from typing import Final

from game_py.rules.setup import LEVELS, MAX_DECK, MAX_PAIRS, MAX_SEED, MIN_PAIRS, Mode, Setup, daily
from game_py.saves.clock import LAST_DAY
from game_py.saves.records import LARGEST_COUNT
from game_py.turns.game import Game
from playdate_stubs.toolbox.entries import Entry

VERSION: Final = 1

DEAL: Final = b"deal"
PREVIEW: Final = b"preview"
PICK: Final = b"pick"
CLOCK: Final = b"clock"


def deal_numbers(serial: int, setup: Setup) -> list[int]:
    return [
        serial,
        setup.mode.value,
        setup.pairs,
        setup.seed,
        setup.level,
        setup.deck,
        setup.starter,
        int(setup.has_preview),
        int(setup.is_ranked),
        setup.day,
    ]


def read_deal(entry: Entry) -> Setup | None:
    """The set-up, or None if no game could have had it."""
    if entry.word != DEAL or len(entry.numbers) != 10:
        return None
    serial, mode, pairs, seed, level, deck, starter, preview, ranked, day = entry.numbers
    if not 1 <= serial <= LARGEST_COUNT or mode > Mode.DAILY.value or deck > MAX_DECK:
        return None
    if not MIN_PAIRS <= pairs <= MAX_PAIRS or not 1 <= level <= LEVELS or max(starter, preview, ranked) > 1:
        return None
    setup = Setup(Mode(mode), pairs, seed, level, deck, starter, preview == 1, ranked == 1, day)
    if setup.mode is Mode.DAILY:
        return setup if day <= LAST_DAY and setup == daily(day, deck, setup.is_ranked) else None
    is_possible = preview == 0 if setup.is_two_sided else starter == 0
    return setup if is_possible and seed <= MAX_SEED and day == 0 else None


def replay(game: Game, entry: Entry) -> bool:
    """Plays an entry. Returns False if it is impossible at this point."""
    numbers = entry.numbers
    if entry.word == PICK:
        return len(numbers) == 2 and game.replay_pick(numbers[0], numbers[1])
    if entry.word == CLOCK:
        return len(numbers) == 1 and game.replay_clock(numbers[0])
    return entry.word == PREVIEW and len(numbers) == 0 and game.replay_preview()
