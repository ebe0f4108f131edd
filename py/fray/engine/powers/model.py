"""A power: a trigger, its targets, the gates on the way to them, and what it does there.

`validate` checks only that a power is safe to run. `soundness` checks that it runs as it reads.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, NamedTuple, TypeVar

from fray.dice import formula
from fray.engine.effects import Break, PowerEffect
from fray.engine.effects.parts import Input, Part, Vocabulary, inputs_of
from fray.engine.effects.table import SingleEffect, lands_on_user, singles
from fray.engine.powers.occasions import Action as Action
from fray.engine.powers.occasions import Always as Always
from fray.engine.powers.occasions import Besides as Besides
from fray.engine.powers.occasions import Chance as Chance
from fray.engine.powers.occasions import Condition, Trigger
from fray.engine.powers.occasions import Daily as Daily
from fray.engine.powers.occasions import Dying as Dying
from fray.engine.powers.occasions import Every as Every
from fray.engine.powers.occasions import Fells as Fells
from fray.engine.powers.occasions import FightEnd as FightEnd
from fray.engine.powers.occasions import Manoeuvre as Manoeuvre
from fray.engine.powers.occasions import MustPass as MustPass
from fray.engine.powers.occasions import Natural as Natural
from fray.engine.powers.occasions import OnHit as OnHit
from fray.engine.powers.occasions import Only as Only
from fray.engine.powers.occasions import Potion as Potion
from fray.engine.powers.occasions import Reaction as Reaction
from fray.engine.powers.occasions import Reminder as Reminder
from fray.engine.powers.occasions import RoundEnd as RoundEnd
from fray.engine.powers.occasions import Spell as Spell
from fray.engine.powers.occasions import WhenStruck as WhenStruck
from fray.engine.powers.occasions import While as While
from fray.engine.powers.reach import GATES, Gate, Targets
from fray.engine.powers.reach import Kind as Kind
from fray.engine.powers.reach import Missiles as Missiles
from fray.engine.powers.reach import One as One
from fray.engine.powers.reach import Save as Save
from fray.engine.powers.reach import Several as Several
from fray.engine.powers.reach import ToHit as ToHit
from fray.engine.powers.reach import Turning as Turning
from fray.engine.powers.reach import User as User
from fray.errors import require

MAX_POWERS = 40
MAX_PARTS = 20
MAX_NAME = 80

Wanted = TypeVar("Wanted")


class Case(NamedTuple):
    """What a power does to targets of one sort, of whom it takes at `most` so many.

    With a percentage `chance`, it must come up first.
    """

    only: Only = Only()
    effects: tuple[PowerEffect, ...] = ()
    gates: tuple[Gate, ...] = ()
    most: str = ""
    chance: int = 0
    tag: str = "case"

    def inputs(self, words: Vocabulary) -> list[Input]:
        gates = {label: gate for label, gate in GATES.items() if gate.tag in words.supports}
        return [
            Input("only", "For", "part", {"": Only()}),
            Input("most", "Most targets", "amount", optional=True, rare=True),
            Input("chance", "% chance", "number", limits=(1, 100), optional=True, rare=True),
            Input("effects", "effect", "parts", words.offered),
            Input("gates", "save or roll", "parts", gates, optional=True),
        ]


class Power(NamedTuple):
    """A spell, special, potion, talent, trap or class feature.

    >>> from fray.engine.effects import Damage
    >>> fireball = Power("Fireball", Spell(3), Several(), (Save(half=True),), (Damage("Ld6"),))
    >>> fireball.part(Save).half
    True
    """

    name: str
    trigger: Trigger = Action()
    targets: Targets = One()
    gates: tuple[Gate, ...] = ()
    effects: tuple[PowerEffect, ...] = ()
    conditions: tuple[Condition, ...] = ()
    cases: tuple[Case, ...] = ()
    """In place of `gates` and `effects`: each target gets the first case that it qualifies for."""
    counts_as: str = ""
    """What it is, such as "poison" or "gaze". That selects immunities, and bonuses to saves."""
    magic: bool = False
    """Whether magic resistance can stop it, as it can any spell."""
    note: str = ""
    """Whatever the parts cannot express, which is shown as a reminder."""

    def validate(self) -> None:
        require(0 < len(self.name.strip()) <= MAX_NAME, "A power's name has 1 to 80 characters.")
        _validate_parts(self)

    def part(self, kind: type[Wanted]) -> Wanted | None:
        """Find the power's gate or condition of this kind, if it has one."""
        for part in self.gates + self.conditions:
            if isinstance(part, kind):
                return part
        return None

    def without(self, kind: type) -> "Power":
        """Return this power without any gate or condition of this kind."""
        return self._replace(
            gates=tuple(gate for gate in self.gates if not isinstance(gate, kind)),
            conditions=tuple(each for each in self.conditions if not isinstance(each, kind)),
        )

    @property
    def every_effect(self) -> list[SingleEffect]:
        """All the power's effects, in any of its cases and on any row of its tables."""
        return list(singles((*self.effects, *(e for case in self.cases for e in case.effects))))

    def does(self, kind: type[Wanted]) -> list[Wanted]:
        """List the power's effects of this kind, including those in its cases and tables."""
        return [effect for effect in self.every_effect if isinstance(effect, kind)]

    def is_friendly(self, words: Vocabulary) -> bool:
        """Say whether it is meant for friends: it says so, or else does its targets only good."""
        if meant_for := getattr(self.targets, "meant_for", ""):
            return meant_for == "friends"
        on_target = [effect for effect in self.every_effect if not lands_on_user(effect)]
        return bool(on_target) and all(effect.helps(words) for effect in on_target)

    @property
    def every_gate(self) -> tuple[Gate, ...]:
        return (*self.gates, *(gate for case in self.cases for gate in case.gates))

    @property
    def several(self) -> Several:
        """Its limits on its number of targets, which are empty unless it takes several."""
        return self.targets if isinstance(self.targets, Several) else Several()

    @property
    def has_a_cost(self) -> bool:
        """Whether it takes one of its daily uses, or destroys an item of its user's."""
        return bool(self.uses) or any(effect.on == "user" for effect in self.does(Break))

    @property
    def has_effect(self) -> bool:
        """Whether the power has any effect that Fray can run, as against only a name."""
        return bool(self.effects or self.cases)

    @property
    def uses(self) -> int:
        """How many times a day it can be used. 0 is without limit."""
        daily = self.part(Daily)
        return daily.uses if daily else 0

    @property
    def circumstance(self) -> str:
        """The status that its user must have, or ""."""
        needed = self.part(While)
        return needed.circumstance if needed else ""


