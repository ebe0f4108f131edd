"""What surrounds every page: the bar, lasting warnings, the notice and the open dialog."""

import htpy as h
from htpy import Node
from markupsafe import Markup

from fray import games
from fray.campaign import campaigns
from fray.campaign.campaigns import Spare
from fray.errors import FrayError, require
from fray.storage import documents
from fray.storage.history import Step
from fray.storage.workspace import campaign_list, listing
from fray.ui.runtime import App, Command, Page, Panel, do, opens
from fray.ui.widgets import fights, kit
from fray.ui.widgets.icons import icon


def text(node: Node) -> str:
    return str(kit.drawn(node)) if node else ""


def still(page: str) -> str:
    return f'<div id="page">{page}</div>'


def whole(app: App, page: str, panel: str) -> str:
    inert = " inert" if panel else ""
    return f'<div id="page"{inert}>{text(_banners(app))}{page}</div>{panel}{text(_notice(app))}'


def _banners(app: App) -> list[Node]:
    """Draw the warnings that the referee has to see on any page."""
    workspace, found = app.workspace, list[Node]()
    if not workspace.local_store.has_turn and app.route[0] != "table":
        here = kit.button("Use Fray here", do(take_turn), "primary")
        found.append(h.div(".banner", role="status")[h.p["Fray is in use in another tab."], here])
    if workspace.unsaved:
        found.append(_not_saved(app))
    elif workspace.undo_dropped:
        words = "Storage is full, so older undo steps were dropped."
        found.append(_news(words, "Make room", "#/data"))
    if workspace.new_spares and app.route[0] != "table":
        game_key = next(iter(workspace.new_spares))
        words = _copies_kept([spare for some in workspace.new_spares.values() for spare in some])
        found.append(_news(words, "See them", f"#/party/{game_key}"))
    return found


def _not_saved(app: App) -> Node:
    error = next(iter(app.workspace.unsaved.values()))
    advice = "To make room, clear old fights or empty the bin. " if error.full else ""
    return h.div("#not-saved.banner", role="alert")[
        h.p[h.strong["Not saved. "], f"{error} {advice}Play on, but keep this tab open."],
        h.div(".remedies")[
            kit.button("Back up", do(back_up)),
            kit.link("Make room", "#/data") if error.full and app.route[0] != "data" else None,
        ],
    ]


def _news(words: str, label: str, fragment: str) -> Node:
    return h.div(".banner", role="status")[
        h.p[words],
        kit.button(label, do(heard, fragment)),
        kit.icon_button("close", "Dismiss", do(heard, "")),
    ]


def _copies_kept(spares: list[Spare]) -> str:
    kept = dict.fromkeys(
        f"{hero.name} as in {instead}" if instead else f"{hero.name} as deleted"
        for hero, _, instead in spares
    )
    return (
        f"There is now one of each hero. Fray kept {', '.join(kept)}. "
        "The other copies are kept too."
    )


def take_turn(app: App) -> None:
    app.host.take_turn()


def heard(app: App, fragment: str) -> None:
    app.workspace.undo_dropped = False
    app.workspace.new_spares.clear()
    if fragment:
        app.go(fragment)


def _notice(app: App) -> Node:
    notice = app.notice
    if notice is None:
        return None
    return h.div(
        id="notice",
        class_=["notice", notice.alert and "alert"],
        role="alert" if notice.alert else "status",
    )[
        h.p[notice.text],
        notice.offer and kit.button(notice.label, notice.offer, "plain"),
        kit.icon_button("close", "Dismiss", do(nothing)) if notice.alert or notice.offer else None,
    ]


def dialog(app: App, panel: Panel) -> str:
    nested = len(app.layers) > 2
    contents = [
        h.div(".dialog-head")[
            kit.icon_button("back", "Back", do(close), key="Escape") if nested else None,
            h.h2("#dialog-title")[panel.title],
            kit.icon_button("close", "Close", do(close_all), key=None if nested else "Escape"),
        ],
        h.div(
            id=f"dialog-{getattr(app.layer.view, '__name__', '')}", class_="dialog-body", tabindex=0
        )[panel.body],
        panel.footer and h.div(".dialog-foot")[panel.footer],
    ]
    inside = (
        h.form(data_submit=panel.submit, novalidate=True)[contents] if panel.submit else contents
    )
    dialog = h.div(
        "#dialog.dialog",
        role="dialog",
        aria_modal="true",
        aria_labelledby="dialog-title",
        tabindex=-1,
    )
    backdrop = h.div(".backdrop", data_do=None if panel.submit else do(close_all))
    return text(h.div("#overlay")[backdrop, dialog[inside]])


def bar(title: Node, *tools: Node, back: str = "#/") -> Node:
    home = back == "#/"
    leave = h.a(".tool", href=back)[
        icon("home" if home else "back"), h.span["Home" if home else "Back"]
    ]
    return h.header(".bar")[leave, h.h1(tabindex=-1)[title], tools]


def undo_tools(app: App) -> Markup:
    """Draw Undo and Redo. Each asks first if its step was made on another screen."""
    tools = []
    for way, key, step in zip(
        ("undo", "redo"), "uy", app.workspace.steps(app.history, app.fight_id), strict=True
    ):
        command: Command | None = None
        if step:
            command = do(take_step, way) if _is_from_here(app, step) else opens(confirm_step, way)
        about = step and f"{way.capitalize()} {step.label}"
        tools.append(kit.tool(way, way.capitalize(), command, key, once=True, about=about))
    return kit.joined(tools)


