"""When a power goes off: its one trigger, and the conditions that must also hold."""

from typing import NamedTuple

from fray.engine.effects.parts import Input, Vocabulary, labelled
from fray.engine.words import count, signed
from fray.errors import require

ITS_USER = "its user"
"""The trait of a target who is the power's own user."""


class Spell(NamedTuple):
    """The trigger of a power that is declared, and cast when its user's turn comes.

    `cost` is the points that it takes or, where spells are prepared, the level of its slot.
    `style` is the style of magic, or the class's list, that it belongs to. With none, it is on all.
    """

    cost: int = 0
    style: str = ""
    tag: str = "spell"

    def inputs(self, words: Vocabulary) -> list[Input]:
        return list(words.spell_inputs)


class Action(NamedTuple):
    """The trigger of a power that takes the place of attacks.

    With a `Chance` or `Every`, its user takes it without being told to.
    """

    tag: str = "action"

    def words(self, words: Vocabulary) -> str:
        return "in place of an attack" if words.in_a_rule else ""


class Potion(NamedTuple):
    """The trigger of an action that uses up the item which holds the power."""

    tag: str = "potion"


class OnHit(NamedTuple):
    """The trigger of a power that follows its user's blow, and targets the victim.

    The blow must be by an attack with the word `attack` in its name, and its dice must show at
    least `natural`. With `nth`, it follows only every so many hits on one victim, counted
    `in_one_round` or over the fight. `under_half` is the health that the blow must leave.
    """

    attack: str = ""
    natural: int = 0
    nth: int = 0
    in_one_round: bool = False
    under_half: bool = False
    tag: str = "hit"

    def inputs(self, words: Vocabulary) -> list[Input]:
        natural = Input("natural", "On a natural roll of", "number", limits=words.attack_dice)
        nth = Input("nth", "Every so many hits", "number", limits=(2, 99))
        together = Input("in_one_round", "All in one round", "tick", rare=True)
        return [
            Input("attack", "With which attack", "text", hint="Empty is any", optional=True),
            natural._replace(optional=True, rare=not words.in_a_rule),
            nth._replace(optional=True, rare=True),
            *([together] if self.nth and words.strikes_twice else []),
            Input("under_half", "If it leaves under half health", "tick", rare=True),
        ]

    def words(self, words: Vocabulary) -> str:
        attack = f"{self.attack} " if self.attack else ""
        together = " in one round" if self.in_one_round else ""
        or_more = "" if words.in_a_rule and self.natural == words.attack_dice[1] else " or more"
        parts = (
            f"every {self.nth} {attack}hits{together}" if self.nth else f"on a {attack}hit",
            f"on a natural {self.natural}{or_more}" if self.natural else "",
            "if it leaves its victim under half" if self.under_half else "",
        )
        return ", ".join(filter(None, parts))


class WhenStruck(NamedTuple):
    """The trigger of a power that follows a melee blow on its user, and targets the attacker."""

    tag: str = "struck"

    def words(self, words: Vocabulary) -> str:
        return "when struck"


class Reaction(NamedTuple):
    """The trigger of a power that is offered when a blow on its user is rolled but yet to land."""

    tag: str = "reaction"

    def words(self, words: Vocabulary) -> str:
        if words.in_a_rule:
            return "on being hit, once the damage is known"
        return "by choice, when a blow is about to land"


class Besides(NamedTuple):
    """The trigger of a power that is used each round, besides attacks.

    With `once_each`, a fight has one try on each foe.
    """

    once_each: bool = False
    tag: str = "free"

    def inputs(self, words: Vocabulary) -> list[Input]:
        return [Input("once_each", "Once on each target", "tick", rare=True)]

    def words(self, words: Vocabulary) -> str:
        return "once on each foe" if self.once_each else "each round"


class RoundEnd(NamedTuple):
    """The trigger of a power that goes off as each round ends, without asking for targets."""

    tag: str = "round end"

    def words(self, words: Vocabulary) -> str:
        return "at each round's end"


class Always(NamedTuple):
    """The trigger of a power whose modifiers hold all the time, as a talent's do."""

    tag: str = "always"


class Reminder(NamedTuple):
    """The trigger of a power that is only a note for the referee to apply."""

    tag: str = "reminder"


class Natural(NamedTuple):
    """The trigger for an attack whose dice show this, or as much as `up_to`, hit or miss."""

    shows: int
    up_to: int = 0
    tag: str = "natural"

    def validate(self) -> None:
        require(not self.up_to or self.up_to > self.shows, "“Up to” must be the higher number.")

    def inputs(self, words: Vocabulary) -> list[Input]:
        return [
            Input("shows", "The dice show", "number", limits=words.attack_dice),
            Input("up_to", "Or up to", "number", limits=words.attack_dice, optional=True),
        ]

    def words(self, words: Vocabulary) -> str:
        return f"on a natural {self.shows}{f' to {self.up_to}' if self.up_to else ''}"


class Fells(NamedTuple):
    """The trigger of a power that follows its user's attack when that fells a foe."""

    in_melee: bool = False
    tag: str = "fells"

    def inputs(self, words: Vocabulary) -> list[Input]:
        return [Input("in_melee", "Only in melee", "tick")]

    def words(self, words: Vocabulary) -> str:
        return f"on felling a foe {'in melee' if self.in_melee else 'with an attack'}"


class Dying(NamedTuple):
    """The trigger for a wound that would kill the power's user, once rolled and before it lands."""

    tag: str = "dying"

    def words(self, words: Vocabulary) -> str:
        return "on being about to die of a wound"


