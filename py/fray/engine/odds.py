"""The exact chances of one action against one foe."""

from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple, Protocol

from fray.dice.exact import Ways
from fray.engine.combatant import AnyCombatant
from fray.engine.scene import AnyScene

NEVER = Fraction(0)
CANNOT_HURT = "as this weapon cannot hurt it"
"""What the odds mean when no blow would be felt."""


def chance(of: Ways, happens: Callable[[int], bool]) -> Fraction:
    return Fraction(sum(n for outcome, n in of.items() if happens(outcome)), sum(of.values()))


def at_least(of: Ways, least: int) -> Fraction:
    return chance(of, lambda outcome: outcome >= least)


def mean(of: Ways) -> Fraction:
    return Fraction(sum(outcome * n for outcome, n in of.items()), sum(of.values()))


class Odds(NamedTuple):
    """The exact odds of one action.

    `works` is the headline figure, and `means` says what it is the chance of. `dealt` is what the
    action's blows take off the foe and `risked` what the foe's take off the attacker, neither
    capped by health.
    """

    works: Fraction
    means: str
    hit: Fraction
    dealt: Ways
    risked: Ways
    fells: Fraction = NEVER
    prone: Fraction = NEVER
    item_damaged: Fraction = NEVER
    item_destroyed: Fraction = NEVER
    item_loss: Ways | None = None
    felled: Fraction = NEVER
    """The chance that the foe puts the attacker out, by wounds or by a special such as poison."""
    left_out: tuple[str, ...] = ()
    """The powers that could change these figures, and which they do not count."""

    @property
    def cannot_hurt(self) -> bool:
        return self.means == CANNOT_HURT


class OddsModule(Protocol):
    """A game's `odds` module."""

    def odds(self, scene: AnyScene, combatant: AnyCombatant, foe: AnyCombatant, /) -> Odds | None:
        """Calculate the odds of `combatant`'s declared action on `foe`, if dice decide it."""
