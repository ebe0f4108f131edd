"""Suggested targets: spread evenly, and kept until one falls."""

from collections.abc import Callable, Iterable

from fray.core.fighter import Aim, AnyFighter, Fighter, Row, Sheet
from fray.core.scene import Rules, Scene


def attackers(fighters: Iterable[AnyFighter]) -> dict[str, int]:
    """How many of those still up are aiming at each fighter."""
    counts: dict[str, int] = {}
    for fighter in fighters:
        if fighter.up:
            for aim in fighter.plan.aims:
                counts[aim.target] = counts.get(aim.target, 0) + 1
    return counts


def least_engaged(
    fighter: AnyFighter, foes: Iterable[Fighter[Sheet, Row]], counts: dict[str, int]
) -> Fighter[Sheet, Row] | None:
    """The foe in sight with the fewest attackers, preferring one that is attacking `fighter`."""
    best, best_rank = None, (0, False)
    for foe in foes:
        if foe.presence == "here":
            aims = foe.plan.aims
            rank = counts.get(foe.id, 0), not (aims and aims[0].target == fighter.id)
            if best is None or rank < best_rank:
                best, best_rank = foe, rank
    return best


def suggest(scene: Scene[Sheet, Row, Rules], wanted: Callable[[Fighter[Sheet, Row]], int]) -> None:
    """Drop targets that are gone, and give everyone in sight up to `wanted` of them."""
    fighters = scene.fighters
    counts: dict[str, int] | None = None
    for fighter in fighters.values():
        if not fighter.up:
            continue
        aims = [
            aim for aim in fighter.plan.aims if not aim.target or scene.foe(fighter, aim.target)
        ]
        missing = wanted(fighter) - len(aims) if fighter.presence == "here" else 0
        for _ in range(missing):
            counts = attackers(fighters.values()) if counts is None else counts
            taken = {aim.target for aim in aims}
            free = [
                f
                for f in fighters.values()
                if f.side != fighter.side and f.up and f.id not in taken
            ]
            foe = least_engaged(fighter, free, counts)
            if foe is None:
                break
            aims.append(Aim(foe.id))
            counts[foe.id] = counts.get(foe.id, 0) + 1
        if tuple(aims) != fighter.plan.aims:
            scene.put(fighter.planning(aims=tuple(aims)))
