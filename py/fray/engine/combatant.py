"""A combatant, as far as every game agrees. A game adds its own stats and its own gear rows."""

from collections.abc import Callable, Iterable
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from fray.dice.formula import fixed
from fray.dice.modifiers import Mod, Mods
from fray.engine.coins import Earnings
from fray.engine.effects import Modify
from fray.engine.powers.model import MAX_POWERS, Always, Power, Question, Resistance
from fray.engine.profiles import often_replaced
from fray.errors import require

Stats = TypeVar("Stats")
Row = TypeVar("Row")

Side = Literal["heroes", "foes"]
Presence = Literal["here", "hidden", "fled"]
ItemState = Literal["ready", "stowed", "dropped", "lost", "thrown"]
Kind = Literal["weapon", "armour", "shield", "tool", "goods"]

SIDES: tuple[Side, Side] = ("heroes", "foes")
ON_THE_GROUND = ("dropped", "lost", "thrown")
MAX_NAME = 80
MAX_GEAR = 60
MAX_EFFECTS = 100
MAX_DURATION = 9999
MAX_ROUND = 100_000
MAX_HEALTH = 9999
HELPLESS = ("asleep", "held", "stunned")
"""Statuses under which a combatant takes no action, and cannot defend itself."""
FLEEING = "fleeing"
IDLE = (*HELPLESS, FLEEING, "dazed", "smothered")
"""Those, and the others under which it takes no action."""
SURRENDERED = "surrendered"
OUT_OF_THE_FIGHT = ("petrified", "swallowed", SURRENDERED)
LOST_SPELL = "lost spell"
"""The action of a caster who has been hurt first, and so does nothing this round."""
SIDE = "side"
"""What an effect applies to if it keeps its bearer on the other side while it lasts."""


def other(side: Side) -> Side:
    return "foes" if side == "heroes" else "heroes"


class Item(NamedTuple, Generic[Row]):
    """One piece of gear. It carries its own table row, so it means the same on any device.

    `id` is unique among its owner's gear. `material` is empty for the row's usual one.
    `quantity` is how many are left of something that is used up, or None if it is not counted.
    """

    id: int
    row: Row
    material: str = ""
    magic: int = 0
    wear: int = 0
    state: ItemState = "ready"
    immune: bool = False
    both_hands: bool = False
    quantity: int | None = None
    lasting_id: str = ""
    """Stays the same from holder to holder. It is stored from the item's first move on."""
    power: Power | None = None
    """The potion that it holds, if it is not simply the one that it is named for."""

    def validate(self) -> None:
        require(self.wear >= 0, "An item's wear cannot be below 0.")
        require(abs(self.magic) <= 20, "A magic bonus is at most 20.")
        require(0 <= (self.quantity or 0) <= 9999, "A quantity is 0 to 9999.")
        held = self.power.trigger.tag if self.power else "potion"
        require(held == "potion", "An item holds only a potion.")


class Effect(NamedTuple):
    """A status or, when it `applies` to a kind of roll, a modifier.

    It holds from round `start` to the end of round `until`, or until removed if that is 0.
    """

    name: str
    applies: str = ""
    value: int = 0
    until: int = 0
    start: int = 0
    source: str = ""
    level: int = 0
    """The level of its maker, if it is magic and can be dispelled."""
    each_round: Power | None = None
    """What lands on its bearer as each round ends or, if it is latched on, on its `source`."""
    kept: bool = False
    """Whether it was given between fights, and so outlasts one although it has no end."""
    alias: str = ""
    """What the players know it as, if its name would give away a secret."""

    def validate(self) -> None:
        require(max(self.start, self.until) <= 2 * MAX_ROUND, "An effect lasts too long.")
        require(abs(self.value) <= MAX_HEALTH, f"A modifier is at most {MAX_HEALTH}.")

    def ends_by(self, round_number: int) -> bool:
        return 0 < self.until <= round_number

    def later(self, rounds: int) -> "Effect":
        """Return this effect with its start and end moved by `rounds`, which may be negative."""
        return self._replace(
            until=self.until and max(1, self.until + rounds),
            start=self.start and max(0, self.start + rounds),
        )


def lasting(name: str, rounds: int, now: int, applies: str = "", value: int = 0) -> Effect:
    """Make an effect for so many rounds, this one included, or until removed for 0."""
    require(name.strip(), "Give the effect a name.")
    require(len(name) <= MAX_NAME, f"A name has at most {MAX_NAME} characters.")
    require(0 <= rounds <= MAX_DURATION, f"An effect lasts up to {MAX_DURATION} rounds.")
    return Effect(name, applies, value, now + rounds - 1 if rounds else 0)


class Aim(NamedTuple):
    """One target and what is tried on it. An empty target is an attack left unused."""

    target: str
    move: str = "attack"


