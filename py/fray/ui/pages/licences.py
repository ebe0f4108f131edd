"""The licence notices, as a page of the app: an installed app has no way back from a text file."""

import re

import htpy as h
from htpy import Node

from fray.ui.runtime import App, Page
from fray.ui.widgets import frame, kit

FILE = "./licences.txt"
MISSING = "The licences could not be loaded. Check your connection, and open this page again."


def page(app: App) -> Page:
    layer = app.layer

    def show(text: str | None) -> None:
        layer.data = _notices(text) if text else kit.warning(MISSING)
        app.render()

    if layer.data is None:
        layer.data = kit.hint("Loading…")
        app.host.fetch_text(FILE, show)
    return Page(
        "Licences · Fray", [frame.bar("Licences", back="#/data"), h.main(".column")[layer.data]]
    )


def _notices(text: str) -> Node:
    """Draw a box for each licence notice, joining its 80-column lines to rewrap on a phone."""
    return [
        h.p(".source")[re.sub(r"(?<=.{55})\n *(?=\S)", " ", notice.strip())]
        for notice in re.split(r"\n={80}\n", text)
    ]
