"""What an item is worth and what it sells for, whoever holds it."""

import re
from typing import Any

from fray.engine.coins import Coppers, coppers
from fray.engine.combatant import AnyItem
from fray.engine.game import Game
from fray.engine.goods import how_many

_USED_UP = re.compile(r"\b(?:potion|scroll|wand|arrow|bolt|quarrel)s?\b", re.IGNORECASE)


def price(item: AnyItem, game: Game, rules: Any) -> Coppers:
    """Give the price of one of an item, or 0 if it has none.

    Ordinary goods have the price on the game's list. A magic item has none until it is given one,
    since the price in its row is that of an ordinary one.
    """
    row = item.row
    if item.magic:
        usual = game.rows(rules).get(row.name.lower())
        return 0 if usual and usual.price == row.price else coppers(row.price)
    listed = row.kind == "goods" and not item.material and game.career().wares.get(row.name)
    return coppers(row.price or listed or 0)


def value(item: AnyItem, game: Game, rules: Any) -> Coppers:
    """Give the price of a whole stack."""
    return price(item, game, rules) * how_many(item)


def is_valuable(item: AnyItem, game: Game) -> bool:
    """Say whether an item is wanted for its price alone, as a gem is and a potion is not."""
    name = item.row.name
    ordinary = name in game.career().wares or _USED_UP.search(name)
    return item.row.kind == "goods" and not ordinary and not item.magic


def fetches(item: AnyItem, game: Game, rules: Any) -> Coppers:
    """Give what a whole stack sells for, rounded down to a copper piece."""
    if item.wear >= game.item_strength(item):
        return 0
    percent: int = rules.valuables_percent if is_valuable(item, game) else rules.selling_percent
    damaged = item.wear and item.row.kind == "goods"
    kept = game.career().damaged_percent if damaged else 100
    return value(item, game, rules) * percent * kept // 10_000


def is_ordinary(item: AnyItem, game: Game, rules: Any) -> bool:
    """Say whether an item is plain gear or goods, with no magic and no price of its own."""
    if item.row.kind == "goods":
        listed = item.row.name in game.career().wares
        return listed and not (item.magic or item.row.price)
    usual = game.rows(rules).get(item.row.name.lower())
    return not item.magic and item.row.price in (0, usual.price if usual else 0)


def treasure_value(item: AnyItem, game: Game, rules: Any) -> Coppers:
    """Give what a stack adds to a treasure's XP: its price, unless it is ordinary."""
    return 0 if is_ordinary(item, game, rules) else value(item, game, rules)
