"""Putting right a roll or a target of the latest round, without rolling anything else again."""

from collections.abc import Callable
from typing import NamedTuple

from fray.core.events import Event
from fray.core.fighter import Aim, AnyFighter, Plan
from fray.dice.rolls import AppDice, KeptDice, Roll, RollNeeded
from fray.errors import FrayError, require
from fray.table import errands, play, tape
from fray.table.fight import Action, Aside, Errand, Fight, Outcome, Tape, settled
from fray.table.merge import merge

ROUND, WAITING_ERRAND = -1, -2


class Entry(NamedTuple):
    """A roll that can be corrected. `place` is ROUND, WAITING_ERRAND or the index of an aside."""

    place: int
    roll: Roll


def entries(fight: Fight) -> list[Entry]:
    """Every roll that counts in the latest round, in the order made."""
    found = []
    if taped := fight.tape:
        rolls = {roll.ask.key: roll for roll in taped.rolls}
        running = taped.clock.round == fight.clock.round
        waiting = play.prompt(fight._replace(errand=None)).used if running else ()
        found += [
            Entry(ROUND, rolls[key]) for key in dict.fromkeys(taped.used + waiting) if key in rolls
        ]
        for place, aside in enumerate(taped.asides):
            found += [Entry(place, roll) for roll in (aside.errand.rolls if aside.errand else ())]
    if fight.errand:
        found += [Entry(WAITING_ERRAND, roll) for roll in fight.errand.rolls]
    return [entry for entry in found if entry.roll.ask.dice]


def correct(place: int, key: str, total: int) -> Action:
    """Change what one roll showed."""

    def swapped(rolls: tuple[Roll, ...]) -> tuple[Roll, ...]:
        return tuple(Roll(roll.ask, total) if roll.ask.key == key else roll for roll in rolls)

    def in_errand(errand: Errand | None) -> Errand | None:
        return errand and errand._replace(rolls=swapped(errand.rolls))

    def action(fight: Fight, dice: AppDice) -> Outcome:
        known = [e.roll for e in entries(fight) if (e.place, e.roll.ask.key) == (place, key)]
        require(known, "That roll can no longer be corrected. Undo goes further back.")
        Roll(known[0].ask, total).check()
        if place == WAITING_ERRAND:
            return Outcome(fight._replace(errand=in_errand(fight.errand)))
        taped = _taped(fight)
        if place == ROUND:
            return _replay(fight, taped._replace(rolls=swapped(taped.rolls)), dice)
        asides = list(taped.asides)
        asides[place] = asides[place]._replace(errand=in_errand(asides[place].errand))
        return _replay(fight, taped._replace(asides=tuple(asides)), dice)

    return action


def retarget(who: str, old: str, new: str) -> Action:
    """Say that the attacks made on `old` this round were meant for `new`."""

    def change(plan: Plan) -> Plan:
        aims = tuple(aim._replace(target=new) if aim.target == old else aim for aim in plan.aims)
        return plan._replace(aims=aims if aims != plan.aims else (Aim(new),))

    return _amend(who, change)


def choose_ally(who: str, ally: str) -> Action:
    """Say which ally a fumbler's wild blow struck."""
    return _amend(who, lambda plan: plan._replace(ally=ally))


def shield_first(who: str, first: bool) -> Action:
    """Say whether it was the shield that took this round's wear."""
    return _amend(who, lambda plan: plan._replace(shield_first=first))


def _amend(who: str, change: Callable[[Plan], Plan]) -> Action:
    def amended(fighters: tuple[AnyFighter, ...]) -> tuple[AnyFighter, ...]:
        return tuple(f._replace(plan=change(f.plan)) if f.id == who else f for f in fighters)

    def action(fight: Fight, dice: AppDice) -> Outcome:
        taped = _taped(fight)
        asides = tuple(
            aside
            if aside.after == tape.ROUND_OVER
            else aside._replace(before=amended(aside.before), result=amended(aside.result))
            for aside in taped.asides
        )
        return _replay(fight, taped._replace(fighters=amended(taped.fighters), asides=asides), dice)

    return action


def _taped(fight: Fight) -> Tape:
    if fight.tape is None:
        raise FrayError("There is no round to correct.")
    return fight.tape


def _replay(fight: Fight, taped: Tape, app: AppDice) -> Outcome:
    """Run the round again as far as it had got, with each aside in its place."""
    finished = fight.clock.round > taped.clock.round
    fresh = Tape(taped.clock, taped.fighters, taped.rolls)
    fight = fight._replace(fighters=taped.fighters, clock=taped.clock, tape=fresh)
    fight = settled(fight, fight.scene())[0]
    asides, events = list(taped.asides), list[Event]()
    while fight.clock.round == taped.clock.round:
        so_far = _taped(fight)
        if asides and asides[0].after <= so_far.steps:
            fight, happened = _again(fight, asides.pop(0), app)
        else:
            behind = finished or so_far.steps < taped.steps
            dice = tape.dice_for(fight, so_far.rolls, app if behind else None)
            try:
                after, happened = tape.step(fight, dice)
            except RollNeeded:
                fight = tape.keeping(fight, dice)
                break
            if not (behind or dice.used):
                break
            fight = after
        events += happened
    for aside in asides:
        fight, happened = _again(fight, aside, app)
        events += happened
    return Outcome(fight, tuple(events), retracted=taped.lines)


def _again(fight: Fight, aside: Aside, app: AppDice) -> tuple[Fight, tuple[Event, ...]]:
    if aside.errand:
        return errands.resolve(fight, aside.errand.called, KeptDice(aside.errand.rolls, app))
    scene = fight.scene()
    before = {fighter.id: fighter for fighter in aside.before}
    for result in aside.result:
        base, ours = before.pop(result.id, None), scene.fighters.get(result.id)
        if base and ours:
            merged = merge(base, result, ours, adding=("health", "wear"))
            health = min(merged.health, max(merged.max_health, result.health))
            scene.put(merged._replace(health=ours.health))
            scene.harm(ours.id, ours.health - health)
        else:
            scene.put(result)
    for removed in before:
        scene.fighters.pop(removed, None)
    scene.events += [event for event in aside.events if event.kind != "condition"]
    return tape.by_hand(fight, scene)
