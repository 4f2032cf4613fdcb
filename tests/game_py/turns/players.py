"""Playing a game with no screen."""

import random

from game_py.turns.game import Game
from game_py.turns.journal import Journal
from game_py.turns.stage import Stage
from playdate_stubs.toolbox.controls import A, Controls


def forgetful_pick(table):
    """Depends only on the flips so far, and remembers the last eight."""
    free = [place for place in range(len(table.faces)) if table.can_pick(place)]
    if table.first >= 0:
        for place in table.flips[-8:]:
            if place in free and table.is_pair(place, table.first):
                return place
    return random.Random(len(table.flips)).choice(free)


class Sitting(Stage):
    """A stage on which everything takes `motion` frames, with a player in front of it."""

    def __init__(self, game, motion=0, look_ms=1200):
        self.game = game if isinstance(game, Game) else Game(game, Journal())
        self.controls = Controls()
        self.motion = motion
        self.moving = 0
        self.cursor = None
        self.shown = []
        self.game.enter(self, self.controls, look_ms)

    def frame(self, press=False, delta=20):
        self.moving = max(self.moving - 1, 0)
        self.controls.feed(delta, pressed=A if press else 0)
        self.game.update()

    def pick(self, place):
        self.cursor = place
        self.frame(press=True)
        self.cursor = None

    def frames_until(self, phase):
        frames = 0
        while self.game.phase is not phase:
            self.frame()
            frames += 1
            assert frames < 1000
        return frames

    def play_flips(self, count):
        while len(self.game.table.flips) < count and not self.game.is_over:
            self.frame(press=True, delta=500)
        return self.game

    def finish(self):
        return self.play_flips(10_000)

    def chosen(self):
        return forgetful_pick(self.game.table) if self.cursor is None else self.cursor

    def is_busy(self):
        return self.moving > 0

    def refuse(self, place):
        self.shown.append(("refuse", place))

    def _start(self, *what):
        self.shown.append(what)
        self.moving = self.motion

    def deal(self):
        self._start("deal")

    def show_all(self):
        self._start("show_all")

    def hide_all(self):
        self._start("hide_all")

    def reach(self, place, on_purpose):
        self._start("reach", place)

    def turn_up(self, place):
        self._start("turn_up", place)

    def keep(self, first, second, seat):
        self._start("keep", first, second, seat)

    def turn_back(self, first, second):
        self._start("turn_back", first, second)
