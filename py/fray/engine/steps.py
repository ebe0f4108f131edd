"""A round is a series of small steps, and those still to come are part of the fight's state."""

from typing import NamedTuple

from fray.dice.modifiers import Sum
from fray.engine.choices import Check
from fray.engine.combatant import AnyCombatant, AnyItem
from fray.engine.events import Event
from fray.engine.powers.model import Power
from fray.engine.profiles import often_replaced

CAST = "spell"
"""The step in which a caster waits while the referee applies a spell by hand."""

END_ROUND, NEXT_ROUND = "end round", "next round"
"""What happens at the end of a round, which may add steps, and then the turn of the clock."""


class Arms(NamedTuple):
    """How a combatant was armed when its action began, with its `weapons` by id and in order."""

    weapons: tuple[int, ...] = ()
    in_both_hands: tuple[int, ...] = ()
    option: str = ""
    stance: str = ""


class Blow(NamedTuple):
    """The identity of a blow, which the steps of whatever rides on it inherit.

    The step that is held for a reaction has the `wound` that it will deal, and the keys of the
    reactions that have `answered` it so far.
    """

    id: str
    weapon: bool = False
    """Whether it is a hit with a weapon or a claw, as against a power's damage or a mishap."""
    wound: Event | None = None
    answered: tuple[str, ...] = ()


@often_replaced
class Step(NamedTuple):
    """One thing to resolve. It lands whole, as soon as its dice are in.

    `kind` says which function resolves it. The other fields hold what earlier steps have settled,
    so that nothing done in between can change that.
    """

    kind: str
    who: str = ""
    whom: str = ""
    slot: str = ""
    """Tells its rolls apart from others by the same roller."""
    number: int = 0
    """Its place in a series, such as a monster's three attacks, counted from 0."""
    of: int = 0
    """The length of that series or, as a power lands, which of its effects is next."""
    move: str = ""
    option: str = ""
    item: int = 0
    sums: tuple[Sum, ...] = ()
    """The rolls that led to it."""
    tags: tuple[str, ...] = ()
    cause: str = ""
    damage_type: str = ""
    material: str = ""
    called: bool = False
    """Whether the referee called for it, outside the round's own order."""
    check: Check | None = None
    power: Power | None = None
    targets: tuple[str, ...] = ()
    until: int = 0
    """For a step on offer, the last round in which the referee can take it up."""
    call: int = 0
    """For an offer that has been taken up, which of the fight's calls for a roll that was."""
    arms: Arms | None = None
    ammunition: AnyItem | None = None
    """What was shot."""
    blow: Blow | None = None
    chained: bool = False
    """Whether it follows from one of the table's own rules, however distantly."""
    weapon_tags: tuple[str, ...] = ()
    """For a power that is part of an attack, what resistances can tell about that attack."""
    stack: int = 0
    """For a potion, the id of the item that was chosen."""

    @property
    def can_be_called_off(self) -> bool:
        """Whether Cancel takes it off the agenda. Damage that has been rolled must still land."""
        return self.called and not (self.blow and self.blow.wound)

    @property
    def key(self) -> str:
        """Names it within its round, whatever its target and however the dice fell."""
        return f"{self.who}/{self.kind}/{self.slot}/{self.number}"


class Agenda(NamedTuple):
    """The `steps` left of the turn or phase in hand.

    Where a phase's blows land together, `as_began` holds those whom it has changed, as they were.
    """

    steps: tuple[Step, ...] = ()
    as_began: tuple[AnyCombatant, ...] = ()
    offers: tuple[Step, ...] = ()
    """Steps that the referee may call for or ignore. The `cause` of each is its label."""
    chain: int = 0
    """How many times rules have set each other off, on the way to the steps that are `chained`."""