def _is_from_here(app: App, step: Step) -> bool:
    is_sample = app.history == f"fight:{app.fight_id}"
    return is_sample or (step.fight if step.in_fight else "") == app.fight_id


def _next_step(app: App, way: str) -> Step:
    step = app.workspace.steps(app.history, app.fight_id)[way == "redo"]
    if step is None:
        raise FrayError(f"There is nothing to {way}.")
    return step


def confirm_step(app: App, way: str) -> Panel:
    step = _next_step(app, way)
    saved = app.workspace.get(f"fight:{step.fight}") if step.in_fight else None
    where = f"in {saved.record.state.title}" if saved else "outside this fight"
    did = "The last thing done" if way == "undo" else "The last thing undone"
    footer = [
        kit.button("Leave it", do(close_all)),
        kit.button(f"Yes, {way} it", do(take_step, way), "primary", once=True),
    ]
    return Panel(f"{way.capitalize()} {step.label}?", h.p[f"{did} was {where}."], footer)


def campaign_page(app: App, title: str, *body: Node) -> Page:
    """Draw a page about one game, with a tab for each."""
    tabs = [
        h.a(href=f"#/{app.route[0]}/{key}", aria_current="page" if key == app.game.key else None)[
            games.game(key).short
        ]
        for key in games.KEYS
    ]
    called = campaign_list.title(app.workspace.outline(app.workspace.current(app.game.key)))
    switch = h.a(".campaign-name", href="#/campaigns", aria_label=f"Campaign: {called}")[called]
    main = h.main(".column")[h.nav(".tabs", aria_label="Game")[tabs, switch], body]
    return Page(
        f"{title} · {app.game.short}",
        [bar(title, undo_tools(app)), main],
    )


def other_campaign(app: App, name: str, title: str = "") -> Node:
    """Say which campaign a link is for, unless that is the one in use. It may be a new `title`."""
    if name == app.workspace.current(documents.game_of(name)):
        return None
    if title and app.workspace.is_free(name):
        return kit.hint(f"This is for {title}, which will be a new campaign on this device.")
    return kit.hint(f"This is for {campaign_list.title(app.workspace.outline(name))}.")


def show_sheet(app: App, game_key: str, key: str) -> None:
    """Go to a player's sheet, and put it in front of any for the same hero of another campaign."""
    found = [sheet for sheet in app.workspace.campaign(game_key).state.kept if sheet.key == key]
    require(found, "That hero is not kept on this device.")
    sheet = found[0]
    label = f"opening {sheet.hero.name}'s sheet"
    app.workspace.change_campaign(game_key, lambda now: campaigns.with_kept(now, sheet), label)
    app.go(f"#/hero/{game_key}/{sheet.hero.id}")


def offline_state(app: App) -> str:
    if app.host.has("offline"):
        return "Ready to work offline."
    return (
        "Not yet stored for use offline."
        if app.host.has("secure")
        else "Fray cannot work offline from this address: that takes HTTPS."
    )


def problem(app: App, message: str) -> Page:
    name = f"fight:{app.fight_id}"
    saved = app.workspace.get(name) if app.route[0] == "fight" else None
    tools = undo_tools(app) if saved and not saved.binned else None
    remedy = kit.button("Back up everything", do(back_up))
    if saved and saved.binned:
        remedy = kit.button("Put it back", do(fights.put_back, app.fight_id))
    main = h.main(".column")[
        h.p(".warning", role="alert")[message],
        kit.buttons(kit.link("Go to the first screen", "#/"), remedy),
    ]
    return Page("Fray", [bar("Fray", tools), main])


def nothing(app: App) -> None:
    """Do nothing, for a Dismiss key. Any tap clears the notice."""


def close(app: App) -> None:
    app.close()


def close_all(app: App) -> None:
    app.done()


def go(app: App, fragment: str) -> None:
    app.go(fragment)


def take_step(app: App, way: str) -> None:
    step, workspace = _next_step(app, way), app.workspace
    (workspace.undo if way == "undo" else workspace.redo)(app.history)
    if app.layer.view is confirm_step:
        app.close()
    app.say(f"{'Undid' if way == 'undo' else 'Redid'} {step.label}.")


def copy(app: App, wanted: str) -> None:
    def done(worked: bool) -> None:
        app.handle(
            lambda: app.say(
                "Copied." if worked else "This browser would not copy. Select the text instead."
            )
        )

    app.host.copy(wanted, done)


def back_up(app: App, only: str = "") -> None:
    """Download a backup of everything, or of `only` the campaign with that name."""
    import time

    from fray.sharing import backup

    file = backup.exported(app.workspace, only)
    app.host.download(time.strftime("fray-backup-%Y-%m-%d.json"), file.text)
    if not only:
        app.workspace.prefer(last_backup=app.workspace.now() // listing.DAY)
    if file.left_out:
        raise FrayError(
            f"The backup leaves out {file.left_out}, or it would be over the 20 MB that Fray reads."
        )


def apply_update(app: App) -> None:
    app.host.apply_update()
