"""Exact distributions, as whole-number counts of equally likely ways."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import accumulate
from math import lcm

from fray.dice.expression import parse

Ways = dict[int, int]
"""For each outcome, the number of ways to get it."""
NOTHING: Ways = {0: 1}


@lru_cache(maxsize=64)
def ways(dice: str) -> Ways:
    """Count the ways to each total of some dice. The result is shared: do not change it."""
    expression = parse(dice)
    counts = [1]
    for sides in expression.sides:
        running = list(accumulate([0] * sides + counts + [0] * (sides - 1)))
        counts = [high - low for high, low in zip(running[sides:], running, strict=False)]
    return dict(enumerate(counts, expression.lowest))


def pooled(counts: Iterable[tuple[int, int]]) -> Ways:
    """Add up the counts of each outcome, leaving out those that cannot happen."""
    result: Ways = {}
    for outcome, count in counts:
        if count:
            result[outcome] = result.get(outcome, 0) + count
    return result


def mix(parts: Iterable[tuple[int, Ways]]) -> Ways:
    """Combine distributions, of which one is chosen at random in proportion to its weight."""
    sized = [(weight, part, sum(part.values())) for weight, part in parts if weight]
    common = lcm(*[size for _, _, size in sized])
    scaled = [(weight * common // size, part) for weight, part, size in sized]
    return pooled([(outcome, n * scale) for scale, part in scaled for outcome, n in part.items()])


def add(first: Ways, second: Ways) -> Ways:
    """Return the distribution of the sum of two independent outcomes."""
    if second == NOTHING:
        return first
    return pooled([(a + b, m * n) for a, m in first.items() for b, n in second.items()])


def split(of: Ways, happens: Callable[[int], bool]) -> Ways:
    """Count the ways that something happens, under key 1, and that it does not, under key 0."""
    yes = sum(count for outcome, count in of.items() if happens(outcome))
    return {1: yes, 0: sum(of.values()) - yes}
