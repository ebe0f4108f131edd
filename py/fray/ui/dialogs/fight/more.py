"""Everything else that can be done to the picked combatants."""

from htpy import Node

from fray.engine.combatant import AnyCombatant, Presence
from fray.fight import edits, orders
from fray.ui import places, wording
from fray.ui.board import offers
from fray.ui.dialogs import combatant_form, share
from fray.ui.dialogs.fight import checks
from fray.ui.dialogs.powers import openers
from fray.ui.game_forms import game_forms
from fray.ui.runtime import App, Panel, do, opens
from fray.ui.widgets import forms, kit
from fray.ui.widgets.forms import Form, Values


def more(app: App, who: tuple[str, ...]) -> Panel:
    combatants = [*map(app.fight.combatant, who)]
    first, alone = combatants[0], len(who) == 1
    real = all(combatant.real_dice for combatant in combatants)
    back = all(combatant.back_rank for combatant in combatants)
    away = any(combatant.presence != "here" for combatant in combatants)
    known = all(one.hero and one.belongs_to == "heroes" for one in combatants)
    can_yield = all(one.up and one.belongs_to == "foes" for one in combatants)
    arriving = "Reveal" if first.presence == "hidden" else "Return"
    keys = [
        kit.button(game_forms(app.game.key).check_title, opens(checks.check, who)),
        alone and kit.button("Edit numbers", opens(combatant_form.edit, "fight", first.id)),
        alone and openers.spells_button("fight", first),
        alone and openers.specials_button("fight", first),
        not known and kit.button("Name for players", opens(alias, who)),
        kit.button("Change sides", do(change_sides, who)),
        away and kit.button(arriving, do(move, who, "here")),
        first.presence != "fled" and kit.button("Flee", do(move, who, "fled")),
        can_yield and kit.button("Surrender", do(offers.surrender, who)),
        first.presence != "hidden" and kit.button("Hide", do(move, who, "hidden")),
        alone and first.hero and kit.button("Hero link", opens(share.hero, "fight", first.id)),
        alone and not first.hero and kit.button("Save to the library", do(keep, first.id)),
        kit.button("Remove", do(remove, who)),
    ]
    counters = game_forms(app.game.key).counters(first) if alone else {}
    body = [
        alone and kit.hint(first.notes),
        kit.switch("Back rank", back, do(set_rank, who, not back)),
        kit.switch("Rolls real dice", real, do(use_dice, who, not real)),
        [kit.setting(name, _counter(first, field, name)) for field, name in counters.items()],
        kit.key_grid(keys),
    ]
    return Panel(wording.names(combatants), body)


def _counter(one: AnyCombatant, field: str, name: str) -> Node:
    return kit.counter(name, getattr(one.stats, field), lambda n: do(count, one.id, field, n))


def count(app: App, who: str, field: str, value: int) -> None:
    combatant = app.fight.combatant(who)
    changed = combatant._replace(stats=combatant.stats._replace(**{field: value}))
    app.act(edits.overrule(changed, logged=False), f"the change to {combatant.label}")


def set_rank(app: App, who: tuple[str, ...], back: bool) -> None:
    app.act(orders.set_rank(who, back), "the change of rank")


@forms.dialog
def alias(app: App, who: tuple[str, ...]) -> Form:
    def save(values: Values) -> None:
        app.act(orders.set_alias(who, values["alias"]), "the name for the players")
        app.done()

    field = forms.text("alias", "Known to the players as", app.fight.combatant(who[0]).alias)
    hint = "For the player link and the table display. Empty shows the true name."
    return Form("Name for players", [field.hinting(hint)], save)


def use_dice(app: App, who: tuple[str, ...], real: bool) -> None:
    app.act(edits.use_dice(who, real), "the change of dice")


def change_sides(app: App, who: tuple[str, ...]) -> None:
    app.act(edits.change_sides(who), "the change of sides")
    app.done()


def move(app: App, who: tuple[str, ...], presence: Presence) -> None:
    label = {"here": "the return", "fled": "the flight", "hidden": "the hiding"}[presence]
    app.act(edits.set_presence(who, presence), label)
    app.done()


def remove(app: App, who: tuple[str, ...]) -> None:
    app.act(edits.remove(who), "the removal")
    app.done()


def keep(app: App, who: str) -> None:
    foe = app.fight.combatant(who)
    places.add(app, "foes", [(foe, 1)])
    app.done()
    app.say(f"{foe.name} is in the library.")
