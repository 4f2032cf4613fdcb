"""Copies a bundle to a Playdate that is mounted as a data disk."""

import os
import string
import sys
from collections.abc import Iterator
from pathlib import Path

from playdate_stubs.bundle.errors import shown
from playdate_stubs.bundle.output import info_of, read_files, replace_folder
from transpile.project.settings import ProjectError

_MOUNTS = ("Volumes/*", "media/*", "media/*/*", "run/media/*/*", "mnt/*")
# The system fills these with what it downloads.
_MANAGED_FOLDERS = {"purchased", "seasons", "user"}


def instructions(pdx: Path) -> str:
    archive = pdx.with_name(f"{pdx.name}.zip")
    upload = shown(archive) if archive.exists() else f"a zip of {shown(pdx)}"
    return f"""\
The game is {shown(pdx)}. There are two ways to put it on a Playdate:
  Web  Upload {upload} at https://play.date/account/sideload, then fetch it
       on the Playdate under Settings > Games.
  USB  Connect the Playdate, choose Settings > System > Reboot to Data Disk, and run
       `py2pdx sideload`, or copy {pdx.name} into the disk's Games folder. Then eject the disk.
The two ways keep separate saves."""


def find_disks(root: Path = Path("/")) -> list[Path]:
    return sorted({mount.resolve() for mount in _mounts(root) if _is_playdate(mount)})


def _mounts(root: Path) -> Iterator[Path]:
    if sys.platform == "win32":
        yield from (Path(f"{letter}:/") for letter in string.ascii_uppercase[3:])
    else:
        for pattern in _MOUNTS:
            yield from root.glob(pattern)


def _is_playdate(mount: Path) -> bool:
    """Many disks have a Games folder, so that alone is not enough."""
    needed = ["Games"] if mount.name.upper().startswith("PLAYDATE") else ["Games", "Data", "System"]
    return all(os.path.isdir(mount / name) for name in needed)


def check_is_bundle(pdx: Path) -> None:
    if not (pdx / "main.pdz").is_file() or not info_of(pdx).get("bundleID"):
        raise ProjectError(pdx, "this is not a built game. `py2pdx build` makes one, named build/NAME.pdx.")


def install(pdx: Path, disk: Path) -> Path:
    """Replaces the game with the same bundleID, and no other. Saves are under Data, which is not touched."""
    check_is_bundle(pdx)
    games = disk / "Games"
    if not games.is_dir():
        raise ProjectError(disk, "this has no Games folder. Name the top of the Playdate's data disk.")
    bundle_id = info_of(pdx)["bundleID"]
    target = games / pdx.resolve().name
    if info_of(target).get("bundleID") != bundle_id:
        target = next(
            (game for game in _installed(games) if info_of(game).get("bundleID") == bundle_id), target
        )
    if target.exists() and info_of(target).get("bundleID") != bundle_id:
        raise ProjectError(
            target, f"this is not the game {bundle_id}, so it stays. Move it away, or rename your bundle."
        )
    replace_folder(target, read_files(pdx), flush=True)
    return target


def _installed(games: Path) -> Iterator[Path]:
    """Players can sort their games into folders."""
    yield from sorted(games.glob("*.pdx"))
    yield from (
        game for game in sorted(games.glob("*/*.pdx")) if game.parent.name.lower() not in _MANAGED_FOLDERS
    )
