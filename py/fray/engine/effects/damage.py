"""Damage, dealt once or from round to round, and killing outright."""

from typing import TYPE_CHECKING, NamedTuple

from fray.dice.modifiers import Mod, some, total
from fray.engine.effects.heal import Heal
from fray.engine.effects.parts import Input, On, Vocabulary, labelled, lasting, whom

if TYPE_CHECKING:
    from fray.engine.powers.landing import Landing

LATCHED = "latched on"


class Damage(NamedTuple):
    """An effect that deals damage. With `armour`, the victim's armour takes some of it off."""

    amount: str
    type: str = ""
    armour: bool = False
    on: On = "target"
    tag: str = "damage"

    def inputs(self, words: Vocabulary) -> list[Input]:
        types = labelled(words.damage_types, "None")
        armour = Input("armour", "Armour counts against it", "tick")
        return [
            Input("amount", "Damage", "amount"),
            Input("type", "Type", "name", types, optional=True),
            *whom(words),
            *([armour] if words.has_armour_rolls else []),
        ]

    def words(self, words: Vocabulary) -> str:
        return f"{self.amount} {self.type or 'damage'}{' less armour' if self.armour else ''}"

    def helps(self, words: Vocabulary) -> bool:
        return False

    def land(self, at: "Landing") -> None:
        dealt = at.roll("lesser damage" if at.lesser else "damage", at.lesser or self.amount)
        mods, armour_rolls = at.rules.armour(at.scene, at.own_step) if self.armour else ((), ())
        amount = max(0, dealt.total + total(mods))
        mods += some(Mod("at least 0", amount - dealt.total - total(mods), "powers"))
        if at.saved and not at.lesser:
            mods += some(Mod("halved", amount // 2 - amount, "powers"))
            amount //= 2
        mods += at.lessened(amount)
        at.wound(self.type, *armour_rolls, dealt._replace(mods=dealt.mods + mods))


class Ongoing(NamedTuple):
    """An effect that lands at once, and again at the end of each of the later `rounds`."""

    each_round: Damage | Heal
    rounds: str
    tag: str = "ongoing"

    @property
    def on(self) -> str:
        return self.each_round.on

    def inputs(self, words: Vocabulary) -> list[Input]:
        kinds = {"Damage": Damage("1d6"), "Healing": Heal("1d6")}
        return [
            Input("each_round", "Each round", "part", kinds),
            Input("rounds", "For rounds", "amount", hint="This one included"),
        ]

    def words(self, words: Vocabulary) -> str:
        return f"{self.each_round.words(words)} a round{lasting(self.rounds)}"

    def helps(self, words: Vocabulary) -> bool:
        return self.each_round.helps(words)

    def land(self, at: "Landing") -> None:
        at.repeat(self.each_round, self.rounds)
        self.each_round.land(at)


class Latch(NamedTuple):
    """An effect by which its user latches on to the target.

    Its user deals `amount` in each later round, in place of attacks, until either falls.
    """

    amount: str
    tag: str = "latch"

    def inputs(self, words: Vocabulary) -> list[Input]:
        return [Input("amount", "Latches on for", "amount", hint="Damage in each later round")]

    def words(self, words: Vocabulary) -> str:
        return f"latches on for {self.amount} a round"

    def helps(self, words: Vocabulary) -> bool:
        return False

    def land(self, at: "Landing") -> None:
        if at.user and at.target.up:
            at.latch_on(Damage(self.amount))


class Kill(NamedTuple):
    """Death, whatever the victim's health."""

    on: On = "target"
    tag: str = "kill"

    def inputs(self, words: Vocabulary) -> list[Input]:
        return whom(words)

    def words(self, words: Vocabulary) -> str:
        return "die"

    def helps(self, words: Vocabulary) -> bool:
        return False

    def land(self, at: "Landing") -> None:
        at.rules.kill(at.scene, at.whom, at.power.counts_as or at.power.name)


def wounds_target(effect: object) -> bool:
    """Say whether an effect is damage to the target, which passing the power's save can lessen."""
    return isinstance(effect, Damage) and effect.on == "target"
