"""The py2pdx process, which `python -m transpile` also starts."""

import gc
import sys

_SHORT_LIVED = {"build", "check", "lua"}


def run() -> None:
    # A compiler's trees live until the process ends, so looking for garbage among them is time lost.
    if _SHORT_LIVED.intersection(sys.argv[1:2]):
        gc.disable()
    from transpile.cli import main

    try:
        main(prog_name="py2pdx")
    finally:
        gc.freeze()


if __name__ == "__main__":
    run()
