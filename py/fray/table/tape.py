"""Running a round step by step, while keeping enough of it to run it again."""

from fray.core.events import Event
from fray.core.fighter import AnyFighter
from fray.core.scene import AnyScene
from fray.dice.rolls import KeptDice, Roll, Roller
from fray.table.fight import Aside, Errand, Fight, Tape, settled

MAX_ASIDES = 30
"""After this many changes by hand, the rolls before them can be undone but not corrected."""

ROUND_OVER = 1_000_000
"""`Aside.after` for what was done once the taped round had ended."""


def current(fight: Fight) -> Tape:
    """The tape of the round in progress, which starts now if there is none."""
    tape = fight.tape
    return (
        tape
        if tape and tape.clock.round == fight.clock.round
        else Tape(fight.clock, fight.fighters)
    )


def restarted(fight: Fight) -> Fight:
    """Give up correcting what is settled, but keep the rolls entered for what is not."""
    tape = current(fight)
    waiting = tuple(roll for roll in tape.rolls if roll.ask.key not in tape.used)
    return fight._replace(tape=Tape(fight.clock, fight.fighters, waiting) if waiting else None)


def dice_for(fight: Fight, rolls: tuple[Roll, ...], app: Roller | None) -> KeptDice:
    """A side rolls real dice, as for initiative, if anyone still up on it does."""
    real = {fighter.id for fighter in fight.fighters if fighter.real_dice}
    real.update(fighter.side for fighter in fight.fighters if fighter.real_dice and fighter.up)
    return KeptDice(rolls, app, real, fight.game.automatic(fight.rules))


def keeping(fight: Fight, dice: KeptDice) -> Fight:
    return fight._replace(tape=current(fight)._replace(rolls=tuple(dice.rolls.values())))


def step(fight: Fight, dice: KeptDice) -> tuple[Fight, tuple[Event, ...]]:
    """Run one step of the round, or raise `RollNeeded`."""
    tape, scene = current(fight), fight.scene(dice)
    fight.game.step(scene)
    after, events = settled(fight, scene)
    tape = tape._replace(
        rolls=tuple(dice.rolls.values()),
        used=(*tape.used, *dice.used),
        steps=tape.steps + 1,
        lines=tape.lines + len(events),
    )
    return after._replace(tape=tape), events


def by_hand(
    fight: Fight, scene: AnyScene, errand: Errand | None = None
) -> tuple[Fight, tuple[Event, ...]]:
    """Settle a scene that the referee has changed, and note the change on the tape."""
    after, events = settled(fight, scene)
    tape = fight.tape or (current(fight) if errand else None)
    if tape is None or (after.fighters == fight.fighters and not events):
        return after, events
    if len(tape.asides) >= MAX_ASIDES:
        return restarted(after), events
    position = tape.steps if tape.clock.round == fight.clock.round else ROUND_OVER
    aside = Aside(position, errand=errand)
    if errand is None:
        aside = Aside(position, _changed(fight, after), _changed(after, fight), events)
    tape = tape._replace(asides=(*tape.asides, aside), lines=tape.lines + len(events))
    return after._replace(tape=tape), events


def _changed(fight: Fight, other: Fight) -> tuple[AnyFighter, ...]:
    others = {fighter.id: fighter for fighter in other.fighters}
    return tuple(fighter for fighter in fight.fighters if others.get(fighter.id) != fighter)
