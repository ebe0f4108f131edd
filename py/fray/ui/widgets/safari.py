"""The warning that Safari erases a site's saves, for referees and players alike."""

import htpy as h
from htpy import Node

from fray.ui.runtime import App, Panel, do, opens
from fray.ui.widgets import kit

WARNING = (
    "Safari may erase Fray's saves after seven days without a visit. Add to Home Screen keeps them."
)
STEPS = (
    "Tap Safari's share button, then Add to Home Screen.",
    "Open Fray from the home screen once while you are online, so that it can store itself.",
    "It starts empty. Back up here and restore there, or paste your link into its “Open a link”.",
)


def advice(app: App) -> Node:
    """Draw the warning on an iPhone or iPad, until Fray is installed or it has been read."""
    if app.workspace.preferences.seen_iphone_advice or not app.host.has("iphone browser"):
        return None
    return h.aside(".banner.calm", aria_label="Keeping your saves")[
        h.p[WARNING], kit.button("How", opens(installing)), kit.button("Got it", do(understood))
    ]


def installing(app: App) -> Panel:
    steps = kit.listing(kit.entry(f"Step {number}", step) for number, step in enumerate(STEPS, 1))
    return Panel("Keep your saves", steps, kit.button("Got it", do(understood), "primary"))


def understood(app: App) -> None:
    app.workspace.prefer(seen_iphone_advice=True)
    app.close()
