"""Making links: for the players, for one hero and for another referee."""

import re
import time
from typing import TYPE_CHECKING, TypeVar

import htpy as h
from htpy import Node

from fray.campaign import encounters
from fray.campaign.sheets import NEVER
from fray.errors import FrayError
from fray.fight.players_view import heroes_seen
from fray.fight.state import Fight
from fray.storage.documents import validate_address
from fray.storage.workspace import campaign_list
from fray.ui import places, wording
from fray.ui.dialogs.party import starting
from fray.ui.places import Place
from fray.ui.runtime import App, Panel, background, do, opens, swaps
from fray.ui.widgets import forms, frame, kit
from fray.ui.widgets.forms import Form, Values

if TYPE_CHECKING:
    from fray.sharing.links import Contents, HeroLink, TableLink

Sheets = TypeVar("Sheets", "TableLink", "HeroLink")

_LIMITS = {"a chat message": 2000, "a QR code": 2953}

_TABS = {"player": "Players", "heroes": "Hero", "encounter": "Encounter", "table": "Display"}
_PRIVATE_HOST = re.compile(
    r"localhost|[^.:]+|.*\.(localhost|local|lan|home|internal)|(0|10|127)(\.\d+){3}|(192\.168|169\.254)(\.\d+){2}"
    r"|172\.(1[6-9]|2\d|3[01])(\.\d+){2}|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7])(\.\d+){2}|\[(::1?|f[cde][0-9a-f]{2}:.*)\]"
)


def share(app: App, tab: str) -> Panel:
    keys = [
        kit.button(label, swaps(share, key), pressed=key == tab) for key, label in _TABS.items()
    ]
    return Panel("Share", [kit.tabs("Share with", keys), _tab(app, tab)])


def _tab(app: App, tab: str) -> Node:
    from fray.sharing import fight_links, table

    if tab == "player":
        about = (
            f"Round {app.fight.clock.round} without hidden foes, foes' numbers or your notes, and "
            "each hero's sheet for its player to keep. Share a new one to bring them up to date."
        )
        words, recent = wording.for_players(app.game), app.record.recent_events()
        contents = table.of_fight(app.fight, recent, app.campaign, words)
        return link(app, "Player link", about, _stamped(app, contents))
    if tab == "encounter":
        about = (
            "The whole fight with its house rules, hidden foes and notes. For another referee, "
            "or your other device. Sent back the same way, it brings this one up to date."
        )
        return link(app, "Encounter link", about, fight_links.sent(app.workspace, app.fight_id))
    if tab == "heroes":
        about = "Each player can keep their own hero, edit it and send it back."
        seen = heroes_seen(app.fight)
        heroes = (kit.menu_item(one.label, "", opens(hero, "fight", one.id)) for one in seen)
        return [kit.hint(about), kit.listing(heroes, "This fight has no heroes.")]
    about = (
        "A second window on this device, for a TV or a turned laptop. It shows the players' "
        "view, live and in large type."
    )
    key = kit.button("Open the table display", do(open_display), "primary")
    return [kit.hint(about), kit.buttons(key)]


def _read_address(typed: str) -> str:
    address = typed.strip().partition("#")[0]
    if address and "://" not in address:
        address = f"https://{address}"
    validate_address(address)
    is_whole = not address or address.endswith(("/", ".html")) or "?" in address
    return address if is_whole else f"{address}/"


def _paused(app: App) -> list[Fight]:
    """List the party's unfinished fights, whose secrets a link from any screen has to keep."""
    return list(starting.paused(app, app.game.key).values())


def party(app: App) -> Panel:
    from fray.sharing import table

    contents = _stamped(app, table.of_party(app.campaign, _paused(app)))
    about = "Each player picks a hero and keeps its sheet. A later link brings it up to date."
    return Panel("Share with the players", link(app, "Player link", about, contents))


def hero(app: App, place: Place, who: str) -> Panel:
    from fray.sharing import table

    known = places.get(app, place, who)
    fight = app.fight if place == "fight" else None
    contents = table.of_hero(app.campaign, known, _paused(app), fight)
    about = "This hero's sheet alone, with its player's notes and without yours."
    return Panel(f"Share {known.label}", link(app, "Hero link", about, _stamped(app, contents)))


