"""The first screen."""

import htpy as h
from htpy import Node

from fray import games
from fray.campaign.campaigns import Campaign
from fray.engine.words import count
from fray.fight import lifecycle
from fray.storage.documents import Saved
from fray.storage.workspace import listing
from fray.storage.workspace.index import Entry
from fray.ui import wording
from fray.ui.dialogs.party import starting
from fray.ui.runtime import App, Page, do, opens
from fray.ui.widgets import fights, frame, keyboard, kit, safari

MOST_PAUSED, MOST_FINISHED = 6, 3

TAGLINE = (
    "Runs a fight at the table for Advanced Fighting Fantasy 2 or Swords & Wizardry, with your "
    "dice or its own, and shows its arithmetic."
)
NOTICE = (
    "Fray is unofficial, and you need the rulebooks to play. Swords & Wizardry, S&W, and Mythmere "
    "Games are trademarks of Matthew J. Finch. Fray is not affiliated with Matthew J. Finch, "
    "Mythmere Games or Frog God Games."
)


def page(app: App) -> Page:
    workspace = app.workspace
    outlines = [workspace.outline(workspace.current(key)) for key in games.KEYS]
    outlines.sort(key=_last_played, reverse=True)
    campaigns: list[Campaign] = [saved.record.state for saved in outlines]
    entries = workspace.entries()
    kept = [entry for entry in entries if not entry.binned]
    going = listing.first(workspace, (e for e in kept if not e.ended), MOST_PAUSED)
    ended = listing.first(workspace, (e for e in kept if e.ended), MOST_FINISHED)
    returning = any(campaign.party or campaign.encounters for campaign in campaigns)
    # Fights left paused on an earlier evening do not stand in the way of what is prepared now.
    last_paused = max((entry.touched for entry in going.entries), default=0)
    stale = _last_played(outlines[0]) > last_paused + listing.BETWEEN_EVENINGS
    head = h.header(".masthead")[
        h.img(src="./icons/icon.svg", alt="", width=52, height=52),
        h.h1(tabindex=-1)["Fray"],
        None if returning else h.p[TAGLINE],
    ]
    opening = kit.button("Open a link", do(open_a_link))
    main = h.main(".column.home")[
        _advice(app),
        _reminders(app, entries, outlines),
        None if stale else _listed("Carry on", going),
        _own_heroes(campaigns),
        h.div(".games")[[_game(one, first_visit=not (entries or returning)) for one in outlines]],
        _listed("Carry on", going) if stale else None,
        _listed("Finished", ended),
        kit.key_grid([opening, kit.link("Backup and settings", "#/data")]),
        kit.key_grid(kit.link("Campaigns", "#/campaigns")),
        h.button(hidden=True, data_do=opens(keyboard.keys), data_key="?")["Keys"],
    ]
    footer = h.footer(".column")[kit.hint(frame.offline_state(app)), kit.hint(NOTICE)]
    return Page("Fray", [head, main, footer])


def _advice(app: App) -> Node:
    found = []
    if app.host.has("update"):
        update = kit.button("Update", do(frame.apply_update))
        found.append(h.div(".banner.calm")[h.p["A new version of Fray is ready."], update])
    if unread := app.workspace.unread():
        text = f"{count(len(unread), 'save')} could not be opened, and nothing was overwritten."
        said = h.p[f"{text} {unread[0].reason}"]
        found.append(h.div(".banner", role="alert")[said, kit.link("Review", "#/data")])
    return [found, safari.advice(app)]


def _reminders(app: App, entries: list[Entry], outlines: list[Saved]) -> Node:
    full = listing.fullness(app.workspace, entries)
    if full >= listing.NEARLY_FULL and not app.workspace.unsaved:
        text = f"Storage is about {min(full, 1):.0%} full. Make room before it fills."
        return h.div(".banner", role="alert")[h.p[text], kit.link("Make room", "#/data")]
    changes = [entry.touched for entry in entries] + [saved.touched for saved in outlines]
    if (days := listing.days_without_backup(app.workspace, changes)) >= listing.BACKUP_DAYS:
        text = f"There has been no backup for {days} days, and your game is only in this browser."
        return h.div(".banner.calm")[h.p[text], kit.button("Back up", do(frame.back_up))]
    return None


def _last_played(saved: Saved) -> int:
    """Return when a campaign was last changed, or 0 if it has no party and no encounters."""
    campaign: Campaign = saved.record.state
    return saved.touched if campaign.party or campaign.encounters else 0


def _listed(title: str, found: listing.Listed) -> Node:
    every = kit.buttons(kit.link("All fights", "#/history")) if found.more else None
    rows = kit.listing(map(fights.row, found.entries))
    return kit.section(title, rows, every) if rows else None


def _game(saved: Saved, first_visit: bool) -> Node:
    campaign: Campaign = saved.record.state
    game, key, party = campaign.game, campaign.game_key, campaign.active
    next_room = starting.next_button(campaign)
    sample_kind = "primary" if first_visit else ""
    new_kind = "" if first_visit or next_room else "primary"
    pages = {"party": "Party", "encounters": "Rooms", "library": "Library", "rules": "Rules"}
    starts = [
        kit.button(f"Sample {game.short} fight", do(sample, key), sample_kind),
        kit.button(f"New {game.short} fight", do(starting.new_fight, key), new_kind),
    ]
    samples = [
        kit.button(f"Sample {room.name}, with spells", do(sample, key, room.name))
        for room in game.sample_rooms
    ]
    links = [kit.link(label, f"#/{name}/{key}", "") for name, label in pages.items()]
    return h.section(".card.game")[
        h.h2[game.title],
        kit.hint(saved.title),
        next_room,
        kit.key_grid(starts),
        kit.key_grid([kit.link(f"One {game.short} attack", f"#/attack/{key}"), samples]),
        kit.hint(f"A new fight starts with {wording.names(party)}.") if party else None,
        h.nav(aria_label=game.short)[links],
    ]


def _own_heroes(campaigns: list[Campaign]) -> Node:
    items = []
    for one in campaigns:
        for sheet in one.kept:
            show = do(frame.show_sheet, one.game_key, sheet.key)
            items.append(kit.menu_item(sheet.hero.name, sheet.origin.title or one.game.title, show))
    return kit.section("Your heroes", kit.listing(items))


def open_a_link(app: App) -> None:
    from fray.ui.dialogs import open_link  # The first screen starts without the forms.

    app.open(open_link.open_link)


def sample(app: App, key: str, room: str = "") -> None:
    """Start a sample with the table's own rules, so that a new one can be tried at once."""
    dice = app.workspace.dice
    fight = lifecycle.sample_room(key, room, dice) if room else lifecycle.sample(key, dice)
    own = app.workspace.campaign(key).state.rules.own_rules
    starting.begin(app, fight._replace(rules=fight.rules._replace(own_rules=own)))
