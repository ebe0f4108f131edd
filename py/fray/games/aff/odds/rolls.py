"""Every way that two combat rolls can fall, sorted by what the rules make of them."""

from collections import Counter
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from fray.dice.exact import ways
from fray.games.aff.rules.opposed import CRITICAL, FUMBLE, beats


class Verdict(NamedTuple):
    """What one side's roll comes to."""

    wins: bool
    critical: bool
    fumbles: bool


@lru_cache(maxsize=128)
def verdicts(lead: int) -> Counter[tuple[Verdict, Verdict]]:
    """Count the 36 x 36 dice outcomes for each pair (first side's verdict, second side's)."""
    found = Counter[tuple[Verdict, Verdict]]()
    for (ours, our_ways), (theirs, their_ways) in product(ways("2d6").items(), repeat=2):
        one = Verdict(beats(ours, ours + lead, theirs, theirs), ours == CRITICAL, ours == FUMBLE)
        two = Verdict(
            beats(theirs, theirs, ours, ours + lead), theirs == CRITICAL, theirs == FUMBLE
        )
        found[one, two] += our_ways * their_ways
    return found
