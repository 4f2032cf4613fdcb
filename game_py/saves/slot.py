"""One saved game: it is replayed at launch, and then written to as it is played."""

from collections.abc import Callable
from typing import Final

from game_py.rules.setup import Mode, Setup
from game_py.saves import game_format
from game_py.saves.ledger import Ledger
from game_py.saves.notices import Notice
from game_py.saves.records import LARGEST_COUNT
from game_py.turns.game import Game
from game_py.turns.journal import Journal
from playdate_stubs.toolbox.entries import Entry
from playdate_stubs.toolbox.log import Log

ORDINARY: Final = 0
DAILY: Final = 1


class Slot(Journal):
    """`after_write` is called whenever the slot has tried to write."""

    def __init__(self, index: int, ledger: Ledger, after_write: Callable[[], None]) -> None:
        self.game: Game | None = None
        self.log = Log("daily.log" if index == DAILY else "game.log", b"memory", game_format.VERSION)
        self._index = index
        self._ledger = ledger
        self._after_write = after_write
        self._serial = 0  # numbers the slot's games, so that the records know which they have counted
        self._saved_clock = 0
        self._is_loading = True

    @property
    def is_unfinished(self) -> bool:
        return self.game is not None and not self.game.is_over

    @property
    def news(self) -> int:
        records = self._ledger.records
        return records.news[self._index] if records.counted[self._index] == self._serial else 0

    @property
    def must_write(self) -> bool:
        """Whether `finish_loading` has a file to mend, or a result or a try to enter."""
        game = self.game
        if not self.log.is_saved:
            return True
        return game is not None and (self._is_uncounted(game) or self._is_new_try(game.setup))

    def load_entry(self) -> bool:
        """Replays one entry. Returns False once there are no more."""
        entry = self.log.read()
        if entry is None:
            return False
        is_possible = self._load_deal(entry) if self.game is None else game_format.replay(self.game, entry)
        if not is_possible:
            self.log.reject()
        return is_possible

    def finish_loading(self) -> None:
        """Mends the file, and makes up for what a power cut kept out of the records."""
        self._is_loading = False
        log = self.log
        game = self.game
        if game is None and not log.is_empty:
            log.reject_all()
        self._ledger.report(
            log.health, log.found_newer, Notice.GAME_LOST if game is None else Notice.GAME_MENDED
        )
        log.flush()
        if game is not None:
            self._saved_clock = game.clock
            self._note_try(game.setup)
            self.note_result()

    def start(self, setup: Setup) -> Game:
        """Puts a new game in place of the slot's last."""
        self._ledger.flush()  # the last result may stand nowhere but in the log that is about to go
        self._serial = min(max(self._serial, self._ledger.records.counted[self._index]) + 1, LARGEST_COUNT)
        self._saved_clock = 0
        self.log.restart()
        self.log.append(game_format.DEAL, game_format.deal_numbers(self._serial, setup))
        self._note_try(setup)
        self.game = Game(setup, self)
        return self.game

    def save_clock(self) -> None:
        game = self.game
        if game is not None and game.clock != self._saved_clock:
            self._saved_clock = game.clock
            self.log.add(game_format.CLOCK, [game.clock])
        self.log.flush()

    def note_preview(self) -> None:
        self.log.append(game_format.PREVIEW, [])
        self._after_write()

    def note_pick(self, place: int, clock: int) -> None:
        self._saved_clock = clock
        self.log.append(game_format.PICK, [place, clock])
        self._after_write()

    def note_result(self) -> None:
        records = self._ledger.records
        game = self.game
        if game is None or self._is_loading or not self._is_uncounted(game):
            return
        records.counted[self._index] = self._serial
        records.news[self._index] = records.count(game.setup, game.table, game.clock)
        self.log.flush()
        self._ledger.save_records()
        self._after_write()

    def _load_deal(self, entry: Entry) -> bool:
        setup = game_format.read_deal(entry)
        if setup is None or (setup.mode is Mode.DAILY) != (self._index == DAILY):
            return False
        self._serial = entry.numbers[0]
        self.game = Game(setup, self)
        return True

    def _is_uncounted(self, game: Game) -> bool:
        return (
            game.is_over
            and game.setup.sets_records
            and self._serial > self._ledger.records.counted[self._index]
        )

    def _is_new_try(self, setup: Setup) -> bool:
        return setup.mode is Mode.DAILY and not self._ledger.records.has_tried(setup.day)

    def _note_try(self, setup: Setup) -> None:
        if self._is_new_try(setup):
            self._ledger.records.note_try(setup.day)
            self._ledger.save_records()
