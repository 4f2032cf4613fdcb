"""python -m tools.example_art: redraws the pictures and fonts under examples/*/Source."""

from pathlib import Path

from tools.art.output import write
from tools.example_art import adventure, platformer, shooter

EXAMPLES = Path(__file__).parents[2] / "examples"


if __name__ == "__main__":
    for game in (adventure, platformer, shooter):
        write(EXAMPLES / game.__name__.rpartition(".")[2] / "Source", game.files())
