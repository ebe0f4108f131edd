"""Every fight on this device, the latest first."""

import htpy as h

from fray.engine.words import count
from fray.storage.workspace import listing
from fray.ui.runtime import App, Page
from fray.ui.widgets import fights, forms, frame, kit

AT_A_TIME = 25


def page(app: App) -> Page:
    kept = [entry for entry in app.workspace.entries() if not (entry.binned or entry.empty)]
    parts = []
    for title, ended in (("Paused", False), ("Finished", True)):
        entries = [entry for entry in kept if entry.ended == ended]
        shown, older = forms.paging(app, title, AT_A_TIME, "Show older")
        found = listing.first(app.workspace, entries, shown)
        if rows := kit.listing(map(fights.row, found.entries)):
            heading = f"{title}: {count(len(entries), 'fight')}"
            parts.append(kit.section(heading, rows, found.more and kit.buttons(older)))
    main = h.main(".column")[parts or kit.hint("There are no fights on this device.")]
    return Page("All fights · Fray", [frame.bar("All fights"), main])
