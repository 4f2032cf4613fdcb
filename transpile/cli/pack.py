"""py2pdx pack"""

from pathlib import Path

import click

from transpile.cli.parameters import PATH, bundle_name


@click.command()
@click.argument("source", type=PATH)
@click.argument("pdx", type=PATH, metavar="X.pdx", callback=bundle_name)
def pack(source: Path, pdx: Path) -> None:
    """Turn a folder of Lua and assets into a .pdx, as pdc does."""
    from playdate_stubs import bundle

    bundle.pack(source, pdx)
    click.echo(f"Packed {pdx}")
