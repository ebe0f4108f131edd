"""A hero outside a fight: its card, and how two copies of it differ."""

from collections import Counter
from typing import Any

import htpy as h
from htpy import Node

from fray.engine.coins import gp
from fray.engine.combatant import AnyCombatant
from fray.engine.game import Game
from fray.engine.words import capital, count, number
from fray.ui import wording
from fray.ui.game_views import game_views
from fray.ui.widgets import kit


def statuses(hero: AnyCombatant, game: Game, now: int = 1) -> list[str]:
    """List a hero's effects, with the rounds that each has left in round `now` unless it is 0."""
    words = []
    for effect in hero.effects:
        left = f" ({count(wording.rounds_left(effect, now), 'round')})"
        words.append(wording.effect_word(effect, game) + (left if effect.until and now else ""))
    return list(dict.fromkeys(words))


def state(hero: AnyCombatant, game: Game, rules: Any, now: int = 1) -> list[str]:
    """List a hero's condition, unless it is up, and then its statuses, unless it is dead."""
    condition = game.condition(hero, rules)
    words = [condition, *(() if condition == "dead" else statuses(hero, game, now))]
    return [word for word in dict.fromkeys(words) if word != "up"]


def earnings(hero: AnyCombatant, game: Game) -> str:
    """Give a hero's XP and next level, its purse, and its share unless that is a full one."""
    xp, coins, share = hero.earnings
    rules = game.career()
    needed = rules.next_level(hero)
    if needed is None:
        level = ""
    elif xp >= needed:
        level = ", ready to level up"
    elif len(set(rules.xp_by_class(hero).values())) > 1:
        level = f", next level in {needed - xp:,}"
    else:
        level = f", next level at {needed:,}"
    part = "" if share == 1 else f" · share {share:g}"
    return f"{rules.xp_in_words(hero)}{level} · {gp(coins)}{part}"


def earned(hero: AnyCombatant, game: Game) -> Node:
    """Draw a hero's `earnings` for its card."""
    return h.small(".earnings")[earnings(hero, game)]


def counted(names: Counter[str]) -> str:
    """List names with their counts, as in `Sleep, Web × 2`."""
    return ", ".join(name if n == 1 else f"{name} × {n}" for name, n in names.items())


def differences(copies: dict[str, AnyCombatant], game: Game, rules: Any) -> Node:
    """Draw a table with a column for each copy of a hero, and a row for each difference."""

    def facts(hero: AnyCombatant) -> dict[str, str]:
        return {
            "Name": hero.name,
            **game.statblocks().facts(hero),
            game.health: f"{number(hero.health)} of {hero.max_health}",
            "Numbers": game_views(game.key).numbers(hero, rules),
            "Gear": ", ".join(wording.gear(hero, game)),
            "Gear's numbers": "; ".join(
                f"{game.item_name(item)}: {game_views(game.key).item_numbers(item)}"
                for item in hero.gear
                if item.row != game.rows(rules).get(item.row.name.lower())
            ),
            "XP and gold": earnings(hero, game),
            "Statuses": ", ".join(statuses(hero, game)),
            "Spells": ", ".join(hero.spells),
            "Used today": ", ".join(hero.spent),
            "Notes": hero.notes,
            "Player's notes": hero.player_notes,
            "Dice": "real" if hero.real_dice else "the app's",
            "Rank": "back" if hero.back_rank else "front",
        }

    columns = [facts(hero) for hero in copies.values()]
    rows = [
        (name, *values)
        for name in dict.fromkeys(name for column in columns for name in column)
        if len(set(values := [column.get(name) or "none" for column in columns])) > 1
    ]
    if not rows:
        same = len(set(copies.values())) == 1
        return kit.hint("Nothing has changed." if same else "Only small details differ.")
    return kit.table(next(iter(copies.values())).name, ("", *copies), rows)


def card(
    hero: AnyCombatant, game: Game, rules: Any, *below: Node, note: str = "", now: int = 1
) -> Node:

    return h.li(".card")[
        h.div(".card-head")[
            h.h3[hero.label], h.span[h.b[number(hero.health)], f"/{hero.max_health} {game.health}"]
        ],
        kit.meter(hero.health, hero.max_health),
        kit.bullets("statuses", [note, *state(hero, game, rules, now)]),
        kit.stats(game_views(game.key).numbers(hero, rules)),
        h.small[capital(", ".join(wording.gear(hero, game)))],
        below,
    ]


def cards(found: list[Node]) -> Node:
    return h.ul(".cards.of-heroes")[found]
