"""Panic's SDK, where it is installed: finding it, its pdc and its Simulator."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from playdate_stubs.bundle import print_warning
from playdate_stubs.bundle.errors import warning_in

SDK_VARIABLE = "PLAYDATE_SDK_PATH"


class SdkError(Exception):
    """One of the SDK's programs is missing or failed."""


@dataclass(frozen=True)
class Sdk:
    root: Path
    platform: str = sys.platform

    @property
    def pdc(self) -> Path:
        return self.root / "bin" / ("pdc.exe" if self.platform == "win32" else "pdc")

    @property
    def simulator(self) -> Path:
        names = {"darwin": "Playdate Simulator.app", "win32": "PlaydateSimulator.exe"}
        return self.root / "bin" / names.get(self.platform, "PlaydateSimulator")

    def compile(self, source: Path, pdx: Path) -> None:
        command = [str(self.pdc), str(source.absolute()), str(pdx.absolute())]
        with self._start(self.pdc, command, subprocess.PIPE) as pdc:
            said = pdc.communicate()[0].decode(errors="replace").strip()
        if pdc.returncode != 0:
            raise SdkError(f"{self.pdc}: error: pdc failed with exit code {pdc.returncode}.\n{said}".strip())
        if said:
            print_warning(said)

    def launch(self, pdx: Path, arguments: Sequence[str] = ()) -> subprocess.Popen[bytes]:
        """On macOS the process is `open`, which ends as soon as the Simulator has started."""
        program = (
            ["open", str(self.simulator), "--args"] if self.platform == "darwin" else [str(self.simulator)]
        )
        return self._start(self.simulator, [*program, str(pdx.absolute()), *arguments], None)

    def _start(self, program: Path, command: list[str], output: int | None) -> subprocess.Popen[bytes]:
        fix = "Install the SDK again, or pass --no-sdk."
        if not program.exists():
            raise SdkError(f"{program}: error: the Playdate SDK has no such program. {fix}")
        environment = {**os.environ, SDK_VARIABLE: str(self.root)}
        try:
            return subprocess.Popen(
                command, env=environment, stdout=output, stderr=output and subprocess.STDOUT
            )
        except OSError as error:
            raise SdkError(f"{program}: error: it does not start ({error.strerror}). {fix}") from error


def find_sdk(platform: str = sys.platform) -> Sdk | None:
    if named := os.environ.get(SDK_VARIABLE, "").strip('" '):
        root = Path(named).expanduser().absolute()
        if root.is_dir():
            return Sdk(root, platform)
        print_warning(warning_in(root, f"{SDK_VARIABLE} names this folder, which does not exist."))
    candidates = (Sdk(root, platform) for root in _usual_folders(platform))
    return next((sdk for sdk in candidates if sdk.pdc.is_file()), None)


def _usual_folders(platform: str) -> Iterator[Path]:
    home = Path.home()
    if platform == "win32":
        yield home / "Documents" / "PlaydateSDK"
        yield home / "OneDrive" / "Documents" / "PlaydateSDK"
        return
    yield home / "Developer" / "PlaydateSDK"
    yield home / "PlaydateSDK"
    # The Linux download unpacks to a folder named for its version.
    yield from sorted(home.glob("PlaydateSDK-*"), key=_version, reverse=True)


def _version(folder: Path) -> list[int]:
    return [int(number) for number in re.findall("[0-9]+", folder.name)]
