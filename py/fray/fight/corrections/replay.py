"""Playing a corrected round again, with what was done by hand put back in its place.

A correction can fell or spare those who act, or change their order, so a place in the round is
not a count of steps. It is found from which steps had been taken, and who had acted.
"""

from contextlib import suppress

from fray.dice.rolls import AppDice, Roll, RollNeeded
from fray.engine import blows
from fray.engine.events import Event
from fray.engine.scene import AnyScene
from fray.engine.steps import Agenda, Step
from fray.fight.corrections import changes, manual_edits
from fray.fight.corrections.recorder import Recorder, new_record
from fray.fight.corrections.round_record import Correction, ManualEdit, Moment, RoundRecord
from fray.fight.state import Fight, Outcome, named


def again(fight: Fight, record: RoundRecord, app: AppDice | None, event: Event | None) -> Outcome:
    """Go back to the start of an amended record, and on from there as far as the round had got."""
    return carry_on(*_from_the_start(fight, record, app, event))._replace(retracted=record.lines)


def _from_the_start(
    fight: Fight, record: RoundRecord, app: AppDice | None, event: Event | None
) -> tuple[Recorder, Correction]:
    earlier = record.correction or Correction(
        Recorder(fight).now(), were=fight.combatants + fight.lately_removed
    )
    correction = earlier._replace(
        done=tuple(dict.fromkeys(record.done + earlier.done)),
        edits=record.manual_edits + earlier.edits,
        event=event,
        aimed=tuple(dict(earlier.aimed + record.aimed).items()),
    )
    start = fight._replace(combatants=record.combatants, clock=record.clock, agenda=record.agenda)
    start = start._replace(moves=fight.moves[: record.earlier_moves])
    fresh = new_record(start)._replace(
        rolls=record.rolls, decisions=record.decisions, correction=correction
    )
    return Recorder(start._replace(round_record=fresh, upcoming_record=None), app), correction


def scene_before(fight: Fight, key: str) -> AnyScene:
    """Give the fight as it stood when a roll of its latest round was made."""
    record = fight.round_record
    if record is None or key not in record.used:
        return fight.scene()
    recorder, correction = _from_the_start(fight, record, None, None)
    carry_on(recorder, correction)
    return recorder.before_roll.get(key) or fight.scene()


def gives_the_same(fight: Fight, record: RoundRecord) -> bool:
    """Say whether today's rules replay a round to the results that it first had."""
    replayed = again(fight, record, None, None).fight
    same_results = replayed.round_record and replayed.round_record.digest == record.digest
    return bool(same_results) and replayed.combatants == fight.combatants


def carry_on(recorder: Recorder, correction: Correction) -> Outcome:
    """Play on to the goal. If real dice are needed first, the rest waits on the record."""
    replay = _Replay(recorder, correction)
    try:
        replay.run()
    except RollNeeded:
        waiting = correction._replace(edits=tuple(replay.edits))
        return Outcome(_noting(recorder.fight(), waiting, lines=0), tuple(recorder.events))
    recorder.land_rolls_in_hand()
    said = (correction.event, *changes.since(correction.were, recorder.scene, recorder.game))
    known = recorder.scene.supposing(*recorder.fight().lately_removed)
    report = named(filter(None, said), known, recorder.scene) if correction.event else ()
    now = recorder.events[-1].round if recorder.events else recorder.scene.clock.round
    events = (*recorder.events, *(line._replace(round=now) for line in report))
    return Outcome(_noting(recorder.fight(), None, len(report)), events, fresh=len(report))


def _noting(fight: Fight, correction: Correction | None, lines: int) -> Fight:
    """Put a correction's state on the record, and count its report among the round's lines."""
    record, upcoming = fight.round_record, fight.upcoming_record
    return fight._replace(
        round_record=record and record._replace(correction=correction, lines=record.lines + lines),
        upcoming_record=upcoming and upcoming._replace(lines=upcoming.lines + lines),
    )


def _with_edits_done(fight: Fight) -> Recorder:
    """Give up on a correction that waits for dice, but not on what was done by hand after it."""
    recorder = Recorder(fight)
    if fight.round_record and (correction := fight.round_record.correction):
        for edit in correction.edits:
            recorder.edit(edit)
    return recorder


