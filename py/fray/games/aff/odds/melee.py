"""What one combatant's melee roll does to one foe, free hits included."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache, reduce
from typing import NamedTuple

from fray.dice.exact import NOTHING, Ways, add, mix, ways
from fray.engine.steps import Step
from fray.games.aff.data.tables import FUMBLES
from fray.games.aff.model import Scene
from fray.games.aff.odds.rolls import verdicts
from fray.games.aff.rules import moves, opposed, wounds
from fray.games.aff.rules.declarations import possible
from fray.games.aff.rules.hooks import HOUSE_RULES, HouseRule, MoveOdds, Win
from fray.games.aff.rules.intents import Bout, Melee

_ALL = 36**3
"""The ways that two combat rolls and one roll on the fumble table can fall."""


class MeleeOdds(NamedTuple):
    """The chance that it `wins` the roll, the `damage` that it deals, and how its `move` goes."""

    wins: Fraction = Fraction(0)
    damage: Ways = NOTHING
    move: MoveOdds | None = None
    move_key: str = ""


def both_sides(scene: Scene, who: str, whom: str) -> tuple[MeleeOdds, MeleeOdds]:
    for one in (who, whom):
        scene.put(possible(scene, scene[one]))
    if who in scene.down or whom in scene.down:
        return MeleeOdds(), MeleeOdds()
    melee = Melee(scene)
    bout = melee.bout(who, whom)
    return _one_side(scene, melee, bout), _one_side(scene, melee, Bout(*bout[2:], *bout[:2]))


def _one_side(scene: Scene, melee: Melee, bout: Bout) -> MeleeOdds:
    found = _by_the_roll(scene, melee, bout)
    rules = HOUSE_RULES.on(scene.rules, HouseRule.besides)
    besides = [rule.besides(scene, bout.one.combatant, bout.two.combatant) for rule in rules]
    return found._replace(damage=reduce(add, besides, found.damage))


def _damage(scene: Scene, win: Win, blow: wounds.Blow) -> Ways:
    """Count the dice outcomes for each total of a blow's damage and, if it wounds, its riders'."""
    spread = wounds.spread(blow)
    riders = dict.fromkeys(spread, NOTHING)
    for rule in HOUSE_RULES.on(scene.rules, HouseRule.riders):
        riders |= {
            lost: add(riders[lost], rule.riders(scene, win, lost)) for lost in spread if lost
        }
    if all(more == NOTHING for more in riders.values()):
        return spread
    return mix((count, add({lost: 1}, riders[lost])) for lost, count in spread.items())


def _by_the_roll(scene: Scene, melee: Melee, bout: Bout) -> MeleeOdds:
    one, two = bout.one, bout.two
    who, whom = one.combatant.id, two.combatant.id
    if (one, two) in melee.free_hits:
        win = Win(Step("free hit"), one.combatant, one.profile, two.combatant, two.profile)
        sure = MoveOdds("to land the free hit", {1: 1})
        return MeleeOdds(Fraction(1), _damage(scene, win, moves.plain_blow(win, scene.rules)), sure)
    if whom not in one.moves and who not in two.moves:
        return MeleeOdds()
    wins = _wins(bout.lead)
    chance = Fraction(wins.total(), _ALL)
    if whom not in one.moves:
        return MeleeOdds(chance)
    move = moves.find(one.moves[whom])
    made = [
        (count, opposed.supposed_win(one, two, critical, opening))
        for (critical, opening), count in wins.items()
        if not opposed.why_stopped(one, two, critical, scene.rules)
    ]
    outcomes = _or_nothing([(count, move.odds(scene, win).ways) for count, win in made])
    wounding = made if move is moves.ATTACK else []
    blows = [(count, _damage(scene, win, moves.blow(win, scene.rules))) for count, win in wounding]
    overall = move.odds(scene, opposed.supposed_win(one, two))._replace(ways=outcomes)
    return MeleeOdds(chance, _or_nothing(blows), overall, move.key)


@lru_cache(maxsize=128)
def _wins(lead: int) -> Counter[tuple[bool, str]]:
    """Count the first side's winning outcomes by (whether critical, the foe's fumble opening)."""
    found = Counter[tuple[bool, str]]()
    for (ours, theirs), count in verdicts(lead).items():
        if ours.wins:
            for row, row_ways in ways("2d6").items():
                opening = FUMBLES[row].opening if theirs.fumbles else ""
                found[ours.critical, opening] += count * row_ways
    return found


def _or_nothing(parts: list[tuple[int, Ways]]) -> Ways:
    return mix([*parts, (_ALL - sum(count for count, _ in parts), NOTHING)])
