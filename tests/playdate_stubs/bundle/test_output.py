import errno
import zipfile
from pathlib import Path

import pytest

from playdate_stubs.bundle import PackError, pack, write_zip
from playdate_stubs.bundle.output import read_files


def test_the_zip_holds_the_bundle_as_its_one_folder(folder):
    folder.write("levels/one.txt", b"1")
    files = folder.pack()
    with zipfile.ZipFile(write_zip(folder.pdx)) as archive:
        zipped = {name: archive.read(name) for name in archive.namelist()}
    folders = {"Game.pdx/": b"", "Game.pdx/levels/": b""}
    assert zipped == folders | {f"Game.pdx/{name}": data for name, data in files.items()}


def test_a_removed_asset_leaves_the_bundle(folder):
    folder.write("old.txt", b"1")
    folder.pack()
    (folder.source / "old.txt").unlink()
    assert set(folder.pack()) == {"pdxinfo", "main.pdz"}
    assert sorted(path.name for path in folder.pdx.parent.iterdir()) == ["Game.pdx", "Source"]


def test_an_unchanged_bundle_is_not_written_again(folder):
    folder.pack()
    before = (folder.pdx / "main.pdz").stat()
    folder.pack()
    assert (folder.pdx / "main.pdz").stat().st_ino == before.st_ino


@pytest.mark.parametrize(
    "files",
    [
        {"thesis.txt": b"years of work"},
        {"pdxinfo": b"bundleID=org.example.game\n", "main.lua": b"-- a source folder"},
        {"pdxinfo": b"bundleID=com.other.game\npdxversion=30000\n", "main.pdz": b"someone's game"},
    ],
)
def test_a_folder_made_by_someone_else_is_not_replaced(folder, files):
    folder.pdx.mkdir()
    for name, data in files.items():
        (folder.pdx / name).write_bytes(data)
    with pytest.raises(PackError, match=r"Game\.pdx: error: .*not a bundle that py2pdx built"):
        folder.pack()
    assert read_files(folder.pdx) == files


def test_a_file_is_not_replaced_by_a_bundle(folder):
    folder.pdx.write_text("notes")
    with pytest.raises(PackError):
        folder.pack()
    assert folder.pdx.read_text() == "notes"


@pytest.mark.parametrize("place", ["Source", "Source/Game.pdx", "."])
def test_the_bundle_may_not_overlap_its_source(folder, place):
    with pytest.raises(PackError, match="may not hold each other"):
        pack(folder.source, Path(place))


@pytest.mark.parametrize("failure", [OSError(errno.ENOSPC, "No space left"), KeyboardInterrupt()], ids=repr)
def test_a_failure_during_the_swap_brings_the_old_bundle_back(folder, monkeypatch, failure):
    good = folder.pack()
    rename = Path.rename

    def failing(path, target):
        if path.name == "new":
            raise failure
        return rename(path, target)

    monkeypatch.setattr(Path, "rename", failing)
    with pytest.raises((PackError, KeyboardInterrupt)):
        folder.pack(main_lua=b"return 2")
    assert read_files(folder.pdx) == good
