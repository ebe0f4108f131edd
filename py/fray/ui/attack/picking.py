"""Choosing one side of the attack from the party, the library or a pasted stat block."""

from htpy import Node

from fray.engine.combatant import AnyCombatant
from fray.engine.reading import Reading
from fray.errors import FormError
from fray.fight import one_attack
from fray.ui import places
from fray.ui.attack import pair
from fray.ui.dialogs import library
from fray.ui.game_forms import game_forms
from fray.ui.game_views import game_views
from fray.ui.runtime import App, Panel, do
from fray.ui.widgets import forms, kit

MOST_LISTED = 20
_PASTE = forms.area("text", "Stat block", longest=20_000)


def pick(app: App, who: str) -> Panel:
    role = "attacker" if who == pair.current(app).attacker.id else "defender"
    tab = app.layer.draft.get("tab", "Party" if app.campaign.party else "Library")
    tabs = forms.tabs("From", "tab", ("Party", "Library", "Paste"), tab)
    body = {"Party": _party, "Library": _library, "Paste": _paste}[tab](app, who)
    footer = kit.button("Read it", do(read, who), "primary") if tab == "Paste" else None
    return Panel(f"Pick the {role}", [tabs, body], footer)


def _summary(app: App, one: AnyCombatant) -> str:
    return game_views(app.game.key).summary(one, app.campaign.rules)


def _party(app: App, who: str) -> Node:
    items = (
        kit.menu_item(hero.name, _summary(app, hero), do(from_party, who, hero.id))
        for hero in app.campaign.party
    )
    note = kit.hint("The form takes a copy, so the hero is never changed.")
    return [kit.listing(items, "The party is empty."), note if app.campaign.party else None]


def _library(app: App, who: str) -> Node:
    def keys(key: str) -> Node:
        return kit.buttons(kit.button("Use this one", do(from_library, who, key), "primary"))

    return library.foes(app, app.campaign.rules, keys)


def _paste(app: App, who: str) -> Node:
    """Draw the paste box, and the blocks to choose from if there are several or any warnings."""
    readings: list[Reading] = app.layer.data or []
    found = []
    for n, reading in enumerate(readings[:MOST_LISTED]):
        one, warnings = reading.combatant, [kit.warning(text) for text in reading.warnings]
        use = kit.row_key("Use", do(from_paste, who, n), one.name)
        found.append(kit.entry(one.name, _summary(app, one), use, below=warnings))
    example = _PASTE.hinting(f"Such as {game_forms(app.game.key).partner}")
    return [forms.draw(app, [example]), kit.listing(found)]


def _use(app: App, who: str, one: AnyCombatant, from_party: bool = False) -> None:
    copy = one_attack.copy_of(one, who, app.workspace.dice, app.game)
    pair.keep(app, pair.current(app).with_new(copy, from_party))
    app.close()


def from_party(app: App, who: str, hero_id: str) -> None:
    _use(app, who, places.get(app, "party", hero_id), from_party=True)


def from_library(app: App, who: str, key: str) -> None:
    _use(app, who, library.entry(app, app.campaign.rules, key))


def read(app: App, who: str) -> None:
    text = forms.value(app, _PASTE)
    readings = app.layer.data = list(app.game.statblocks().read(text, app.campaign.rules))
    if not readings:
        raise FormError({"text": f"That is not a stat block that Fray reads for {app.game.short}."})
    if len(readings) == 1 and not readings[0].warnings:
        from_paste(app, who, 0)


def from_paste(app: App, who: str, place: int) -> None:
    _use(app, who, app.layer.data[place].combatant)
