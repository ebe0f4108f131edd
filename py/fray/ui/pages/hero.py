"""The pocket sheet: a player's own hero, kept on the player's own phone."""

from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from fray.campaign import campaigns
from fray.campaign.sheets import Sheet
from fray.engine.combatant import AnyCombatant
from fray.engine.words import number
from fray.ui import places
from fray.ui.board import picked
from fray.ui.dialogs import combatant_form
from fray.ui.dialogs.party import rest
from fray.ui.game_forms import game_forms
from fray.ui.game_views import game_views
from fray.ui.pocket import belongings, changes, moves, rolls, sending
from fray.ui.runtime import App, Page, do, opens
from fray.ui.widgets import frame, heroes, kit, players


def page(app: App) -> Page:
    own, game = sending.kept(app, app.route[-1]), app.game
    hero, who = own.hero, own.hero.id
    edit = opens(combatant_form.edit, "kept", who)
    items = [
        kit.menu_item("Edit", "Name, numbers, XP and gold", edit),
        game_forms(game.key).advance("kept", hero),
        kit.menu_item("Delete from this device", "", do(delete, who)),
    ]
    close = kit.icon_button("close", "Close", do(frame.close_all), key="Escape")
    docked = _wounds(app, hero, close) if app.selected else rolls.result(app, close)
    unhurt = Sheet(hero._replace(health=hero.max_health), own.rules)
    opened = frozenset(each for each in app.layer.draft.items() if each[0] != rolls.NUMBER)
    seen = kit.buttons(kit.button("Got it", do(clear_news, who)))
    main = h.main(".column.pocket")[
        h.div(".sheet")[
            players.time(own.time and f"Last link: {own.time}"),
            _vitals(app, own),
            kit.section("From the last link", changes.listed(own.news), seen) if own.news else None,
            _abilities(app, unhurt),
            kit.section("Rest", rest.controls(app, "kept", (hero,))),
            sending.section(app, own),
            _moves(app, unhurt, opened),
            kit.section("This sheet", kit.listing(items)),
        ],
        h.div(".docked")[docked] if docked else None,
    ]
    send = kit.tool("share", "Send back", opens(sending.link, who))
    tools = [frame.undo_tools(app), send]
    return Page(f"{hero.name} · Fray", [frame.bar(hero.name, tools), main])


@lru_cache(maxsize=2)
def _abilities(app: App, unhurt: Sheet) -> Markup:
    """Draw the sheet's rolls and belongings, which are not redrawn for a wound or a roll."""
    return kit.drawn([rolls.sections(app, unhurt.hero), belongings.sections(app, unhurt)])


@lru_cache(maxsize=2)
def _moves(app: App, unhurt: Sheet, opened: frozenset[tuple[str, str]]) -> Markup:
    """Draw the hero's moves, which are redrawn only for another hero or a change in `opened`."""
    return kit.drawn(moves.section(app, unhurt.hero, app.game, unhurt.rules))


def _vitals(app: App, own: Sheet) -> Node:
    hero, game = own.hero, app.game
    health = number(hero.health)
    figure = h.span[h.b[health], f"/{hero.max_health} {game.health}"]
    head = h.span(".card-head")[figure, h.span["Hurt or heal"]]
    inside = [head, kit.meter(hero.health, hero.max_health)]
    name = f"{hero.name}, {health} of {hero.max_health} {game.health}: hurt or heal"

    counters = [
        kit.setting(label, _counter(hero, field, label))
        for field, label in game_forms(game.key).counters(hero).items()
        if field != "skill"
    ]
    return h.section(".card.vitals", aria_label=game.title)[
        kit.button(inside, do(open_pad, hero.id), "health", name=name),
        kit.bullets("statuses", heroes.state(hero, game, own.rules)),
        kit.stats(game_views(game.key).numbers(hero, own.rules)),
        heroes.earned(hero, game),
        counters,
    ]


def _counter(hero: AnyCombatant, field: str, label: str) -> Node:
    now, full = getattr(hero.stats, field), getattr(hero.stats, f"max_{field}")
    return kit.counter(label, now, lambda value: do(count, hero.id, field, value), high=full)


def _wounds(app: App, hero: AnyCombatant, close: Node) -> Node:
    title = f"{hero.name}, {number(hero.health)} of {hero.max_health}"
    head = kit.prompt(title, "", kit.typed(app.digits), close)
    return h.section("#picked.pad.picked", aria_label="Wounds")[head, picked.amounts(app)]


def open_pad(app: App, who: str) -> None:
    app.selected = () if app.selected else (who,)


def count(app: App, who: str, field: str, value: int) -> None:
    hero = places.get(app, "kept", who)
    changed = hero._replace(stats=hero.stats._replace(**{field: value}))
    places.put(app, "kept", "the change", changed)


def clear_news(app: App, who: str) -> None:
    read = sending.kept(app, who)._replace(news=())
    app.change_campaign(lambda now: campaigns.with_kept(now, read), "clearing what changed")


def delete(app: App, who: str) -> None:
    put_back = places.delete(app, "kept", who)
    app.go("#/")
    app.say("The hero is deleted.", put_back)
