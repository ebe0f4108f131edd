"""Turning what a player does on a sheet into requests, and carrying a request out on a hero."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from typing import Any

from fray.campaign.sheets import Edit, Request
from fray.engine import goods
from fray.engine.combatant import AnyCombatant, AnyItem, Combatant
from fray.engine.game import Game
from fray.engine.goods import REFEREE, SHOP, USED_UP, Move
from fray.engine.powers import preparing
from fray.errors import FrayError, require
from fray.fight.state import validate_gear
from fray.storage.codec import validate_storable

XP = "earnings.xp"
_RECORDS = ("stats", "earnings")
_NOT_EDITED = frozenset(
    ("id", "hero", "side", "own_side", "presence", "number", "alias", "player_notes", "dead")
) | {"gear", "earnings.coins", "stats.printed", *_RECORDS}
"""The fields that are the referee's alone, and those that change by moves or in parts."""

_TALLIES = ("effects", "spent", "stats.meals")
_APART = ("notes", "spells")
"""An edit to one of these is a request of its own."""
_BY_NAME = ("stats.skills", "stats.training")
"""These hold a number for each of several names, and an edit is only to those that it changes."""


# A hero's fields.


def fields(hero: AnyCombatant) -> dict[str, Any]:
    """Give the fields that a player can change, under names such as "stats.level"."""
    found = hero._asdict()
    for record in _RECORDS:
        found |= {f"{record}.{name}": value for name, value in found[record]._asdict().items()}
    return {name: value for name, value in found.items() if name not in _NOT_EDITED}


def with_fields(hero: AnyCombatant, values: Mapping[str, Any]) -> AnyCombatant:
    for field, value in values.items():
        record, _, name = field.rpartition(".")
        part = getattr(hero, record)._replace(**{name: value}) if record else value
        hero = hero._replace(**{record or name: part})
    return hero


def changed_fields(was: AnyCombatant, now: AnyCombatant) -> list[str]:
    old = fields(was)
    return [name for name, value in fields(now).items() if value != old[name]]


def _maximum_of(field: str) -> str:
    record, dot, name = field.rpartition(".")
    return f"{record}{dot}max_{name}"


def marks(hero: AnyCombatant) -> dict[str, Any]:
    """Give the fields that are a player's scratch: statuses, ticks and scores such as health."""
    found = fields(hero)
    return {k: value for k, value in found.items() if k in _TALLIES or _maximum_of(k) in found}


def with_marks(hero: AnyCombatant, marked: AnyCombatant) -> AnyCombatant:
    """Give `hero` with the marks that are on `marked`. No score goes over its maximum."""
    limits, capped = fields(hero), marks(marked)
    for name in capped.keys() - _TALLIES:
        capped[name] = min(capped[name], max(limits[_maximum_of(name)], limits[name]))
    return with_fields(hero, capped)._replace(dead=marked.dead)


# Making requests.


def for_edit(was: AnyCombatant, now: AnyCombatant, other: str = REFEREE) -> Iterator[Request]:
    """Yield what one edit on a sheet asks for, still without ids. Marks ask for nothing.

    Any goods and coins come from, or go to, the `other` holder.
    """
    changed, marked = changed_fields(was, now), marks(now)
    lasting = [name for name in changed if name not in marked or _maximum_of(name) in changed]
    together = [name for name in lasting if name not in _APART]
    for names in filter(None, (together, *([name] for name in lasting if name in _APART))):
        yield Request(edit=Edit(tuple(names), _only(was, names), _only(now, names)))
    trade = for_moves(was, now, ())
    if trade.altered or trade.wielded:
        yield trade
    for _, item in trade.altered:
        was = was.with_item(item)
    had = {item.id for item in was.gear}
    for move in goods.differences(was, now, other):
        new = move.item and move.item.id not in had and now.item(move.item.id)
        yield for_moves(was, was, [move._replace(item=new) if new else move])


