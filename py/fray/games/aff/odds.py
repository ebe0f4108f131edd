"""The exact odds of a round between two combatants: their shots, and then their melee.

Who shoots, who strikes and with what all come from the resolver's own `Volley` and `Melee`.
"""

from collections import Counter, defaultdict
from fractions import Fraction
from functools import cache, lru_cache, reduce
from itertools import product
from typing import NamedTuple

from fray.dice.exact import NOTHING, Ways, add, mix, pooled, ways
from fray.engine import ammunition
from fray.engine.odds import CANNOT_HURT, NEVER, Odds, at_least, chance
from fray.engine.powers.odds import damage_alone, left_out
from fray.engine.steps import Step
from fray.games.aff.data.tables import FUMBLES, Fumble
from fray.games.aff.model import Combatant, Scene
from fray.games.aff.powers.power_rules import POWERS
from fray.games.aff.rules import derived, fumbles, gear, moves, opposed, wounds
from fray.games.aff.rules import round as rounds
from fray.games.aff.rules.hooks import HOUSE_RULES, HouseRule, MoveOdds, Win
from fray.games.aff.rules.intents import Bout, Intent, Melee, Volley, is_harmless
from fray.games.aff.rules.moves import possible
from fray.games.aff.rules.opposed import CRITICAL, FUMBLE, beats

_SetBacks = tuple[Fumble, ...]
_A_BLOW = "to land a blow"
_ALL = 36**3
"""The ways that two combat rolls and one roll on the fumble table can fall."""
_DAMAGE_WAYS = 36
"""A damage die and an armour die fall this many ways. Fewer dice are scaled up to it."""


class MeleeOdds(NamedTuple):
    """The chance that it `wins` the roll, the `damage` that it deals, and how its `move` goes."""

    wins: Fraction = Fraction(0)
    damage: Ways = NOTHING
    move: MoveOdds | None = None
    move_key: str = ""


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
    fells, felled = at_least(dealt, foe.health), at_least(risked, combatant.health)
    found = Odds(landed, _A_BLOW, hit, damage_alone(dealt), damage_alone(risked), fells)
    found = found._replace(felled=felled, left_out=left_out(POWERS, scene, combatant, foe))
    if doing == "rise":
        return found._replace(works=1 - felled, means="to get up and still be in the fight")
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
        destroyed = (
            sum((n * at_least(move.ways, move.item_left) for n, move in tried), NEVER) / whole
        )
        return found._replace(item_damaged=works, item_destroyed=destroyed, item_loss=outcomes)
    return found._replace(prone=works) if usual.move.knocks_down else found


def _branches(scene: Scene, combatant: Combatant, foe: Combatant) -> list[_Branch]:
    """List the ways that the shots between two combatants can go: just one if neither shoots."""
    volley = Volley(scene)
    later = scene.copy()
    later.clock = scene.clock._replace(acted=(*scene.clock.acted, *volley.moves))

    @cache
    def after(one: Combatant, stands: bool, criticals: int, set_backs: _SetBacks) -> Combatant:
        weapon = gear.weapon(one, scene.rules)
        if at := volley.shots.get(one.id):
            one = ammunition.thrown(one, weapon, sum(map(len, at.values())))
        for _ in range(criticals):
            one = derived.shaken(one)
        for fumble in set_backs:
            one = fumbles.set_back(one, fumble, weapon, scene.clock.round)
        return one if stands else one._replace(health=0)

    @cache
    def melee_of(ours: Combatant, theirs: Combatant) -> tuple[MeleeOdds, MeleeOdds]:
        return both_sides(later.supposing(ours, theirs), ours.id, theirs.id)

    grouped = defaultdict[tuple[Combatant, Combatant, bool, bool], list[tuple[int, int, int]]](list)
    for (own, foes), count in fates(scene, volley.between(combatant.id, foe.id)).items():
        pair = after(combatant, *own.for_melee(combatant)), after(foe, *foes.for_melee(foe))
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


class Verdict(NamedTuple):
    """What one side's roll comes to."""

    wins: bool
    critical: bool
    fumbles: bool


@lru_cache(maxsize=128)
def verdicts(lead: int) -> Counter[tuple[Verdict, Verdict]]:
    """Count the 36 x 36 dice outcomes for each pair (first side's verdict, second side's)."""
    found = Counter[tuple[Verdict, Verdict]]()
    for (ours, our_ways), (theirs, their_ways) in product(ways("2d6").items(), repeat=2):
        one = Verdict(beats(ours, ours + lead, theirs, theirs), ours == CRITICAL, ours == FUMBLE)
        two = Verdict(
            beats(theirs, theirs - lead, ours, ours), theirs == CRITICAL, theirs == FUMBLE
        )
        found[one, two] += our_ways * their_ways
    return found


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


class Fate(NamedTuple):
    """What the shots have done to one of the two, as far as this round's melee can tell."""

    won: bool = False
    landed: bool = False
    shot_for: int = 0
    own_wounds: int = 0
    criticals: int = 0
    set_backs: _SetBacks = ()

    def plus(self, other: "Fate") -> "Fate":
        return Fate(
            self.won or other.won,
            self.landed or other.landed,
            self.shot_for + other.shot_for,
            self.own_wounds + other.own_wounds,
            self.criticals + other.criticals,
            tuple(sorted(self.set_backs + other.set_backs)),
        )

    def for_melee(self, combatant: Combatant) -> tuple[bool, int, _SetBacks]:
        """Give what changes a melee roll: whether it stands, and its criticals and set-backs."""
        stands = combatant.health > self.shot_for + self.own_wounds
        return (True, self.criticals, self.set_backs) if stands else (False, 0, ())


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
    rows = [(FUMBLES[fumbles.row_for(n, own.profile.weapon)], k) for n, k in ways("2d6").items()]
    for fumble, row_ways in rows if verdict.fumbles else [(Fumble(""), 36)]:
        win = opposed.supposed_win(foe, own, critical, fumble.opening) if struck else None
        shot = wounds.spread(moves.blow(win, scene.rules)) if win else NOTHING
        set_backs = _in_melee(fumble)
        for (lost, lost_ways), (own_wounds, wound_ways) in product(
            _scaled(shot), _scaled(_own_wounds(scene, own, fumble))
        ):
            fate = Fate(verdict.wins, landed, lost, own_wounds, struck and critical, set_backs)
            found[fate] += row_ways * lost_ways * wound_ways
    return list(found.items())


def _in_melee(fumble: Fumble) -> _SetBacks:
    """Keep what tells in this round's melee, so that rows alike in that are worked out once."""
    opening = fumble.opening if fumble.opening == moves.WIDE_OPEN else ""
    felt = Fumble("", falls=fumble.falls, weapon="lost" if fumble.weapon else "", opening=opening)
    return () if felt == Fumble("") else (felt,)


def _own_wounds(scene: Scene, own: Intent, fumble: Fumble) -> Ways:
    fumbler = own.combatant
    if not fumble.wild_blow or fumbles.victim(scene, fumbler, fumble).id != fumbler.id:
        return NOTHING
    return wounds.spread(fumbles.wild_blow(scene, own.profile, fumbler, fumble))


def _scaled(damage: Ways) -> list[tuple[int, int]]:
    scale = _DAMAGE_WAYS // sum(damage.values())
    return [(amount, count * scale) for amount, count in damage.items()]
