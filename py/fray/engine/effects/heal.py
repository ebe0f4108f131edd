"""Healing, regeneration and bringing back to life."""

from typing import TYPE_CHECKING, NamedTuple

from fray.dice.modifiers import Mod, some
from fray.engine.effects.parts import Input, On, Vocabulary, whom

if TYPE_CHECKING:
    from fray.engine.combatant import AnyCombatant
    from fray.engine.powers.landing import Landing

SCARS = "scars"
"""The tally of the damage that a creature cannot regenerate."""

FOR_GOOD = "down for good"
"""The tally of a regenerating creature that has been felled by what it cannot heal."""

OLD_WOUNDS = "old wounds"
"""The tally of the health that a combatant was short of when it joined, and still is."""


DEAD_OF_POISON = "dead of poison"
"""The status of someone whom a prompt antidote can still save. Its value is the health it had."""


class Heal(NamedTuple):
    """Health given back to the living, up to their full health.

    If it is `of_this_fight`, it leaves the wounds that they joined the fight with.
    """

    amount: str
    on: On = "target"
    of_this_fight: bool = False
    tag: str = "heal"

    def inputs(self, words: Vocabulary) -> list[Input]:
        recent = Input("of_this_fight", "Only what was lost in this fight", "tick")
        return [Input("amount", "Healing", "amount"), *whom(words), *[recent] * words.in_a_rule]

    def words(self, words: Vocabulary) -> str:
        return f"heals {self.amount}{' of what was lost in this fight' * self.of_this_fight}"

    def up_to(self, combatant: "AnyCombatant") -> int:
        """Return the highest health to which this healing can bring a combatant."""
        return combatant.max_health - (combatant.tally(OLD_WOUNDS) if self.of_this_fight else 0)

    def helps(self, words: Vocabulary) -> bool:
        return True

    def land(self, at: "Landing") -> None:
        statuses = at.rules.statuses_of(at.target).items()
        in_the_way = [name for name, status in statuses if status.stops_healing]
        if at.target.dead or in_the_way:
            at.does_nothing("dead" if at.target.dead else in_the_way[0])
        else:
            _heal(at, self.amount, self.up_to(at.target), quietly=False)


class Regenerate(NamedTuple):
    """With `stopped_by`, it heals even the fallen, but never damage of those types."""

    amount: str
    stopped_by: tuple[str, ...] = ()
    tag: str = "regenerate"

    def inputs(self, words: Vocabulary) -> list[Input]:
        hint = "Such as fire, acid. With any, it rises again when felled"
        return [
            Input("amount", "Regenerates", "amount"),
            Input("stopped_by", "Never heals", "names", hint=hint, optional=True),
        ]

    def words(self, words: Vocabulary) -> str:
        never = f" (not {' or '.join(self.stopped_by)})" if self.stopped_by else ""
        return f"heals {self.amount}{never}"

    def helps(self, words: Vocabulary) -> bool:
        return True

    def land(self, at: "Landing") -> None:
        if not at.target.tally(FOR_GOOD):  # It may have been burnt since the round's end began.
            _heal(at, self.amount, at.target.max_health - at.target.tally(SCARS), quietly=True)


def _heal(at: "Landing", formula: str, most: int, quietly: bool) -> None:
    """Heal up to `most`. If it is done `quietly`, healing nothing is not logged."""
    healed = at.roll("healing", formula)
    amount = max(0, min(healed.total, most - at.target.health))
    capped = some(Mod("no more to heal", amount - healed.total, "powers"))
    if amount or not quietly:
        sums = (healed._replace(mods=healed.mods + capped),)
        at.tell("heal", sums=sums, amount=amount, cause=at.power.name)
        at.rules.harm(at.scene, at.whom, -amount)


class Revive(NamedTuple):
    """The dead or fallen come back, with 1 point of health."""

    tag: str = "revive"

    def words(self, words: Vocabulary) -> str:
        return "returns to life"

    def helps(self, words: Vocabulary) -> bool:
        return True

    def land(self, at: "Landing") -> None:
        if at.target.health < 1:
            bring_back(at, 1, at.power.name)


def bring_back(at: "Landing", health: int, cause: str) -> None:
    """Undo a death, and leave the combatant with this much health."""
    amount = health - at.target.health
    at.tell("heal", amount=amount, cause=cause)
    at.scene.set_dead(at.whom, False)
    at.rules.harm(at.scene, at.whom, -amount)
