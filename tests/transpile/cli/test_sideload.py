import errno
import os
from pathlib import Path

import pytest

from playdate_stubs.bundle.output import read_files, replace_folder
from transpile.project import sideload

GAME = {"pdxinfo": b"bundleID=org.example.game\npdxversion=20706\n", "main.pdz": b"new", "art/a.pdi": b"a"}
OLD_GAME = {"pdxinfo": b"bundleID=org.example.game\npdxversion=30000\n", "main.pdz": b"old", "gone.pdi": b"g"}
OTHER_GAME = {"pdxinfo": b"bundleID=com.other.game\n", "main.pdz": b"other"}


def inside(folder, files):
    return {f"{folder}/{name}": data for name, data in files.items()}


DISK = {
    "Data/org.example.game/save.json": b"{}",
    "System/Launcher.pdx/pdxinfo": b"",
    **inside("Games/Other.pdx", OTHER_GAME),
}


@pytest.fixture
def disk(tmp_path, py2pdx, monkeypatch):
    """Mounted under the test's own folder, the only place that the command searches."""
    replace_folder(tmp_path / "Game.pdx", GAME)
    replace_folder(tmp_path / "media/zoe/PLAYDATE", DISK)
    find_disks = sideload.find_disks
    monkeypatch.setattr(sideload, "find_disks", lambda: find_disks(tmp_path))
    return tmp_path / "media/zoe/PLAYDATE"


def test_a_mounted_playdate_is_found_and_gets_the_game(py2pdx, disk):
    result = py2pdx("sideload", "Game.pdx")
    assert (result.exit_code, "Eject" in result.stdout) == (0, True)
    assert read_files(disk) == DISK | inside("Games/Game.pdx", GAME)


@pytest.mark.parametrize("place", ["Games/Game.pdx", "Games/Old name.pdx", "Games/Puzzles/Game.pdx"])
def test_the_same_game_is_replaced_where_it_lies_and_its_saves_stay(py2pdx, disk, place):
    replace_folder(disk / place, OLD_GAME)
    assert py2pdx("sideload", "Game.pdx", "--disk", disk).exit_code == 0
    assert read_files(disk) == DISK | inside(place, GAME)
    assert not list(disk.rglob(".*"))


@pytest.mark.parametrize("files", [OTHER_GAME, {"notes.txt": b"mine"}])
def test_something_else_of_the_same_name_stays(py2pdx, disk, files):
    replace_folder(disk / "Games/Game.pdx", files)
    result = py2pdx("sideload", "Game.pdx")
    assert (result.exit_code, "not the game org.example.game" in result.stderr) == (1, True)
    assert read_files(disk) == DISK | inside("Games/Game.pdx", files)


def test_a_full_disk_keeps_the_old_game(py2pdx, disk, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    replace_folder(disk / "Games/Game.pdx", OLD_GAME)
    monkeypatch.setattr(os, "fsync", full)
    result = py2pdx("sideload", "Game.pdx")
    assert (result.exit_code, "No space left" in result.stderr) == (1, True)
    assert read_files(disk) == DISK | inside("Games/Game.pdx", OLD_GAME)


def test_with_none_mounted_both_routes_are_explained(py2pdx, disk):
    disk.rename("unmounted")
    Path("media/zoe/Backup/Games").mkdir(parents=True)
    result = py2pdx("sideload", "Game.pdx")
    assert result.exit_code == 1
    assert "play.date/account/sideload" in result.stderr
    assert "Reboot to Data Disk" in result.stderr


def test_of_two_playdates_neither_is_guessed(py2pdx, disk):
    replace_folder(Path("Volumes/Renamed"), DISK)
    result = py2pdx("sideload", "Game.pdx")
    assert (result.exit_code, "Choose one with --disk" in result.stderr) == (1, True)
    assert read_files(disk) == DISK


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["Game.pdx", "--disk", "media"], "no Games folder"), (["media"], "not a built game")],
)
def test_a_wrong_folder_is_refused(py2pdx, disk, arguments, cause):
    result = py2pdx("sideload", *arguments)
    assert (result.exit_code, cause in result.stderr) == (1, True)
    assert read_files(disk) == DISK
