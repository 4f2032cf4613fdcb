"""Writes what was drawn into a game's Source folder."""

import sys
from collections.abc import Iterable
from pathlib import Path

from tools.art.ink import Picture
from tools.art.typefaces import FetchError


def write(source: Path, files: Iterable[tuple[str, Picture | str]]) -> None:
    """All is drawn first, so that a typeface that cannot be fetched changes nothing."""
    try:
        drawn = dict(files)
    except FetchError as error:
        sys.exit(str(error))
    for name, content in drawn.items():
        path = source / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, str):
            path.write_text(content, encoding="utf-8", newline="\n")
        else:
            content.save(path, optimize=True)
    print(f"Drew {len(drawn)} files in {source}")