def down_to_the_blow(fight: Fight) -> tuple[Fight, tuple[Event, ...]]:
    """Give up on every step but a held blow and the answers to it, which become a called roll."""
    recorder = _with_edits_done(fight)
    steps = recorder.scene.steps
    last = max((n for n, step in enumerate(steps) if step.blow and step.blow.wound), default=-1)
    recorder.scene.steps = [step._replace(called=True) for step in steps[: last + 1] if step.blow]
    left = recorder.fight()._replace(round_record=None, upcoming_record=None)
    return left, tuple(recorder.events)


def cut_short(fight: Fight, app: AppDice) -> tuple[Fight, tuple[Event, ...]]:
    """Give up on what is still to be rolled, but not on a held blow or anything done by hand."""
    recorder = _with_edits_done(fight)
    for held in [step for step in recorder.scene.steps if step.blow and step.blow.wound]:
        recorder.scene.steps = [held]
        with suppress(RollNeeded):
            recorder.take_step()
    bare = recorder.fight()._replace(round_record=None, upcoming_record=None, agenda=Agenda())
    return bare, tuple(recorder.events)


class _Replay:
    def __init__(self, recorder: Recorder, correction: Correction) -> None:
        self.edits = list(correction.edits)
        self._recorder, self._goal = recorder, correction.goal
        self._places = {key: place for place, key in enumerate(correction.done)}
        record = recorder.fight().round_record
        self._round = record.clock.round if record else recorder.scene.clock.round

    def run(self) -> None:
        """Take steps and edits up to the goal. Any edits left are for spells no longer cast."""
        while True:
            step = self._recorder.next_step()
            if due := next((edit for edit in self.edits if self._is_due(edit, step)), None):
                self.edits.remove(due)
                self._recorder.edit(due)
            elif self._is_before(self._goal, step) or any(map(self._awaits_its_spell, self.edits)):
                if step.kind == blows.REACT:
                    self._answer_as_before(step)
                self._recorder.take_step()
            else:
                return

    def _answer_as_before(self, pause: Step) -> None:
        """Answer a blow that now waits with an offer that was taken after it, and the same dice."""
        recorder, ask = self._recorder, blows.asking(pause)
        waiting = blows.on_offer(recorder.scene, pause, recorder.game.powers.reactions)
        keys = {reaction.step.key for reaction in waiting}
        taken = [edit for edit in self.edits if edit.calls and edit.calls[0].key in keys]
        if taken and ask.key not in recorder.dice.rolls:
            self.edits.remove(taken[0])
            offer = taken[0].calls[0]
            recorder.keep(Roll(ask, 0), offer.key)
            for roll in list(recorder.dice.rolls.values()):
                if roll.ask.slot == manual_edits.slot_of_call(offer):
                    recorder.keep(roll._replace(ask=roll.ask._replace(slot=offer.slot)))

    def _is_due(self, edit: ManualEdit, step: Step) -> bool:
        """Say whether an edit comes now: at its moment, or before a step that relied on it."""
        if edit.caster and edit.at.clock.round == self._round:
            return self._recorder.name_of(step) in edit.at.waiting and self._in_the_round()
        changed = {combatant.id for combatant in edit.result}
        same_round = edit.at.clock.round == self._recorder.scene.clock.round
        needed = same_round and step.who in changed and self._came_after(edit.at, step)
        return needed or not self._is_before(edit.at, step)

    def _awaits_its_spell(self, edit: ManualEdit) -> bool:
        return edit.at.clock.round == self._round and self._will_act(edit.caster)

    def _is_before(self, moment: Moment, step: Step) -> bool:
        """Say whether the next step belongs before a moment of the round as it first went."""
        scene, name = self._recorder.scene, self._recorder.name_of(step)
        later = name in moment.waiting or self._came_after(moment, step)
        if step.called:
            return not later
        if not self._in_the_round():
            return False
        if scene.clock.round < moment.clock.round or (name in self._places and not later):
            return True
        follows_on = bool(scene.steps) and not later
        return follows_on or any(map(self._will_act, {*moment.clock.acted} - {*scene.clock.acted}))

    def _came_after(self, moment: Moment, step: Step) -> bool:
        place = self._places.get(self._recorder.name_of(step), -1)
        return place > self._places.get(moment.after, -1)

    def _in_the_round(self) -> bool:
        return self._recorder.scene.clock.round == self._round

    def _will_act(self, who: str) -> bool:
        scene = self._recorder.scene
        there = self._in_the_round() and who in scene.combatants
        return there and self._recorder.game.will_act(scene, scene[who])
