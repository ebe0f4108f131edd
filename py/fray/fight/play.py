"""Actions that roll dice: playing the round, entering real dice, and calling for checks."""

import zlib
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from random import Random
from typing import NamedTuple

from fray.dice.rolls import AppDice, Ask, Roll, RollNeeded
from fray.engine import blows
from fray.engine.choices import Check
from fray.engine.combatant import SIDES, AnyCombatant, lasting
from fray.engine.events import Event
from fray.engine.own_rules import applying, firing
from fray.engine.powers import questions, rising, triggers, using
from fray.engine.powers.model import Question
from fray.engine.scene import AnyScene
from fray.engine.steps import CAST, END_ROUND, Step
from fray.errors import FrayError, require
from fray.fight import edits, lifecycle
from fray.fight.corrections import recording, replay
from fray.fight.corrections.recorder import Recorder
from fray.fight.state import Action, Fight, Outcome

MOVED_ON = "The pad has moved on to another roll, so that was not entered."
_ONE_AT_A_TIME = "Finish or cancel the roll that is waiting first."


class Prompt(NamedTuple):
    """What the fight is waiting for.

    `ask` is the next roll, which is for the pad if it is `real`. `used` are the keys of the rolls
    already entered for the same step. It is `over` when a side has nobody.
    """

    ask: Ask | None = None
    real: bool = False
    over: bool = False
    used: tuple[str, ...] = ()
    aiming: Step | None = None
    """The power that waits for its targets, if that is what is asked."""
    can_skip: bool = False
    """Whether the roll is for an action that its roller could leave undone."""
    reactions: tuple[blows.Reaction, ...] = ()
    """What a blow or a rising creature is waiting for, if that is what is asked."""
    question: Question | None = None
    """What a hit has raised about the attacker's special, if that is what is asked."""


def decided(fight: Fight) -> bool:
    """Say whether a side has nobody left who is in the fighting or about to rise again."""
    aimed = {aim.target for f in fight.combatants if f.up for aim in f.plan.aims}
    active = {
        f.side
        for f in fight.combatants
        if (f.up and (f.presence == "here" or f.plan.aims or f.id in aimed))
        or rising.rises_again(f)
    }
    return len(active) < len(SIDES)


@lru_cache(maxsize=2)
def prompt(fight: Fight) -> Prompt:
    """Find the next roll by running the rules as far as the rolls in hand go. Nothing is rolled.

    The pad is drawn from it, and the tap that answers the pad finds it in the cache.
    """
    under_way = fight.clock.phase or fight.clock.able or fight.agenda.steps
    stopped = fight.closing and not fight.pending_check
    if fight.ended or stopped or (decided(fight) and not under_way):
        return Prompt(over=True)
    recorder = Recorder(fight)
    try:
        recorder.take_turn()
    except RollNeeded as needed:
        ask = needed.ask
        step, game = recorder.next_step(), fight.game
        declared = step.kind in (CAST, using.DECLARED) and step.who == ask.who
        aims = ask.purpose == using.TARGETS
        return Prompt(
            ask,
            recorder.dice.is_real(ask),
            used=recorder.used_so_far,
            aiming=using.with_its_power(game.powers, recorder.scene, step) if aims else None,
            can_skip=declared or game.is_own_action(ask),
            reactions=tuple(game.powers.answers(recorder.scene, step)),
            question=questions.raised_by(recorder.scene[step.who], step.option)
            if ask.purpose == questions.ASK
            else None,
        )
    return Prompt(over=decided(fight) and not fight.agenda.steps)


@edits.action
def play(fight: Fight, dice: AppDice, one_step: bool = False) -> Outcome:
    """Roll the app's dice until real dice are needed or the round ends, or for just one turn.

    A blow that is waiting for a reaction lands with none.
    """
    waiting, recorder = prompt(fight), Recorder(fight, dice)
    require(not waiting.over, "There is nobody left to fight.")
    if waiting.ask and waiting.reactions:
        recorder.keep(Roll(waiting.ask, 0))
    return _run(fight, recorder, dice, one_step)


@edits.action
def enter(fight: Fight, dice: AppDice, total: int | None = None) -> Outcome:
    """Answer the pad with what the real dice showed or, with None, let the app roll this once."""
    ask = prompt(fight).ask
    if ask is None:
        return play()(fight, dice)
    roll = Roll(ask, *dice.roll(ask)) if total is None else Roll(ask, total)
    roll.validate()
    return _answer(fight, dice, roll)


def takes_a_verdict(fight: Fight, ask: Ask | None) -> bool:
    """Say whether the pad asks for a check on d100, where passing or failing is all that counts."""
    return bool(ask and ask.dice == "1d100" and fight.pending_check and fight.pending_check.check)


@edits.action
def verdict(fight: Fight, dice: AppDice, passed: bool) -> Outcome:
    """Answer a check with its result alone. The log then gives no number for the dice."""
    ask = prompt(fight).ask
    if ask is None or not takes_a_verdict(fight, ask):
        raise FrayError(MOVED_ON)
    total, said = (1, "passed") if passed else (100, "failed")
    return _answer(fight, dice, Roll(ask, total), said)


