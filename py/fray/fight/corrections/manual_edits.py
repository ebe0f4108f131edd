"""Doing what the referee did by hand, for the first time or again after a correction."""

from contextlib import suppress
from typing import Any

from fray.engine import goods
from fray.engine.combatant import SIDE, AnyCombatant, AnyItem, Effect
from fray.engine.events import Event
from fray.engine.game import Game
from fray.engine.own_rules import firing
from fray.engine.scene import AnyScene
from fray.engine.steps import Step
from fray.errors import FrayError
from fray.fight.corrections.round_record import ManualEdit


def apply(scene: AnyScene, game: Game, edit: ManualEdit) -> None:
    """Make the edit's changes to whatever its combatants now are."""
    spared = _spared(scene, edit)
    scene.events += (event for event in edit.events if event.who not in spared)
    before = {combatant.id: combatant for combatant in edit.before if combatant.id not in spared}
    for result in edit.result:
        base = before.pop(result.id, None)
        if base is None:
            scene.put(result)
        elif result.id in scene.combatants:
            _change(scene, game, base, result)
            if result.id == edit.aimed:
                scene.put(scene[result.id].aiming(result.plan.aims))
    for move in edit.moves:
        if possible := goods.cut_down(scene.combatants, move):
            with suppress(FrayError):  # A correction can have left its taker with no room.
                scene.move(possible, game.item_name)
    for who, amount in edit.harm:
        if who in scene.combatants:
            _harm(scene, game, who, amount)
    scene.report_falls(game.condition)
    removed = [scene.combatants.pop(who) for who in before if who in scene.combatants]
    counted = (*scene.removed, *(one for one in removed if not one.up))
    scene.removed = tuple(one for one in counted if one.id not in scene.combatants)
    kept = [step for step in scene.steps if not (edit.cancels and step.can_be_called_off)]
    scene.steps = [*_calls(scene, edit), *kept]
    game.tidy(scene)


def _spared(scene: AnyScene, edit: ManualEdit) -> set[str]:
    """Find those whom an edit removed as fallen, and whom a correction has left in the fight."""
    fallen = {one.id for one in edit.before if not one.up} - {one.id for one in edit.result}
    return {who for who in fallen if who in scene.combatants and scene[who].up}


def slot_of_call(offer: Step) -> str:
    """Name the slot of an offer's rolls by its call, since the same offer can be made twice."""
    return f"{offer.slot} call {offer.call}"


def _calls(scene: AnyScene, edit: ManualEdit) -> list[Step]:
    """List the steps that an edit calls for, without any offer that has since been withdrawn."""
    offers, calls = {offer.key: offer for offer in scene.offers}, []
    for step in edit.calls:
        if not step.until:
            calls.append(step)
        elif offer := offers.pop(step.key, None):
            calls.append(offer._replace(slot=slot_of_call(step)))
    scene.offers = tuple(offers.values())
    return calls


def _change(scene: AnyScene, game: Game, base: AnyCombatant, result: AnyCombatant) -> None:
    who, now = result.id, scene[result.id]
    merged = _merged(base, result, now)
    if base.dead and not result.dead:  # Raising does nothing if a correction has spared it.
        merged = merged._replace(health=result.health if now.dead else now.health)
    scene.put(merged._replace(health=now.health))
    for move in goods.differences(now, merged):
        scene.note_move(move, game.item_name)
    if who in scene.as_began:
        scene.as_began[who] = _merged(base, result, scene.as_began[who])
    health = min(merged.health, max(merged.max_health, result.health))
    if health != now.health:
        game.harm(scene, who, now.health - health)


def _harm(scene: AnyScene, game: Game, who: str, amount: int) -> None:
    """Deal damage, or heal if it is negative, up to full health. The dead are not healed."""
    if amount < 0 and scene[who].dead:
        scene.tell(Event("unaffected", who, thing="healing", cause="dead"))
        return
    change = max(amount, min(0, scene[who].health - scene[who].max_health))
    scene.tell(Event("damage" if amount > 0 else "heal", who, amount=abs(change)))
    before = scene[who]
    game.harm(scene, who, change)
    firing.after_death(game.powers, scene, before)


def _merged(base: AnyCombatant, theirs: AnyCombatant, ours: AnyCombatant) -> AnyCombatant:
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
