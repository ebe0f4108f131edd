"""Bringing combatants into a fight: from the library, the party, a form or pasted text."""

from collections import Counter

from htpy import Node

from fray.engine.combatant import Side
from fray.fight import lifecycle
from fray.fight.state import MAX_COMBATANTS
from fray.ui import places, wording
from fray.ui.dialogs import combatant_form, library, paste
from fray.ui.runtime import App, Panel, do, swaps
from fray.ui.widgets import forms, frame, kit

_TABS = {"library": "Library", "foe": "Foe", "hero": "Hero", "paste": "Paste"}
_MORE = "More, hidden or allied"
_OPTIONS = [
    forms.stepper("count", "Another number", 1, 1, MAX_COMBATANTS),
    forms.select("as", "Joining as", "", {"": "Foes", "hidden": "Hidden foes", "allies": "Allies"}),
]


def add(app: App, tab: str) -> Panel:
    """Show the dialog that adds combatants. Heroes join a prepared encounter only at its start."""
    offered = {key: label for key, label in _TABS.items() if app.fight_id or key != "hero"}
    title = "Add to the fight" if app.fight_id else "Add to the room"
    keys = [
        kit.button(label, swaps(add, key), pressed=key == tab) for key, label in offered.items()
    ]
    tabs = kit.tabs("Add from", keys)
    if tab == "library":
        foes = sum(combatant.side == "foes" for combatant in app.fight.combatants)
        done = kit.button(f"Done: {wording.count(foes, 'foe')}", do(frame.close_all), "primary")
        return Panel(title, [tabs, _party(app), _library(app)], done)
    if tab == "paste":
        inner = paste.paste(app, "fight")
    else:
        inner = combatant_form.new(app, "fight", tab == "hero")
    return inner._replace(title=title, body=[tabs, inner.body])


def _party(app: App) -> Node:
    if app.fight.sample or not app.fight_id:
        return None
    here = {combatant.id for combatant in app.fight.combatants}
    keys = [kit.button(h.name, do(add_hero, h.id)) for h in app.campaign.party if h.id not in here]
    return kit.picker("From the party", "Heroes", keys)


def _library(app: App) -> Node:
    here = Counter(combatant.name for combatant in app.fight.combatants)

    def title(name: str) -> str:
        return f"{name} · {here[name]} in the fight" if here[name] else name

    return library.foes(app, app.fight.rules, lambda key: _how_many(app, key), title=title)


def _how_many(app: App, key: str) -> Node:
    joining = {"hidden": "They will join hidden.", "allies": "They will join as allies."}
    keys = [
        kit.button(str(n), do(add_foes, key, n), "count", name=f"Add {n}") for n in range(1, 11)
    ]
    return [
        kit.warning(joining.get(app.layer.draft.get("as", ""))),
        kit.chips("How many", keys),
        forms.draw(app, forms.folded(_MORE, *_OPTIONS)),
        forms.is_open(app, _MORE) and kit.button("Add that number", do(add_foes, key, 0)),
    ]


def add_hero(app: App, who: str) -> None:
    hero = places.get(app, "party", who)
    app.act(lifecycle.join([(hero, 1)], from_party=True), f"adding {hero.name}")


def add_foes(app: App, key: str, count: int) -> None:
    foe, values = library.entry(app, app.fight.rules, key), forms.read(app, _OPTIONS)
    side: Side = "heroes" if values["as"] == "allies" else "foes"
    foe = foe._replace(side=side, presence="hidden" if values["as"] == "hidden" else "here")
    places.add(app, "fight", [(foe._replace(real_dice=False), count or values["count"])])
    library.open_foe(app, "")
    app.layer.draft.pop("search")
