"""Giving and ending a status, with all that the game's table says goes with it."""

from typing import NamedTuple

from fray.dice.modifiers import Sum
from fray.engine.combatant import MAX_HEALTH, SIDE, AnyCombatant, Effect
from fray.engine.events import Event
from fray.engine.powers.model import StatusRule
from fray.engine.powers.rules import PowerRules
from fray.engine.scene import AnyScene
from fray.errors import FrayError

GIVERS_FALL = "its giver's fall"


class Given(NamedTuple):
    """A status or some modifiers under one name. `level` is its maker's, if it is magic."""

    name: str
    modifiers: tuple[tuple[str, int], ...] = ()
    rounds: int = 0
    level: int = 0
    stacks: bool = False
    next_round: bool = False
    giver: str = ""
    late: bool = False
    """Whether it comes too late in this round for that to count as one of its `rounds`."""


def _effects_of(given: Given, status: StatusRule, now: int) -> list[Effect]:
    modifiers = [*given.modifiers, *status.modifiers]
    first = now + 1 if given.next_round else now
    until = given.rounds and now + (given.next_round or given.late) + given.rounds - 1
    start = first if given.level or given.next_round else 0
    if status.changes_sides:
        modifiers.append((SIDE, 0))
    source = given.giver if status.ends_on == GIVERS_FALL else ""
    return [
        Effect(given.name, applies, value, until, start, source, given.level)
        for applies, value in modifiers or [("", 0)]
    ]


def give(
    rules: PowerRules, scene: AnyScene, who: str, given: Given, sums: tuple[Sum, ...] = ()
) -> None:
    status = rules.statuses.get(given.name, StatusRule())
    if status.cancels and scene[who].has(status.cancels):
        end(scene, who, status.cancels)
        return
    giver = scene.combatants.get(given.giver)
    is_turned = status.changes_sides and scene[who].has(given.name)
    if is_turned and giver and giver.side != scene[who].side:
        end(scene, who, given.name)  # Charmed again by its old side, it comes back to that.
        return
    before, effects = scene[who], _effects_of(given, status, scene.clock.round)
    scene.harm(who, 0)  # A status can put it out of the fight, which is then reported as a fall.
    had = {e.applies: e.value for e in before.effects if e.name == given.name and given.stacks}
    try:
        for effect in effects:
            value = max(-MAX_HEALTH, min(effect.value + had.get(effect.applies, 0), MAX_HEALTH))
            rules.afflict(scene, [scene[who]], effect._replace(value=value))
    except FrayError:
        scene.put(before)
        return
    applies, value = given.modifiers[0] if given.modifiers else ("", 0)
    event = Event("effect", who, sums=sums, thing=given.name, rounds=given.rounds)
    when = "next round" if given.next_round else ""
    scene.tell(event._replace(applies=applies, value=value, cause=when))


def end(scene: AnyScene, who: str, name: str) -> None:
    if scene[who].has(name):
        scene.harm(who, 0)  # As above: it may be back in the fight.
        scene.put(scene[who].without(name))
        scene.tell(Event("effect ended", who, thing=name))


def release(rules: PowerRules, scene: AnyScene) -> None:
    """Free whoever is in the grip of one who is no longer in the fight."""
    standing = {"", *scene.combatants} - scene.down
    for one in list(scene.combatants.values()):
        for effect in one.effects:
            is_grip = rules.statuses.get(effect.name, StatusRule()).ends_on == GIVERS_FALL
            if is_grip and effect.source not in standing:
                end(scene, one.id, effect.name)


def end_on(rules: PowerRules, scene: AnyScene, who: str, cause: str) -> None:
    """End the statuses that a wound ends, or that attacking does."""
    for name, status in rules.statuses_of(scene[who]).items() if scene[who].effects else ():
        if status.ends_on == cause and scene[who].health > 0:
            end(scene, who, name)
        elif status.ends_on == cause:  # It would be odd to log that the slain wake up.
            scene.put(scene[who].without(name))


def drained(scene: AnyScene, who: str, loss: Effect) -> AnyCombatant:
    """Return a combatant with one more drain, which is a modifier below 0.

    A drain adds to an earlier one of the same length, and starts its time again. One of another
    length, or for good, keeps its own time.
    """
    length = f"{loss.until - scene.clock.round} more rounds" if loss.until else ""
    same = (e for e in scene[who].effects if (e.name, e.source) == (loss.name, length))
    value = max(-99, loss.value + sum(effect.value for effect in same))
    return scene[who].with_effect(loss._replace(value=value, source=length))


def undrained(one: AnyCombatant, name: str, points: int) -> AnyCombatant:
    """Take so many points off the drains of this name, those that would last longest first."""
    drains = [effect for effect in one.effects if effect.name == name and effect.value < 0]
    for effect in sorted(drains, key=lambda each: (bool(each.until), -each.until)):
        back = min(points, -effect.value)
        one, points = one.with_effect(effect._replace(value=effect.value + back)), points - back
    return one.ending(lambda effect: effect.name == name and not effect.value)
