"""Dice as people type them: `d20`, `1d6 + -1`, `1d6+1d4`."""

import re
from functools import lru_cache
from typing import NamedTuple

from fray.errors import FrayError, require

MAX_DICE = 100
MAX_SIDES = 1000
MAX_PLUS = 9999
_MAX_LENGTH = 80

_DASHES = str.maketrans(dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-"))
_TERM = re.compile(r"\s*(\+\s*-|[+-]|)\s*(?:(\d*)\s*d\s*(\d+|%)|(\d+))\s*", re.ASCII)


class Dice(NamedTuple):
    """Some dice, each given by its number of sides, and a number added to them."""

    sides: tuple[int, ...] = ()
    plus: int = 0

    @property
    def lowest(self) -> int:
        return len(self.sides) + self.plus

    @property
    def highest(self) -> int:
        return sum(self.sides) + self.plus

    @property
    def thrown(self) -> str:
        """The dice alone, as a player picks them up: `1d10` for `1d10+1`."""
        return _in_words(self.sides)

    def __str__(self) -> str:
        if not self.sides:
            return str(self.plus)
        return f"{self.thrown}{self.plus:+}" if self.plus else self.thrown


@lru_cache(maxsize=128)
def _in_words(sides: tuple[int, ...]) -> str:
    return "+".join(f"{sides.count(n)}d{n}" for n in dict.fromkeys(sides))


@lru_cache(maxsize=512)
def parse(text: str) -> Dice:
    """Read a dice expression, or refuse it with the reason."""
    plain = " ".join(text.translate(_DASHES).lower().split())
    require(plain, "Enter dice, such as 1d6+1, or a number.")
    require(len(plain) <= _MAX_LENGTH, "That is too long for a dice roll.")
    sides: list[int] = []
    plus = position = 0
    while position < len(plain):
        term = _TERM.match(plain, position)
        if term is None or (position and not term[1]):
            raise FrayError(f"“{plain[position:]}” is not part of a dice roll such as 1d6+1.")
        sign, count, size, number = term.groups()
        if number:
            plus += -int(number) if "-" in sign else int(number)
        else:
            require("-" not in sign, "Dice can be added, but not taken away.")
            sides += _dice(int(count or 1), 100 if size == "%" else int(size), len(sides))
        position = term.end()
    require(abs(plus) <= MAX_PLUS, f"A roll can add at most {MAX_PLUS}.")
    return Dice(tuple(sides), plus)


def _dice(count: int, sides: int, already: int) -> list[int]:
    require(1 <= sides <= MAX_SIDES, f"A die has 1 to {MAX_SIDES} sides, not {sides}.")
    require(count >= 1, "Roll at least one die.")
    require(already + count <= MAX_DICE, f"A roll has at most {MAX_DICE} dice.")
    return [sides] * count
