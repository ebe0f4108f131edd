"""The party between fights, with the fight's own tiles and pad."""

import htpy as h
from htpy import Node

from fray.campaign import campaigns, encounters, party
from fray.campaign.dungeon import journal
from fray.campaign.dungeon.attempts import on_offer
from fray.engine.combatant import AnyCombatant
from fray.engine.events import Event
from fray.engine.words import number
from fray.fight import play
from fray.ui import places, wording
from fray.ui.board import offers, pad, picked, powers, results, roster
from fray.ui.dialogs import combatant_form, gear, paste, repair, share
from fray.ui.dialogs.fight import checks, effects
from fray.ui.dialogs.goods import hoards, shop
from fray.ui.dialogs.party import evening, rest, starting
from fray.ui.dialogs.powers import openers
from fray.ui.dungeon import attempts, clock, log, meeting, rooms
from fray.ui.game_forms import game_forms
from fray.ui.game_views import game_views
from fray.ui.runtime import App, Page, Panel, do, opens
from fray.ui.widgets import frame, heroes, kit

MOST_RESULTS = 6
MOST_WORKED = 3
_ATTENDANCE = "Who is here tonight?"


def page(app: App) -> Page:
    members, key = app.campaign.party, app.game.key
    new_hero = opens(combatant_form.new, "party", True)
    adding = kit.buttons(
        kit.button("Add a hero", new_hero, "" if members else "primary"),
        kit.button("Paste", opens(paste.paste, "party")),
        kit.button("Add a hireling", opens(combatant_form.new, "party", False)),
    )
    if not members:
        empty = kit.hint("Heroes kept here join every new fight, with their wounds, gear and XP.")
        met = [meeting.card(app), log.lines(app, journal.latest(app.campaign))]
        welcome = kit.section("No heroes yet", empty, adding)
        return frame.campaign_page(app, "Party", welcome, met, _spares(app))
    prompt = play.prompt(app.fight)
    chosen = [hero for hero in members if hero.id in app.selected]
    if chosen:
        docked = _picked(app, chosen)
    else:
        docked = (
            pad.pad(app, prompt)[0] if prompt.ask or app.fight.pending_check else clock.pad(app)
        )
    camp = [roster.roster(app, prompt, new_hero), clock.bar(app), meeting.card(app)]
    next_room, upcoming = starting.next_button(app.campaign), encounters.next_up(app.campaign)
    ways_on = kit.buttons(
        None if upcoming and upcoming.id == app.campaign.here else next_room,
        kit.button("Start a fight", do(starting.new_fight, key), "" if next_room else "primary"),
        kit.link("Rooms", f"#/encounters/{key}"),
        kit.button(_ATTENDANCE, opens(attendance)) if len(members) > 1 else None,
    )
    return frame.campaign_page(
        app,
        "Party",
        h.div(".camp")[camp, _results(app, prompt)],
        clock.wearing_off(app),
        rooms.section(app),
        kit.section("Rest", rest.controls(app, "party", members)),
        kit.section("Next fight", ways_on),
        evening.unfinished(app),
        hoards.section(app),
        kit.section("Heroes", heroes.cards([_card(app, hero) for hero in members]), adding),
        repair.bill(app, "party", list(members))[0],
        _spares(app),
        kit.buttons(
            kit.button("Share with the players", opens(share.party)),
            kit.button("The evening's log", opens(log.log, 0)),
            evening.copy_button(),
        ),
        h.div(".docked")[docked] if docked else None,
    )


def _latest(app: App) -> list[Event]:
    record, roll = app.record, app.campaign.current_roll
    latest = max(record.latest, len(record.log) - MOST_RESULTS)
    return list(roll.told) if roll else record.events(latest)


def _results(app: App, prompt: play.Prompt) -> Node:
    events, notes = _latest(app), journal.latest(app.campaign)
    if notes and not any(note.event in events for note in notes) and not prompt.ask:
        events = []
    notes = [n for n in notes if not n.event or (n.public == "" and n.event not in events)]
    notes = [note for note in notes if not (note.kind == "meeting" and app.campaign.meeting)]
    hint = kit.hint("Tap a hero to hurt, heal or cure them, or to call for a roll.")
    return h.div(role="status")[
        log.lines(app, notes) if notes else None,
        _told(app, events) if events else None,
        None if events or app.campaign.time else hint,
        offers.offers(app, prompt),
        clock.offers(app),
    ]


def _told(app: App, events: list[Event]) -> Node:
    """Tell a few results with their arithmetic. For more, that is one tap away."""
    if len(events) <= MOST_WORKED:
        return results.in_full(app, events)
    sentences = (wording.sentence(event, app.game) for event in wording.without_repeats(events))
    key = kit.buttons(kit.button("The arithmetic", opens(arithmetic)))
    return [h.ol(".notes")[[h.li[sentence] for sentence in sentences]], key]


def arithmetic(app: App) -> Panel:
    return Panel("The arithmetic", results.in_full(app, _latest(app)))


