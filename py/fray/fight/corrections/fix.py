"""Putting right a roll of the latest round, or what was decided with it. No other roll changes."""

from collections.abc import Callable

from fray.dice.rolls import AppDice, Ask, Roll
from fray.engine import blows
from fray.engine.choices import Amendment
from fray.engine.events import Event
from fray.engine.powers.using import TARGETS
from fray.engine.steps import Step
from fray.errors import FrayError, require
from fray.fight import edits, play
from fray.fight.corrections import recording, replay
from fray.fight.corrections.round_record import RoundRecord
from fray.fight.state import Fight, Outcome

OTHER_RULES = (
    "Fray's rules have changed since this round was played, so it cannot be played again. "
    "Undo still goes back."
)


def rolls(fight: Fight) -> list[Roll]:
    """List every roll that counts in the latest round, in the order made."""
    record = fight.round_record
    if record is None:
        return []
    by_key = {
        roll.ask.key: roll for roll in record.rolls if roll.ask.dice or roll.ask.purpose == TARGETS
    }
    return [by_key[key] for key in record.used + play.prompt(fight).used if key in by_key]


def find(fight: Fight, key: str) -> Roll:
    found = [roll for roll in rolls(fight) if roll.ask.key == key]
    require(found, "That roll can no longer be corrected. Undo goes further back.")
    return found[0]


def amendment(fight: Fight, roll: Roll) -> Amendment | None:
    """Find what else can be changed about a roll, such as its target, as things stood then."""
    scene = replay.scene_before(fight, roll.ask.key)
    found = fight.game.amendment(scene, roll.ask) if roll.ask.who in scene.combatants else None
    return found if found and found.options else None


@edits.action
def correct(fight: Fight, dice: AppDice, key: str, total: int) -> Outcome:
    """Change what one roll showed."""
    old = find(fight, key)
    new = Roll(old.ask, total)
    new.validate()

    def amended(record: RoundRecord) -> RoundRecord:
        return record._replace(rolls=tuple(new if r == old else r for r in record.rolls))

    event = Event("fixed roll", old.ask.who, thing=old.ask.purpose, left=total, was=old.total)
    return _amend(fight, key, amended, event, dice)


@edits.action
def decide(fight: Fight, dice: AppDice, key: str, option: str) -> Outcome:
    """Pick another of the options in a roll's `amendment`, such as its target."""
    roll = find(fight, key)
    offered = amendment(fight, roll)
    if offered is None or option not in offered.options:
        raise FrayError("That was not a choice for this roll.")
    if offered.is_aim and fight.round_record and key not in fight.round_record.used:
        return edits.target(roll.ask.who, option)(fight, dice)
    said = f"{offered.title}: {offered.options[option]}"
    event = Event("fixed choice", roll.ask.who, thing=roll.ask.purpose, cause=said)
    return _amend(fight, key, lambda record: _deciding(record, key, option), event, dice)


@edits.action
def react_late(fight: Fight, dice: AppDice, offer: Step) -> Outcome:
    """Take a reaction to a blow that has landed, by playing the round again with it."""
    key, record = offer.tags[-1], _replayable(fight)
    pause = Roll(Ask(offer.whom, blows.PURPOSE, "", key.split("/", 2)[-1]), 0)
    record = _deciding(record._replace(rolls=(*record.rolls, pause)), key, offer.slot)
    name = offer.power.name if offer.power else ""
    return replay.again(fight, record, dice, Event("taken late", offer.whom, offer.who, thing=name))


def _deciding(record: RoundRecord, key: str, option: str) -> RoundRecord:
    return record._replace(decisions=tuple({**dict(record.decisions), key: option}.items()))


def _replayable(fight: Fight) -> RoundRecord:
    record = fight.round_record
    if record is None or not (record.correction or replay.gives_the_same(fight, record)):
        raise FrayError(OTHER_RULES)
    return record


def _amend(
    fight: Fight, key: str, amend: Callable[[RoundRecord], RoundRecord], event: Event, app: AppDice
) -> Outcome:
    """Change the record and, if the roll has already landed, play the round again."""
    record, upcoming = fight.round_record, fight.upcoming_record
    if record and key in record.used:
        return replay.again(fight, amend(_replayable(fight)), app, event)
    record, upcoming = record and amend(record), upcoming and amend(upcoming)
    return Outcome(*recording.landed(fight._replace(round_record=record, upcoming_record=upcoming)))
