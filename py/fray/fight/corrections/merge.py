"""Makes a change by hand again, to a combatant that a corrected round has left otherwise."""

from typing import Any

from fray.engine.combatant import SIDE, AnyCombatant, AnyItem, Effect


def merge(base: AnyCombatant, theirs: AnyCombatant, ours: AnyCombatant) -> AnyCombatant:
    """Apply to `ours` the changes that made `theirs` from `base`.

    Where both changed a value, theirs wins, but both count for health and wear. A change of
    membership ends any charm, as it did when the referee made it.
    """
    merged: AnyCombatant = _merge(base, theirs, ours)
    moved = theirs.belongs_to != base.belongs_to
    member = merged._replace(effects=()).belonging_to((theirs if moved else ours).belongs_to)
    sided = member.with_effects(e for e in merged.effects if not (moved and e.applies == SIDE))
    return sided._replace(plan=merged.plan)


def _merge(base: Any, theirs: Any, ours: Any, field: str = "") -> Any:
    if theirs == base:
        return ours
    if ours == base:
        return theirs
    if field in ("health", "wear"):
        return ours + theirs - base
    if field == "gear":
        return _gear(base, theirs, ours)
    if field == "effects":
        return _effects(base, theirs, ours)
    if hasattr(base, "_fields") and field != "row":
        return base._make(map(_merge, base, theirs, ours, base._fields))
    return theirs


def _effects(
    base: tuple[Effect, ...], theirs: tuple[Effect, ...], ours: tuple[Effect, ...]
) -> tuple[Effect, ...]:
    """Merge effects. One given by hand replaces one like it, so that none counts twice."""
    kept = (effect for effect in ours if effect in theirs or effect not in base)
    given = (effect for effect in theirs if effect not in base)
    return tuple({(e.name, e.applies, e.source): e for e in (*kept, *given)}.values())


def _gear(
    base: tuple[AnyItem, ...], theirs: tuple[AnyItem, ...], ours: tuple[AnyItem, ...]
) -> tuple[AnyItem, ...]:
    was, mine, other = ({item.id: item for item in gear} for gear in (base, ours, theirs))
    merged: dict[int, AnyItem] = {}
    for item_id in (*mine, *other) if list(other) == list(was) else (*other, *mine):
        if item_id not in was:
            merged[item_id] = other.get(item_id) or mine[item_id]
        elif item_id in mine and item_id in other:
            item = _merge(was[item_id], other[item_id], mine[item_id])
            merged[item_id] = item._replace(wear=max(0, item.wear))
    for item in ours:  # Each side may have picked up something different under the same new id.
        if item.id not in was and merged[item.id] != item:
            free = max([*merged, *was]) + 1
            merged[free] = item._replace(id=free)
    return tuple(merged.values())