def ask_id(fight: Fight, ask: Ask | None) -> str:
    """Give a short name for what the pad asks, which differs for any other roll or round."""
    return f"{zlib.crc32(repr((fight.clock.round, ask)).encode(errors='replace')):x}"


@edits.action
def as_shown(fight: Fight, dice: AppDice, shown: str, answer: Action) -> Outcome:
    """Wrap an answer to the pad, so that it is refused if the pad has moved on from `shown`."""
    require(ask_id(fight, prompt(fight).ask) == shown, MOVED_ON)
    return answer(fight, dice)


@edits.action
def skip(fight: Fight, dice: AppDice) -> Outcome:
    """Have whoever the pad asks do nothing more in this round, and play on."""
    waiting = prompt(fight)
    if waiting.ask is None or not waiting.can_skip:
        raise FrayError("That roll cannot be skipped.")
    turn = fight.clock.turn
    fight, told, *_ = edits.skip(waiting.ask.who)(fight, dice)
    recorder = Recorder(fight, dice)
    ahead = recorder.scene.copy()
    ends_round = (ahead.steps or [fight.game.next_turn(ahead)])[0].kind == END_ROUND
    if prompt(fight).over or (_apps_turn(ahead, turn) and not ends_round):
        return Outcome(fight, told)
    outcome = _run(fight, recorder, dice)
    return outcome._replace(events=told + outcome.events, entry=False, settles=False)


@edits.action
def pick_targets(fight: Fight, dice: AppDice, who: Sequence[str]) -> Outcome:
    """Answer a power that waits for its targets."""
    ask = prompt(fight).ask
    if ask is None or ask.purpose != using.TARGETS:
        raise FrayError("No spell or power is waiting for its targets.")
    return _answer(fight, dice, Roll(ask, 0), " ".join(who))


def open_question(fight: Fight, waiting: Prompt) -> tuple[AnyCombatant, Question] | None:
    """Find the question that the pad must put to the referee now, and whose special it is about."""
    if waiting.ask and waiting.question:
        return fight.combatant(waiting.ask.who), waiting.question
    is_busy = waiting.over or waiting.aiming or waiting.reactions or fight.pending_check
    return None if is_busy else questions.due(fight.combatants)


@edits.action
def decide(fight: Fight, dice: AppDice, choice: int) -> Outcome:
    """Answer the question that a hit has raised, and play on."""
    ask = prompt(fight).ask
    if ask is None or ask.purpose != questions.ASK:
        raise FrayError("No question is waiting for an answer.")
    return _answer(fight, dice, Roll(ask, 0), str(choice))


@edits.action
def react(fight: Fight, dice: AppDice, key: str) -> Outcome:
    """Answer a blow that is waiting, with the reaction whose step has this key."""
    waiting = prompt(fight)
    if waiting.ask is None or all(each.step.key != key for each in waiting.reactions):
        raise FrayError("That is no longer on offer.")
    return _answer(fight, dice, Roll(waiting.ask, 0), key)


def _answer(fight: Fight, dice: AppDice, roll: Roll, decision: str | None = None) -> Outcome:
    """Take in the roll or the decision that the fight is waiting for, and play on."""
    recorder = Recorder(fight, dice)
    recorder.keep(roll, decision)
    return _run(fight, recorder, dice)


def _run(fight: Fight, recorder: Recorder, dice: AppDice, one_step: bool = False) -> Outcome:
    if fight.round_record and fight.round_record.correction:
        return _closed(replay.carry_on(recorder, fight.round_record.correction), dice)
    only_one, finished_a_turn = one_step or recorder.calling, False
    with suppress(RollNeeded):
        while True:
            before = recorder.scene.clock
            recorder.take_turn()
            finished_a_turn = True
            if (
                only_one
                or recorder.scene.clock.round != before.round
                or _apps_turn(recorder.scene, before.turn)
            ):
                break
    fight, events = _with_blow_released(recorder)
    outcome = Outcome(fight, events, entry=not finished_a_turn, settles=finished_a_turn)
    return _closed(outcome, dice)


def _with_blow_released(recorder: Recorder) -> tuple[Fight, tuple[Event, ...]]:
    """Give the fight and its new events, landing a held blow that has nothing to wait for."""
    fight, events = recorder.fight(), tuple(recorder.events)
    if [step.kind for step in fight.agenda.steps[:1]] != [blows.REACT]:
        return fight, events
    later = Recorder(fight)
    later.land_rolls_in_hand()
    return later.fight(), (*events, *later.events)


def _apps_turn(scene: AnyScene, last_turn: str) -> bool:
    """Say whether the turn has just passed from real dice to a side that the app rolls for."""
    if scene.clock.turn == last_turn:
        return False
    real = {combatant.side for combatant in scene.active() if combatant.real_dice}
    return bool(real) and scene.clock.turn not in real


