"""The exact odds of a round between two combatants: their shots, and then their melee.

Who shoots, who strikes and with what all come from the resolver's own `Volley` and `Melee`.
"""

from collections import defaultdict
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from fray.dice.exact import NOTHING, Ways, add, mix, pooled
from fray.engine.odds import CANNOT_HURT, NEVER, Odds, chance
from fray.engine.powers.odds import damage_alone, left_out
from fray.games.aff.model import Combatant, Scene
from fray.games.aff.odds import melee, shots
from fray.games.aff.odds.melee import MeleeOdds
from fray.games.aff.powers.power_rules import POWERS
from fray.games.aff.rules import derived, gear
from fray.games.aff.rules import round as rounds
from fray.games.aff.rules.hooks import MoveOdds
from fray.games.aff.rules.intents import Volley, is_harmless

_A_BLOW = "to land a blow"


class _Branch(NamedTuple):
    """One way for the shots to leave the two: what they did, and how the melee then goes."""

    weight: int
    won_a_shot: bool
    landed_a_shot: bool
    dealt: Ways
    risked: Ways
    melee: MeleeOdds


def odds(scene: Scene, combatant: Combatant, foe: Combatant) -> Odds | None:
    if not (combatant.up and scene.foe(combatant, foe.id)):
        return None
    scene = rounds.round_for(scene, combatant)
    combatant, foe = scene[combatant.id], scene[foe.id]
    doing = derived.action(combatant, scene.clock.round)
    if doing in ("cast", "use"):
        return None
    branches = _branches(scene, combatant, foe)
    whole = sum(branch.weight for branch in branches)
    dealt = mix((branch.weight, branch.dealt) for branch in branches)
    risked = mix((branch.weight, branch.risked) for branch in branches)
    if doing == "fight" and gear.shooting(combatant, scene.rules):
        hit = Fraction(sum(branch.weight for branch in branches if branch.won_a_shot), whole)
    else:
        hit = sum((branch.weight * branch.melee.wins for branch in branches), NEVER) / whole
    landed = Fraction(sum(branch.weight for branch in branches if branch.landed_a_shot), whole)
    fells = chance(dealt, lambda lost: lost >= foe.health)
    felled = chance(risked, lambda lost: lost >= combatant.health)
    found = Odds(landed, _A_BLOW, hit, damage_alone(dealt), damage_alone(risked), fells)
    found = found._replace(felled=felled, left_out=left_out(POWERS, scene, combatant, foe))
    if doing == "rise":
        stands = chance(risked, lambda lost: lost < combatant.health)
        return found._replace(works=stands, means="to get up and still be in the fight")
    if doing == "wait" or combatant.plan.option == "defensive":
        return found._replace(works=chance(risked, lambda lost: not lost), means="to be unhurt")
    found = _with_move(found, branches)
    harmless = found.means == _A_BLOW and is_harmless(scene, combatant, foe)
    return found._replace(works=NEVER, means=CANNOT_HURT) if harmless else found


def _with_move(found: Odds, branches: list[_Branch]) -> Odds:
    """Put the melee move's own figures on top. Where the shots undo the move, it has failed."""
    usual = max(branches, key=lambda branch: (bool(branch.melee.move), branch.weight)).melee
    if usual.move is None:
        return found
    tried = [
        (b.weight, b.melee.move)
        for b in branches
        if b.melee.move and b.melee.move_key == usual.move_key
    ]
    whole = sum(branch.weight for branch in branches)
    untried = whole - sum(weight for weight, _ in tried)
    outcomes = mix([*((weight, move.ways) for weight, move in tried), (untried, NOTHING)])
    works = chance(outcomes, bool)
    found = found._replace(works=works, means=usual.move.means)
    if usual.move.item_left:
        destroyed = sum((weight * _destroys(move) for weight, move in tried), NEVER) / whole
        return found._replace(item_damaged=works, item_destroyed=destroyed, item_loss=outcomes)
    return found._replace(prone=works) if usual.move.knocks_down else found


def _destroys(move: MoveOdds) -> Fraction:
    return chance(move.ways, lambda lost: lost >= move.item_left)


def _branches(scene: Scene, combatant: Combatant, foe: Combatant) -> list[_Branch]:
    """List the ways that the shots between two combatants can go: just one if neither shoots."""
    volley = Volley(scene)
    later = scene.copy()
    later.clock = scene.clock._replace(acted=(*scene.clock.acted, *volley.moves))

    @cache
    def after(one: Combatant, condition: shots.Condition) -> Combatant:
        return shots.left_as(scene, one, condition, one.id in volley.moves)

    @cache
    def melee_of(ours: Combatant, theirs: Combatant) -> tuple[MeleeOdds, MeleeOdds]:
        return melee.both_sides(later.supposing(ours, theirs), ours.id, theirs.id)

    grouped = defaultdict[tuple[Combatant, Combatant, bool, bool], list[tuple[int, int, int]]](list)
    for (own, foes), count in shots.fates(scene, volley.between(combatant.id, foe.id)).items():
        pair = after(combatant, own.condition(combatant)), after(foe, foes.condition(foe))
        grouped[*pair, own.won, own.landed].append((foes.shot_for, own.shot_for, count))
    found = []
    for (one, two, won, landed), outcomes in grouped.items():
        ours, theirs = melee_of(one, two)
        dealt = add(pooled((by_us, count) for by_us, _, count in outcomes), ours.damage)
        risked = add(pooled((by_them, count) for _, by_them, count in outcomes), theirs.damage)
        found.append(
            _Branch(sum(count for *_, count in outcomes), won, landed, dealt, risked, ours)
        )
    return found
