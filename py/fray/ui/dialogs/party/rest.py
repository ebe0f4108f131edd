"""Rest, for the party or for a player's own hero, and what it did."""

from typing import NamedTuple

import htpy as h
from htpy import Node

from fray.campaign import holdings
from fray.campaign.dungeon import clock, turns
from fray.engine import upkeep
from fray.engine.combatant import AnyCombatant
from fray.engine.exploring import MINUTES_A_TURN
from fray.engine.goods import USED_UP
from fray.engine.words import a, number
from fray.errors import FrayError, require
from fray.ui import places
from fray.ui.game_forms import game_forms
from fray.ui.places import Place
from fray.ui.runtime import App, do
from fray.ui.widgets import kit


class Report(NamedTuple):
    """What a rest did. It is shown for as long as `heroes` are as it left them."""

    heroes: tuple[AnyCombatant, ...]
    lines: list[str]


def controls(app: App, place: Place, heroes: tuple[AnyCombatant, ...]) -> Node:
    who = tuple(hero.id for hero in heroes)
    keys = [kit.button(kind, do(rest, place, who, kind), once=True) for kind in app.game.rests]
    report = app.layer.data
    current = isinstance(report, Report) and report.heroes == heroes
    said = kit.bullets("facts", report.lines) if current else None
    return [kit.buttons(*keys), h.div(role="status")[said] if said else None]


def chips(app: App, heroes: list[AnyCombatant]) -> list[Node]:
    """Offer picked heroes who are hurt any rest that is short enough for the others to wait."""
    lengths, who = app.game.exploring().rest_minutes, tuple(hero.id for hero in heroes)
    return [
        kit.button(kind, do(rest_apart, "party", who, kind), once=True)
        for kind in app.game.rests
        if lengths[kind] <= MINUTES_A_TURN and any(h.health < h.max_health for h in heroes)
    ]


def rest_apart(app: App, place: Place, who: tuple[str, ...], kind: str, item_id: int = 0) -> None:
    """Rest some heroes from a pad or a dialog, and say in a notice what that did."""
    app.say(" ".join(_rested(app, place, who, kind, item_id)))
    app.selected = ()


def rest(app: App, place: Place, who: tuple[str, ...], kind: str) -> None:
    lines = _rested(app, place, who, kind)
    app.layer.data = Report(tuple(places.get(app, place, hero_id) for hero_id in who), lines)


def _rested(app: App, place: Place, who: tuple[str, ...], kind: str, item_id: int = 0) -> list[str]:
    """Rest those who can, and list what came of it. An `item_id` names the food to be eaten."""
    ready = turns.ready_to_rest(app.campaign) if place == "party" else None
    heroes = [places.get(app, place, hero_id) for hero_id in who]
    rested, lines = [], []
    for hero in heroes:
        try:
            one = app.game.rest(hero, kind, places.rules(app, place, hero.id))
            rested.append(one._replace(gear=upkeep.used(hero, item_id).gear) if item_id else one)
            lines.append(f"{hero.name}: {', '.join(_changes(app, hero, rested[-1]))}.")
        except FrayError as refusal:
            lines.append(str(refusal))
    require(rested, " ".join(lines[:3]))
    if ready:
        after = clock.after_a_rest(holdings.edited(ready, *rested, by=USED_UP), kind)
        app.change_campaign(lambda _: after, "the rest")
        lines += [n.text for n in after.journal[len(ready.journal) :] if n.kind == "warning"]
    else:
        places.put(app, place, "the rest", *rested, by=USED_UP)
    return lines


def _changes(app: App, before: AnyCombatant, after: AnyCombatant) -> list[str]:
    found = []
    if after.health != before.health:
        gained = after.health - before.health
        left = f"{number(after.health)} of {after.max_health}"
        found.append(f"regains {gained} {app.game.health}, to {left}")
    for field, name in game_forms(app.game.key).counters(after).items():
        if (now := getattr(after.stats, field)) != getattr(before.stats, field):
            found.append(f"{name.lower()} back to {now}")
    if before.spent and not after.spent:
        found.append("spells and daily uses are back")
    ended = dict.fromkeys(effect.name for effect in before.effects if not after.has(effect.name))
    found += [f"{name} ends" for name in ended]
    found += [
        f"uses {a(item.row.name)} ({item.quantity} left)"
        for item in after.gear
        if item.quantity != before.item(item.id).quantity
    ]
    return found or ["nothing to regain"]