def for_moves(was: AnyCombatant, changed: AnyCombatant, moves: Iterable[Move]) -> Request:
    """Make one request of some moves, and of how the hero's items were first `changed`."""
    had = {item.id: goods.part(was, item) for item in was.gear}
    altered = []
    for item in changed.gear:
        if old := had.get(item.id):
            counted = None not in (old.quantity, item.quantity)
            quantity = old.quantity if counted else item.quantity
            new = item._replace(lasting_id=old.lasting_id, quantity=quantity)
            altered += [(old, new)] if new != old else []
    order = [item.id for item in changed.gear if item.id in had]
    first = [had[order[0]]] if order != [item_id for item_id in had if item_id in order] else []

    def named(move: Move) -> Move:
        """Say which stack an item leaves, so that it is found even if it has changed since."""
        if not (move.item and move.source == was.id and move.item.id in had):
            return move
        return move._replace(item=move.item._replace(lasting_id=had[move.item.id].lasting_id))

    return Request(
        altered=tuple(altered),
        wielded=tuple((item.row.name, item.lasting_id) for item in first),
        moves=tuple(named(move) for move in moves if goods.moves_anything(move)),
    )


def _only(hero: AnyCombatant, names: list[str]) -> AnyCombatant:
    """Make a blank combatant that has only these fields of the hero's."""
    kind, values = type(hero.stats), fields(hero)
    stats = kind(**dict.fromkeys(kind._fields, 0) | kind._field_defaults)
    return with_fields(Combatant("-", stats, 1, 1), {name: values[name] for name in names})


# Carrying them out.


def carried_out(hero: AnyCombatant, request: Request, game: Game, rules: Any) -> AnyCombatant:
    """Give a sheet with a request carried out. Raises FrayError, saying why, if it cannot be."""
    holders = {hero.id: edited(hero, request, game, rules)}
    for move in request.moves:
        ends = {move.source, move.to} - {SHOP, REFEREE, USED_UP}
        require(ends == {hero.id}, f"It moves something that is not {hero.name}'s.")
        goods.carry_out(holders, move)
    validate_gear(game, holders.values())
    validate_storable(holders[hero.id], game.types, hero)
    return holders[hero.id]


def edited(hero: AnyCombatant, request: Request, game: Game, rules: Any) -> AnyCombatant:
    """Give a sheet with all of a request carried out except its moves."""
    if request.edit:
        edit = _merged(hero, request.edit)
        hero = game.after_edit(hero, _with_edit(hero, edit, game, rules), rules)
    for was, now in request.altered:
        item = _find(hero, was)
        hero = hero.with_item(item._replace(**_item_changes(was, now)))
    for name, lasting_id in reversed(request.wielded):
        named = [item for item in hero.gear if item.row.name == name]
        require(named, f"{hero.name} no longer has the {name}.")
        item = max(named, key=lambda item: goods.lasting_id(item, hero) == lasting_id)
        hero = hero._replace(gear=(item, *(other for other in hero.gear if other is not item)))
    return hero


def _merged(hero: AnyCombatant, edit: Edit) -> Edit:
    """Fill in an edit with the hero's present numbers for the skills that it leaves alone."""
    for field in fields(hero).keys() & edit.fields & set(_BY_NAME):
        here, was, now = (dict(fields(one)[field]) for one in (hero, edit.was, edit.now))
        changed = [name for name in was | now if was.get(name) != now.get(name)]
        filled = (here | {name: side.get(name) for name in changed} for side in (was, now))
        old, new = (tuple(pair for pair in side.items() if pair[1] is not None) for side in filled)
        edit = edit._replace(was=with_fields(edit.was, {field: old}))
        edit = edit._replace(now=with_fields(edit.now, {field: new}))
    return edit


