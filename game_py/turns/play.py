"""The game, from the deal to the last pair. The same code plays it live and replays it from a save."""

from typing import TYPE_CHECKING, Final

from game_py.opponents.opponent import Opponent
from game_py.rules.table import NO_CARD
from game_py.turns.phase import Phase
from playdate_stubs.toolbox.controls import A
from playdate_stubs.toolbox.tasks import Task
from playdate_stubs.toolbox.timer import Timer

if TYPE_CHECKING:
    from game_py.turns.game import Game

THINKING_MS: Final = 450
PREVIEW_MS_PER_PAIR: Final = 600


def play(game: "Game") -> Task[None]:
    table = game.table
    yield from deal(game)
    if game.setup.has_preview:
        yield from preview(game)
    while not table.is_clear:
        game.stage.begin_turn(table.seat)
        first = yield from pick(game)
        second = yield from pick(game)
        yield from reveal(game)
        if table.is_pair(first, second):
            yield from keep(game, first, second)
        else:
            yield from look(game)
            yield from turn_back(game, first, second)
            table.pass_turn()
    game.finish()


def deal(game: "Game") -> Task[None]:
    game.stage.deal()
    yield from settle(game)


def preview(game: "Game") -> Task[None]:
    game.phase = Phase.PREVIEW
    while not game.is_live and not game.was_previewed:
        yield
    if not game.was_previewed:
        game.begin_preview()
        yield from settle(game)
        yield from linger(game, PREVIEW_MS_PER_PAIR * game.table.pairs, can_skip=True)
        game.stage.hide_all()
        yield from settle(game)


def pick(game: "Game") -> Task[int]:
    game.phase = Phase.PICK
    place = NO_CARD
    while place == NO_CARD:
        yield  # first, so that one press never counts for two things
        if not game.is_live:
            place = game.replayed_pick
        elif game.computer is not None and game.is_computers_turn:
            place = yield from computers_pick(game, game.computer)
        elif game.controls.pressed & A:
            place = players_pick(game)
    game.turn_up(place)
    return place


def players_pick(game: "Game") -> int:
    place = game.stage.chosen()
    if place == NO_CARD or game.table.can_pick(place):
        return place
    game.stage.refuse(place)
    return NO_CARD


def computers_pick(game: "Game", computer: Opponent) -> Task[int]:
    yield from linger(game, THINKING_MS, can_skip=False)
    place = computer.choose()
    game.stage.reach(place, computer.is_stalling(place))
    yield from settle(game)
    return place if game.is_live else NO_CARD


def reveal(game: "Game") -> Task[None]:
    game.phase = Phase.REVEAL
    yield from settle(game)


def keep(game: "Game", first: int, second: int) -> Task[None]:
    game.phase = Phase.KEEP
    game.table.keep()
    game.stage.keep(first, second, game.table.seat)
    yield from settle(game)


def look(game: "Game") -> Task[None]:
    game.phase = Phase.LOOK
    yield from linger(game, game.look_ms, can_skip=not game.is_computers_turn)


def turn_back(game: "Game", first: int, second: int) -> Task[None]:
    game.phase = Phase.TURN_BACK
    game.table.turn_back()
    game.stage.turn_back(first, second)
    yield from settle(game)


def settle(game: "Game") -> Task[None]:
    """Waits until nothing moves."""
    while game.stage.is_busy():
        yield


def linger(game: "Game", duration: int, can_skip: bool) -> Task[None]:
    """Waits a while, unless nobody is watching."""
    timer = Timer(duration)
    while game.is_live and not timer.is_done:
        yield
        timer.update(game.controls.delta)
        if can_skip and game.controls.pressed & A:
            return