@often_replaced
class Plan(NamedTuple):
    """What a combatant has declared. It is kept from round to round.

    Those with a higher `priority` go first on their side. `habits` are standing choices, which a
    hero also keeps from fight to fight.
    """

    aims: tuple[Aim, ...] = ()
    action: str = "fight"
    option: str = ""
    priority: int = 0
    habits: tuple[str, ...] = ()
    power: str = ""
    """The power that it casts or uses, and for one that takes a kind of foe, which it is on."""
    power_on: str = ""
    boost: int = 0
    """What more it pays to make its next spell surer."""
    tallies: tuple[tuple[str, int], ...] = ()
    """Whatever the rules count for the length of a fight, by name."""
    skips: bool = False
    """Whether it does nothing more in this round. What it has declared waits for the next."""
    ammunition: int = 0
    """The id of the stack that it shoots from, or 0 for the plainest that can hurt its target."""
    stack: int = 0
    """For a declared potion, the id of the item that was chosen."""

    @property
    def declared_power(self) -> tuple[str, str] | None:
        """The spell or power that it is about to use, and on what kind of foe."""
        using = self.power and self.action in ("cast", "use")
        return (self.power, self.power_on) if using else None

    def between_fights(self) -> "Plan":
        """Clear the plan except for its habits, which a hero keeps for the next fight."""
        return Plan(habits=self.habits)

    def aimed(self, slot: int, aim: Aim) -> "Plan":
        """Return this plan with a new aim for the attack in `slot`."""
        aims = [*self.aims, *[Aim("")] * (slot + 1 - len(self.aims))]
        aims[slot] = aim
        return self._replace(aims=tuple(aims))


