"""Exact distributions, as whole-number counts of equally likely ways."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from math import lcm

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


def mix(parts: Iterable[tuple[int, Ways]]) -> Ways:
    """One of several distributions, each chosen in proportion to its weight."""
    sized = [(weight, part, sum(part.values())) for weight, part in parts if weight]
    common = lcm(*(size for _, _, size in sized))
    result: Ways = {}
    for weight, part, size in sized:
        scale = weight * common // size
        for outcome, count in part.items():
            result[outcome] = result.get(outcome, 0) + count * scale
    return result


def add(first: Ways, second: Ways) -> Ways:
    """The sum of two independent outcomes."""
    return mix((count, {a + b: n for b, n in second.items()}) for a, count in first.items())


def chance(of: Ways, happens: Callable[[int], bool]) -> Fraction:
    return Fraction(sum(n for outcome, n in of.items() if happens(outcome)), sum(of.values()))


def mean(of: Ways) -> Fraction:
    return Fraction(sum(outcome * n for outcome, n in of.items()), sum(of.values()))


def pack(of: Ways, width: int) -> int:
    """A distribution as one number, with the ways to get `n` in its `n`th field of `width` bits.

    Adding two of these pools their ways, and multiplying them gives the ways for the sum of their
    outcomes, many times faster than a loop can. No count may outgrow its field.
    """
    return sum(count << outcome * width for outcome, count in of.items())


def unpack(packed: int, width: int) -> Ways:
    """The reverse of `pack`, for a `width` in whole bytes."""
    size = width // 8
    data = packed.to_bytes(-(-packed.bit_length() // 8), "little")
    counts = (int.from_bytes(data[at : at + size], "little") for at in range(0, len(data), size))
    return {outcome: count for outcome, count in enumerate(counts) if count}
