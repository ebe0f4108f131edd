"""The scratch copy of a fight that the rules work on."""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import Any, Generic, NamedTuple, TypeVar

from fray.dice.modifiers import Mods, Sum
from fray.dice.rolls import Ask, KeptDice, Roller
from fray.engine import goods
from fray.engine.combatant import MAX_ROUND, Aim, AnyCombatant, AnyItem, Combatant, Row, Side, Stats
from fray.engine.effects.heal import OLD_WOUNDS
from fray.engine.events import Event
from fray.engine.profiles import often_replaced
from fray.engine.steps import Agenda, Step
from fray.errors import FrayError, require

Rules = TypeVar("Rules")

MAX_OFFERS = 12


@often_replaced
class Clock(NamedTuple):
    """Where the fight is in its round. An empty `phase` is a round that has not begun.

    `acted` have begun their action. Those in `able` could act when a simultaneous phase began, so
    they still do, whatever happens to them in it. With initiative, one side goes `first` (or
    "both" do), and it is one side's `turn`.
    """

    round: int = 1
    phase: str = ""
    first: str = ""
    turn: str = ""
    surprised: str = ""
    acted: tuple[str, ...] = ()
    able: tuple[str, ...] = ()
    shots: tuple[tuple[str, str], ...] = ()
    """Who has shot at whom in this round."""
    closing: tuple[tuple[str, str], ...] | None = None
    """Who was about to attack whom in melee, when the first of this round's spells was cast."""

    def validate(self) -> None:
        require(1 <= self.round <= MAX_ROUND, f"Rounds are counted from 1 to {MAX_ROUND:,}.")