def _stamped(app: App, contents: Sheets) -> Sheets:
    """Stamp a link when the dialog first shows it, so that its code holds still."""
    from fray.sharing import table

    shown, as_of = app.layer.data or (None, NEVER)
    if shown != contents:
        as_of = table.stamp(app.workspace, app.game.key, time.time(), after=as_of)
        app.layer.data = contents, as_of
    origin = campaign_list.origin(app.workspace, app.workspace.current(app.game.key))
    return contents._replace(as_of=as_of, origin=origin)


def encounter(app: App, encounter_id: str) -> Panel:
    from fray.sharing import links

    fight = encounters.without_party(app.campaign, encounters.find(app.campaign, encounter_id))
    fight = encounters.for_a_link(fight, app.campaign)
    about = "Its foes, note and treasure, without your party. It is not for the players' eyes."
    return Panel(f"Share {fight.title}", link(app, "Encounter link", about, links.encounter(fight)))


def is_private(address: str) -> bool:
    host = re.sub(r":\d+$", "", address.split("/")[2].lower())
    return bool(_PRIVATE_HOST.fullmatch(host))


def link(app: App, label: str, about: str, contents: "Contents") -> Node:
    """Draw a link's QR code, its text box and the buttons that send it."""
    from fray.sharing import links

    base = app.workspace.preferences.public_address or app.host.address
    url = f"{base}#{links.write(contents)}"
    box = h.div(".field.is-text")[
        h.label(for_="link")[label], h.input("#link", type="text", readonly=True, value=url)
    ]
    keys = kit.buttons(
        kit.button("Copy", do(frame.copy, url), "primary"),
        kit.button("Send…", do(send, label, url)) if app.host.has("share") else None,
        kit.button("Save as a file", do(save_file, label, url)),
    )
    limits = [name for name, most in _LIMITS.items() if len(url.encode()) > most]
    too_long = (
        f"At {len(url):,} characters, this link is too long for {' or '.join(limits)}. Send it as "
        "a file, which “Open a link” reads."
    )
    code = len(limits) < 2 and h.div(".qr")[background.deferred(app, url, lambda: _qr(url))]
    reach = _reach(app, base)
    warnings = [kit.warning(too_long) if limits else None, reach if is_private(base) else None]
    if any(warnings):
        return [box, keys, warnings, code, kit.hint(about), None if is_private(base) else reach]
    return [code, box, keys, kit.hint(about), reach]


def _qr(url: str) -> Node:
    import segno

    # Choosing the best of the eight masks takes eight times as long, and any of them scans.
    matrix = segno.make_qr(url, error="L", mask=2, boost_error=False).matrix
    runs = (
        f"M{run.start()} {y}.5h{len(run[0])}"
        for y, row in enumerate(matrix)
        for run in re.finditer(b"\x01+", bytes(row))
    )
    size = len(matrix) + 8
    picture = h.svg({"viewBox": f"-4 -4 {size} {size}"}, role="img", aria_label="QR code")
    return kit.drawn(picture[h.path(d="".join(runs))])


def _reach(app: App, base: str) -> Node:
    change = kit.buttons(kit.button("Set a public address", opens(public_address)))
    if is_private(base):
        text = (
            f"This link starts with {base}, which players may not be able to reach. If Fray is "
            "also on the web, use that address for links."
        )
        return [kit.warning(text), change]
    said = kit.hint(f"Links use your public address, {base}")
    return None if base == app.host.address else [said, change]


@forms.dialog
def public_address(app: App) -> Form:
    def save(values: Values) -> None:
        app.workspace.prefer(public_address=values["address"])
        app.close()

    now = app.workspace.preferences.public_address
    field = forms.text("address", "Public address", now, _read_address)
    hint = "Where players can open a copy of Fray. Empty uses this page's own address."
    return Form("Address for links", [field.hinting(hint)], save)


def send(app: App, label: str, url: str) -> None:
    app.host.share(f"Fray: {label.lower()}", url)


def save_file(app: App, label: str, url: str) -> None:
    app.host.download(f"fray-{label.lower().replace(' ', '-')}.txt", url + "\n")


def open_display(app: App) -> None:
    if f"fight:{app.fight_id}" in app.workspace.unsaved:
        raise FrayError("The table display follows the saved fight, and this one is not saved.")
    app.host.open_window(f"#/table/{app.fight_id}")
