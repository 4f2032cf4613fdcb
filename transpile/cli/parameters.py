"""Arguments and options that several commands share."""

from pathlib import Path

import click

PATH = click.Path(path_type=Path, readable=False)

checked_option = click.option(
    "--checked", is_flag=True, help="Raise an error at the Python line where an int overflows 32 bits."
)


def bundle_name(context: click.Context, parameter: click.Parameter, path: Path | None) -> Path | None:
    if path is not None and path.suffix.lower() != ".pdx":
        raise click.BadParameter(f"a bundle's name ends in .pdx, as in {path / 'Game.pdx'}")
    return path
