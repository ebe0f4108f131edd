"""Each game's campaigns: switching between them, and making, copying and deleting one."""

import htpy as h
from htpy import Node

from fray import games
from fray.campaign import campaigns
from fray.engine.words import count
from fray.storage import documents
from fray.storage.documents import Saved
from fray.storage.workspace import campaign_list
from fray.ui import wording
from fray.ui.runtime import App, Page, Panel, do, opens, swaps
from fray.ui.widgets import fights, forms, frame, kit
from fray.ui.widgets.forms import Field, Form, Values
from fray.ui.wording import dotted


def page(app: App) -> Page:
    listed = campaign_list.listed(app.workspace).items()
    found = dict(sorted(listed, key=lambda pair: campaign_list.title(pair[1]).casefold()))
    sections = []
    for key in games.KEYS:
        own = (name for name in found if documents.game_of(name) == key and not found[name].binned)
        rows = kit.listing(_row(app, name, found[name]) for name in own)
        sections.append(kit.section(games.game(key).title, rows))
    binned = [_binned(name, saved) for name, saved in found.items() if saved.binned]
    main = h.main(".column")[
        sections,
        kit.hint("A game's campaigns share its library. Players see a campaign's name."),
        kit.buttons(kit.button("New campaign", opens(new), "primary")),
        kit.section("Deleted campaigns", kit.listing(binned)),
    ]
    return Page("Campaigns · Fray", [frame.bar("Campaigns"), main])


def _about(saved: Saved) -> str:
    campaign = saved.record.state
    party = wording.names(campaign.party) if campaign.party else "No heroes"
    rooms = count(len(campaign.encounters), "room") if campaign.encounters else ""
    return dotted(party, rooms, fights.day(saved.touched) if saved.touched else "")


def _title(app: App, name: str) -> str:
    return campaign_list.title(app.workspace.outline(name))


def _row(app: App, name: str, saved: Saved) -> Node:
    title = campaign_list.title(saved)
    in_use = name == app.workspace.current(documents.game_of(name))
    label = "In use" if in_use else "Use"
    key = kit.button(label, do(use, name), name=f"Use {title}", pressed=in_use)
    others = kit.icon_button("more", f"More for {title}", opens(more, name))
    return kit.entry(title, _about(saved), key, others)


def _binned(name: str, saved: Saved) -> Node:
    title = campaign_list.title(saved)
    return kit.entry(
        title,
        f"{saved.record.state.game.short} · {_about(saved)}",
        kit.row_key("Put back", do(put_back, name), title),
        kit.icon_button("bin", f"Delete {title} for good", opens(confirm, name)),
    )


def use(app: App, name: str) -> None:
    app.workspace.make_current(name)
    app.go(f"#/party/{documents.game_of(name)}")


def more(app: App, name: str) -> Panel:
    items = [
        kit.menu_item("Rename", "", swaps(rename, name)),
        kit.menu_item("Copy", "With its party, rooms, rules and paused fights", do(copy, name)),
        kit.menu_item("Back up", "This campaign alone", do(frame.back_up, name)),
        kit.menu_item("Delete", "It can be put back", do(delete, name)),
    ]
    return Panel(_title(app, name), kit.listing(items))


def _name_field(title: str = "") -> Field:
    return forms.name_field(title, missing="Give the campaign a name.")


@forms.dialog
def new(app: App) -> Form:
    workspace = app.workspace
    starts = {key: f"{games.game(key).short}, with the usual rules" for key in games.KEYS}
    starts |= {
        name: f"{saved.record.state.game.short}, with the rules of {campaign_list.title(saved)}"
        for name, saved in campaign_list.listed(workspace).items()
        if saved.touched and not saved.binned
    }
    last = max(games.KEYS, key=lambda key: workspace.outline(workspace.current(key)).touched)

    def make(values: Values) -> None:
        start = values["start"]
        key = documents.game_of(start) or start
        model = campaigns.empty(key) if start == key else workspace.outline(start).record.state
        use(app, campaign_list.make(workspace, key, values["name"], model.rules))
        app.host.ask_to_persist()

    fields = [_name_field(), forms.select("start", "Game and rules", last, starts)]
    return Form("New campaign", fields, make, "Make it")


@forms.dialog
def rename(app: App, name: str) -> Form:
    def save(values: Values) -> None:
        campaign_list.rename(app.workspace, name, values["name"])
        app.done()

    return Form("Rename", [_name_field(_title(app, name))], save)


def copy(app: App, name: str) -> None:
    campaign_list.copy(app.workspace, name)
    app.done()


def delete(app: App, name: str) -> None:
    campaign_list.set_binned(app.workspace, name, True)
    app.done()
    app.say(f"Deleted {_title(app, name)}.", do(put_back, name))


def put_back(app: App, name: str) -> None:
    campaign_list.set_binned(app.workspace, name, False)


def confirm(app: App, name: str) -> Panel:
    text = f"This frees the room taken by {_title(app, name)} and its fights, and cannot be undone."
    final = kit.button("Delete for good", do(destroy, name), "primary")
    return Panel("Delete for good?", h.p[text], [kit.button("Keep it", do(frame.close)), final])


def destroy(app: App, name: str) -> None:
    campaign_list.destroy(app.workspace, name)
    app.done()
