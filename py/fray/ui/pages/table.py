"""The table display: the players' view, following the referee's window through storage."""

import htpy as h

from fray.campaign.dungeon import lights
from fray.fight.players_view import snapshot
from fray.ui import wording
from fray.ui.runtime import App, Page
from fray.ui.widgets import kit, players


def page(app: App) -> Page:
    fight_id = _followed(app)
    record, name = app.workspace.fight(fight_id), app.workspace.saved_fight(fight_id).campaign
    time = name and lights.for_players(app.workspace.outline(name).record.state)
    seen = snapshot(record.state, record.recent_events(), wording.for_players(record.state.game))
    head = h.header[
        h.h1(tabindex=-1)[players.title(seen)],
        players.time(time),
        kit.link("Leave the display", "#/"),
    ]
    return Page("Table display · Fray", h.main(".display")[head, players.view(seen)], awake=True)


def _followed(app: App) -> str:
    """Return the id of the fight on the referee's screen or, between fights, the last one."""
    latest = app.workspace.preferences.last_fight
    if latest and app.workspace.get(f"fight:{latest}"):
        app.layer.data = latest
    return app.layer.data or app.fight_id
