"""Quitting on every frame of a game in every mode, and going on through the title's Continue."""

from dataclasses import replace

import pytest

from game_py.rules.setup import Mode
from game_py.screens.screen import Kind
from game_py.turns.phase import Phase
from tools.pilot import Pilot
from tools.soak.faults import stored
from tools.soak.watch import Watch

FRAME_MS = 130  # under half a flip, so that every movement is caught in the middle
RECALL = 0.7


def continued(project, files):
    watch = Watch(project.bundle("intro=false", files=files), RECALL)
    watch.game.frame_time(5000)
    watch.until(lambda: watch.sight.screen is Kind.TITLE)
    Pilot(watch).select(0)
    watch.press_a()
    watch.open_game()
    return watch


def outcome(watch):
    """The last board, every pick that led to it, and the records, all without their times."""
    board, files = watch.finish(), watch.game.files
    log = files["daily.log" if board.mode is Mode.DAILY else "game.log"]
    picks = [line.split()[1] for line in log.splitlines() if line.startswith(b"pick")]
    records = stored(files, "records") or []
    return replace(board, clock=0), picks, records[:6] + records[7:-14]


@pytest.mark.parametrize("mode", Mode, ids=lambda mode: mode.name)
@pytest.mark.parametrize("is_warned", [False, True], ids=["power cut", "warned"])
def test_a_game_that_is_quit_on_any_frame_comes_to_the_same_end(project, mode, is_warned):
    watch = Watch(project.bundle("intro=false"), RECALL)
    Pilot(watch).start(mode, 8 if mode is Mode.DAILY else 6, has_preview=mode is Mode.SOLO)
    watch.game.frame_time(FRAME_MS)
    # A launch depends on nothing but the files, so frames that leave the same bytes are resumed once.
    quits, phases = {}, set()
    while True:
        phases.add(watch.board.phase)
        if is_warned:
            watch.game.event("sleep")  # saves as quitting does, and lets this run go on
        quits.setdefault(frozenset(watch.game.files.items()), watch.board)
        if watch.sight.screen is Kind.RESULT:
            break
        watch.play()
    expected = outcome(watch)
    assert phases == set(Phase) - (set() if mode is Mode.SOLO else {Phase.PREVIEW})
    assert len(quits) > expected[0].flips

    for files, seen in quits.items():
        resumed = continued(project, dict(files))
        found = resumed.board
        assert (found.flips, found.memory) == (seen.flips, seen.memory), "a card was seen for free"
        if seen.flips > 0 or seen.phase is Phase.PREVIEW:
            assert found.phase in (Phase.PICK, Phase.OVER), "a look or a preview is repeated"
        assert found.clock >= seen.clock or not is_warned
        assert outcome(resumed) == expected


@pytest.mark.parametrize("event", ["terminate", "pause", "lock", "sleep"])
def test_the_clock_is_kept_whenever_the_system_gives_warning(project, event):
    watch = Watch(project.bundle("mode=solo", "intro=false"), RECALL)
    watch.game.frame_time(FRAME_MS)
    watch.open_game()
    phases = set()
    for frames in range(5, 14):
        for _ in range(frames):
            watch.play()
        seen = watch.board
        phases.add(seen.phase)
        watch.game.event(event)
        watch.restart()
        found = watch.open_game()
        assert found.flips == seen.flips
        assert seen.clock <= found.clock <= seen.clock + FRAME_MS
    assert len(phases) >= 3


def test_the_millisecond_clock_wrapping_changes_nothing(checked):
    def frames(uptime):
        game = checked.bundle("mode=computer", "pairs=6", "intro=false")
        game.uptime(uptime)
        game.frame_time(70)
        watch, seen = Watch(game), []
        while watch.sight.screen is not Kind.RESULT:
            watch.play()
            seen.append((game.snapshot(), game.device.pixels))
        return seen, game.files

    assert frames(0) == frames(2**31 - 5000) == frames(-5000)
