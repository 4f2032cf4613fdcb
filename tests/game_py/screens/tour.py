"""A walk through every screen, for the golden shots and for the test that all text fits."""

from game_py.rules.setup import Mode
from game_py.screens.screen import Kind
from game_py.turns.phase import Phase
from tools.pilot import Pilot

LANGUAGES = ["english", "german"]
SETTLED = 5000  # a frame this long ends every animation


def settings_in(project, language):
    """The files of a player who has chosen a language and done nothing else."""
    pilot = Pilot(project.python("intro=false"))
    pilot.wait_for(Kind.TITLE)
    if language == "german":
        pilot.press("up", "a", "down", "down", "a")
    return pilot.game.files


class Tour:
    """`shots` yields a name and a picture. `on_launch` is given each game before its first frame."""

    def __init__(self, project, language, on_launch=lambda game: None):
        self._project = project
        self._files = settings_in(project, language)
        self._on_launch = on_launch

    def launch(self, *arguments, files=None, frame_time=200, **habits):
        self.game = self._project.python(*arguments, files={**self._files, **(files or {})})
        self.game.frame_time(frame_time)
        self._on_launch(self.game)
        self.pilot = Pilot(self.game, **habits)
        return self.pilot

    def shot(self, name, frames=3):
        self.game.wait(frames)
        return name, self.game.screen()

    def shots(self):
        for leg in (self._menus, self._setup, self._match, self._tables, self._alone, self._troubles):
            yield from leg()

    def _menus(self):
        pilot = self.launch(frame_time=20)
        yield self.shot("intro", 35)
        self.game.frame_time(200)
        pilot.wait_for(Kind.TITLE)
        yield self.shot("title")
        pilot.press("down", "a")
        for page in range(5):
            yield self.shot(f"how-to-play-{page + 1}", 14)
            pilot.press("a")
        pilot.press("up", "up", "a")
        yield self.shot("settings")
        pilot.press("down", "down", "down", "down", "a")
        yield self.shot("frame-time", 10)

    def _setup(self):
        pilot = self.launch("intro=false")
        pilot.wait_for(Kind.TITLE)
        pilot.press("a")
        yield self.shot("setup")
        pilot.press("down", "down", "right", "right", "right", "right", "right", "down", "left")
        yield self.shot("setup-pairs")
        pilot.press("down", "right", "right")
        yield self.shot("setup-deck")
        pilot.press("down", "a", "down", "left", "up", "up")
        yield self.shot("seed")
        pilot.press("a")
        yield self.shot("setup-seed")
        pilot.press("down", "down", "right")
        yield self.shot("setup-duo")
        pilot.press("right", "down", "right")
        yield self.shot("setup-preview")
        pilot.press("up", "right")
        yield self.shot("setup-daily")

    def _match(self):
        pilot = self.launch("intro=false", recall=0.7, seed=4)
        pilot.start(Mode.COMPUTER)
        pilot.wait_for_turn()
        yield self.shot("table-dealt")
        pilot.finish(turns=4)
        self.game.event("pause")
        yield "pause", self.game.device.menu.image
        self.game.event("resume")
        pilot.press("b")
        yield self.shot("title-continue")
        pilot.press("down", "a", "a")
        yield self.shot("confirm")
        pilot.press("b", "b", "a")
        pilot.finish()
        yield self.shot("result", 20)
        pilot.press("right")
        yield self.shot("review-summary", 12)
        for turn in range(1, 9):
            pilot.press("right")
            if turn % 2 == 0:
                yield self.shot(f"review-turn-{turn}")
        pilot.press("b", "b", "down", "down", "a")
        for page in range(4):
            yield self.shot(f"records-{page + 1}")
            pilot.press("right")

    def _tables(self):
        for pairs in range(6, 13):
            pilot = self.launch("intro=false", seed=pairs)
            pilot.start(Mode.COMPUTER, pairs, level=pairs % 5 + 1, deck=pairs % 3)
            pilot.finish(turns=pairs // 3)
            pilot.wait_for_turn()
            pilot.play_turn(finds_pair=False)
            yield self.shot(f"table-{pairs}-pairs")
        pilot = self.launch("intro=false", "level=5", "pairs=12", "seed=1", recall=0)
        pilot.wait_for_turn()
        panel = self.game.module("__main__").app.screen.view.panel
        while panel.message is not self.game.module("game_py.text.words").ON_PURPOSE:
            if pilot.table.phase is Phase.PICK and pilot.table.seat == 0:
                pilot.play_turn(finds_pair=False)
            self.game.wait()
        yield self.shot("table-on-purpose", 5)
        pilot = self.launch("intro=false", "mode=duo", "pairs=12", "seed=999999999", seed=1)
        pilot.finish(Mode.DUO, turns=9)
        pilot.wait_for_turn(Mode.DUO)
        yield self.shot("table-duo")
        pilot.finish(Mode.DUO)
        yield self.shot("result-duo", 20)
        pilot.press("right")
        yield self.shot("review-duo", 12)

    def _alone(self):
        pilot = self.launch("intro=false", recall=0.5)
        pilot.start(Mode.SOLO, has_preview=True)
        pilot.wait_until(lambda: pilot.table.phase is Phase.PREVIEW)
        yield self.shot("preview", 6)
        pilot.finish(Mode.SOLO)
        yield self.shot("result-solo", 20)
        pilot.press("right")
        yield self.shot("review-solo", 12)
        pilot.press("down")
        yield self.shot("review-solo-turn")
        pilot = self.launch("intro=false", "mode=daily")
        pilot.finish(Mode.DAILY, turns=6)
        yield self.shot("table-daily", 15)
        self.game.event("pause")
        yield "pause-daily", self.game.device.menu.image
        self.game.event("resume")
        pilot.finish(Mode.DAILY)
        yield self.shot("result-daily", 20)

    def _troubles(self):
        pilot = self.launch("intro=false", "mode=solo", "seed=1", recall=0, frame_time=SETTLED)
        pilot.finish(Mode.SOLO, turns=12)
        saved = self.game.files
        self.game.frame_time(200)
        pilot.wait_for_turn(Mode.SOLO)
        self.game.fault("full")
        pilot.play_turn(finds_pair=False)
        yield self.shot("not-saved", 12)
        self.launch("intro=false", "mode=daily", files=saved).finish(Mode.DAILY, turns=1)
        self.pilot.press("b")
        yield self.shot("title-two-games")
        self.launch("intro=false")
        keeper = self.game.module("game_py.saves.keeper").Keeper
        keeper.load_more, keeper.progress = lambda keeper: None, 40  # a long replay, held still
        yield self.shot("loading", 16)
        longest = max(saved, key=lambda name: len(saved[name]))
        self.launch("intro=false", files={**saved, longest: b"not a saved game"})
        yield self.shot("notice", 6)
