"""Starting a fight: a prepared encounter, or a new one, with the party as it is."""

from collections.abc import Callable

from htpy import Node

from fray.campaign import campaigns, encounters
from fray.campaign.campaigns import Campaign, Encounter
from fray.campaign.dungeon import rooms
from fray.errors import require
from fray.fight.state import Fight
from fray.ui.runtime import App, do
from fray.ui.widgets import kit

Change = Callable[[Campaign], Campaign]


def next_button(campaign: Campaign, kind: str = "primary") -> Node:
    """Draw the button that starts the next prepared encounter, if there is one."""
    room = encounters.next_up(campaign)
    if room is None:
        return None
    command = do(start, campaign.game_key, room.id)
    return kit.button(f"Start {rooms.title(campaign, room)}", command, kind, once=True)


def paused(app: App, game_key: str) -> dict[str, Fight]:
    """Give the party's unfinished fights, by id."""
    workspace = app.workspace
    return {
        entry.id: workspace.fight(entry.id).state
        for entry in workspace.entries()
        if not (entry.ended or entry.binned or entry.sample) and workspace.get(entry.name)
        if workspace.campaign_of(entry) == workspace.current(game_key)
    }


def under_way(app: App, campaign: Campaign, room: Encounter) -> str:
    """Give the id of a room's paused fight, or "". One that names no room is known by its title."""
    fights = paused(app, campaign.game_key) if room.id in campaign.played else {}
    for fight_id, fight in fights.items():
        if fight.room == room.id or (not fight.room and fight.name == room.name != ""):
            return fight_id
    return ""


def key(app: App, room: Encounter, kind: str = "") -> Node:
    """Draw the key for a room's fight, which says whether it starts, goes on or starts over."""
    campaign, label = app.campaign, "Start"
    if under_way(app, campaign, room):
        label = "Carry on"
    elif rooms.visit(campaign, room.id).met:
        label = "Fight on" if rooms.waiting(campaign, room) else "Run again"
    command = do(start, app.game.key, room.id) if rooms.to_fight(campaign, room) else None
    name = f"{label} {rooms.title(campaign, room)}"
    return kit.button(label, command, kind, name=name, once=True)


def begin(app: App, fight: Fight, change: Change | None = None, source: str = "") -> None:
    """Start a fight, unless a wound or a power has yet to land on the party."""
    if not (fight.sample or source):
        waiting = app.workspace.campaign(fight.game_key).state.waiting_steps
        require(all(step.check for step in waiting), "A roll is waiting on the Party screen.")
    app.go(f"#/fight/{app.workspace.add_fight(fight, change, source)}")
    if not fight.sample:
        app.host.ask_to_persist()
        if (time := app.campaign.time) and time.dark:
            from fray.ui.dungeon import clock  # The first screen starts without it.

            clock.warn_of_darkness(app)


def start(app: App, game_key: str, encounter_id: str) -> None:
    """Start a room's fight, with its foes as they now are, or go back to one that is paused."""
    campaign = app.workspace.campaign(game_key).state
    room = encounters.find(campaign, encounter_id)
    if fight_id := under_way(app, campaign, room):
        app.go(f"#/fight/{fight_id}")
        return

    def played(now: Campaign) -> Campaign:
        return rooms.entered(now, room)._replace(played=campaigns.ticked(now.played, room.id, True))

    foes = encounters.without_party(campaign, room, as_it_is_now=True)
    begin(app, encounters.with_party(campaign, foes, app.workspace.dice), played)


def new_fight(app: App, game_key: str) -> None:
    from fray.ui.dialogs.fight import add  # The first screen starts without it.

    campaign = app.workspace.campaign(game_key).state
    begin(app, encounters.with_party(campaign, Fight(game_key, campaign.rules), app.workspace.dice))
    if campaign.active:
        app.open(add.add, "library")
