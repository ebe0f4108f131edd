"""The prepared encounters of one game, in order, and the page on which one is prepared."""

from collections import Counter

import htpy as h
from htpy import Node

from fray.campaign import encounters, treasure
from fray.campaign.campaigns import Encounter
from fray.campaign.dungeon import rooms
from fray.engine.combatant import AnyCombatant, Presence
from fray.engine.powers.wording import dangers
from fray.fight import edits
from fray.ui import places, wording
from fray.ui.dialogs import combatant_form, gear, paste, share
from fray.ui.dialogs.fight import add, forecast
from fray.ui.dialogs.goods import hoards
from fray.ui.dialogs.party import notes, starting
from fray.ui.dungeon import rooms as room_views
from fray.ui.dungeon import tables, traps
from fray.ui.game_views import game_views
from fray.ui.runtime import App, Page, do, opens
from fray.ui.widgets import forms, frame, heroes, kit
from fray.ui.wording import dotted


def page(app: App) -> Page:
    if len(app.route) > 2:
        found = [room for room in app.campaign.encounters if room.id == app.route[2]]
        # Undo can remove a room, so its page keeps Redo in reach.
        gone = h.p(".warning", role="alert")["That room is no longer here."]
        return _preparing(app, found[0]) if found else _room_page(app, "Room", gone)
    prepared, key = app.campaign.encounters, app.game.key
    about = "A room has text, and any foes, traps and treasure. The party can go to it at any time."
    rows = kit.listing((_entry(app, place, room) for place, room in enumerate(prepared)), about)
    keys = kit.buttons(
        kit.button("New room", do(new), "" if prepared else "primary", once=True),
        kit.button("Paste rooms", opens(paste.paste, "foes")),
        kit.button("New wandering table", opens(tables.form, "")),
        kit.link("Party", f"#/party/{key}"),
    )
    wandering = [tables.section(app, table) for table in app.campaign.wandering]
    return frame.campaign_page(app, "Rooms", kit.section("Prepared rooms", rows, keys), wandering)


def _room_page(app: App, title: str, *body: Node) -> Page:
    bar = frame.bar(title, frame.undo_tools(app), back=f"#/encounters/{app.game.key}")
    return Page(f"{title} · Fray", [bar, h.main(".column")[body]])


def _standing(foe: AnyCombatant) -> str:
    words = ["hidden"] * (foe.presence == "hidden") + ["ally"] * (foe.side == "heroes")
    return f" ({', '.join(words)})" if words else ""


def _treasure(app: App, room: Encounter) -> Node:
    hoard, whose = room.treasure, f"the treasure of {rooms.title(app.campaign, room)}"
    key = kit.row_key("Hand out", opens(hoards.room, room.id), whose)
    return key if app.campaign.party and (hoard.coins or hoard.items or hoard.to_count) else None


def _entry(app: App, place: int, room: Encounter) -> Node:
    campaign = app.campaign
    title, last = rooms.title(campaign, room), len(campaign.encounters) - 1
    played = "played" if room.id in campaign.played else ""
    foes = room_views.foes_now(app, room) or "No foes"
    detail = dotted(played, foes, treasure.summary(room.treasure, app.game))
    kind = "primary" if room == encounters.next_up(campaign) else ""
    keys = kit.buttons(
        starting.key(app, room, kind) if room.foes else None,
        kit.row_key("Go", do(room_views.go, room.id), f"to {title}") if campaign.party else None,
        _treasure(app, room) if played or not room.foes else None,
        kit.row_key("Open", do(frame.go, f"#/encounters/{app.game.key}/{room.id}"), title),
        kit.button("↑", do(move, room.id, -1) if place else None, name=f"Move {title} up"),
        kit.button("↓", do(move, room.id, 1) if place < last else None, name=f"Move {title} down"),
    )
    has_own_number = title[:1].isdigit()
    return kit.entry(title if has_own_number else f"{place + 1}. {title}", detail, below=keys)


