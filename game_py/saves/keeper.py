"""The one object through which the screens start, resume and leave games."""

from typing import Final

from game_py.rules.setup import NO_SEED, Mode, Request, Setup, daily, following, rematch
from game_py.saves.clock import seed_from_clock, today
from game_py.saves.ledger import Ledger
from game_py.saves.notices import Notice
from game_py.saves.slot import DAILY, ORDINARY, Slot
from game_py.turns.game import Game
from playdate_stubs.toolbox.tasks import Task, advance

# Loading is sliced by work done, not by time, so that it takes the same frames everywhere.
# These are hundreds of Lua instructions, roughly.
_WORK_PER_FRAME: Final = 170
_WORK_TO_DEAL: Final = 40
_WORK_TO_REPLAY: Final = 9
_WORK_TO_REMEMBER: Final = 4  # on top, for the computer
_WORK_TO_MEND: Final = 80


class Keeper:
    """Settings, records and notices are there at once; the games once `load_more` has set `is_loaded`."""

    def __init__(self) -> None:
        self._ledger = Ledger()
        self.settings = self._ledger.settings
        self.records = self._ledger.records
        self.notices = self._ledger.notices
        self.is_loaded = False
        self.is_unsaved = False
        self._ordinary = Slot(ORDINARY, self._ledger, self._check_saved)
        self._daily = Slot(DAILY, self._ledger, self._check_saved)
        self._work = 0  # in this frame
        self._loading = self._load()

    @property
    def progress(self) -> int:
        """Of loading, in per cent."""
        size = self._ordinary.log.size + self._daily.log.size
        return 100 * (self._ordinary.log.position + self._daily.log.position) // size if size > 0 else 100

    def load_more(self) -> None:
        """A frame's worth of replaying the saved games."""
        advance(self._loading)

    def resumable(self) -> Game | None:
        """What Continue opens: the game played last, unless only the other one is unfinished."""
        last, other = self._ordinary, self._daily
        if self.settings.was_in_daily:
            last, other = other, last
        if last.game is None or (other.is_unfinished and not last.is_unfinished):
            return other.game
        return last.game

    def also_resumable(self) -> Game | None:
        """Where both games are unfinished, the one that Continue does not open."""
        if not (self._ordinary.is_unfinished and self._daily.is_unfinished):
            return None
        return self._ordinary.game if self.settings.was_in_daily else self._daily.game

    def matching(self, request: Request) -> Game | None:
        """The saved game that `request` describes, so that launching the same way twice resumes it."""
        game = self._slot(request.mode).game
        if game is None:
            return None
        setup = game.setup
        if request.mode is Mode.DAILY:
            return game if setup.day == today() else None
        is_same = (
            setup.mode is request.mode
            and setup.pairs == request.pairs
            and (setup.level == request.level or setup.mode is not Mode.COMPUTER)
            and (setup.seed == request.seed or request.seed == NO_SEED)
        )
        return game if is_same else None

    def would_replace(self, request: Request) -> bool:
        """Whether `start` would put an end to an unfinished game."""
        if request.mode is Mode.DAILY and self.matching(request) is not None:
            return False
        return self._slot(request.mode).is_unfinished

    def start(self, request: Request) -> Game:
        """A new game; but today's daily, once begun, is resumed."""
        self.settings.remember(request)
        if request.mode is not Mode.DAILY:
            last = self._ordinary.game
            return self._begin(following(request, None if last is None else last.setup, seed_from_clock()))
        game = self.matching(request)
        if game is None:
            return self._begin_daily(request.deck)
        self.resume(game)
        return game

    def start_next(self, game: Game) -> Game:
        """The game after a finished one. After today's daily, that is another try, which does not count."""
        if game.setup.mode is Mode.DAILY:
            return self._begin_daily(game.setup.deck)
        return self._begin(rematch(game.setup))

    def resume(self, game: Game) -> None:
        """Makes it the game that Continue opens."""
        self.settings.was_in_daily = game.setup.mode is Mode.DAILY
        self.save_settings()

    def leave(self, game: Game) -> None:
        game.leave()
        self.save_clock()

    def news(self, game: Game) -> int:
        """The records that a finished game set, as NEW_ bits."""
        return self._slot(game.setup.mode).news

    def save_clock(self) -> None:
        """For pause, lock, sleep and terminate. It also tries again whatever could not be saved."""
        if self.is_loaded:
            self._ordinary.save_clock()
            self._daily.save_clock()
            self._ledger.flush()
            self._check_saved()

    def save_settings(self) -> None:
        self._ledger.save_settings()
        self._check_saved()

    def _slot(self, mode: Mode) -> Slot:
        return self._daily if mode is Mode.DAILY else self._ordinary

    def _begin_daily(self, deck: int) -> Game:
        day = today()
        return self._begin(daily(day, deck, not self.records.has_tried(day)))

    def _begin(self, setup: Setup) -> Game:
        game = self._slot(setup.mode).start(setup)
        self.resume(game)
        return game

    def _load(self) -> Task[None]:
        slots = [self._ordinary, self._daily]
        for slot in slots:
            work = _WORK_TO_DEAL
            while not slot.log.is_empty:
                yield from self._make_room(work)
                if not slot.load_entry():
                    break
                has_computer = slot.game is not None and slot.game.computer is not None
                work = _WORK_TO_REPLAY + _WORK_TO_REMEMBER if has_computer else _WORK_TO_REPLAY
        for slot in slots:
            if slot.must_write:
                yield from self._make_room(_WORK_TO_MEND)
            slot.finish_loading()
        if not self._ledger.is_saved:
            yield from self._make_room(_WORK_TO_MEND)
        self._ledger.flush()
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
            self._ordinary.log.flush()
            self._daily.log.flush()
            self._ledger.flush()
        is_saved = self._ordinary.log.is_saved and self._daily.log.is_saved and self._ledger.is_saved
        if not is_saved and not self.is_unsaved:
            self._ledger.tell(Notice.SAVE_FAILED)
        self.is_unsaved = not is_saved
