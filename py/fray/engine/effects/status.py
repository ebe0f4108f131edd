"""Giving and ending statuses and modifiers, and saying what the referee is to apply."""

from typing import TYPE_CHECKING, NamedTuple

from fray.dice import formula
from fray.engine.effects.heal import DEAD_OF_POISON, bring_back
from fray.engine.effects.parts import ROUNDS, Input, On, Vocabulary, labelled, lasting, whom
from fray.engine.words import capital

if TYPE_CHECKING:
    from fray.engine.combatant import AnyCombatant, Effect
    from fray.engine.powers.landing import Landing

ATTACKED = "attacked"
"""The rolls of those who attack the modifier's bearer, for whom a minus is a help."""


class Status(NamedTuple):
    """An effect that gives a status.

    The game's table says what a status does. One that it does not list is only a mark.
    """

    name: str
    rounds: str = ""
    on: On = "target"
    tag: str = "status"

    def inputs(self, words: Vocabulary) -> list[Input]:
        return [Input("name", "Status", "name", labelled(words.statuses)), ROUNDS, *whom(words)]

    def words(self, words: Vocabulary) -> str:
        return f"{self.name}{lasting(self.rounds)}"

    def helps(self, words: Vocabulary) -> bool:
        return self.name in words.boons

    def land(self, at: "Landing") -> None:
        at.give(self.name, self.rounds)


class Remind(NamedTuple):
    """Some words of the table's own, which are logged for the referee to act on."""

    text: str
    tag: str = "remind"

    def inputs(self, words: Vocabulary) -> list[Input]:
        return [Input("text", "Words", "text", hint="Such as the bowstring snaps")]

    def words(self, words: Vocabulary) -> str:
        return f"“{self.text}”"

    def helps(self, words: Vocabulary) -> bool:
        return True

    def land(self, at: "Landing") -> None:
        at.tell("rule", thing=at.power.name, cause=self.words(at.rules.vocabulary))


class Modify(NamedTuple):
    """A modifier. It is shown under its `name`, or else under the power's.

    If it `stacks`, it adds to what the same power has already given, in place of replacing that.
    """

    applies: str
    by: str
    rounds: str = ""
    next_round: bool = False
    stacks: bool = False
    name: str = ""
    on: On = "target"
    tag: str = "modify"

    def inputs(self, words: Vocabulary) -> list[Input]:
        barred = words.only_given if words.standing else words.only_standing
        rolls = {key: capital(text) for key, text in words.rolls.items() if key not in barred}
        what = [Input("applies", "Modifier", "choice", rolls), Input("by", "By", "change")]
        when = [
            ROUNDS,
            *whom(words),
            Input("next_round", "It begins with the next round", "tick", rare=True),
            Input("stacks", "Each use adds to the last", "tick", rare=True),
            Input("name", "Shown as", "text", hint="Empty is its name", optional=True, rare=True),
        ]
        return what if words.standing else what + when

    def words(self, words: Vocabulary) -> str:
        by = self.by.replace("-", "−") if self.by.startswith(("-", "+")) else f"+{self.by}"
        time = lasting(self.rounds)
        if self.next_round:
            time = " in the next round" if self.rounds == "1" else f"{time} from the next round"
        more = f"{' (adding up)' * self.stacks}{self.name and f' as “{self.name}”'}"
        return f"{by} {words.rolls.get(self.applies, self.applies)}{time}{more}"

    def helps(self, words: Vocabulary) -> bool:
        return is_good(self.applies, sum(formula.extremes(self.by)))

    def land(self, at: "Landing") -> None:
        at.give(self.name or at.power.name, self.rounds, self)


def is_good(applies: str, value: int) -> bool:
    """Say whether a modifier helps its bearer."""
    return value < 0 if applies == ATTACKED else value > 0


class End(NamedTuple):
    """An effect that ends the status or modifiers with this name, however it is capitalised."""

    name: str
    on: On = "target"
    tag: str = "end"

    def inputs(self, words: Vocabulary) -> list[Input]:
        return [Input("name", "Ends", "text", hint="Such as held, or Bless"), *whom(words)]

    def words(self, words: Vocabulary) -> str:
        return f"ends {self.name}"

    def helps(self, words: Vocabulary) -> bool:
        return self.name.lower() not in words.boons

    def found_on(self, combatant: "AnyCombatant") -> "list[Effect]":
        """List the combatant's statuses and modifiers that have the name to be ended."""
        return [effect for effect in combatant.effects if effect.name.lower() == self.name.lower()]

    def land(self, at: "Landing") -> None:
        for effect in self.found_on(at.target):
            if effect.name == DEAD_OF_POISON and at.target.health < effect.value:
                at.end(effect.name)
                bring_back(at, effect.value, "the poison undone")
            at.end(effect.name)


class Dispel(NamedTuple):
    """An effect that tries to end one spell on the target.

    It is sure to succeed if the spell's maker was no higher in level. It picks the latest that
    hinders a friend or helps a foe, or failing those the latest of all.
    """

    on: On = "target"
    tag: str = "dispel"

    def inputs(self, words: Vocabulary) -> list[Input]:
        return whom(words)

    def words(self, words: Vocabulary) -> str:
        return "ends a spell"

    def helps(self, words: Vocabulary) -> bool:
        return False

    def land(self, at: "Landing") -> None:
        magic = [effect for effect in at.target.effects if effect.level > 0]
        if not magic:
            at.does_nothing("no magic to end")
            return
        unwanted = at.rules.unwanted_magic(at.user, at.target) if at.user else []
        spell = (unwanted or magic)[-1]
        level = at.rules.level_for(at.user, at.power) if at.user else spell.level
        chance = max(1, min(100, 100 * level // spell.level))
        if chance == 100 or at.comes_up(chance):
            at.end(spell.name)
