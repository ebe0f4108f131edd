"""Exact odds, from the same steps that the resolver takes.

Every blow of the action is taken to go at the one foe. Damage counts them all, as if the foe
stayed up; trips and gear saves stop when it falls, as they do in a fight.
"""

from fractions import Fraction
from typing import NamedTuple

from fray.core.odds import NEVER, Odds
from fray.dice.exact import Ways, chance, ways
from fray.dice.modifiers import total
from fray.sw import attack, blows, combatant, gear, gear_damage, swings, tripping
from fray.sw import round as rounds
from fray.sw.model import Fighter, Scene

_D20 = range(1, 21)
MAX_WORK = 300_000
"""Past this many outcomes to combine, exact odds would hold up the page, so there are none."""


class _State(NamedTuple):
    lost: int = 0
    hit: bool = False
    prone: bool = False
    wear: int = 0


def _failures(scene: Scene, foe: Fighter, struck: blows.Blow, rolled: int, felled: bool) -> int:
    """On how many faces of a d20 this hit costs the foe's gear a point."""
    threat = gear_damage.armour_threat(struck, rolled, felled)
    item = threat and gear_damage.in_the_way(foe, scene.rules)
    if not (threat and item and gear_damage.tracked(foe, scene.rules)):
        return 0
    mods = gear_damage.modifiers(item, threat)
    if gear_damage.why_safe(item, mods):
        return 0
    return sum(not gear_damage.holds(item, mods, d20) for d20 in _D20)


def _outcomes(
    scene: Scene, foe: Fighter, struck: blows.Blow
) -> tuple[int, list[tuple[int, int, int, int]]]:
    """The faces that hit, and each damage roll as (ways, damage, gear failures, same if felled)."""
    hitting = sum(blows.hits(struck, d20, scene.rules) for d20 in _D20)
    rolls = [
        (
            count,
            rolled + total(blows.damage(struck, rolled)),
            _failures(scene, foe, struck, rolled, felled=False),
            _failures(scene, foe, struck, rolled, felled=True),
        )
        for rolled, count in ways(struck.dice.thrown or "0").items()
    ]
    return hitting, rolls


def _action(scene: Scene, attacker: Fighter, foe: Fighter, move: str) -> dict[_State, int] | None:
    """The ways to each end state. Each blow multiplies them by 20 * damage ways * 20 * 20."""
    save = total(attack.save_modifiers(scene, foe))
    falling = sum(not combatant.saved(d20 + save, foe.sheet) for d20 in _D20)
    views = {False: foe, True: tripping.knocked_down(foe, scene.clock.round)}
    states, work = {_State(): 1}, 0
    for swing in swings.swings(attacker, foe, move, scene.rules):
        following: dict[_State, int] = {}
        for prone in {state.prone for state in states}:
            struck = blows.blow(scene, attacker, swing, views[prone], move)
            hitting, rolls = _outcomes(scene, foe, struck)
            missing = (20 - hitting) * sum(roll[0] for roll in rolls) * 400
            work += len(states) * len(rolls)
            if work > MAX_WORK:
                return None
            for state, count in states.items():
                if state.prone == prone:
                    following[state] = following.get(state, 0) + count * missing
                    trips = falling if struck.move == "trip" else 0
                    _land(following, state, count * hitting, rolls, foe.health, trips)
        states = {state: count for state, count in following.items() if count}
    return states


def _land(
    into: dict[_State, int],
    state: _State,
    count: int,
    rolls: list[tuple[int, int, int, int]],
    health: int,
    falling: int,
) -> None:
    for dice_ways, amount, failures, failures_if_felled in rolls:
        lost = state.lost + amount
        wearing = 0 if state.lost >= health else failures_if_felled if lost >= health else failures
        falls = falling if lost < health else 0
        for worn, wear_ways in ((0, 20 - wearing), (1, wearing)):
            for fell, fall_ways in ((False, 20 - falls), (True, falls)):
                if wear_ways and fall_ways:
                    after = _State(lost, True, state.prone or fell, state.wear + worn)
                    into[after] = into.get(after, 0) + count * dice_ways * wear_ways * fall_ways


def _spread(states: dict[_State, int], field: str) -> Ways:
    result: Ways = {}
    for state, count in states.items():
        value = int(getattr(state, field))
        result[value] = result.get(value, 0) + count
    return result


def _risked(scene: Scene, fighter: Fighter, foe: Fighter) -> Ways:
    """What the foe's own attacks would take off the fighter, if they all came its way."""
    states = _action(scene, foe, fighter, "attack")
    return _spread(states, "lost") if states else {0: 1}


def odds(scene: Scene, fighter: Fighter, foe: Fighter) -> Odds | None:
    doing = rounds.action(fighter, scene.clock.round)
    if doing == "rise":
        risked = _risked(scene, fighter.without(tripping.PRONE), foe)
        stands = chance(risked, lambda lost: lost < fighter.health)
        return Odds(stands, "to get up and still be in the fight", NEVER, {0: 1}, risked)
    move = next((aim.move for aim in fighter.plan.aims if aim.target == foe.id), "attack")
    if swings.move_refusal(fighter, move, foe, scene.rules):
        move = "attack"
    states = _action(scene, fighter, foe, move) if doing == "fight" else None
    if states is None:
        return None
    dealt, wear = _spread(states, "lost"), _spread(states, "wear")
    hit, prone = (chance(_spread(states, field), bool) for field in ("hit", "prone"))
    item = gear_damage.in_the_way(foe, scene.rules)
    left = gear.strength(item) - item.wear if item else 1
    works: tuple[Fraction, str] = (prone, "to trip") if move == "trip" else (hit, "to land a blow")
    return Odds(
        *works,
        hit,
        dealt,
        _risked(scene, fighter, foe),
        fells=chance(dealt, lambda lost: lost >= foe.health),
        prone=prone,
        item_damaged=chance(wear, bool),
        item_destroyed=chance(wear, lambda points: points >= left),
    )