def _preparing(app: App, room: Encounter) -> Page:
    about = kit.section(
        "Note and treasure",
        kit.passage(room.note, "The room's text") or kit.hint("No note."),
        kit.hint(f"Treasure: {treasure.summary(room.treasure, app.game) or 'none'}."),
        kit.buttons(
            kit.button("Name, note and treasure", opens(notes.notes)), _treasure(app, room)
        ),
        room_views.set_aside(app, room),
    )
    listed = kit.listing((_foe(app, foe) for foe in room.foes), "None yet.")
    adding = kit.buttons(kit.button("Add foes", opens(add.add, "library"), key="n"))
    foes, title = kit.section("Foes", listed, adding), rooms.title(app.campaign, room)
    return _room_page(app, title, about, foes, traps.section(app, room), _running(app, room))


def _running(app: App, room: Encounter) -> Node:
    campaign, party = app.campaign, app.campaign.active
    said = [f"It would start with {wording.names(party)}." if party else "There is no party yet."]
    if rooms.visit(campaign, room.id).met and room.foes:
        said.insert(0, f"Play has left these foes: {room_views.foes_now(app, room)}.")
    ready = party and any(foe.side == "foes" for foe in room.foes)
    story = kit.button("What happened here", opens(room_views.story, room.id))
    keys = kit.buttons(
        starting.key(app, room, "primary"),
        story if room.id in rooms.visited(campaign) else None,
        kit.button("Forecast", opens(forecast.forecast) if ready else None),
        kit.button("Share", opens(share.encounter, room.id) if room.foes else None),
        kit.row_key("Delete", do(delete, room.id), rooms.title(campaign, room), once=True),
    )
    return kit.section("Run it", *map(kit.hint, said), keys)


def _foe(app: App, foe: AnyCombatant) -> Node:
    name, hidden = foe.label, foe.presence == "hidden"
    keys = kit.buttons(
        kit.button("Hidden", do(hide, foe.id, not hidden), name=f"Hidden: {name}", pressed=hidden),
        kit.row_key("Edit", opens(combatant_form.edit, "fight", foe.id), name),
        kit.button("Gear", opens(gear.gear, "fight", foe.id), name=f"Gear of {name}"),
        kit.icon_button("bin", f"Remove {name}", do(remove, foe.id)),
    )
    opened = app.layer.draft.get("open") == foe.id
    numbers = game_views(app.game.key).summary(foe, app.campaign.rules)
    spells = heroes.counted(Counter(foe.spells))
    summary = dotted(numbers, *dangers(foe.powers, foe.resistances), spells)
    toggle = forms.toggle(app, "open", foe.id)
    return kit.expander(name + _standing(foe), summary, opened, toggle, keys if opened else None)


def new(app: App) -> None:
    blank, dice = [encounters.Room("")], app.workspace.dice
    app.change_campaign(lambda now: encounters.add(now, blank, dice), "adding a room")
    app.go(f"#/encounters/{app.game.key}/{app.campaign.encounters[-1].id}")
    app.open(add.add, "library")
    app.host.ask_to_persist()


def move(app: App, encounter_id: str, by: int) -> None:
    app.change_campaign(lambda now: encounters.moved(now, encounter_id, by), "the change of order")


def hide(app: App, who: str, hidden: bool) -> None:
    presence: Presence = "hidden" if hidden else "here"
    app.act(edits.set_presence([who], presence), "the hiding" if hidden else "the revealing")


def remove(app: App, who: str) -> None:
    app.act(edits.remove([who]), f"removing {app.fight.combatant(who).label}")


def delete(app: App, encounter_id: str) -> None:
    encounter = encounters.find(app.campaign, encounter_id)
    title = rooms.title(app.campaign, encounter)
    put_back = places.take_out(app, "encounters", encounter, title)
    app.go(f"#/encounters/{app.game.key}")
    app.say(f"Deleted {title}.", put_back)
