"""Rolling on the fumble table, and what each row does."""

from fray.dice.rolls import Ask
from fray.engine import ammunition, blows
from fray.engine.combatant import Effect
from fray.engine.events import Event
from fray.engine.steps import Step
from fray.games.aff.data.tables import FALLEN, FUMBLES, NOTHING_TO_DROP, OFF_BALANCE, Fumble
from fray.games.aff.model import Combatant, Item, Scene
from fray.games.aff.rules import derived, gear, harm, opposed, wounds
from fray.games.aff.rules.hooks import HOUSE_RULES
from fray.games.aff.rules.moves import WIDE_OPEN
from fray.games.aff.rules.profiles import CombatProfile

PURPOSE = "fumble"
LANDS = "wild blow lands"
DISARMED = "reaching for a dropped weapon"


def row_for(roll: int, weapon: Item) -> int:
    return NOTHING_TO_DROP if FUMBLES[roll].weapon and weapon.row.natural else roll


def resolve(scene: Scene, step: Step) -> None:
    profile, ask = opposed.profile_for(scene, step), Ask(step.who, PURPOSE, "2d6", step.slot)
    rolled = scene.roll(ask)
    row = row_for(rolled.roll, profile.weapon)
    fumble = FUMBLES[row]
    event = Event("fumble", step.who, sums=(rolled,), thing=gear.name(profile.weapon), row=row)
    if fumble.wild_blow:
        hit = victim(scene, scene[step.who], fumble, scene.decisions.get(ask.key, ""))
        blow, slot = wild_blow(scene, profile, hit, fumble), f"{step.slot} {PURPOSE}"
        amount, sums = wounds.roll(scene, blow, step.who, hit.id, slot, "after the fumble")
        event = event._replace(whom=hit.id, sums=(rolled, *sums), amount=amount)
        wild = Step(LANDS, step.who, hit.id, slot)
        blows.strike(scene, wild, event, land, HOUSE_RULES.reactions, weapon=False)
    else:
        fumbler = scene[step.who]
        for item in fumbler.gear if fumble.weapon else ():
            if item.id == profile.weapon.id and item.quantity == 0:
                fumbler = fumbler.with_item(ammunition.last_thrown(scene, step.who, item))
        scene.put_after_phase(set_back(fumbler, fumble, profile.weapon, scene.clock.round))
        scene.tell(event)
    if fumble.opening:
        scene.steps = [_opened(later, step, fumble.opening) for later in scene.steps]


def land(scene: Scene, step: Step, wound: Event) -> None:
    """Deal the wound of a wild blow."""
    scene.tell(wound)
    harm.harm(scene, step.whom, wound.amount)


def _opened(later: Step, fumbled: Step, opening: str) -> Step:
    """Mark a winning step whose loser fumbled with the opening that the fumble gives."""
    beaten = [(roll.who, roll.label) for roll in later.sums[1:]]
    if later.kind == "win" and beaten == [(fumbled.who, fumbled.slot)]:
        return later._replace(tags=(*later.tags, opening))
    return later


def allies(scene: Scene, fumbler: Combatant) -> list[Combatant]:
    as_began = map(scene.as_phase_began, scene.combatants)
    return [
        ally
        for ally in as_began
        if ally.side == fumbler.side and ally.up and ally.presence == "here"
        if ally.id != fumbler.id
    ]


def victim(scene: Scene, fumbler: Combatant, fumble: Fumble, picked: str = "") -> Combatant:
    """Choose whom a wild blow hits.

    That is the referee's pick, else an ally fighting the same foe, else any ally, else the fumbler.
    """
    foes = {aim.target for aim in fumbler.plan.aims if aim.target}
    return max(
        allies(scene, fumbler) if fumble.wild_blow == "ally" else (),
        key=lambda ally: (ally.id == picked, any(aim.target in foes for aim in ally.plan.aims)),
        default=fumbler,
    )


def wild_blow(scene: Scene, own: CombatProfile, hit: Combatant, fumble: Fumble) -> wounds.Blow:
    covers = wounds.covers(hit, scene.rules, scene.clock.round)
    return own.blow._replace(covers=covers, doubled="fumble" if fumble.doubled else "")


def set_back(fumbler: Combatant, fumble: Fumble, weapon: Item, now: int) -> Combatant:
    """Apply a row of the fumble table to the fumbler, apart from any wound."""
    if fumble.opening == WIDE_OPEN:
        return fumbler.with_effect(Effect(WIDE_OPEN, until=now))
    if fumble.off_balance:
        effect = Effect("off balance", "attack", OFF_BALANCE, now + 1, now + 1, source=str(now))
        return fumbler.with_effect(effect)
    if fumble.falls:
        fallen = derived.fallen(fumbler, FALLEN, now).planning(action="rise")
        pinned = Effect(derived.PINNED, until=now + fumble.rounds)
        return fallen.with_effect(pinned) if fumble.rounds else fallen
    held = [item for item in fumbler.gear if item.id == weapon.id]
    if not (fumble.weapon and held):
        return fumbler
    after = fumbler.with_one_of(held[0]._replace(state=fumble.weapon))
    changed = [item.id for item in after.gear if item not in fumbler.gear]
    fallen_id = changed[-1] if changed else weapon.id
    reaching = Effect(DISARMED, until=now + fumble.rounds, source=str(fallen_id))
    return after.with_effect(reaching) if fumble.weapon == "dropped" else after


def recover_weapons(scene: Scene) -> None:
    """At the end of a round, hand back the weapons that have been out of reach long enough."""
    for combatant in scene.active():
        for effect in combatant.effects:
            if effect.name == DISARMED and effect.ends_by(scene.clock.round):
                for item in combatant.gear:
                    if str(item.id) == effect.source and item.state == "dropped":
                        scene.put(gear.moved(scene[combatant.id], item.id, "ready"))
                        name = gear.name(item)
                        scene.tell(Event("item", combatant.id, result="ready", thing=name))
