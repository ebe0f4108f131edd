"""A player's requests, and the differences between two copies of a sheet, in words."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from htpy import Node

from fray.campaign.sheets import Edit, Request
from fray.engine import goods
from fray.engine.coins import gp
from fray.engine.combatant import AnyCombatant, AnyItem
from fray.engine.game import Game
from fray.engine.words import capital, number
from fray.sharing import requests
from fray.ui import wording
from fray.ui.game_views import game_views
from fray.ui.pocket.views import pocket_views
from fray.ui.widgets import heroes, kit

_LABELS = {
    "notes": "Player's notes",
    "effects": "Statuses",
    "powers": "Specials",
    "plan": "Habits",
    "spent": "Used today",
    "real_dice": "Rolls real dice",
    "earnings.xp": "XP",
}


def listed(found: Iterable[str]) -> Node:
    return kit.bullets("changes", found)


# Requests.


def sentence(request: Request, hero: AnyCombatant, game: Game) -> str:
    """Say what a request asks for, such as "Orla sells a ruby for 50 gp"."""
    said = [_edit(request.edit, game)] if request.edit else []
    wielded = [name for name, _ in request.wielded[:1]]
    said += [f"readies the {name}" for name in wielded]
    said += [_altered(was, now, game) for was, now in request.altered if not wielded]
    said += _moves(request.moves, hero.id, game)
    return f"{hero.name} {' and '.join(said) or 'asks for nothing'}"


def _edit(edit: Edit, game: Game) -> str:
    if edit.fields == ("notes",):
        return "has new notes"
    if edit.fields == ("spells",):
        return f"prepares {heroes.counted(Counter(edit.now.spells)) or 'no spells'}"
    shown = [name for name in edit.fields if name in requests.fields(edit.now)]
    shown = [name for name in shown if name not in requests.marks(edit.now)] or shown
    spent = requests.xp_spent(edit, game)
    values = ", ".join(
        f"{_label(name, game)} to {_value(name, edit.now, game)}"
        for name in shown
        if not (spent and name == requests.XP)
    )
    said = f"spends {spent:,} XP" if spent else "", values and f"changes {values}"
    return " and ".join(filter(None, said))


def _altered(was: AnyItem, now: AnyItem, game: Game) -> str:
    if was._replace(state=now.state) == now:
        verb = "takes out" if now.state == "ready" else "puts away"
    else:
        verb = "repairs" if now.wear < was.wear else "changes"
    return f"{verb} the {game.item_name(was)}"


def _moves(moves: tuple[goods.Move, ...], who: str, game: Game) -> list[str]:
    items = [(move, wording.so_many(move.item, game)) for move in moves if move.item]
    gained = sum(move.coins if move.to == who else -move.coins for move in moves)
    if not items:
        return [f"{'gains' if gained > 0 else 'spends'} {gp(abs(gained))}"] if gained else []
    price, said = f" for {gp(abs(gained))}" if gained else "", []
    for move, thing in items:
        if move.to == who:
            said.append(f"buys {thing}{price}" if move.source == goods.SHOP else f"gains {thing}")
        elif move.to == goods.SHOP:
            said.append(f"sells {thing}{price}")
        else:
            said.append(f"{'uses' if move.to == goods.USED_UP else 'parts with'} {thing}")
    return said


# Differences.


def lines(before: AnyCombatant, after: AnyCombatant, game: Game) -> list[str]:
    """List each difference, such as "Gold: 40 gp → 25 gp"."""
    found = [_line(name, before, after, game) for name in requests.changed_fields(before, after)]
    if before.earnings.coins != after.earnings.coins:
        found.append(f"Gold: {gp(before.earnings.coins)} → {gp(after.earnings.coins)}")
    return [*filter(None, found), *_gear(before, after, game)]


def _line(field: str, before: AnyCombatant, after: AnyCombatant, game: Game) -> str:
    if field == "spells":
        was, now = Counter(before.spells), Counter(after.spells)
        moved = {"gains": now - was, "loses": was - now}
        said = [f"{verb} {heroes.counted(names)}" for verb, names in moved.items() if names]
        return f"Spells: {'; '.join(said)}" if said else ""
    old, new = (_value(field, hero, game) for hero in (before, after))
    if old == new:
        return "" if field in ("spent", "effects") else f"{_label(field, game)}: changed"
    return f"{_label(field, game)}: {old} → {new}"


def _label(field: str, game: Game) -> str:
    own = {"health": game.health, "max_health": f"Full {game.health}"} | _LABELS
    own |= {f"stats.{name}": label for name, label in pocket_views(game.key).stat_labels.items()}
    name = field.rpartition(".")[2]
    if name.startswith("max_") and field not in own:
        return f"Full {_label(field.replace('max_', ''), game)}"
    return own.get(field) or capital(name.replace("_", " "))


def _value(field: str, hero: AnyCombatant, game: Game) -> str:
    value = hero.plan.habits if field == "plan" else requests.fields(hero)[field]
    if field == "effects":
        value = tuple(heroes.statuses(hero, game))
    elif field == "spent":
        value = heroes.counted(Counter(sorted(value)))
    worded = pocket_views(game.key).stat_words.get(field.removeprefix("stats."))
    return (worded(value) if worded and value is not None else _words(value)) or "none"


def _words(value: Any) -> str:
    if type(value) is bool:
        return "yes" if value else "no"
    if type(value) is int:
        return f"{value:,}" if value > 0 else number(value)
    if type(value) is tuple:
        is_list = all(isinstance(each, tuple) for each in value) or len(set(map(type, value))) == 1
        return (", " if is_list else " ").join(map(_words, value))
    if isinstance(value, tuple):
        return getattr(value, "name", None) or _words(tuple(value))
    return "" if value is None else str(value)


def _gear(before: AnyCombatant, after: AnyCombatant, game: Game) -> list[str]:
    """List the changes to a hero's gear. An item replaced by its namesake counts as changed."""
    had, has = (
        Counter(item._replace(id=0, lasting_id="") for item in hero.gear)
        for hero in (before, after)
    )
    gone, found = list((had - has).elements()), []
    for new in (has - had).elements():
        old = next((item for item in gone if game.item_name(item) == game.item_name(new)), None)
        if old is None:
            found.append(f"Gains: {wording.item_name(new, game)}")
            continue
        gone.remove(old)
        was, now = wording.gear(before._replace(gear=(old, new)), game)
        if was == now:
            numbers = game_views(game.key).item_numbers
            was, now = f"{was}: {numbers(old)}", numbers(new)
        found.append(capital(f"{was} → {now}"))
    return found + [f"No longer has: {wording.item_name(item, game)}" for item in gone]
