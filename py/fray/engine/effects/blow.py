"""Changing a blow before it lands, and giving one more attack."""

from typing import TYPE_CHECKING, NamedTuple

from fray.dice import formula
from fray.engine.effects.heal import bring_back
from fray.engine.effects.parts import Input, Vocabulary

if TYPE_CHECKING:
    from fray.engine.powers.landing import Landing


class Maximum(NamedTuple):
    """A hit's damage dice are not rolled, and count as their highest."""

    tag: str = "maximum"

    def words(self, words: Vocabulary) -> str:
        return "a hit deals maximum damage"

    def helps(self, words: Vocabulary) -> bool:
        return False

    def land(self, at: "Landing") -> None:
        """Do nothing, since the game applies this effect when it comes to the damage dice."""


class Twice(NamedTuple):
    """A hit's damage dice are rolled twice over. What is added to them is added once."""

    tag: str = "twice"

    def words(self, words: Vocabulary) -> str:
        return "a hit rolls its damage dice twice"

    def helps(self, words: Vocabulary) -> bool:
        return False

    def land(self, at: "Landing") -> None:
        """Do nothing, since the game applies this effect when it comes to the damage dice."""


class Again(NamedTuple):
    """Its user attacks once more, at `most` so many times in a round."""

    most: str = "1"
    tag: str = "again"

    def inputs(self, words: Vocabulary) -> list[Input]:
        return [Input("most", "Most in a round", "amount", hint="A number, or L for its level")]

    def words(self, words: Vocabulary) -> str:
        most = "its level" if self.most == "L" else self.most
        return f"one more attack (at most {most} a round, and not on top of extra blows at 1 HD)"

    def helps(self, words: Vocabulary) -> bool:
        return True

    def land(self, at: "Landing") -> None:
        user, name, now = at.target, at.power.name, at.scene.clock.round
        made = user.tally(f"{name} attacks") if user.tally(f"{name} in round") == now else 0
        most = formula.amount(self.most, at.level, user.max_health).extremes[0]
        if made < most and at.rules.attack_again(at.scene, at.own_step):
            counted = at.target.tallied(f"{name} attacks", made + 1)
            at.scene.put(counted.tallied(f"{name} in round", now))
            at.tell("rule", thing=name, cause="one more attack")


class Soften(NamedTuple):
    """The blow deals `amount` less."""

    amount: str
    tag: str = "soften"

    def inputs(self, words: Vocabulary) -> list[Input]:
        return [Input("amount", "Takes off the blow", "amount")]

    def words(self, words: Vocabulary) -> str:
        return f"the blow deals {self.amount} less"

    def helps(self, words: Vocabulary) -> bool:
        return True

    def land(self, at: "Landing") -> None:
        at.change_blow(-max(0, at.roll("damage reduction", self.amount).total))


class TurnAside(NamedTuple):
    """The blow never lands, and nor does anything that would have come with it."""

    tag: str = "turn aside"

    def words(self, words: Vocabulary) -> str:
        return "the blow is turned aside"

    def helps(self, words: Vocabulary) -> bool:
        return True

    def land(self, at: "Landing") -> None:
        at.cancel_blow()


class Spare(NamedTuple):
    """A wound that would kill its user leaves it with this much health."""

    left: int = 0
    tag: str = "spare"

    def inputs(self, words: Vocabulary) -> list[Input]:
        return [Input("left", f"Left with {words.health}", "number", hint="0 is unconscious")]

    def words(self, words: Vocabulary) -> str:
        return f"left {'' if self.left else 'unconscious '}at {self.left} {words.health}"

    def helps(self, words: Vocabulary) -> bool:
        return True

    def land(self, at: "Landing") -> None:
        left = min(self.left, at.target.max_health)
        if wound := at.waiting_wound:
            left = min(left, at.target.health)
            at.tell("spared", thing=at.power.name, value=wound, left=left)
            at.change_blow(min(0, at.target.health - left - wound))
        elif at.target.health < left:
            bring_back(at, left, at.power.name)
