"""The open typefaces that the art is rendered from. They are fetched by npm name and never committed."""

import io
import shutil
import subprocess
import tarfile
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from PIL import ImageFont

DOWNLOADS = Path(__file__).parents[2] / "build" / "fonts"


class FetchError(Exception):
    pass


@dataclass(frozen=True)
class Typeface:
    name: str
    package: str
    version: str
    font_file: str
    licence_file: str

    def at(self, size: float) -> ImageFont.FreeTypeFont:
        data = io.BytesIO(_read(self, self.font_file))
        return ImageFont.truetype(data, size, layout_engine=ImageFont.Layout.BASIC)

    def licence(self) -> str:
        return _read(self, self.licence_file).decode().replace("\r\n", "\n")


def _jersey(height: int) -> Typeface:
    font_file = f"files/jersey-{height}-latin-400-normal.woff"
    return Typeface(f"Jersey {height}", f"@fontsource/jersey-{height}", "5.3.0", font_file, "LICENSE")


JERSEY_10 = _jersey(10)
JERSEY_15 = _jersey(15)
JERSEY_25 = _jersey(25)
EMOJI = Typeface(
    "Noto Emoji",
    "@expo-google-fonts/noto-emoji",
    "0.4.7",
    "600SemiBold/NotoEmoji_600SemiBold.ttf",
    "LICENSE_FONT",
)


@cache
def _read(typeface: Typeface, member: str) -> bytes:
    with tarfile.open(_fetch(typeface)) as archive:
        content = archive.extractfile(f"package/{member}")
        assert content is not None
        return content.read()


def _fetch(typeface: Typeface) -> Path:
    archive = DOWNLOADS / f"{typeface.package[1:].replace('/', '-')}-{typeface.version}.tgz"
    if archive.exists():
        return archive
    npm = shutil.which("npm")
    if npm is None:
        raise FetchError(f"npm is needed to fetch {typeface.package}. Install Node.js and try again.")
    DOWNLOADS.mkdir(parents=True, exist_ok=True)
    command = [npm, "pack", f"{typeface.package}@{typeface.version}"]
    result = subprocess.run(command, cwd=DOWNLOADS, capture_output=True, text=True)
    if result.returncode != 0:
        raise FetchError(f"npm could not fetch {typeface.package}:\n{result.stderr}")
    return archive
