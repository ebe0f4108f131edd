"""Suggested targets: spread evenly, and kept until one falls.

While a side's front rank stands, melee is sent at it alone, and its back rank is sent into none.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable

from fray.engine.combatant import FLEEING, SIDES, Aim, AnyCombatant, Combatant, Row, Stats
from fray.engine.scene import AnyScene, Rules, Scene


def attackers(scene: AnyScene) -> defaultdict[str, int]:
    """Count the attacks that those still up have aimed at each combatant."""
    counts = defaultdict[str, int](int)
    for combatant in scene.active():
        for aim in combatant.plan.aims:
            counts[aim.target] += 1
    return counts


def holds_the_line(combatant: AnyCombatant) -> bool:
    """Say whether a combatant is in the front rank and able to keep foes from the back."""
    return combatant.able and combatant.presence == "here" and not combatant.back_rank


def within_reach(foes: Iterable[Combatant[Stats, Row]], melee: bool) -> list[Combatant[Stats, Row]]:
    """List the foes in sight, but not the fleeing or a back rank that is screened from melee."""
    in_sight = [f for f in foes if f.presence == "here" and not (f.effects and f.has(FLEEING))]
    screened = melee and any(map(holds_the_line, in_sight))
    return [foe for foe in in_sight if not (screened and foe.back_rank)]


def break_off(scene: AnyScene, who: str) -> None:
    """Take a combatant out of the fighting: its attackers are given other targets."""
    for one in scene.combatants.values():
        if any(aim.target == who for aim in one.plan.aims):
            left = tuple(aim for aim in one.plan.aims if aim.target != who)
            scene.put(one.aiming(left if any(aim.target for aim in left) else ()))


def put_in_its_rank(scene: AnyScene, combatant: AnyCombatant) -> None:
    """Store a changed combatant. If it has stepped back, it leaves the melee."""
    steps_back = combatant.back_rank and not scene[combatant.id].back_rank
    scene.put(combatant.aiming(()) if steps_back else combatant)
    if steps_back:
        break_off(scene, combatant.id)


def least_engaged_first(
    combatant: AnyCombatant, foes: Iterable[Combatant[Stats, Row]], counts: defaultdict[str, int]
) -> list[Combatant[Stats, Row]]:
    """Sort foes by how many attack them, with the helpless last.

    Among equals, one that is attacking `combatant` comes first.
    """

    def rank(foe: AnyCombatant) -> tuple[bool, int, bool]:
        attacks_it = foe.plan.aims and foe.plan.aims[0].target == combatant.id
        return foe.helpless, counts[foe.id], not attacks_it

    return sorted(foes, key=rank)


def suggest(
    scene: Scene[Stats, Row, Rules],
    among: Iterable[str],
    wanted: Callable[[Combatant[Stats, Row]], int],
    shooting: Callable[[Combatant[Stats, Row], Rules], bool],
    rearmed: Callable[[Combatant[Stats, Row]], Iterable[Combatant[Stats, Row]]],
) -> None:
    """Replace the targets that are gone for the combatants with these ids, up to `wanted` each.

    `rearmed` gives a combatant as it would be with each of its weapons in hand.
    """
    standing = [scene[who] for who in among if who not in scene.down]
    short = [one for one in standing if _gone(scene, one) or len(one.plan.aims) < wanted(one)]
    if not short:
        return
    active, counts = scene.active(), attackers(scene)
    enemies_of = {side: {c.id: c for c in active if c.side != side} for side in SIDES}
    for combatant in short:
        aims, enemies = combatant.plan.aims, enemies_of[combatant.side]
        behind = combatant.back_rank and any(map(holds_the_line, scene.standing(combatant.side)))
        in_sight = combatant.presence == "here"
        free_to_rearm = behind and in_sight and enemies and _gone(scene, combatant) == list(aims)
        ways = (combatant, *rearmed(combatant)) if free_to_rearm else (combatant,)
        shooter = next((way for way in ways if shooting(way, scene.rules)), None)
        melee = shooter is None
        holds = not in_sight or (behind and melee)
        open_to_it = [] if holds else within_reach(enemies.values(), melee)
        aims = _reaimed(combatant, wanted(combatant), enemies, open_to_it, counts)
        scene.put((shooter or combatant).aiming(aims))


def _gone(scene: AnyScene, combatant: AnyCombatant) -> list[Aim]:
    """List a combatant's aims at those who are no longer there to be fought."""
    aims = combatant.plan.aims
    return [aim for aim in aims if aim.target and not scene.foe(combatant, aim.target)]


def aimed(
    combatant: Combatant[Stats, Row], aims: tuple[Aim, ...], whom: str, slot: int | None
) -> Combatant[Stats, Row]:
    """Turn one of a combatant's `aims` on a foe, or all of them if `slot` is None."""
    if slot is None:
        return combatant.aiming((Aim(whom, aims[0].move),))
    plan = combatant.plan._replace(aims=aims)
    return combatant._replace(plan=plan.aimed(slot, Aim(whom, aims[slot].move)))


def _reaimed(
    combatant: AnyCombatant,
    places: int,
    enemies: Collection[str],
    open_to_it: list[AnyCombatant],
    counts: defaultdict[str, int],
) -> tuple[Aim, ...]:
    """Find new targets for attacks that lost theirs. Those that shared one move on together."""
    old = combatant.plan.aims
    taken = {aim.target for aim in old}
    free = iter(
        least_engaged_first(combatant, (f for f in open_to_it if f.id not in taken), counts)
    )

    def another() -> list[Aim]:
        foe = next(free, None)
        if foe is None:
            return []
        counts[foe.id] += 1
        return [Aim(foe.id)]

    aims: list[Aim] = []
    stand_ins: dict[str, list[Aim]] = {}
    for aim in old:
        kept = not aim.target or aim.target in enemies
        if not kept and aim.target not in stand_ins:
            stand_ins[aim.target] = another()
        aims += [aim] if kept else [new._replace(move=aim.move) for new in stand_ins[aim.target]]
    if stand_ins and not any(aim.target for aim in aims):
        return ()  # Unused attacks alone would read as an order to hold back.
    for _ in range(places - len(aims)):
        aims += another()
    return tuple(aims)
