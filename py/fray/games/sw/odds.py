"""The exact odds of one combatant's attacks on a foe, and of that foe's in return.

The resolver says who has an action coming. The two actions are weighed as if struck at once, as on
a tied initiative, so neither spoils the other. Damage counts every attack, as if the foe stayed up.
Moves and gear saves stop when it falls.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from fractions import Fraction
from math import lcm, prod
from typing import NamedTuple

from fray.dice import exact
from fray.dice.exact import NOTHING, Ways, add, pooled
from fray.dice.modifiers import total
from fray.engine.combatant import Aim
from fray.engine.odds import CANNOT_HURT, NEVER, Odds, at_least, chance
from fray.engine.powers.odds import damage_alone, left_out
from fray.engine.powers.resisting import why_harmless
from fray.games.sw.model import Combatant, Rules, Scene
from fray.games.sw.powers.power_rules import POWERS
from fray.games.sw.rules import prone
from fray.games.sw.rules import round as rounds
from fray.games.sw.rules.attacks import action, plan, roll
from fray.games.sw.rules.hooks import HOUSE_RULES, AttackRoll, Rider, Wear

D20 = 20
MAX_WORK = 400_000
"""Past this much counting, exact odds would hold up the page, so there are none."""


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


_Rolls = list[tuple[AttackRoll, AttackRoll]]
"""Each attack of an action, against the foe as it is, and once a move has worked on it."""


def odds(scene: Scene, combatant: Combatant, foe: Combatant) -> Odds | None:
    """Work out the odds of the attacks aimed at `foe`, or of them all if it is not a target.

    What is risked is all that is left of the foe's action, if it all came the combatant's way.
    """
    aimed = any(aim.target == foe.id for aim in combatant.plan.aims)
    scene = scene.supposing(combatant if aimed else combatant.aiming((Aim(foe.id),)))
    spent = combatant.id in scene.clock.acted and not action.in_hand(scene, combatant)
    if spent or combatant.side == scene.clock.surprised:
        scene = scene.in_next_round()
    combatant, foe = scene[combatant.id], scene[foe.id]
    rising = rounds.doing(scene, combatant) == "rise"
    rolls = _rolls(scene, combatant, foe)
    risked = _risked(scene, combatant.without(prone.PRONE) if rising else combatant, foe)
    if risked is None:
        return None
    falls = at_least(risked, combatant.health)
    missing = left_out(POWERS, scene, combatant, foe)
    if rising:
        means = "to get up and still be in the fight"
        stands = Odds(1 - falls, means, NEVER, NOTHING, damage_alone(risked))
        return stands._replace(felled=falls, left_out=missing)
    wear = next(filter(None, (r.wear(foe, scene.rules) for r in HOUSE_RULES.on(scene.rules))), None)
    has_no_attack = not plan.declared(scene, combatant)
    counted = _count(scene, combatant, rolls, foe, wear) if rolls or has_no_attack else None
    if counted is None:
        return None
    dealt = _whole_turn(scene, combatant, foe, counted.damage)
    felt = [pair for pair in rolls if not why_harmless(pair[0].resistances)]
    found = Odds(
        works=_any_lands(felt, scene.rules),
        means="to land a blow" if felt or not rolls else CANNOT_HURT,
        hit=_any_lands(rolls, scene.rules),
        dealt=damage_alone(dealt),
        risked=damage_alone(risked),
        felled=falls,
        left_out=missing,
        fells=at_least(dealt, foe.health),
        item_damaged=chance(counted.wear, bool),
        item_destroyed=at_least(counted.wear, wear.left) if wear else NEVER,
    )
    for move in (attack.move for attack, _ in rolls):
        if move.works_on(scene, foe) is not None:
            works = chance(counted.worked, bool)
            floors = move.worked_on(foe, scene.clock.round).has(prone.PRONE)
            return found._replace(works=works, means=move.means, prone=works if floors else NEVER)
    return found


def _risked(scene: Scene, combatant: Combatant, foe: Combatant) -> Ways | None:
    turned = foe.aiming((Aim(combatant.id, plan.aim_of(foe, 0, 1).move),))
    facing = scene.supposing(combatant, turned)
    counted = _count(scene, turned, _rolls(facing, turned, combatant), combatant, None)
    return _whole_turn(facing, turned, combatant, counted.damage) if counted else None


def _will_fight(scene: Scene, attacker: Combatant) -> bool:
    return rounds.will_act(scene, attacker) and rounds.doing(scene, attacker) == "fight"


def _whole_turn(scene: Scene, attacker: Combatant, foe: Combatant, attacks: Ways) -> Ways:
    """Count a turn's damage with powers used besides or instead of attacks, if it is to come."""
    if _will_fight(scene, attacker):
        for rule in HOUSE_RULES.on(scene.rules):
            attacks = rule.whole_turn(scene, attacker, foe, attacks)
    return attacks


