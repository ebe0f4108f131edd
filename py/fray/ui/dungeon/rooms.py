"""The room that the party is in: its text, foes, traps and treasure, and the way to the next."""

import htpy as h
from htpy import Node

from fray.campaign import encounters, party, treasure
from fray.campaign.campaigns import Encounter
from fray.campaign.dungeon import journal, rooms
from fray.campaign.dungeon.aftermath import roll_call
from fray.campaign.dungeon.state import Note
from fray.engine.goods import LOOT
from fray.fight import loot
from fray.storage import history, log_pages
from fray.ui.dialogs.goods import hoards
from fray.ui.dialogs.party import starting
from fray.ui.dungeon import log
from fray.ui.runtime import App, Panel, do, opens
from fray.ui.widgets import forms, kit
from fray.ui.wording import dotted

_SEARCH = forms.text("search", "Search the rooms")._replace(live=True)
_MOST_UNSEARCHED = 12
_NOTE = [forms.area("text", "Add a note"), forms.tick("secret", "It is a secret")]


def ways_on(app: App) -> Node:
    """Draw the keys to the next room and to any other."""
    campaign = app.campaign
    if not campaign.encounters:
        return None
    room = rooms.suggested(campaign)
    return h.div(".buttons.ways-on")[
        room and kit.button(f"Go to {rooms.title(campaign, room)}", do(go, room.id), once=True),
        kit.button("Another room" if room else "Go to a room", opens(choose)),
    ]


def section(app: App) -> Node:
    campaign = app.campaign
    room = rooms.with_id(campaign, campaign.here)
    if room is None:
        return ways_on(app)
    lying, hoard = treasure.summary(room.treasure, app.game), room.treasure
    sprung = rooms.visit(campaign, room.id).sprung
    traps = ", ".join(t.name + (" (sprung)" if t.name in sprung else "") for t in room.traps)
    facts = {
        "Foes": foes_now(app, room),
        "Traps": traps and f"{traps}. To spring one, tap whoever it catches.",
        "Treasure": lying,
    }
    has_foes = rooms.waiting(campaign, room) or starting.under_way(app, campaign, room)
    has_treasure = hoard.coins or hoard.items or hoard.to_count
    keys = kit.buttons(
        starting.key(app, room, "primary") if has_foes else None,
        kit.button("Treasure", opens(hoards.room, room.id)) if has_treasure else None,
        kit.button("What happened", opens(story, room.id), name="What happened here"),
        kit.link("Edit room", f"#/encounters/{app.game.key}/{room.id}"),
    )
    heading = h.h2("#here", tabindex=-1)[rooms.title(campaign, room)]
    about = [_text(app, room), kit.definitions(facts)]
    return h.section(".section")[heading, about, keys, set_aside(app, room), ways_on(app)]


def _text(app: App, room: Encounter) -> Node:
    """Show a room's text, with the stat blocks of its foes left out until they are asked for."""
    names = {foe.name for foe in room.foes}
    prose = rooms.without_stats(room.note, names) if names else room.note
    text = kit.passage(room.note if forms.is_open(app, "Stat blocks") else prose, "The room's text")
    return [text, prose.split() != room.note.split() and forms.disclosure(app, "Stat blocks")]


def set_aside(app: App, room: Encounter) -> Node:
    """Show the treasure that went to a fight which does not name its room, and offer it back."""
    had = treasure.summary(rooms.visit(app.campaign, room.id).set_aside, app.game)
    if not had or starting.under_way(app, app.campaign, room):
        return None
    hint = f"The fight that was played here has this room's treasure, in its summary: {had}."
    key = kit.button("It never paid: restock the room", do(restock, room.id), once=True)
    return [kit.hint(hint), kit.buttons(key)]


