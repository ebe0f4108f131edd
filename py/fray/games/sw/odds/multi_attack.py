"""Counting every way that a run of attacks on one foe can go.

Damage counts every attack, as if the foe stayed up. Moves and gear saves stop when it falls.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from math import lcm, prod
from typing import NamedTuple

from fray.dice.exact import NOTHING, Ways, add, pooled
from fray.games.sw.model import Combatant
from fray.games.sw.rules.hooks import Rider

D20 = 20


class Damage(NamedTuple):
    """One result of the damage dice, and on how many faces of a d20 the foe's gear then fails."""

    ways: int
    amount: int
    wears: int = 0
    wears_if_felled: int = 0


_Faces = tuple[int, ...]
_Hits = tuple[tuple[str, int], ...]
"""For each rider that follows every so many hits, how many it has seen beyond its last."""


class Chances:
    """One attack, and on how many faces of a d20 its move `works` after a hit.

    It is made from the results of its damage dice, for each set of faces on which it lands.
    """

    def __init__(
        self, by_faces: dict[_Faces, list[Damage]], riders: list[Rider], works: int = 0
    ) -> None:
        self.riders, self.works = riders, works
        self.faces = [d20 for faces in by_faces for d20 in faces]
        sizes = {faces: sum(each.ways for each in damage) for faces, damage in by_faces.items()}
        common = lcm(*sizes.values())
        self.damage = [
            (faces, each._replace(ways=each.ways * common // sizes[faces]))
            for faces, damage in by_faces.items()
            for each in damage
        ]
        self._rider_ways = prod(sum(rider.damage.values()) for rider in riders)
        self.ways = common * self._rider_ways
        """The ways that all of its dice can fall, for one face of the d20."""
        self._known: dict[tuple[_Faces, _Hits, bool], list[tuple[int, int, _Hits]]] = {}

    def riding(self, on: _Faces, hits: _Hits, under_half: bool) -> list[tuple[int, int, _Hits]]:
        """List what riders can add to a hit on these faces, as (outcomes, damage, new `hits`)."""
        if (on, hits, under_half) not in self._known:
            found = Counter[tuple[int, _Hits]]()
            following = Counter(
                tuple(d20 in r.faces and (under_half or not r.under_half) for r in self.riders)
                for d20 in on
            )
            for which, faces in following.items():
                damage, after = self._together(which, hits)
                scale = faces * self._rider_ways // sum(damage.values())
                found.update({(more, after): ways * scale for more, ways in damage.items()})
            self._known[on, hits, under_half] = [(ways, *rest) for rest, ways in found.items()]
        return self._known[on, hits, under_half]

    def _together(self, which: tuple[bool, ...], hits: _Hits) -> tuple[Ways, _Hits]:
        damage, seen = NOTHING, dict(hits)
        for rider in (rider for rider, follows in zip(self.riders, which, strict=True) if follows):
            if rider.nth:
                seen[rider.name] = (seen.get(rider.name, rider.hits) + 1) % rider.nth
            if not (rider.nth and seen[rider.name]):
                damage = add(damage, rider.damage)
        return damage, tuple(sorted(seen.items()))


class Tally(NamedTuple):
    """The ways to each total of damage, to a move having worked or not, and to each of wear."""

    damage: Ways
    worked: Ways
    wear: Ways


Attacks = list[tuple[Chances, Chances]]
"""Each attack, as it is before and after one of their moves has worked."""

_States = dict[tuple[bool, int, _Hits], Counter[int]]
"""By whether a move has worked, the gear's wear and the hits, the ways to each total of damage."""


def tally(attacks: Attacks, foe: Combatant, most_wear: int) -> Tally:
    """Count the dice outcomes of some attacks by damage, by the move's success and by wear.

    Damage is counted without regard to wear, and wear without regard to damage past a fall.
    """
    uncapped = _run(attacks, foe, most_wear=0)
    capped = _run(attacks, foe, most_wear, cap=foe.health) if most_wear else uncapped
    return Tally(
        pooled((dealt, n) for totals in uncapped.values() for dealt, n in totals.items()),
        pooled((worked, totals.total()) for (worked, _, _), totals in uncapped.items()),
        pooled((wear, totals.total()) for (_, wear, _), totals in capped.items()),
    )


def _run(attacks: Attacks, foe: Combatant, most_wear: int, cap: int | None = None) -> _States:
    """Count the dice outcomes of a run of attacks for each state and total of damage.

    Each attack is weighed as three d20s and its damage dice: to hit, for the move, for gear.
    """
    states: _States = {(False, 0, ()): Counter({0: 1})}
    for pair in attacks:
        before, states = states, defaultdict(Counter)
        for (worked, wear, hits), totals in before.items():
            chances, scale = pair[worked], pair[not worked].ways
            missed = (D20 - len(chances.faces)) * chances.ways * D20 * D20
            for dealt, count in ((dealt, ways * scale) for dealt, ways in totals.items()):
                states[worked, wear, hits][dealt] += count * missed
                for ways, now, works, fails, seen in _hits(chances, foe, dealt, hits):
                    total = now if cap is None else min(now, cap)
                    for has_worked, move_ways in _either(worked, True, works):
                        for worn, gear_ways in _either(wear, min(wear + 1, most_wear), fails):
                            landed = count * ways * move_ways * gear_ways
                            states[bool(has_worked), worn, seen][total] += landed
    return states


def _hits(
    chances: Chances, foe: Combatant, dealt: int, hits: _Hits
) -> Iterator[tuple[int, int, int, int, _Hits]]:
    """Yield each way that an attack can hit a foe who has already been `dealt` some damage.

    That is its ways, the new total, the faces on which the move works and on which the gear fails,
    and the new `hits`.
    """
    for faces, (ways, amount, wears, wears_if_felled) in chances.damage:
        left = foe.health - dealt - amount
        works = chances.works if left > 0 else 0
        fails = wears if left > 0 else wears_if_felled if dealt < foe.health else 0
        for more_ways, more, seen in chances.riding(faces, hits, 2 * left < foe.max_health):
            yield ways * more_ways, dealt + amount + more, works, fails, seen


def _either(usual: int, changed: int, faces: int) -> tuple[tuple[int, int], ...]:
    """Split a d20 into (value, faces) pairs, for a value that changes on so many faces."""
    if faces and changed != usual:
        return (usual, D20 - faces), (changed, faces)
    return ((usual, D20),)
