"""py2pdx sideload"""

from pathlib import Path

import click

from transpile.cli.parameters import PATH


@click.command()
@click.argument("pdx", type=PATH, metavar="[X.pdx]", required=False)
@click.option("--disk", type=PATH, help="Where the Playdate is mounted, if it is not found.")
def sideload(pdx: Path | None, disk: Path | None) -> None:
    """Copy the game to a Playdate mounted as a data disk.

    Without X.pdx, the project that you are in is built first. Saves on the Playdate are left alone.
    """
    from transpile.project import build_project, load_project
    from transpile.project.sideload import check_is_bundle, find_disks, install, instructions

    pdx = pdx or build_project(load_project()).pdx
    check_is_bundle(pdx)
    disks = [disk] if disk else find_disks()
    if not disks:
        raise click.ClickException(
            f"No Playdate is mounted. If one is, name it with --disk.\n{instructions(pdx)}"
        )
    if len(disks) > 1:
        found = ", ".join(map(str, disks))
        raise click.ClickException(f"Several Playdates are mounted: {found}. Choose one with --disk.")
    click.echo(f"Copied the game to {install(pdx, disks[0])}. Eject the disk before you unplug the Playdate.")