@often_replaced
class Combatant(NamedTuple, Generic[Stats, Row]):
    """A combatant. Weapons are in the order of the hands that hold them, spares last."""

    name: str
    stats: Stats
    health: int
    max_health: int
    gear: tuple[Item[Row], ...] = ()
    hero: bool = False
    side: Side = "foes"
    id: str = ""
    number: int = 0
    plan: Plan = Plan()
    effects: tuple[Effect, ...] = ()
    presence: Presence = "here"
    real_dice: bool = False
    notes: str = ""
    earnings: Earnings = Earnings()
    back_rank: bool = False
    alias: str = ""
    """What the players know it as, if not by its name."""
    powers: tuple[Power, ...] = ()
    resistances: tuple[Resistance, ...] = ()
    spells: tuple[str, ...] = ()
    """The names of its spells, each as many times as it is prepared."""
    spent: tuple[str, ...] = ()
    """A name for each spell cast and each daily use made since it last rested."""
    player_notes: str = ""
    """What a hero's player has written. `notes` are the referee's secret."""
    dead: bool = False
    """Set when it dies. No healing, rest or change of rules undoes that; only raising it does."""
    own_side: Side | None = None
    """The side that it belongs to, while a status has it fighting for the other `side`."""
    questions: tuple[Question, ...] = ()
    """The specials that do nothing until the referee says what they do."""

    def validate(self) -> None:
        alive = self.health > 0
        require(not (self.dead and alive), f"{self.label} is dead, and has to be raised first.")
        require(self.name.strip(), "A combatant needs a name.")
        longest = max(len(self.name), len(self.alias))
        require(longest <= MAX_NAME, f"A name has at most {MAX_NAME} characters.")
        require(1 <= self.max_health <= MAX_HEALTH, f"Full health is 1 to {MAX_HEALTH}.")
        require(abs(self.health) <= 100 * MAX_HEALTH, "That is too far from 0 for health.")
        require(len(self.gear) <= MAX_GEAR, f"A combatant carries at most {MAX_GEAR} items.")
        require(len({item.id for item in self.gear}) == len(self.gear), "Two items share an id.")
        require(len(self.effects) <= MAX_EFFECTS, f"A combatant has at most {MAX_EFFECTS} effects.")
        most = max(len(self.powers), len(self.resistances), len(self.questions))
        require(most <= MAX_POWERS, f"A combatant has at most {MAX_POWERS} specials.")
        require(len(self.spells) <= 200, "A combatant has at most 200 spells.")
        named = all(0 < len(spell.strip()) <= MAX_NAME for spell in self.spells)
        require(named, "A spell needs a short name.")
        require(0 <= self.plan.boost <= 99, "A spell is boosted by at most 99.")
        require(len(self.plan.aims) <= 100, "A combatant has at most 100 targets.")

    @property
    def label(self) -> str:
        return f"{self.name} {self.number}" if self.number else self.name

    @property
    def belongs_to(self) -> Side:
        """The side that it is a member of, whichever a charm has it fighting for."""
        return self.own_side or self.side

    def belonging_to(self, side: Side) -> "Combatant[Stats, Row]":
        """Return this combatant as a member of `side`, and fighting for that side."""
        return self._replace(side=side, own_side=None)

    @property
    def up(self) -> bool:
        """Whether it is still in the fight: it has health, and has not fled or been put out."""
        put_out = self.effects and self.put_out_by
        return self.health > 0 and self.presence != "fled" and not put_out

    @property
    def put_out_by(self) -> str:
        """The status that has taken it out of the fight, or ""."""
        for effect in self.effects:
            if effect.name in OUT_OF_THE_FIGHT:
                return effect.name
        return ""

    @property
    def helpless(self) -> bool:
        """Whether a status leaves it no action."""
        return bool(self.effects) and any(effect.name in IDLE for effect in self.effects)

    @property
    def able(self) -> bool:
        return self.up and not self.helpless

    @property
    def action(self) -> str:
        """The declared action, unless a status prevents it or it skips this round."""
        return "wait" if self.plan.skips or self.helpless else self.plan.action

    def has(self, name: str) -> bool:
        return bool(self.effects) and any(effect.name == name for effect in self.effects)

    def modifiers(self, applies: str, round_number: int) -> Mods:
        """List what its effects and its standing powers add to one kind of roll."""
        if not (self.powers or self.effects):
            return ()
        standing = tuple(
            Mod(power.name, fixed(modifier.by), "powers")
            for power in self.powers
            if isinstance(power.trigger, Always)
            if not power.circumstance or self.has(power.circumstance)
            for modifier in power.effects
            if isinstance(modifier, Modify) and modifier.applies == applies
        )
        return standing + tuple(
            Mod(effect.name, effect.value, "effects")
            for effect in self.effects
            if effect.applies == applies and effect.start <= round_number
        )

    def planning(self, **changes: Any) -> "Combatant[Stats, Row]":
        return self._replace(plan=self.plan._replace(**changes))

    def aiming(self, aims: tuple[Aim, ...]) -> "Combatant[Stats, Row]":
        return self.planning(aims=aims)

    def with_effect(self, effect: Effect) -> "Combatant[Stats, Row]":
        """Add an effect, in place of one with the same name, use and source.

        At the limit, the oldest makes way, so that the rules can always go on.
        """
        key = effect.name, effect.applies, effect.source
        kept = [old for old in self.effects if (old.name, old.applies, old.source) != key]
        return self.with_effects((*kept, effect)[-MAX_EFFECTS:])

    def without(self, *names: str) -> "Combatant[Stats, Row]":
        return self.ending(lambda effect: effect.name in names)

    def ending(self, ends: Callable[[Effect], bool]) -> "Combatant[Stats, Row]":
        """Return this combatant without the effects for which `ends` is true."""
        return self.with_effects(effect for effect in self.effects if not ends(effect))

    def with_effects(self, effects: Iterable[Effect]) -> "Combatant[Stats, Row]":
        """Replace its effects. It leaves its own side, or comes back to it, if they say so."""
        changed = self._replace(effects=tuple(effects))
        if _turned(changed.effects) == _turned(self.effects):
            return changed
        own = self.belongs_to
        if _turned(changed.effects):
            return changed._replace(side=other(own), own_side=own).aiming(())
        return changed.belonging_to(own).aiming(())

    def tally(self, name: str) -> int:
        return dict(self.plan.tallies).get(name, 0)

    def tallied(self, name: str, count: int) -> "Combatant[Stats, Row]":
        return self.planning(tallies=tuple({**dict(self.plan.tallies), name: count}.items()))

    def item(self, item_id: int) -> Item[Row]:
        found = [item for item in self.gear if item.id == item_id]
        require(found, f"{self.label} no longer has that item.")
        return found[0]

    def with_item(self, item: Item[Row]) -> "Combatant[Stats, Row]":
        """Replace the item that has this one's id."""
        return self._replace(gear=tuple(item if old.id == item.id else old for old in self.gear))

    def with_one_of(self, item: Item[Row]) -> "Combatant[Stats, Row]":
        """Store a damaged or dropped item. If it is from a stack, split one off to take that."""
        stack = self.item(item.id)
        others = (stack.quantity or 1) - 1
        unchanged = (item.wear, item.state) == (stack.wear, stack.state)
        if not others or unchanged or len(self.gear) == MAX_GEAR:
            return self.with_item(item)
        rest = self.with_item(stack._replace(quantity=others))
        return rest.given(item._replace(quantity=1, lasting_id=""))

    def given(self, item: Item[Row]) -> "Combatant[Stats, Row]":
        """Add an item under a new id."""
        new_id = max((old.id for old in self.gear), default=0) + 1
        return self._replace(gear=(*self.gear, item._replace(id=new_id)))

    def wielding(self, item: Item[Row]) -> "Combatant[Stats, Row]":
        """Put one of its items first, ready for use."""
        rest = [old for old in self.gear if old.id != item.id]
        return self._replace(gear=(item._replace(state="ready"), *rest))


def _turned(effects: tuple[Effect, ...]) -> bool:
    """Say whether these effects make their bearer change sides. A second charm undoes a first."""
    return sum(effect.applies == SIDE for effect in effects) % 2 == 1


AnyCombatant = Combatant[Any, Any]
AnyItem = Item[Any]
