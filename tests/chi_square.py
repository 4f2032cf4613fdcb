"""Pearson's test, for the tests of chance."""

from math import sqrt


def is_plausible(statistic, freedom):
    """Within four standard deviations either way, by Wilson and Hilferty's approximation."""
    variance = 2 / (9 * freedom)
    return abs((statistic / freedom) ** (1 / 3) - (1 - variance)) < 4 * sqrt(variance)


def statistic(counts, cells):
    total = sum(counts.values())
    return cells * sum(count * count for count in counts.values()) / total - total


def is_uniform(counts, cells):
    return is_plausible(statistic(counts, cells), cells - 1)
