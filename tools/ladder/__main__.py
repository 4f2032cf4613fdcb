"""`python -m tools.ladder`: exits with 1 if a rate is more than 1.5 points from the reference."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial

import click
from tqdm import tqdm

from tools.ladder.matches import Rates, gap, pairings, rates

TOLERANCE = 1.5


def _text(measured: Rates) -> str:
    return "/".join(f"{rate:4.1f}" for rate in measured)


@click.command()
@click.option("--games", type=click.IntRange(1), default=20_000, show_default=True, help="For each pairing.")
@click.option("--pairs", type=click.Choice(["6", "8", "10", "12"]), help="Only this size.")
@click.option("--jobs", type=click.IntRange(1), help="Processes; one for each core by default.")
def ladder(games: int, pairs: str | None, jobs: int | None) -> None:
    """Plays each level against the one below, and against perfect memory."""
    chosen = [pairing for pairing in pairings() if pairs in (None, str(pairing.pairs))]
    click.echo("level  against  pairs   win/draw/loss       reference   gap")
    worst = 0.0
    with ProcessPoolExecutor(jobs) as pool:
        results = tqdm(pool.map(partial(rates, games=games), chosen), total=len(chosen), disable=None)
        for pairing, measured in zip(chosen, results, strict=True):
            worst = max(worst, gap(pairing, measured))
            tqdm.write(
                f"{pairing.level:5}  {pairing.rival:7}  {pairing.pairs:5}  {_text(measured)}"
                f"  {_text(pairing.reference)}  {gap(pairing, measured):4.2f}"
            )
    click.echo(f"The largest gap over {games:,} games a pairing is {worst:.2f} points.")
    if worst > TOLERANCE:
        raise click.ClickException(f"that is more than {TOLERANCE}")


if __name__ == "__main__":
    ladder()
