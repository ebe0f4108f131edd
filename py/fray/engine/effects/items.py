"""Harm to an item: corroding it, breaking it, and knocking a weapon from the hand."""

from typing import TYPE_CHECKING, Literal, NamedTuple

from fray.engine.effects.parts import Input, On, Vocabulary, labelled, whom

if TYPE_CHECKING:
    from fray.engine.powers.landing import Landing


class Corrode(NamedTuple):
    """An effect that corrodes the weapon which struck its user, or else the target's gear."""

    eats: Literal["metal", "anything"] = "metal"
    tag: str = "corrode"

    def inputs(self, words: Vocabulary) -> list[Input]:
        return [Input("eats", "Corrodes", "choice", labelled(("metal", "anything")))]

    def words(self, words: Vocabulary) -> str:
        return f"corrodes {self.eats}"

    def helps(self, words: Vocabulary) -> bool:
        return False

    def land(self, at: "Landing") -> None:
        at.rules.corrode(at.scene, at.own_step, metal_only=self.eats == "metal")


class Break(NamedTuple):
    """An effect that destroys the shield, weapon or armour in use."""

    kind: Literal["shield", "weapon", "armour"] = "shield"
    on: On = "target"
    tag: str = "break"

    def inputs(self, words: Vocabulary) -> list[Input]:
        kinds = labelled(("shield", "weapon", "armour"))
        return [Input("kind", "Destroys", "choice", kinds), *whom(words)]

    def words(self, words: Vocabulary) -> str:
        return f"destroys the {self.kind} in use"

    def helps(self, words: Vocabulary) -> bool:
        return False

    def land(self, at: "Landing") -> None:
        item = at.in_use(self.kind)
        if item is None:
            at.does_nothing(f"no {self.kind} in use")
            return
        at.scene.put(at.target.with_one_of(item._replace(wear=at.rules.item_strength(item))))
        at.tell("broken", thing=item.row.name, cause=at.power.name)


class Disarm(NamedTuple):
    """An effect that knocks the weapon from the hand, on a percentage `chance`."""

    chance: int = 100
    on: On = "target"
    tag: str = "disarm"

    def inputs(self, words: Vocabulary) -> list[Input]:
        return [Input("chance", "% who drop their weapon", "number", limits=(1, 100)), *whom(words)]

    def words(self, words: Vocabulary) -> str:
        return "drops the weapon" if self.chance == 100 else f"{self.chance}% drop their weapon"

    def helps(self, words: Vocabulary) -> bool:
        return False

    def land(self, at: "Landing") -> None:
        weapon = at.in_use("weapon")
        if weapon is None:
            if at.whom == at.step.who:
                at.does_nothing("no weapon to drop")
            return
        name, drops = weapon.row.name, True
        if self.chance == 100:
            at.tell("item", result="dropped", thing=name)
        else:
            detail = f"drops the {name} on {self.chance} or less"
            rolled = at.roll_for_target("grip", "1d100", detail)
            at.tell("grip", sums=(rolled,), needs=self.chance, thing=name)
            drops = rolled.roll <= self.chance
        if drops:
            at.scene.put(at.target.with_one_of(weapon._replace(state="dropped")))
