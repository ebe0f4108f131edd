"""The powers that the table has made and kept."""

from fray.engine.powers.model import Power, Spell
from fray.errors import require
from fray.ui.dialogs.powers import form, storing
from fray.ui.runtime import App, Panel, do, opens
from fray.ui.widgets import kit

_USES = (
    "A spell here is on its casters' lists. Any of these can be copied into a creature's "
    "specials, or landed on the picked combatants as a trap is."
)


def own(app: App) -> Panel:
    entries = [
        kit.entry(p.name, form.about(app, p), kit.edit_keys(p.name, do(edit, key), do(delete, key)))
        for key, p in storing.kept(app).items()
    ]
    adding = kit.buttons(
        kit.button("New power", do(new), "primary"),
        kit.button("Copy one", opens(form.models, None)),
    )
    return Panel("Your table's powers", [adding, kit.listing(entries), kit.hint(_USES)])


def _power(app: App, key: str) -> Power:
    require(key in storing.kept(app), "That power is no longer here.")
    return storing.kept(app)[key]


def new(app: App) -> None:
    app.open(form.power, form.Editing(Power("", Spell()), None))


def edit(app: App, key: str) -> None:
    app.open(form.power, form.Editing(_power(app, key), None, new=False))


def delete(app: App, key: str) -> None:
    power = app.unfinished["deleted power"] = _power(app, key)
    storing.keep(app, power, None)
    app.say(f"Deleted {power.name}.", do(put_back))


def put_back(app: App) -> None:
    storing.keep(app, None, app.unfinished["deleted power"])
