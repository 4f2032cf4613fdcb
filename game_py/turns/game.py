"""One game: its table, its clock and its opponent, and the turns that run on them."""

from typing import Final

from game_py.opponents.levels import SKILLS
from game_py.opponents.opponent import Opponent
from game_py.rules.deal import shuffled_faces
from game_py.rules.setup import COMPUTER, Mode, Setup
from game_py.rules.table import NO_CARD, Table
from game_py.turns.journal import Journal
from game_py.turns.phase import Phase
from game_py.turns.play import play
from game_py.turns.stage import Stage
from playdate_stubs.toolbox.controls import Controls
from playdate_stubs.toolbox.random import Random
from playdate_stubs.toolbox.tasks import advance

LONGEST_CLOCK: Final = 1_999_000_000  # 23 days

_NO_STAGE: Final = Stage()
_NO_CONTROLS: Final = Controls()


class Game:
    """Live between `enter` and `leave`. Otherwise it waits at its next pick, and can be replayed."""

    def __init__(self, setup: Setup, journal: Journal) -> None:
        self.setup = setup
        self.table = Table(
            shuffled_faces(setup.pairs, setup.seed), 2 if setup.is_two_sided else 1, setup.starter
        )
        self.computer: Opponent | None = None
        if setup.mode is Mode.COMPUTER:
            self.computer = Opponent(SKILLS[setup.level - 1], setup.pairs, Random(setup.seed).fork(COMPUTER))
        self.phase = Phase.DEAL
        self.clock = 0  # milliseconds, from when the first card can be picked until the last one is
        self.was_previewed = False
        self.is_live = False
        self.stage = _NO_STAGE
        self.controls = _NO_CONTROLS
        self.look_ms = 0
        self.replayed_pick = NO_CARD
        self._journal = journal
        self._has_last_pick = False
        self._turns = play(self)

    @property
    def is_over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def is_computers_turn(self) -> bool:
        return self.computer is not None and self.table.seat == COMPUTER

    def enter(self, stage: Stage, controls: Controls, look_ms: int) -> None:
        self.is_live = True
        self.stage = stage
        self.controls = controls
        self.look_ms = look_ms

    def update(self) -> None:
        """Plays one frame."""
        if self.phase is not Phase.DEAL and self.phase is not Phase.PREVIEW and not self._has_last_pick:
            self.clock = min(self.clock + self.controls.delta, LONGEST_CLOCK)
        advance(self._turns)

    def leave(self) -> None:
        """Skips whatever was being shown, just as quitting and resuming would."""
        if self.is_live:
            self.is_live = False
            self.stage = _NO_STAGE
            self.controls = _NO_CONTROLS
            advance(self._turns)

    def replay_clock(self, clock: int) -> bool:
        """Each `replay_` method returns False, and changes nothing, if the entry is impossible."""
        if self._has_last_pick or clock < self.clock or clock > LONGEST_CLOCK:
            return False
        self.clock = clock
        return True

    def replay_preview(self) -> bool:
        if not self.setup.has_preview or self.was_previewed:
            return False
        self.was_previewed = True
        advance(self._turns)
        return True

    def replay_pick(self, place: int, clock: int) -> bool:
        if self.setup.has_preview and not self.was_previewed:
            return False
        if not self.table.can_pick(place) or not self.replay_clock(clock):
            return False
        if self.phase is Phase.DEAL:
            advance(self._turns)
        self.replayed_pick = place
        advance(self._turns)
        self.replayed_pick = NO_CARD
        return True

    def begin_preview(self) -> None:
        self._journal.note_preview()
        self.was_previewed = True
        self.stage.show_all()

    def turn_up(self, place: int) -> None:
        table = self.table
        if self.is_live:
            self._journal.note_pick(place, self.clock)
        table.turn_up(place)
        self._has_last_pick = table.pairs_left == 1 and table.second != NO_CARD
        if self.computer is not None:
            self.computer.see(place, table.faces[place], table.seat == COMPUTER)
        self.stage.turn_up(place)

    def finish(self) -> None:
        self.phase = Phase.OVER
        self._journal.note_result()

    def snapshot(self) -> list[int]:
        """The state that parity compares."""
        table = self.table
        numbers = [self.setup.mode.value, self.setup.seed, table.pairs, self.phase.value, self.clock]
        numbers.extend([len(table.flips), table.seat, table.first, table.second])
        numbers.extend(table.scores)
        numbers.extend(table.faces)
        numbers.extend(table.owners)
        if self.computer is not None:
            numbers.extend(self.computer.memory.places)
        return numbers
