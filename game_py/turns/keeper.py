"""The one object through which the screens start, resume and leave games."""

from typing import Final

from game_py.rules.setup import (
    COMPUTER,
    NO_SEED,
    STOPS_PER_HOST,
    Mode,
    Request,
    Setup,
    daily,
    following,
    is_match,
    rematch,
)
from game_py.saves.clock import seed_from_clock, today
from game_py.saves.ledger import Ledger
from game_py.saves.notices import Notice
from game_py.saves.settings import CLASSIC
from game_py.turns.awards import reached
from game_py.turns.modes.series import Series
from game_py.turns.slot import FILES, Slot, slot_of
from playdate_stubs.toolbox.tasks import Task, advance

# Loading is sliced by work done, not by time, so that it takes the same frames everywhere.
# These are hundreds of Lua instructions, roughly.
_WORK_PER_FRAME: Final = 180
_WORK_TO_DEAL: Final = 70
_WORK_TO_REPLAY: Final = 10
_WORK_TO_REMEMBER: Final = 4  # on top, for the computer
_WORK_TO_TWIST: Final = 8  # on top, away from the classic game
_WORK_TO_MEND: Final = 140
_WORK_TO_AWARD: Final = 50


class Keeper:
    """The ledger is there at once; the games once `load_more` has set `is_loaded`."""

    def __init__(self) -> None:
        self.ledger = Ledger()
        self.settings = self.ledger.settings
        self.is_loaded = False
        self.is_unsaved = False
        self._work = 0  # in this frame
        self._slots = [Slot(index, self.ledger, self._check_saved) for index in range(len(FILES))]
        self._loading = self._load()

    @property
    def loaded(self) -> int:
        """In per cent."""
        size = sum(slot.log.size for slot in self._slots)
        return 100 * sum(slot.log.position for slot in self._slots) // size if size > 0 else 100

    @property
    def news(self) -> int:
        """The records that the last classic game set, as NEW_ bits."""
        return self._slots[CLASSIC].news

    def load_more(self) -> None:
        """A frame's worth of replaying the saved games."""
        advance(self._loading)

    def saved(self, mode: Mode) -> Series | None:
        """What the mode's save holds. The three classic modes share one."""
        return self._slots[slot_of(mode)].series

    def unfinished(self, mode: Mode) -> Series | None:
        slot = self._slots[slot_of(mode)]
        return slot.series if slot.is_unfinished else None

    def resumable(self) -> Series | None:
        """What Continue opens: the series played last, unless that is over and another is not."""
        last = self._slots[self.settings.last_slot]
        for slot in [last, *self._slots]:
            if slot.is_unfinished:
                return slot.series
        for slot in [last, *self._slots]:
            if slot.series is not None:
                return slot.series
        return None

    def matching(self, request: Request) -> Series | None:
        """The saved series that `request` describes, so that launching the same way twice resumes it."""
        series = self.saved(request.mode)
        if series is None or series.setup.mode is not request.mode:
            return None
        setup = series.setup
        is_same = setup.seed == request.seed or request.seed == NO_SEED
        if setup.mode is Mode.DAILY:
            is_same = setup.day == today()
        elif setup.mode is Mode.JOURNEY:
            is_same = is_same and setup.stop == request.stop
        elif setup.mode is not Mode.ENDLESS:
            is_same = is_same and setup.pairs == request.pairs
            is_same = is_same and (setup.level == request.level or setup.mode is not Mode.COMPUTER)
        return series if is_same else None

    def launched(self, request: Request) -> Series | None:
        """What launch arguments open, if not a new series. A finished deal that they name is dealt again."""
        series = self.matching(request)
        if series is None or not series.is_over or request.mode is Mode.DAILY:
            return series
        return series if slot_of(request.mode) == CLASSIC and request.seed == NO_SEED else None

    def at_stake(self, request: Request) -> Series | None:
        """The series that `start` would put an end to, if the player would lose anything by that."""
        series = self.unfinished(request.mode)
        if series is None or not series.is_begun:
            return None
        if request.mode is Mode.DAILY:
            return series if series.setup.is_ranked and series.setup.day != today() else None
        table = series.game.table
        is_lost = series.setup.mode is Mode.COMPUTER and table.is_decided and table.winner() == COMPUTER
        return None if is_lost else series

    def start(self, request: Request) -> Series:
        """A new series; but today's daily, while it is unfinished, is resumed."""
        series = self.matching(request)
        if request.mode is Mode.DAILY and series is not None and not series.is_over:
            self.resume(series)
            return series
        return self._begin(self._setup_for(request))

    def start_again(self, last: Setup) -> Series:
        """Another like one that is over. After today's daily, that is practice."""
        if slot_of(last.mode) == CLASSIC:
            return self._begin(rematch(last))
        return self.start(Request(last.mode, stop=last.stop))

    def resume(self, series: Series) -> None:
        """Makes it the one that Continue opens."""
        self.settings.last_slot = slot_of(series.setup.mode)
        self.save_settings()

    def leave(self, series: Series) -> None:
        series.game.leave()
        self._slots[slot_of(series.setup.mode)].leave(is_for_good=False)
        self.save_clock()

    def save_clock(self) -> None:
        """For pause, lock, sleep and terminate. It also tries again whatever could not be saved."""
        if self.is_loaded:
            for slot in self._slots:
                slot.save_clock()
            self.ledger.flush()
            self._check_saved()

    def save_settings(self) -> None:
        self.settings.save()
        self._check_saved()

    def _setup_for(self, request: Request) -> Setup:
        progress = self.ledger.progress
        seed = seed_from_clock() if request.seed == NO_SEED else request.seed
        if request.mode is Mode.DAILY:
            day = today()
            return daily(day, not self.ledger.records.has_tried(day))
        if request.mode is Mode.JOURNEY:
            host = request.stop // STOPS_PER_HOST
            ease = progress.ease[host] if is_match(request.stop) else 0
            return Setup(Mode.JOURNEY, 0, seed, stop=request.stop, ease=ease)
        if request.mode is Mode.ENDLESS:
            return Setup(Mode.ENDLESS, 0, seed, is_ranked=request.seed == NO_SEED, ideas=progress.hosts_met)
        self.settings.remember(request)
        last = self._slots[CLASSIC].series
        return following(request, None if last is None else last.setup, seed)

    def _begin(self, setup: Setup) -> Series:
        series = self._slots[slot_of(setup.mode)].start(setup)
        self.resume(series)
        return series

    def _load(self) -> Task[None]:
        for slot in self._slots:
            while not slot.log.is_empty:
                yield from self._make_room(_work_of_an_entry(slot.series))
                if not slot.load_entry():
                    break
        for slot in self._slots:
            if slot.has_loose_ends:
                yield from self._make_room(_WORK_TO_MEND)
            slot.finish_loading()
        yield from self._make_room(_WORK_TO_AWARD if self.ledger.is_saved else _WORK_TO_MEND)
        self.ledger.cabinet.award(reached(self.ledger))
        self.ledger.flush()
        self.is_loaded = True
        self._check_saved()

    def _make_room(self, work: int) -> Task[None]:
        if self._work + work > _WORK_PER_FRAME:
            self._work = 0
            yield
        self._work += work

    def _check_saved(self) -> None:
        """Tells of a failure once, and again only after saving has worked in between."""
        if not self.is_loaded:
            return
        if self.is_unsaved:
            for slot in self._slots:
                slot.log.flush()
            self.ledger.flush()
        is_saved = self.ledger.is_saved and all(slot.log.is_saved for slot in self._slots)
        if not is_saved and not self.is_unsaved:
            self.ledger.tell(Notice.SAVE_FAILED)
        self.is_unsaved = not is_saved


def _work_of_an_entry(series: Series | None) -> int:
    if series is None or (series.game.is_over and not series.is_over):
        return _WORK_TO_DEAL
    work = _WORK_TO_REPLAY if series.game.computer is None else _WORK_TO_REPLAY + _WORK_TO_REMEMBER
    is_plain = slot_of(series.setup.mode) == CLASSIC or series.setup.is_format_1
    return work if is_plain else work + _WORK_TO_TWIST
