"""Backups, room in storage, the bin, saves that would not open, and settings."""

import htpy as h
from htpy import Node

from fray.engine.words import count
from fray.storage.workspace import listing
from fray.storage.workspace.index import Entry
from fray.ui.dialogs import restore, share
from fray.ui.dialogs.fight import menu
from fray.ui.runtime import App, Page, Panel, do, opens
from fray.ui.widgets import fights, forms, frame, kit
from fray.ui.wording import dotted

AT_A_TIME = 25
KEPT_WHEN_CLEARING = 10
_BACKUP = (
    "Everything is kept in this browser and nowhere else. A backup is one file with every fight, "
    "party and library."
)
_ABOUT = (
    "Fray is unofficial, and needs the rulebooks. Each game's rules page credits the authors of "
    "its house rules. There is no account, server or tracking."
)


def page(app: App) -> Page:
    preferences, entries = app.workspace.preferences, app.workspace.entries()
    last = preferences.last_backup * listing.DAY + listing.DAY // 2
    dated = f" The last was on {fights.day(last)}." if preferences.last_backup else None
    back_up = kit.button("Back up everything", do(frame.back_up), "primary")
    keys = kit.buttons(back_up, kit.file_button("Restore a backup", do(restore.read_backup)))
    odds, address = preferences.show_odds, preferences.public_address or "This page's own"
    linking = kit.menu_item("Public address for links", address, opens(share.public_address))
    settings = [kit.switch("Show odds", odds, do(menu.show_odds, not odds)), kit.listing([linking])]
    licences = kit.buttons(kit.link("Licences", "#/licences"))
    main = h.main(".column")[
        kit.section("Backup", kit.hint(_BACKUP, dated), keys),
        _room(app, entries),
        _set_aside(app),
        _bin(app, [entry for entry in entries if entry.binned]),
        kit.section("Settings", settings),
        kit.section("About", kit.hint(frame.offline_state(app)), kit.hint(_ABOUT), licences),
    ]
    return Page("Backup and settings · Fray", [frame.bar("Backup and settings"), main])


def _old(entries: list[Entry]) -> list[Entry]:
    return [entry for entry in entries if entry.ended and not entry.binned][KEPT_WHEN_CLEARING:]


def _room(app: App, entries: list[Entry]) -> Node:
    full, old = min(1, listing.fullness(app.workspace)), len(_old(entries))
    kind = ["meter", "low" if full >= listing.NEARLY_FULL else None]
    meter = h.progress(class_=kind, max=100, value=round(full * 100), aria_label="Storage used")
    about = kit.hint(
        f"{full:.0%} full. A browser keeps about 5 MB for all the sites at one address, which "
        "is enough for some 500 finished fights."
    )
    which = f"The {count(old, 'finished fight')} before the latest {KEPT_WHEN_CLEARING}"
    clear = kit.menu_item("Back up and clear old fights", which, do(back_up_and_clear))
    return kit.section("Storage", meter, about, kit.listing([clear] if old else []))


def _set_aside(app: App) -> Node:
    workspace = app.workspace
    for name in workspace.campaign_names():
        workspace.outline(name)
    entries = [
        kit.entry(
            "From a newer Fray" if unread.newer else "A damaged save",
            f"{unread.name} · {unread.reason}",
            kit.button("Download", do(download, unread.name)),
            None if unread.newer else _destroyer(unread.name, "this damaged save"),
        )
        for unread in workspace.unread()
    ]
    return kit.section("Set aside", kit.listing(entries))


def _destroyer(name: str, title: str) -> Node:
    return kit.icon_button("bin", f"Delete {title} for good", opens(confirm, (name,), title))


def _bin(app: App, binned: list[Entry]) -> Node:
    shown, older = forms.paging(app, "shown", AT_A_TIME, "Show older")
    found = listing.first(app.workspace, binned, shown, everywhere=True)
    entries = []
    for entry in found.entries:
        campaign = entry.campaign and app.workspace.outline(entry.campaign).title
        back = kit.row_key("Put back", do(fights.put_back, entry.id), entry.title)
        keys = [back, _destroyer(entry.name, entry.title)]
        entries.append(kit.entry(entry.title, dotted(campaign, fights.describe(entry)), keys))
    everything = opens(confirm, tuple(e.name for e in binned), count(len(binned), "deleted fight"))

    others = kit.buttons(kit.button("Empty the bin", everything), found.more and older)
    return kit.section("Deleted fights", kit.listing(entries), others) if entries else None


def download(app: App, name: str) -> None:
    text = app.workspace.unread_text(name)
    app.host.download(f"fray-{name.replace(':', '-')}.txt", text)


def back_up_and_clear(app: App) -> None:
    old = _old(app.workspace.entries())
    frame.back_up(app)
    check = "First check that the backup has been saved, since it is now all that will hold them."
    app.open(confirm, tuple(e.name for e in old), count(len(old), "old fight"), check)


def confirm(app: App, names: tuple[str, ...], title: str, advice: str = "") -> Panel:
    text = f"This frees the room taken by {title}, and cannot be undone. {advice}"
    final = kit.button("Delete for good", do(destroy, names), "primary")
    return Panel("Delete for good?", h.p[text], [kit.button("Keep it", do(frame.close)), final])


def destroy(app: App, names: tuple[str, ...]) -> None:
    app.workspace.destroy(*names)
    app.done()