def _rolls(scene: Scene, attacker: Combatant, foe: Combatant) -> _Rolls:
    if step := action.in_hand(scene, attacker):
        coming = action.still_to_roll(scene, step)
    elif _will_fight(scene, attacker):
        coming = plan.declared(scene, attacker)
    else:
        return []
    coming = [(a, aim) for a, aim in coming if aim.target == foe.id and plan.can_take(a, foe)]
    worked_on = foe
    for planned, aim in coming:
        move = roll.possible_move(scene, attacker, planned, foe, aim.move)
        worked_on = move.worked_on(worked_on, scene.clock.round)

    def against(victim: Combatant) -> list[AttackRoll]:
        moves = [(a, roll.possible_move(scene, attacker, a, victim, aim.move)) for a, aim in coming]
        return [roll.attack_roll(scene, attacker, planned, victim, move) for planned, move in moves]

    return list(zip(against(foe), against(worked_on), strict=True))


def _count(
    scene: Scene, attacker: Combatant, rolls: _Rolls, foe: Combatant, wear: Wear | None
) -> Tally | None:
    if any(len(attack.dice.sides) * attack.dice.highest > MAX_WORK for attack, _ in rolls):
        return None
    different = {attack for pair in rolls for attack in pair}
    chances = {attack: _chances(scene, attacker, attack, foe, wear) for attack in different}
    attacks = [(chances[before], chances[after]) for before, after in rolls]
    if _work([before for before, _ in attacks]) > MAX_WORK:
        return None
    return tally(attacks, foe, wear.left if wear else 0)


def _work(attacks: list[Chances]) -> int:
    """Estimate how many sums it takes to count the outcomes of these attacks."""
    work, totals = 0, 1
    for attack in attacks:
        more = 1 + sum(len(rider.damage) for rider in attack.riders)
        work += len(attack.damage) * more * totals
        totals += len(attack.damage) + more
    return work


def _any_lands(rolls: _Rolls, rules: Rules) -> Fraction:
    faces = range(1, D20 + 1)
    misses = prod(sum(not roll.hits(attack, d20, rules) for d20 in faces) for attack, _ in rolls)
    return 1 - Fraction(misses, D20 ** len(rolls))


def _chances(
    scene: Scene, attacker: Combatant, attack: AttackRoll, foe: Combatant, wear: Wear | None
) -> Chances:
    faces = [d20 for d20 in range(1, D20 + 1) if roll.hits(attack, d20, scene.rules)]
    rules = HOUSE_RULES.on(scene.rules)
    riders = [each for rule in rules for each in rule.riders(scene, attacker, attack, foe, faces)]
    by_dice: dict[AttackRoll, list[int]] = {}
    for d20 in faces:
        hit = roll.having_hit(scene, attacker, attack, 0 if attack.sure else d20)
        by_dice.setdefault(hit, []).append(d20)
    results = {tuple(on): _damage(hit, wear) for hit, on in by_dice.items()}
    return Chances(results, riders, attack.move.works_on(scene, foe) or 0)


def _damage(hit: AttackRoll, wear: Wear | None) -> list[Damage]:
    results = []
    thrown = str(sum(hit.dice.sides)) if hit.at_most else hit.dice.thrown or "0"
    for rolled, count in exact.ways(thrown).items():
        wears = [wear.failures(hit, rolled, felled) for felled in (False, True)] if wear else []
        results.append(Damage(count, rolled + total(roll.damage(hit, rolled)), *wears))
    return results
