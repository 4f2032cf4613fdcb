"""`python -m tools.fuzz`: the long run of generated programs."""

import os
import sys
from concurrent.futures import ProcessPoolExecutor

import click
from tqdm import tqdm

from tools.fuzz.comparison import Failure, failures
from tools.fuzz.programs import sample
from tools.fuzz.shrinking import shrunk

_BATCH = 100
_MOST_ILL_TYPED = 0.01


def check_batch(seed: int, count: int) -> tuple[list[str], list[Failure]]:
    programs = sample(seed, count)
    return [program.text for program in programs], failures(programs)


@click.command()
@click.option(
    "--programs", default=20_000, type=click.IntRange(1), show_default=True, help="How many to compare."
)
@click.option("--seed", default=0, show_default=True, help="The same seed gives the same programs.")
@click.option(
    "--jobs", default=os.cpu_count() or 1, type=click.IntRange(1), help="Processes. [default: one a core]"
)
@click.option(
    "--show", default=3, type=click.IntRange(0), show_default=True, help="Failures to shrink and print."
)
def main(programs: int, seed: int, jobs: int, show: int) -> None:
    """Compare generated programs on CPython and on Lua at 64 and 32 bits."""
    seen: set[str] = set()
    ill_typed: set[str] = set()
    failed: list[Failure] = []
    next_seed = seed * 1_000_000
    with ProcessPoolExecutor(jobs) as pool, tqdm(total=programs, unit="program", disable=None) as progress:
        while missing := programs - len(seen):  # a program that comes up twice counts once
            counts = [min(_BATCH, missing - done) for done in range(0, missing, _BATCH)]
            seeds = range(next_seed, next_seed + len(counts))
            next_seed = seeds.stop
            for texts, found in pool.map(check_batch, seeds, counts):
                ill_typed.update(each.program.text for each in found if each.is_ill_typed)
                seen.update(set(texts) - ill_typed)
                failed += [each for each in found if not each.is_ill_typed]
                if len(ill_typed) > _MOST_ILL_TYPED * programs + 5:
                    example = next(each for each in found if each.is_ill_typed)
                    raise click.ClickException(f"mypy rejects too many programs, such as:\n{example}")
                progress.set_postfix(failed=len(failed), refresh=False)
                progress.update(len(seen) - progress.n)
    for failure in sorted(failed, key=lambda failure: len(failure.program.text))[:show]:
        click.echo(shrunk(failure))
    lines = sum(text.count("\n") for text in seen)
    click.echo(f"{len(seen):,} programs ({lines:,} lines, seed {seed}): {len(failed):,} failed")
    click.echo(f"{len(ill_typed):,} more were replaced, because mypy rejects them")
    sys.exit(1 if failed else 0)


if __name__ == "__main__":
    main()
