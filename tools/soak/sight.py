"""The game's parity snapshot, taken apart, and what must hold of it on every frame."""

from dataclasses import dataclass

from game_py.rules.setup import COMPUTER, Mode
from game_py.rules.table import NO_CARD, NOBODY
from game_py.screens.screen import Kind
from game_py.turns.phase import Phase

NO_NOTICE = -1


@dataclass(frozen=True)
class Board:
    phase: Phase
    seed: int
    clock: int
    seat: int
    first: int
    second: int
    flips: int
    scores: list[int]
    faces: list[int]
    owners: list[int]
    memory: list[int]  # the computer's
    mode: Mode

    @staticmethod
    def of(numbers: list[int]) -> "Board":
        mode, seed, pairs, phase, clock, flips, seat, first, second = numbers[:9]
        scores, cards = numbers[9:11], numbers[11:]
        faces, owners, memory = cards[: 2 * pairs], cards[2 * pairs : 4 * pairs], cards[4 * pairs :]
        return Board(
            Phase(phase), seed, clock, seat, first, second, flips, scores, faces, owners, memory, Mode(mode)
        )

    @property
    def awaits_player(self) -> bool:
        return self.phase is Phase.PICK and not (self.mode is Mode.COMPUTER and self.seat == COMPUTER)

    @property
    def face_down(self) -> list[int]:
        lying = [place for place, owner in enumerate(self.owners) if owner == NOBODY]
        return [place for place in lying if place not in (self.first, self.second)]


@dataclass(frozen=True)
class Sight:
    screen: Kind
    notice: int
    selection: int
    shown: list[int]  # for each card as it is drawn: whether its face shows
    widths: list[int]
    board: Board | None

    @staticmethod
    def of(numbers: list[int]) -> "Sight":
        screen, notice, selection, cards = numbers[:4]
        view, game = numbers[4 : 4 + 2 * cards], numbers[4 + 2 * cards :]
        return Sight(Kind(screen), notice, selection, view[::2], view[1::2], Board.of(game) if game else None)

    def check(self) -> None:
        assert all(0 <= width <= 100 for width in self.widths), (
            f"a card is mirrored or stretched: {self.widths}"
        )
        board = self.board
        if board is None:
            return
        for seat, score in enumerate(board.scores):
            taken = sorted(
                face for face, owner in zip(board.faces, board.owners, strict=True) if owner == seat
            )
            assert len(taken) == 2 * score, f"seat {seat} has {score} points and {len(taken)} cards"
            assert taken[::2] == taken[1::2], f"seat {seat} holds cards that are no pairs"
        assert board.phase is not Phase.OVER or NOBODY not in board.owners, "it is over with cards left"
        assert board.first != NO_CARD or board.second == NO_CARD, "a second card is up without a first"
        if board.phase is not Phase.PREVIEW:
            up = {place for place, shows in enumerate(self.shown) if shows and board.owners[place] == NOBODY}
            assert len(up) <= 2, f"the unmatched cards {sorted(up)} are up together"
            if board.phase is not Phase.TURN_BACK:
                assert up <= {board.first, board.second}, f"of the cards {sorted(up)}, one was not picked"
