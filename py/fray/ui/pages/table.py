"""The table display: the players' view, following the referee's window through storage."""

import htpy as h

from fray.saves.snapshot import snapshot
from fray.ui import players, wording
from fray.ui.app import App
from fray.ui.commands import Page


def page(app: App) -> Page:
    seen = snapshot(app.record, wording.for_players(app.game))
    main = h.main(".display")[h.h1(tabindex=-1)[players.title(seen)], players.view(seen)]
    return Page("Table display · Fray", main, awake=True)