@edits.action
def call(fight: Fight, dice: AppDice, called: Check) -> Outcome:
    """Call for a test or save. Real dice for it are asked for before the round goes on."""
    require(called.who, "Pick who rolls.")
    called.validate()
    trial = fight.scene(AppDice(Random(0)))  # It refuses now, and not at the last roll.
    for who in called.who:
        if called.kind != triggers.NO_ROLL:
            fight.game.powers.check(trial, trial[who], called, "")
        if called.status:
            effect = lasting(called.status, called.rounds, fight.clock.round)
            fight.game.afflict(trial, [trial[who]], effect)
    return call_step(fight, Step(triggers.CHECK, check=called), dice)


def call_step(fight: Fight, step: Step, dice: AppDice, *more: Step) -> Outcome:
    """Put steps of the referee's own ahead of the round's, and roll what the app can of them."""
    require(fight.pending_check is None, _ONE_AT_A_TIME)
    require(not fight.ended, "The fight has ended.")
    fight = fight._replace(calls=fight.calls + 1)
    if step.until:
        step = step._replace(call=fight.calls)
    else:
        step = step._replace(slot=f"call {fight.calls}", called=True)
    later = (each._replace(slot=f"{step.slot} {n}", called=True) for n, each in enumerate(more))
    fight, first = recording.by_hand(fight, fight.scene(), calls=(step, *later))
    recorder = Recorder(fight, dice)
    with suppress(RollNeeded):
        while recorder.calling:
            recorder.take_step()
    fight, events = _with_blow_released(recorder)
    return Outcome(fight, (*first, *events), entry=recorder.calling)


@edits.action
def cancel_call(fight: Fight, dice: AppDice) -> Outcome:
    """Call off the rolls of a check that are still to be made. Those that have landed stay."""
    scene = fight.scene()
    unreached = {
        (who, step.power.name): None
        for step in scene.steps
        if step.can_be_called_off and step.power and not step.check
        for who in step.targets
    }
    for who, name in unreached:
        scene.tell(Event("called off", who, thing=name))
    cancelled = recording.by_hand(fight, scene, cancels=bool(fight.pending_check))
    return _closed(Outcome(*cancelled), dice)


@edits.action
def open_with(fight: Fight, dice: AppDice, phase: str) -> Outcome:
    """Begin with an optional phase, such as surprise."""
    require(fight.pending_check is None, _ONE_AT_A_TIME)
    require(phase in fight.game.openings(fight.scene()), f"It is too late for {phase}.")
    require(not prompt(fight).over, "There is nobody left to fight.")
    opened = recording.restarted(fight._replace(clock=fight.clock._replace(phase=phase)))
    return _run(opened, Recorder(opened, dice), dice, one_step=True)


def after_the_fight(fight: Fight, offered: bool) -> list[Step]:
    """List what the rules for a fight's end have still to do, as offers or unasked."""
    steps = firing.after_the_fight(fight.game.powers, fight.scene())
    return [step for step in steps if applying.is_offered(fight.rules, step.power) == offered]


@edits.action
def take_after_the_fight(fight: Fight, dice: AppDice, key: str) -> Outcome:
    """Take up the offer with this key, of those for a fight's end."""
    found = [step for step in after_the_fight(fight, offered=True) if step.key == key]
    require(found, "That is no longer on offer.")
    return call_step(fight, found[0], dice)


@edits.action
def stop(fight: Fight, dice: AppDice) -> Outcome:
    """Stop the fighting with both sides still up, so that the offers for its end can be taken."""
    require(not (fight.holds_a_blow or fight.pending_check), _ONE_AT_A_TIME)
    require(not fight.ended, "The fight has ended.")
    fight, told = replay.cut_short(fight, dice)
    return Outcome(fight._replace(closing="offers"), told)


@edits.action
def finish(fight: Fight, dice: AppDice) -> Outcome:
    """End the fight, once a held blow and the table's rules for its end have had their dice."""
    if fight.ended or (fight.closing == "rules" and not fight.holds_a_blow):
        return lifecycle.end()(fight, dice)
    fight, told = replay.down_to_the_blow(fight._replace(closing="blow"))
    landed = play()(fight, dice) if fight.pending_check else _closed(Outcome(fight), dice)
    return Outcome(landed.fight, told + landed.events)


def _closed(outcome: Outcome, dice: AppDice) -> Outcome:
    """Take a fight that is being ended on to its next stage, unless it waits for a roll."""
    fight = outcome.fight
    if fight.closing in ("", "offers") or fight.pending_check:
        return outcome
    fight, told = replay.cut_short(fight, dice)
    if fight.closing == "blow" and (steps := after_the_fight(fight, offered=False)):
        fight = fight._replace(closing="rules")
        later = _closed(call_step(fight, steps[0], dice, *steps[1:]), dice)
    else:
        later = lifecycle.end()(fight, dice)
    events = outcome.events + told + later.events
    return outcome._replace(fight=later.fight, events=events, entry=False)