ANY_GAME = Vocabulary(
    timed_scores=("strength", "skill"),
    spell_inputs=(Input("cost", "Cost", "number"),),
    strikes_twice=True,
    has_hit_dice=True,
)
"""A vocabulary under which every field that holds a formula or a number has its input."""


@lru_cache(maxsize=512)
def _validate_parts(power: Power) -> None:
    _validate_each((power.trigger, power.targets))
    for parts in (power.gates, power.effects, power.conditions, power.cases):
        _validate_each(parts)


def _validate_each(parts: tuple[Part, ...]) -> None:
    """Check every formula and number of some parts, and of the parts inside them."""
    require(len(parts) <= MAX_PARTS, f"A power has at most {MAX_PARTS} of each part.")
    for part in parts:
        for field in inputs_of(part, ANY_GAME):
            value, (low, high) = getattr(part, field.field), field.limits
            if field.optional and not value:
                continue
            if field.kind in ("amount", "change"):
                formula.amount(value)
            elif field.kind in ("number", "decimal"):
                require(low <= value <= high, f"{field.label}: enter {low} to {high}.")
            elif field.kind in ("part", "parts"):
                _validate_each(value if field.kind == "parts" else (value,))
            elif field.kind != "tick":
                longest = max(map(len, value if field.kind == "names" else (value,)), default=0)
                require(longest <= MAX_NAME, "A name has at most 80 characters.")
        if hasattr(part, "validate"):
            part.validate()


class Resistance(NamedTuple):
    """An immunity or resistance that a creature has.

    | `kind` | `against` | `amount` |
    |---|---|---|
    | immune, halves | a type of damage, a tag such as "sleep", or "weapons" | |
    | halves unsaved | the same, where there is no save | |
    | caps | the same | the most that it loses |
    | saves | the same | its bonus |
    | needs | "silver", "magic", "+2" or "crushing". Of several, any one will do | |
    | magic resistance | | the percentage |
    | is | a trait: "undead", "demon" or "person" | |
    """

    kind: Literal[
        "immune", "halves", "halves unsaved", "caps", "saves", "needs", "magic resistance", "is"
    ]
    against: str = ""
    amount: int = 0


class Choice(NamedTuple):
    """One answer to a question: the specials that would take its place."""

    powers: tuple[Power, ...] = ()
    resistances: tuple[Resistance, ...] = ()

    @classmethod
    def of(cls, specials: Iterable[object]) -> "Choice":
        listed = list(specials)
        powers = tuple(each for each in listed if isinstance(each, Power))
        return cls(powers, tuple(each for each in listed if isinstance(each, Resistance)))


class Question(NamedTuple):
    """A special whose description, quoted in `text`, Fray could not read. It does nothing yet."""

    name: str
    text: str
    choices: tuple[Choice, ...]

    def validate(self) -> None:
        require(0 < len(self.name.strip()) <= MAX_NAME, "A question's name has 1 to 80 characters.")
        require(2 <= len(self.choices) <= 3, "A question has two or three choices.")
        most = max(len(part) for choice in self.choices for part in choice)
        require(most <= MAX_PARTS, f"A choice has at most {MAX_PARTS} specials.")

    @property
    def on_hit(self) -> list[OnHit]:
        """The triggers of its choices, if whatever they do comes with a blow. Otherwise none."""
        triggers = [p.trigger for choice in self.choices for p in choice.powers if p.has_effect]
        hits = [trigger for trigger in triggers if isinstance(trigger, OnHit)]
        is_more = len(hits) < len(triggers) or any(choice.resistances for choice in self.choices)
        return [] if is_more else hits


class StatusRule(NamedTuple):
    """What a status does while it lasts, beyond its name."""

    text: str = ""
    modifiers: tuple[tuple[str, int], ...] = ()
    """What it adds to each kind of roll."""
    resistances: tuple[Resistance, ...] = ()
    changes_sides: bool = False
    stops_casting: bool = False
    stops_healing: bool = False
    ends_on: Literal["", "a wound", "attacking", "resisting", "its giver's fall"] = ""
    cancels: str = ""
    """Another status. Given to someone who has that, it only ends it."""
    attacks: float = 1
    """How many times its usual attacks come each round. A half is every second round."""
    by_round: tuple[Power | None, ...] = ()
    """What befalls it at the end of each round in turn, starting again after the last."""
