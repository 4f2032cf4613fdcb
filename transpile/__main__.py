"""`python -m transpile` is the py2pdx command."""

from transpile.cli import main

main(prog_name="py2pdx")