class FightEnd(NamedTuple):
    """The trigger of a power that goes off once, as a fight is ended."""

    tag: str = "fight end"

    def words(self, words: Vocabulary) -> str:
        return "once, after a fight"


class Manoeuvre(NamedTuple):
    """The trigger of a power that is declared for an opposed roll, at a `modifier`.

    A win sets the power off, and deals no damage.
    """

    modifier: int = 0
    tag: str = "manoeuvre"

    def inputs(self, words: Vocabulary) -> list[Input]:
        return [Input("modifier", "Modifier to the combat roll", "number", limits=(-20, 20))]

    def words(self, words: Vocabulary) -> str:
        at = f" at {signed(self.modifier)}" if self.modifier else ""
        return f"in place of a wound, on winning the combat roll{at}"


Trigger = (
    Spell | Action | Potion | OnHit | WhenStruck | Reaction | Besides | RoundEnd | Always | Reminder
    | Natural | Fells | Dying | FightEnd | Manoeuvre
)  # fmt: skip

BY_THEMSELVES = (OnHit, WhenStruck, Reaction, Besides, RoundEnd, Natural, Fells, Dying)
"""The triggers that can go off in a round without being declared."""

TRIGGERS: dict[str, Trigger] = {
    "A spell": Spell(),
    "An action or trap": Action(),
    "When it hits": OnHit(),
    "When it is struck": WhenStruck(),
    "A reaction": Reaction(),
    "Besides attacks": Besides(),
    "At a round's end": RoundEnd(),
    "Always: a talent": Always(),
    "A potion": Potion(),
    "Only a reminder": Reminder(),
}


def rule_triggers(words: Vocabulary) -> dict[str, Trigger]:
    """Make one of each trigger that a table's own rule can have, keyed by its label in the form."""
    return {
        "A natural roll": Natural(words.attack_dice[0]),
        "A hit": OnHit(),
        "Being hit, once the damage is known": Reaction(),
        "Felling a foe": Fells(),
        "Being about to die": Dying(),
        "The end of a round": RoundEnd(),
        "The end of a fight": FightEnd(),
        "An action, in place of an attack": Action(),
        "A won combat roll, in place of a wound": Manoeuvre(),
    }


class Chance(NamedTuple):
    """The condition that a `die` of so many sides rolls at `most` this number."""

    most: int
    die: int = 100
    tag: str = "chance"

    def validate(self) -> None:
        require(self.most <= self.die, f"That is more than the die's {self.die} sides.")

    def inputs(self, words: Vocabulary) -> list[Input]:
        return [
            Input("most", "Chance", "number", limits=(1, 100), hint="This or less"),
            Input("die", "On a die of", "number", limits=(2, 100)),
        ]

    def words(self, words: Vocabulary) -> str:
        return f"{self.most}%" if self.die == 100 else f"{self.most} in {self.die}"


class Every(NamedTuple):
    """The condition that the round's number is a multiple of `rounds`."""

    rounds: int
    tag: str = "every"

    def inputs(self, words: Vocabulary) -> list[Input]:
        return [Input("rounds", "Every so many rounds", "number", limits=(1, 999))]

    def words(self, words: Vocabulary) -> str:
        return f"every {count(self.rounds, 'round')}"


class While(NamedTuple):
    """The condition that the user has a status, such as "in sunlight", which the referee ticks."""

    circumstance: str
    tag: str = "while"

    def inputs(self, words: Vocabulary) -> list[Input]:
        return [Input("circumstance", "Only if", "text", hint="Such as in sunlight")]

    def words(self, words: Vocabulary) -> str:
        return f"if {self.circumstance}"


class Daily(NamedTuple):
    """A limit of so many `uses` of a power between one night's rest and the next."""

    uses: int
    tag: str = "daily"

    def inputs(self, words: Vocabulary) -> list[Input]:
        return [Input("uses", "Uses a day", "number", limits=(1, 999))]

    def words(self, words: Vocabulary) -> str:
        return f"{self.uses} a day"


class Only(NamedTuple):
    """What a target must be. A plus counts as half a hit die, so 4.5 is "under 5"."""

    trait: str = ""
    max_hit_dice: float = 0
    max_health: int = 0
    tag: str = "only"

    def inputs(self, words: Vocabulary) -> list[Input]:
        hit_dice = Input("max_hit_dice", "Most hit dice", "decimal", limits=(0, 99), optional=True)
        return [
            Input("trait", "Only on", "name", labelled(words.traits, "Anyone"), optional=True),
            *([hit_dice] if words.has_hit_dice else []),
            Input("max_health", f"Most {words.health}", "number", limits=(1, 9999), optional=True),
        ]

    def words(self, words: Vocabulary) -> str:
        parts = (
            self.trait,
            f"up to {max(1, int(self.max_hit_dice))} HD" if self.max_hit_dice else "",
            f"up to {self.max_health} {words.health}" if self.max_health else "",
        )
        return " of ".join(filter(None, parts))


class MustPass(NamedTuple):
    """The condition that the user passes the roll with which it would resist a power."""

    modifier: int = 0
    tag: str = "test"

    def inputs(self, words: Vocabulary) -> list[Input]:
        return [Input("modifier", "Modifier to the roll", "number", limits=(-20, 20))]

    def words(self, words: Vocabulary) -> str:
        return f"if it passes {words.test}{f' at {signed(self.modifier)}' if self.modifier else ''}"


Condition = Chance | Every | While | Daily | Only | MustPass

CONDITIONS: dict[str, Condition] = {
    "Uses a day": Daily(1),
    "A chance": Chance(1, 6),
    "Every so many rounds": Every(2),
    "A circumstance": While("in sunlight"),
    "Only some targets": Only("undead"),
    "It must pass a roll": MustPass(),
}
