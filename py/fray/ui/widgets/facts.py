"""Everything about a combatant that its line of numbers leaves out, as labelled values."""

from collections import Counter

from htpy import Node

from fray.engine.coins import gp
from fray.engine.combatant import AnyCombatant, AnyItem
from fray.engine.game import Game
from fray.engine.powers.wording import kind_of
from fray.reading.specials.listing import in_words, specials_of
from fray.reading.text.plurals import plural
from fray.ui.game_views import game_views
from fray.ui.widgets import heroes, kit

_GEAR = {"Weapons": ("weapon",), "Armour": ("armour", "shield"), "Carries": ("tool", "goods")}


def facts(game: Game, combatant: AnyCombatant, health: str = "") -> Node:
    """Draw a stat block. `health` replaces the combatant's own, as for a mixed group."""
    earnings = combatant.earnings
    values = game.statblocks().facts(combatant)
    values[game.health] = health or values[game.health]
    for label, kinds in _GEAR.items():
        carried = [item for item in combatant.gear if item.row.kind in kinds]
        values.setdefault(label, ", ".join(_item(game, item) for item in carried))
    words = game.powers.vocabulary
    specials = specials_of(combatant._replace(questions=()))
    reminders = [special for special in specials if kind_of(special) == "reminder"]
    values |= {
        "Specials": "\n".join(in_words(each, words) for each in specials if each not in reminders),
        "Reminders": "\n".join(in_words(each, words) for each in reminders),
        "Undecided": "\n".join(f"{each.name}: {each.text}" for each in combatant.questions),
        "Spells": heroes.counted(Counter(combatant.spells)),
        "Experience": game.career().xp_in_words(combatant) if earnings.xp else "",
        "Purse": gp(earnings.coins) if earnings.coins else "",
        "Share": f"{earnings.share:g}" if earnings.share != 1 else "",
        "Rank": "back" if combatant.back_rank else "",
        "Known as": combatant.alias,
        "Notes": combatant.notes,
    }
    return kit.definitions({label: _lines(text) for label, text in values.items()})


def _lines(text: str) -> Node:
    return kit.bullets("", text.split("\n")) if "\n" in text else text


def _item(game: Game, item: AnyItem) -> str:
    """Name an item, with its quantity and the damage that it deals or stops."""
    name = game.item_name(item)
    if item.quantity is not None:
        name = f"{item.quantity} {name if item.quantity == 1 else plural(name)}"
    if item.row.kind in _GEAR["Carries"]:
        return name
    return f"{name} ({game_views(game.key).item_numbers(item).partition(' · ')[0]})"