def _with_edit(hero: AnyCombatant, edit: Edit, game: Game, rules: Any) -> AnyCombatant:
    """Apply a player's edit to the referee's hero, or raise FrayError if it is not allowed.

    A score that changed with its maximum, as at a new level, changes here by as much.
    """
    here, was, now = fields(hero), fields(edit.was), fields(edit.now)
    require(here.keys() >= set(edit.fields), "It changes something that only the referee can.")
    values = {name: now[name] for name in edit.fields}
    if spent := _xp_to_take(hero, edit, game):
        require(spent <= hero.earnings.xp, f"{hero.name} has only {hero.earnings.xp:,} XP.")
        values[XP] = hero.earnings.xp - spent
    if "spells" in values:
        values["spent"] = _prepared(hero, edit.now.spells, game, rules).spent
    elif "spent" in values:
        ticked = {*edit.was.spent, *edit.now.spent}
        values["spent"] = (*(name for name in hero.spent if name not in ticked), *edit.now.spent)
    for name in marks(hero).keys() - _TALLIES:
        most = _maximum_of(name)
        if most in values:
            gained = now[name] - was[name] if name in values else 0
            made = sorted((0, here[most] - was[most], gained))[1]  # The referee's part of it.
            values[name] = min(here[name] + gained - made, now[most])
        elif name in values:
            values[name] = min(now[name], here[most])
    return with_fields(hero, values | ({"health": hero.health} if hero.dead else {}))


def xp_spent(edit: Edit, game: Game) -> int:
    """Count the XP that an edit spends. Where XP brings levels, a lower total is a correction."""
    is_spent = XP in edit.fields and not game.career().worth
    return max(0, edit.was.earnings.xp - edit.now.earnings.xp) if is_spent else 0


def _xp_to_take(hero: AnyCombatant, edit: Edit, game: Game) -> int:
    """Count the XP to take off the referee's total, unless the referee has made that edit too."""
    here, now = fields(hero), fields(edit.now)
    bought = [name for name in edit.fields if name != XP and name not in marks(hero)]
    is_made = bool(bought) and all(here.get(name) == now.get(name) for name in bought)
    return 0 if is_made or (not bought and here[XP] == now[XP]) else xp_spent(edit, game)


def _prepared(hero: AnyCombatant, spells: tuple[str, ...], game: Game, rules: Any) -> AnyCombatant:
    """Prepare these spells one by one, so that a slot which has been cast from stays spent."""
    hero = hero._replace(spells=())
    for name in sorted(spells, key=lambda name: name not in hero.spent):
        with suppress(FrayError):  # The referee may allow a spell that has no slot.
            hero = preparing.add(game.powers, hero, name, rules)
    return hero


def _find(hero: AnyCombatant, item: AnyItem) -> AnyItem:
    """Find the very item or, failing that, one that is just like it."""
    same = [own for own in hero.gear if goods.lasting_id(own, hero) == item.lasting_id]
    found = [own for own in same if own.row.name == item.row.name]
    alike = [own for own in hero.gear if goods.likeness(own) == goods.likeness(item)]
    found += sorted(alike, key=lambda own: own.state != item.state)
    require(found, f"{hero.name} no longer has the {item.row.name}.")
    return found[0]


def _item_changes(was: AnyItem, now: AnyItem) -> dict[str, Any]:
    pairs = zip(was._fields, was, now, strict=True)
    return {name: new for name, old, new in pairs if old != new}


def overwrites(hero: AnyCombatant, request: Request, game: Game) -> bool:
    """Say whether a request would replace a value that the referee has changed meanwhile."""
    values = [
        (getattr(_find(hero, was), name), getattr(was, name), new)
        for was, now in request.altered
        for name, new in _item_changes(was, now).items()
    ]
    if edit := request.edit and _merged(hero, request.edit):
        here, old, new = fields(hero), fields(edit.was), fields(edit.now)
        changes = {"spent", XP} if _xp_to_take(hero, edit, game) else {"spent"}
        if xp_spent(edit, game) and XP not in changes and here[XP] != new[XP]:
            return True  # The score has risen already, but not for this XP.
        outright = (name for name in edit.fields if _maximum_of(name) not in edit.fields)
        values += [(here[name], old[name], new[name]) for name in outright if name not in changes]
    return any(found not in expected for found, *expected in values)