def _picked(app: App, chosen: list[AnyCombatant]) -> Node:
    first, who = chosen[0], tuple(hero.id for hero in chosen)
    views, alone = game_views(app.game.key), len(chosen) == 1
    everyone = kit.button("Everyone", do(pick_everyone), "plain")
    close = kit.icon_button("close", "Close the pad", do(frame.close_all), key="Escape")
    typed = kit.typed(app.digits) or everyone
    head = kit.prompt(wording.names(chosen), "Tap others to add them.", typed, close)
    about = h.div(".about", tabindex=0, role="group", aria_label=f"About {first.label}")[
        kit.stats(views.numbers(first, app.campaign.rules))
    ]
    keys = h.div(".dialog-keys")[
        kit.tool("gear", "Gear", opens(gear.gear, "party", first.id), "g") if alone else None,
        kit.tool("status", "Status", opens(effects.effects, who), "t"),
        [
            kit.tool("die", label, do(checks.quick, who, kind))
            for kind, label in views.quick_checks(chosen).items()
            if label not in on_offer(app.campaign, who)
        ],
        attempts.secret_key(app),
        kit.tool("more", game_forms(app.game.key).check_title, opens(checks.check, who)),
    ]
    chips = [powers.chips(app, chosen), attempts.chips(app, who, rest.chips(app, chosen))]
    docked = h.section("#picked.pad.picked", aria_label="Picked")
    return docked[head, alone and about, chips, keys, picked.amounts(app)]


def pick_everyone(app: App) -> None:
    """Pick all who are on their feet and not sitting out."""
    picked.pick(app, tuple(hero.id for hero in app.campaign.active if hero.up))


def _card(app: App, hero: AnyCombatant) -> Node:
    keys = kit.buttons(
        kit.row_key("Edit", opens(combatant_form.edit, "party", hero.id), hero.name),
        kit.button("Gear", opens(gear.gear, "party", hero.id), name=f"Gear of {hero.name}"),
        kit.button("Buy", opens(shop.shop, "party", hero.id), name=f"Buy for {hero.name}"),
        openers.spells_button("party", hero) if app.game.powers.is_caster(hero) else None,
        kit.button("More", opens(more, hero.id), name=f"More for {hero.name}"),
    )
    note = "sitting out" if hero.id in app.campaign.benched else ""
    earned = heroes.earned(hero, app.game)
    return heroes.card(hero, app.game, app.campaign.rules, earned, keys, note=note)


def _spares(app: App) -> Node:
    entries = []
    for place, (hero, origin, _) in enumerate(app.campaign.spares):
        key = kit.row_key("Compare", opens(spare, place), f"{hero.name} from {origin}")
        health = f"{number(hero.health)} of {hero.max_health} {app.game.health}"
        entries.append(kit.entry(f"{hero.name}, from {origin}", health, key))
    about = kit.hint("These lost their place to another copy of the same hero.")
    return kit.section("Other copies", about, kit.listing(entries)) if entries else None


def _spare(app: App, place: int) -> campaigns.Spare:
    return places.still_here(app.campaign.spares[place:], "copy")


def spare(app: App, place: int) -> Panel:
    hero, origin, _ = _spare(app, place)
    member, rules = app.campaign.members.get(hero.id), app.campaign.rules
    if member:
        body = heroes.differences({"In the party": member, "This copy": hero}, app.game, rules)
    else:
        body = heroes.cards([heroes.card(hero, app.game, rules)])
    footer = [
        kit.button("Delete this copy", do(drop_spare, place)),
        kit.button("Use this copy", do(use_spare, place), "primary"),
    ]
    return Panel(f"{hero.name}, from {origin}", body, footer)


def use_spare(app: App, place: int) -> None:
    hero, origin, _ = _spare(app, place)
    label = f"using a copy of {hero.name}"
    app.change_campaign(lambda now: party.with_hero(now, hero, origin), label)
    app.done()


def drop_spare(app: App, place: int) -> None:
    unwanted = _spare(app, place)
    others = tuple(each for each in app.campaign.spares if each != unwanted)
    label = f"deleting a copy of {unwanted.hero.name}"
    app.change_campaign(lambda now: now._replace(spares=others), label)
    app.done()


def more(app: App, who: str) -> Panel:
    hero, benched = places.get(app, "party", who), who in app.campaign.benched
    line = app.game.statblocks().write(hero)
    link = kit.menu_item("Hero link", "For the player's own phone", opens(share.hero, "party", who))
    items = [
        game_forms(app.game.key).advance("party", hero),
        link if hero.hero else None,
        kit.menu_item("Copy as a line", "Fray's one-line form", do(frame.copy, line)),
        kit.menu_item("Delete", "From the party and any paused fight", do(delete, who)),
    ]
    sitting_out = kit.switch("Sits out new fights", benched, do(bench, who, not benched))
    return Panel(hero.name, [sitting_out, kit.listing(items)])


def delete(app: App, who: str) -> None:
    name = places.get(app, "party", who).name
    put_back = places.delete(app, "party", who)
    app.done()
    app.say(f"Deleted {name}.", put_back)


def attendance(app: App) -> Panel:
    benched = app.campaign.benched
    switches = [
        kit.switch(hero.name, hero.id not in benched, do(bench, hero.id, hero.id not in benched))
        for hero in app.campaign.party
    ]
    about = kit.hint("The absent sit out new fights, and have no share of treasure.")
    return Panel(_ATTENDANCE, [switches, about], kit.button("Done", do(frame.close), "primary"))


def bench(app: App, who: str, benched: bool) -> None:
    absent = campaigns.ticked(app.campaign.benched, who, benched)
    app.change_campaign(lambda now: now._replace(benched=absent), "sitting out")
