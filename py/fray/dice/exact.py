"""Exact distributions, as whole-number counts of equally likely ways."""

from functools import lru_cache
from itertools import accumulate

from fray.dice.expression import parse

Ways = dict[int, int]
"""For each outcome, the number of ways to get it."""


@lru_cache(maxsize=64)
def ways(dice: str) -> Ways:
    """The distribution of a dice expression. The result is shared: do not change it."""
    expression = parse(dice)
    counts = [1]
    for sides in expression.sides:
        running = list(accumulate([0] * sides + counts + [0] * (sides - 1)))
        counts = [high - low for high, low in zip(running[sides:], running, strict=False)]
    return dict(enumerate(counts, expression.lowest))
