"""Testing Luck to change a wound that a hero deals or takes.

The wound lands at once and Luck is left on offer, unless a point less would save the hero's life
or change what rides on the blow. Then the blow waits for the answer.
"""

from fray.dice.modifiers import Mod
from fray.engine import blows
from fray.engine.blows import Reaction
from fray.engine.choices import Check
from fray.engine.events import AMENDS, Event
from fray.engine.own_rules import firing
from fray.engine.powers import triggers
from fray.engine.powers.model import OnHit
from fray.engine.steps import Step
from fray.engine.words import signed
from fray.games.aff.model import Combatant, Scene
from fray.games.aff.powers.power_rules import POWERS
from fray.games.aff.rules import checks, derived, harm
from fray.games.aff.rules.opposed import CRITICAL

LUCK = "luck on a wound"
_DEALT, _TAKEN = (2, -1), (-1, 1)
"""What is added to the wound if the hero is lucky, and if not."""


def reactions(scene: Scene, blow: Step, wound: Event) -> list[Reaction]:
    """Offer a Luck test to a wounded hero, and to one whose weapon wounds but does not fell."""
    if not (wound.amount and scene.rules.luck_changes_wounds) or firing.has_been_faced(blow):
        return []
    victim, found = scene[blow.whom], []
    attacker = scene[blow.who] if blow.blow and blow.blow.weapon else None
    slot = f"{scene.clock.round} {blow.who} {blow.slot}"
    if attacker and attacker.stats.luck and victim.health > wound.amount:
        label = f"{attacker.label}: Luck on {victim.label}'s wound"
        found.append(Reaction(Step(LUCK, attacker.id, victim.id, slot), label, waits=False))
    if victim.stats.luck and not victim.dead:
        step = Step(LUCK, victim.id, victim.id, slot if attacker else f"{slot} {blow.number}")
        earlier = [old for old in scene.offers if (old.kind, old.who, old.whom) == step[:3]]
        fatal = _could_be_spared(victim, wound.amount, tests=1 + len(earlier))
        waits = fatal or (attacker is not None and _changes_riders(scene, blow, wound.amount))
        label = f"{victim.label}: Luck against {_cause(blow, wound, attacker)}"
        found.append(Reaction(step, label, waits))
        found += [Reaction(old._replace(until=0), old.cause) for old in earlier if fatal]
    return found


def _cause(blow: Step, wound: Event, attacker: Combatant | None) -> str:
    if attacker:
        return attacker.label
    if wound.kind == "fumble":
        return "the fumble"
    return blow.power.name if blow.power and not blow.check else "the wound"


def _could_be_spared(victim: Combatant, amount: int, tests: int) -> bool:
    """Say whether a wound would kill a hero, and this many lucky tests would prevent that."""
    left = victim.health - amount
    return victim.hero and left <= derived.DEAD_AT < left + tests


def _changes_riders(scene: Scene, blow: Step, amount: int) -> bool:
    """Say whether one point less of damage would change which riders the blow sets off.

    No rider follows a blow that leaves no wound. Only one for a victim under half follows a fall.
    """
    victim, attacker = scene[blow.whom], scene[blow.who]
    weapon = next((item.row.name for item in attacker.gear if item.id == blow.item), "")

    def follows(hit: OnHit, wound: int) -> bool:
        left = victim.health - wound
        return wound > 0 and (2 * left < victim.max_health if hit.under_half else left > 0)

    return any(
        follows(hit, amount) != follows(hit, amount - 1)
        for _, hit in triggers.riders(attacker, weapon, scene.clock.round)
        if natural_roll(blow) >= hit.natural
    )


def natural_roll(blow: Step) -> int:
    """Return what the dice of a winning combat roll showed, or 0 for a hit that needed no roll."""
    return CRITICAL if "critical" in blow.tags else sum(own.roll for own in blow.sums[:1])


def withdraw(scene: Scene, fallen: str) -> None:
    """Withdraw Luck offers that would add to a felled foe's wounds or help the dead."""
    dead = scene[fallen].dead
    scene.offers = tuple(
        offer
        for offer in scene.offers
        if not (offer.kind == LUCK and offer.whom == fallen and (dead or offer.who != fallen))
    )


def resolve(scene: Scene, step: Step) -> None:
    if not scene[step.who].stats.max_luck:
        return
    scene.offers = tuple(offer for offer in scene.offers if offer.key != step.key)
    if_lucky, if_not = _TAKEN if step.who == step.whom else _DEALT
    stakes = f"the wound is {signed(if_lucky)} if lucky, {signed(if_not)} if not"
    lucky = checks.check(scene, scene[step.who], Check("luck", ()), step.slot, stakes)
    victim, more = scene[step.whom], if_lucky if lucky else if_not
    if not blows.change(scene, step, Mod("Luck", more, "powers")):
        more = max(more, min(0, victim.health - victim.max_health))
        kind = "damage" if more > 0 else "heal"
        scene.tell(Event(kind, step.whom, amount=abs(more), cause="Luck", tags=(AMENDS,)))
        harm.harm(scene, step.whom, more)
        firing.after_death(POWERS, scene, victim)
