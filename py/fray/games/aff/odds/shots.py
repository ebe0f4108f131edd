"""Every way that the shots between two combatants can go, and how each leaves them for melee."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from fray.dice.exact import NOTHING, Ways, ways
from fray.engine import ammunition
from fray.games.aff.data.tables import FUMBLES, Fumble
from fray.games.aff.model import Combatant, Scene
from fray.games.aff.odds.rolls import Verdict, verdicts
from fray.games.aff.rules import derived, fumbles, gear, moves, opposed, wounds
from fray.games.aff.rules.intents import Bout, Intent

_DAMAGE_WAYS = 36
"""A damage die and an armour die fall this many ways. Fewer dice are scaled up to it."""


class Fate(NamedTuple):
    """What the shots have done to one of the two, as far as this round's melee can tell."""

    won: bool = False
    landed: bool = False
    shot_for: int = 0
    own_wounds: int = 0
    criticals: int = 0
    set_backs: tuple[Fumble, ...] = ()

    def plus(self, other: "Fate") -> "Fate":
        return Fate(
            self.won or other.won,
            self.landed or other.landed,
            self.shot_for + other.shot_for,
            self.own_wounds + other.own_wounds,
            self.criticals + other.criticals,
            tuple(sorted(self.set_backs + other.set_backs)),
        )

    def condition(self, combatant: Combatant) -> "Condition":
        stands = combatant.health > self.shot_for + self.own_wounds
        return Condition(True, self.criticals, self.set_backs) if stands else Condition(False)


class Condition(NamedTuple):
    """The part of a fate that changes a melee roll."""

    stands: bool
    criticals: int = 0
    set_backs: tuple[Fumble, ...] = ()


def left_as(scene: Scene, combatant: Combatant, condition: Condition, shot: bool) -> Combatant:
    weapon = gear.weapon(combatant, scene.rules)
    if shot:
        combatant = ammunition.thrown(combatant, weapon)
    for _ in range(condition.criticals):
        combatant = derived.shaken(combatant)
    for fumble in condition.set_backs:
        combatant = fumbles.set_back(combatant, fumble, weapon, scene.clock.round)
    return combatant if condition.stands else combatant._replace(health=0)


def fates(scene: Scene, bouts: list[Bout]) -> dict[tuple[Fate, Fate], int]:
    """Count the dice outcomes of all the bouts for each pair (first side's fate, second side's)."""
    found = {(Fate(), Fate()): 1}
    for bout in bouts:
        before, found, this_bout = found, defaultdict(int), _one_bout(scene, bout)
        for (ours, theirs), count in before.items():
            for (our_next, their_next), next_count in this_bout.items():
                found[ours.plus(our_next), theirs.plus(their_next)] += count * next_count
    return found


def _one_bout(scene: Scene, bout: Bout) -> dict[tuple[Fate, Fate], int]:
    found: dict[tuple[Fate, Fate], int] = defaultdict(int)
    for (ours, theirs), count in verdicts(bout.lead).items():
        our_fates = _fates(scene, bout.one, ours, bout.two, theirs)
        their_fates = _fates(scene, bout.two, theirs, bout.one, ours)
        for (our_fate, ours_ways), (their_fate, their_ways) in product(our_fates, their_fates):
            found[our_fate, their_fate] += count * ours_ways * their_ways
    return found


def _fates(
    scene: Scene, own: Intent, verdict: Verdict, foe: Intent, foes_verdict: Verdict
) -> list[tuple[Fate, int]]:
    """List each fate that one side can meet, given both combat rolls, with its dice outcomes."""
    landed = verdict.wins and not opposed.why_stopped(own, foe, verdict.critical, scene.rules)
    critical = foes_verdict.critical
    struck = foes_verdict.wins and not opposed.why_stopped(foe, own, critical, scene.rules)
    found: dict[Fate, int] = defaultdict(int)
    for fumble, row_ways in _rows(own, verdict):
        win = opposed.supposed_win(foe, own, critical, fumble.opening) if struck else None
        shot = wounds.spread(moves.blow(win, scene.rules)) if win else NOTHING
        set_backs = _in_melee(fumble)
        for (lost, lost_ways), (own_wounds, wound_ways) in product(
            _scaled(shot), _scaled(_own_wounds(scene, own, fumble))
        ):
            fate = Fate(verdict.wins, landed, lost, own_wounds, struck and critical, set_backs)
            found[fate] += row_ways * lost_ways * wound_ways
    return list(found.items())


def _in_melee(fumble: Fumble) -> tuple[Fumble, ...]:
    """Keep what tells in this round's melee, so that rows alike in that are worked out once."""
    opening = fumble.opening if fumble.opening == moves.WIDE_OPEN else ""
    felt = Fumble("", falls=fumble.falls, weapon="lost" if fumble.weapon else "", opening=opening)
    return () if felt == Fumble("") else (felt,)


def _rows(own: Intent, verdict: Verdict) -> Iterator[tuple[Fumble, int]]:
    for roll, count in ways("2d6").items() if verdict.fumbles else ():
        yield FUMBLES[fumbles.row_for(roll, own.profile.weapon)], count
    if not verdict.fumbles:
        yield Fumble(""), 36


def _own_wounds(scene: Scene, own: Intent, fumble: Fumble) -> Ways:
    fumbler = own.combatant
    if not fumble.wild_blow or fumbles.victim(scene, fumbler, fumble).id != fumbler.id:
        return NOTHING
    return wounds.spread(fumbles.wild_blow(scene, own.profile, fumbler, fumble))


def _scaled(damage: Ways) -> list[tuple[int, int]]:
    scale = _DAMAGE_WAYS // sum(damage.values())
    return [(amount, count * scale) for amount, count in damage.items()]