def restock(app: App, room_id: str) -> None:
    """Restock a room. Its fight, if that is still here or among the deleted, gives up its loot."""
    campaign, workspace, label = app.campaign, app.workspace, "restocking the room"
    room, name = encounters.find(campaign, room_id), workspace.current(app.game.key)
    alike = [
        (likeness, entry.id, saved)
        for entry in reversed(workspace.entries())
        if workspace.campaign_of(entry) == name and (saved := workspace.get(entry.name))
        if (likeness := rooms.likeness(campaign, room, saved.record.state))
    ]
    if not alike:
        app.change_campaign(lambda now: rooms.restocked(now, room, None), label)
        return
    workspace.require_turn()
    _, fight_id, saved = max(alike, key=lambda each: each[0])
    fight = saved.record.state
    moves = rooms.restocking(room, LOOT, fight.spoils.loot)
    emptied = history.played(saved.record, loot.moving(*moves)(fight, workspace.dice))
    stocked = rooms.restocked(party.follow(campaign, fight, emptied.state), room, fight)
    step = history.Step(label, fight_id, keep=len(saved.record.log))
    workspace.take(name, history.Position(stocked, emptied, saved.binned), step)


def foes_now(app: App, room: Encounter) -> str:
    """Say who is in a room, with how many of them are hurt."""
    if starting.under_way(app, app.campaign, room):
        return "In a paused fight"
    there = rooms.waiting(app.campaign, room)
    names = [
        foe.name
        + (" (hidden)" if foe.presence == "hidden" else "")
        + (" (ally)" if foe.side == "heroes" else "")
        + (" (hurt)" if foe.health < foe.max_health else "")
        for foe in there
    ]
    return roll_call(names) or ("None left" if room.foes else "")


def choose(app: App) -> Panel:
    campaign, wanted = app.campaign, app.layer.draft.get(_SEARCH.name, "").casefold()
    been, next_one = rooms.visited(campaign), rooms.suggested(campaign)
    items = []
    for room in campaign.encounters:
        title = rooms.title(campaign, room)
        if wanted in f"{title} {room.note}".casefold():
            marks = {"here": room.id == campaign.here, "visited": room.id in been}
            mark = next((m for m, holds in marks.items() if holds), "next" * (room == next_one))
            items.append(kit.menu_item(title, dotted(mark, foes_now(app, room)), do(go, room.id)))
    if campaign.here:
        items.append(kit.menu_item("No room", "A passage, or the way home", do(leave)))
    search = forms.draw(app, [_SEARCH]) if len(campaign.encounters) > _MOST_UNSEARCHED else None
    return Panel("Go to a room", [search, kit.listing(items, "None matches.")])


def go(app: App, room_id: str) -> None:
    room = encounters.find(app.campaign, room_id)
    label = f"going to {rooms.title(app.campaign, room)}"
    app.change_campaign(lambda now: rooms.entered(now, room), label)
    app.done()
    if app.route[0] != "party":
        app.go(f"#/party/{app.game.key}")
    else:
        app.point_to("#here")


def leave(app: App) -> None:
    app.change_campaign(rooms.left, "leaving the room")
    app.done()


def story(app: App, room_id: str) -> Panel:
    """Show the log's lines from a room, on any evening. With the party there, take a note."""
    campaign = app.campaign
    told = [
        line
        for line in log_pages.everything(campaign)
        if isinstance(line, Note) and line.room == room_id and line.kind != "turn"
    ]
    title = rooms.title(campaign, encounters.find(campaign, room_id))
    body = log.lines(app, told, timed=True) if told else kit.hint("Nothing has happened here.")
    if room_id != campaign.here:
        return Panel(title, body)
    return Panel(title, [body, forms.draw(app, _NOTE)], kit.submit("Add it"), do(add_note))


def add_note(app: App) -> None:
    values = forms.read(app, _NOTE)
    if values["text"]:
        public = "" if values["secret"] else None
        app.change_campaign(lambda now: journal.noted(now, values["text"], public), "the note")
    app.done()
