"""Moves a fight on by steps and by hand, and notes both on the round's record."""

import zlib
from contextlib import suppress
from itertools import islice

from fray.dice.rolls import KeptDice, Roll, Roller, RollNeeded
from fray.engine import rounds
from fray.engine.combatant import LOST_SPELL, Aim
from fray.engine.events import Event
from fray.engine.goods import Move
from fray.engine.scene import AnyScene
from fray.engine.steps import Step
from fray.fight.corrections import manual_edits
from fray.fight.corrections.round_record import NEW_DIGEST, ManualEdit, Moment, RoundRecord
from fray.fight.secrets import TRAP
from fray.fight.state import Fight, named, with_scene


def new_record(fight: Fight) -> RoundRecord:
    start = RoundRecord(fight.clock, fight.combatants, fight.agenda)
    return start._replace(digest=NEW_DIGEST, earlier_moves=len(fight.moves))


class Recorder:
    """Works on one scene for the length of a tap. `fight()` gives the state that it has reached.

    Rolls that are not in hand are made by `app`, unless they are for real dice or it is None.
    """

    def __init__(self, fight: Fight, app: Roller | None = None) -> None:
        self.game = fight.game
        self.scene = fight.scene()
        self.events: list[Event] = []
        self.used_so_far: tuple[str, ...] = ()
        """The keys of the rolls that a step had used when it stopped for another."""
        self.before_roll: dict[str, AnyScene] = {}
        """For the key of each roll that has landed, the scene that its step began with."""
        self._fight, self._app = fight, app
        self._aimed: list[tuple[str, tuple[Aim, ...]]] = []
        self._moves: list[Move] = []
        self._done: list[str] = []
        record = fight.upcoming_record or fight.round_record
        self._taken = {(record.clock.round, name) for name in record.done} if record else set()
        self._edits: list[ManualEdit] = []
        self._noted = 0
        """How many of the events are on the record already."""
        self._load_dice()

    def _load_dice(self) -> None:
        """Set up the dice from the record. A side rolls real dice if anyone up on it does.

        A trap, whose rolls have no roller, does if anyone whom it catches does.
        """
        record = self._fight.round_record or new_record(self._fight)
        rollers = [one for one in self.scene.combatants.values() if one.real_dice]
        real = {*(one.id for one in rollers), *(one.side for one in rollers if one.up)}
        for step in self.scene.steps[:1]:
            if step.option == TRAP and not real.isdisjoint((step.whom, *step.targets)):
                real.add("")
        automatic = self.game.automatic(self.scene.rules)
        self.dice = KeptDice(record.rolls, self._app, real, automatic, record.used)
        self.scene.dice, self.scene.decisions = self.dice, dict(record.decisions)
        self.scene.aimed_before = dict(record.correction.aimed if record.correction else ())

    @property
    def calling(self) -> bool:
        """Say whether the next step is one that the referee has called for."""
        return bool(self.scene.steps) and self.scene.steps[0].called

    def next_step(self) -> Step:
        return rounds.next_step(self.scene, self.game)

    def now(self) -> Moment:
        """Give this point in the round. A caster who has lost its spell has not had its turn."""
        record, clock = self._fight.round_record, self.scene.clock
        spoilt = {one.id for one in self.scene.combatants.values() if one.plan.action == LOST_SPELL}
        clock = clock._replace(acted=tuple(who for who in clock.acted if who not in spoilt))
        done = self._done or (record.done if record else ())
        waiting = self.scene.steps or [self.next_step()]
        return Moment(clock, done[-1] if done else "", tuple(map(self.name_of, waiting)))

    def name_of(self, step: Step) -> str:
        """Name a step to come by its key, with a + for each time that this round has had it."""
        name = step.key
        while (self.scene.clock.round, name) in self._taken:
            name += "+"
        return name

    def keep(self, roll: Roll, decision: str | None = None) -> None:
        """Take in a roll for the next step, and anything that was decided with it."""
        self._open_record()
        if decision is not None:
            self.scene.decisions = {**self.scene.decisions, roll.ask.key: decision}
        self.dice.rolls[roll.ask.key] = roll

    def take_step(self) -> None:
        """Take one step, or raise RollNeeded and keep only the rolls that the app has made."""
        self._open_record()
        after, used = self.scene.copy(), len(self.dice.used)
        try:
            step = rounds.take_step(after, self.game)
        except RollNeeded:
            self.used_so_far = tuple(self.dice.used)[used:]
            for key in self.used_so_far:
                del self.dice.used[key]
            raise
        told = named(after.events, self.scene, after)
        if step.called and self._answers_the_last_round():
            told = tuple(event._replace(round=event.round - 1) for event in told)
        self.events += (e if e.names[1] else e._replace(by=step.who) for e in told)
        self._moves += after.moves
        self._done.append(self.name_of(step))
        self._taken.add((self.scene.clock.round, self._done[-1]))
        self._aimed += after.aimed
        for key in islice(reversed(self.dice.used), len(self.dice.used) - used):
            self.before_roll[key] = self.scene
        self.scene = after
        if self._fight.picked and not step.called:
            self._fight = self._fight._replace(picked=())

    def _answers_the_last_round(self) -> bool:
        """Say whether all that has happened in this round is that old offers were taken."""
        clock, record = self.scene.clock, self._fight.round_record
        if record is None or clock.round == 1 or clock.phase or clock.acted:
            return False
        since = (edit for edit in record.manual_edits if edit.at.clock.round == clock.round)
        logged = [edit for edit in since if edit.calls or edit.harm or edit.events]
        return bool(logged) and all(edit.calls and edit.calls[0].until for edit in logged)

    def take_turn(self) -> None:
        """Take steps to the end of a phase, of one combatant's action or of a called roll."""
        calling = self.calling
        self.take_step()
        while self.calling if calling else self.scene.steps:
            self.take_step()

    def land_rolls_in_hand(self) -> None:
        """Take every step that wants no new roll, short of beginning a turn that wants none."""
        with suppress(RollNeeded):
            while self.scene.steps or self._next_step_has_its_rolls():
                self.take_step()

    def _next_step_has_its_rolls(self) -> bool:
        record = self.fight().round_record
        if not (record and record.clock.round == self.scene.clock.round and record.in_hand):
            return False
        trial = Recorder(self._fight)
        trial.take_turn_until_rolled()
        return len(trial.dice.used) > len(record.used)

    def take_turn_until_rolled(self) -> None:
        """Take steps until one has used a roll, or the turn is over."""
        used = len(self.dice.used)
        self.take_step()
        while self.scene.steps and len(self.dice.used) == used:
            self.take_step()

    def edit(self, edit: ManualEdit) -> None:
        if self._fight.secret_names:
            self.fight()  # The edit was made to statuses that had their names for the players.
        if edit.calls:
            self._open_record(called=True)
        edit, after = edit._replace(at=self.now()), self.scene.copy()
        manual_edits.apply(after, self.game, edit)
        self.events += named(after.events, self.scene, after)
        self._moves += after.moves
        self._edits.append(edit)
        self.scene = after
        self.fight()
        self._load_dice()

    def _open_record(self, called: bool = False) -> None:
        """Start a new round's record, which replaces the last at the round's own first roll."""
        record, called = self._fight.round_record, called or self.calling
        is_open = called and self._fight.upcoming_record
        if record and (is_open or record.clock.round == self.scene.clock.round):
            return
        fight = self.fight()
        upcoming = fight.upcoming_record or new_record(fight)
        if record and called:
            self._fight = fight._replace(upcoming_record=upcoming)
        else:
            self._fight = fight._replace(round_record=upcoming, upcoming_record=None)
            self._load_dice()

    def fight(self) -> Fight:
        fight = with_scene(self._fight, self.scene)
        if self._moves:
            fight = fight._replace(moves=(*fight.moves, *self._moves))
        if record := fight.round_record:
            used = tuple(self.dice.used)[len(record.used) :]
            settled = {roll for roll in record.rolls if roll.ask.key not in used}
            rolls = [roll for roll in self.dice.rolls.values() if roll not in settled]
            upcoming = fight.upcoming_record
            fight = fight._replace(
                round_record=self._extended(record, rolls, used),
                upcoming_record=upcoming and self._extended(upcoming, rolls, used),
            )
        self._fight, self._done, self._edits, self._noted = fight, [], [], len(self.events)
        self._aimed, self._moves = [], []
        return fight

    def _extended(
        self, record: RoundRecord, rolls: list[Roll], used: tuple[str, ...]
    ) -> RoundRecord:
        events = self.events[self._noted :]
        by_key = {roll.ask.key: roll for roll in (*record.rolls, *rolls)}
        return record._replace(
            rolls=tuple(by_key.values()),
            used=record.used + used,
            decisions=tuple((k, v) for k, v in self.scene.decisions.items() if k in by_key),
            aimed=(*record.aimed, *self._aimed),
            done=(*record.done, *self._done),
            manual_edits=(*record.manual_edits, *self._edits),
            lines=record.lines + len(events),
            digest=_digest(record.digest, events),
        )


def _digest(so_far: str, events: list[Event]) -> str:
    results = "".join(
        repr((event.kind, event.who, event.result, event.amount, [of.total for of in event.sums]))
        for event in events
    )
    return f"{zlib.crc32(results.encode(errors='replace'), int(so_far or NEW_DIGEST, 16)):08x}"
