"""py2pdx build"""

from pathlib import Path

import click

from transpile.cli.parameters import PATH, bundle_name, checked_option


@click.command()
@click.argument("project", type=PATH, default=".")
@click.option(
    "-o", "--output", type=PATH, metavar="X.pdx", callback=bundle_name, help="Instead of build/NAME.pdx."
)
@checked_option
def build(project: Path, output: Path | None, checked: bool) -> None:
    """Build the game: Source/main.lua, the .pdx and its zip.

    A checked build goes to build/checked/ and leaves Source/ alone.
    """
    from playdate_stubs.bundle.errors import shown
    from transpile.project import build_project, load_project

    built = build_project(load_project(project), checked=checked, output=output)
    click.echo(f"Built {shown(built.pdx)} and {shown(built.zip)} ({built.zip.stat().st_size / 1000:.0f} KB)")