class Scene(Generic[Stats, Row, Rules]):
    """Combatants, rules, a clock and dice, with the steps to come and the events so far.

    The rules change a scene freely. If they stop for a missing roll or refuse, it is thrown away,
    so the fight itself only ever changes by whole steps.
    """

    def __init__(
        self,
        combatants: Iterable[Combatant[Stats, Row]],
        rules: Rules,
        clock: Clock | None = None,
        dice: Roller | None = None,
        agenda: Agenda | None = None,
    ) -> None:
        agenda = agenda or Agenda()
        self.combatants = {combatant.id: combatant for combatant in combatants}
        self.rules = rules
        self.clock = clock or Clock()
        self.dice = dice or KeptDice(())
        self.steps = list(agenda.steps)
        self.as_began: dict[str, Combatant[Stats, Row]] = {c.id: c for c in agenda.as_began}
        self.offers = agenda.offers
        self.chain, self.chained = agenda.chain, False
        """Whatever follows the step in hand is `chained` if that is, or if it starts a rule."""
        self.decisions: Mapping[str, str] = {}
        """What Fix has decided about a roll, such as its target, by the roll's key."""
        self.aimed_before: Mapping[str, tuple[Aim, ...]] = {}
        """While Fix plays a round again, where each blow went the first time, by its key."""
        self.aimed: list[tuple[str, tuple[Aim, ...]]] = []
        """Where each blow made on this scene has gone, for the round's record."""
        self.removed: tuple[Combatant[Stats, Row], ...] = ()
        """Those who fell or fled, and were then taken off the board."""
        self.events: list[Event] = []
        self.moves: list[goods.Move] = []
        """The goods and coins that have been moved on this scene."""
        self.next_up: Combatant[Stats, Row] | None = None
        """Whose turn was found to be next as the last one ended. Any change to anyone clears it."""
        self._as_tidied: dict[str, Combatant[Stats, Row]] = {}
        """Everyone as they were when the last tidying began, but for wounds that felled nobody."""
        self._follow_ups: list[Step] = []
        self._before_harm: dict[str, Combatant[Stats, Row]] = {}

    def copy(self) -> "Scene[Stats, Row, Rules]":
        """Make a scene that can be changed apart from this one. It starts with no events."""
        copy: Scene[Stats, Row, Rules] = Scene((), self.rules, self.clock, self.dice, self.agenda)
        copy.combatants, copy.decisions = dict(self.combatants), self.decisions
        copy.aimed_before, copy.removed = self.aimed_before, self.removed
        copy._as_tidied, copy.down = dict(self._as_tidied), self.down
        return copy

    def supposing(self, *combatants: Combatant[Stats, Row]) -> "Scene[Stats, Row, Rules]":
        """Make a copy with some combatants changed, for asking what would happen."""
        copy = self.copy()
        for combatant in combatants:
            copy.put(combatant)
        return copy

    def in_next_round(self) -> "Scene[Stats, Row, Rules]":
        """Make a scene in which this round is over, for a choice that comes too late for it."""
        later = Scene(self.combatants.values(), self.rules, self.clock)
        later.end_round()
        return later

    # Who is there.

    def __getitem__(self, combatant_id: str) -> Combatant[Stats, Row]:
        try:
            return self.combatants[combatant_id]
        except KeyError:
            raise FrayError("That combatant is no longer in the fight.") from None

    def still_has(self, combatant_id: str) -> bool:
        """Say whether an id is empty, or is that of a combatant who has not been removed."""
        return not combatant_id or combatant_id in self.combatants

    @cached_property
    def down(self) -> frozenset[str]:
        """The ids of those who are not `up`. It is found once, and `put` keeps it current."""
        return frozenset(who for who, combatant in self.combatants.items() if not combatant.up)

    def active(self) -> list[Combatant[Stats, Row]]:
        down = self.down
        return [combatant for who, combatant in self.combatants.items() if who not in down]

    def standing(self, side: Side) -> list[Combatant[Stats, Row]]:
        down = self.down
        return [one for who, one in self.combatants.items() if one.side == side and who not in down]

    def members(self, side: Side) -> list[Combatant[Stats, Row]]:
        """List all who belong to a side, including the fallen, the removed and the charmed."""
        everyone = (*self.combatants.values(), *self.removed)
        return [one for one in everyone if (one.own_side or one.side) == side]

    def foe(self, combatant: Combatant[Stats, Row], target: str) -> Combatant[Stats, Row] | None:
        """Find the enemy with this id, if it is still there to be fought."""
        found = self.combatants.get(target)
        return found if found and found.side != combatant.side and target not in self.down else None

    def first_aimed_at(self, key: str, who: str) -> list[Aim]:
        """List where a blow went before Fix replayed the round, less any foes who are down."""
        return [aim for aim in self.aimed_before.get(key, ()) if self.foe(self[who], aim.target)]

    def as_phase_began(self, combatant_id: str) -> Combatant[Stats, Row]:
        """Give a combatant as it was before `put_after_phase` changed it."""
        return self.as_began.get(combatant_id) or self[combatant_id]

    # What happens to them.

    def put(self, combatant: Combatant[Stats, Row]) -> None:
        if combatant.up == (combatant.id in self.down):
            self.down ^= {combatant.id}
        self.combatants[combatant.id], self.next_up = combatant, None

    def put_after_phase(self, combatant: Combatant[Stats, Row]) -> None:
        """Change a combatant now, but leave this phase's other blows as they would have been."""
        self.as_began.setdefault(combatant.id, self[combatant.id])
        self.put(combatant)

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def move(self, move: goods.Move, item_name: Callable[[AnyItem], str]) -> None:
        """Move goods or coins, and log it. Raises FrayError if their holder has too few."""
        goods.carry_out(self.combatants, move)
        self.next_up = None
        self.note_move(move, item_name)

    def use_up(self, user: Combatant[Stats, Row]) -> None:
        """Put in a combatant as using a power has left it, and log any dose that this took."""
        for move in goods.differences(self[user.id], user, goods.USED_UP):
            self.note_move(move, lambda item: item.row.name)
        self.put(user)

    def note_move(self, move: goods.Move, item_name: Callable[[AnyItem], str]) -> None:
        """Log a move that has already changed its combatants."""
        if goods.moves_anything(move):
            self.moves.append(move)
            self.tell(goods.event(move, item_name(move.item) if move.item else ""))

    def roll(self, ask: Ask, mods: Mods = ()) -> Sum:
        value, faces = self.dice.roll(ask)
        return Sum(ask.purpose, mods, ask.dice, value, faces, ask.who)

    def harm(self, combatant_id: str, amount: int) -> None:
        """Take health or, if `amount` is negative, give it to the living.

        `report_falls` logs the outcome.
        """
        combatant = self[combatant_id]
        self._before_harm.setdefault(combatant_id, combatant)
        if amount > 0 or not combatant.dead:
            after = combatant._replace(health=combatant.health - amount)
            if amount < 0 and after.tally(OLD_WOUNDS) > (short := after.max_health - after.health):
                after = after.tallied(OLD_WOUNDS, max(0, short))
            self.put(after)
            if self._as_tidied.get(combatant_id) == combatant and combatant.up == after.up:
                self._as_tidied[combatant_id] = after

    def set_dead(self, combatant_id: str, dead: bool) -> None:
        """Record a death, or undo one so that the combatant can be healed."""
        self.harm(combatant_id, 0)
        self.put(self[combatant_id]._replace(dead=dead))

    def report_falls(self, condition: Callable[[Combatant[Stats, Row], Rules], str]) -> bool:
        """Log everyone whose condition has changed since the last report. True if any has."""
        changed = False
        for before in self._before_harm.values():
            now = condition(self.combatants.get(before.id, before), self.rules)
            if now != condition(before, self.rules):
                self.tell(Event("condition", before.id, result=now))
                changed = True
        self._before_harm.clear()
        return changed

    def take_untidy(self) -> list[str]:
        """List the ids of those whose plans need another look since this was last called.

        They have changed by more than a wound, or have no target, or their target has changed by
        more than a wound and its own plan.
        """
        if self.combatants == self._as_tidied:
            return []
        before, now = self._as_tidied, dict(self.combatants)
        self._as_tidied = now
        if not before:
            return list(now)
        changed = {who for who, _ in before.items() ^ now.items()}
        altered = {who for who in changed if not _alike(before.get(who), now.get(who))}
        for who, one in now.items() if altered else ():
            for aim in one.plan.aims:
                if aim.target in altered:
                    changed.add(who)
        return [who for who, one in now.items() if who in changed or not one.plan.aims]

    # What comes next.

    @property
    def agenda(self) -> Agenda:
        return Agenda(tuple(self.steps), tuple(self.as_began.values()), self.offers, self.chain)

    @property
    def in_mid_turn(self) -> bool:
        """Whether a turn or phase has begun and has steps left."""
        return any(not step.called for step in self.steps)

    def note_acted(self, combatant_id: str) -> None:
        """Record that a combatant has begun its action for this round."""
        self.clock = self.clock._replace(acted=(*self.clock.acted, combatant_id))

    def follow_with(self, *steps: Step) -> None:
        """Have some steps come straight after the one in hand, in the order given."""
        self._follow_ups += steps

    def finish_with(self, step: Step) -> None:
        """Have a step come after all the others of this turn."""
        self.steps.append(step)

    def offer(self, step: Step, label: str, more_rounds: int = 0) -> None:
        """Put a step to the referee, until the next round's first roll or so many rounds later."""
        step = step._replace(called=True, cause=label, until=self.clock.round + more_rounds)
        self.offers = (*(old for old in self.offers if old.key != step.key), step)[-MAX_OFFERS:]

    def queue_follow_ups(self) -> None:
        following, self._follow_ups = self._follow_ups, []
        if self.chained:
            following = [step._replace(chained=True) for step in following]
        self.steps[:0] = following

    def end_round(self) -> None:
        """Let timed effects run out, and start the next round's clock."""
        now = self.clock.round
        for who, combatant in self.combatants.items():
            if combatant.effects and any(effect.ends_by(now) for effect in combatant.effects):
                self.put(combatant.ending(lambda effect: effect.ends_by(now)))
            if combatant.plan.skips:
                self.put(self[who].planning(skips=False))
        self.clock = Clock(now + 1)


def _alike(was: AnyCombatant | None, now: AnyCombatant | None) -> bool:
    """Say whether a combatant is as it was, apart from its plan."""
    return was is not None and now is not None and was._replace(plan=now.plan) == now


AnyScene = Scene[Any, Any, Any]
