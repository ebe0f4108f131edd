"""Calling for a test or save, and what it does to those who fail: a spell, in short."""

from htpy import Node

from fray.dice.expression import parse
from fray.engine.choices import Check
from fray.engine.effects.table import lands_on_user
from fray.engine.powers.model import Always
from fray.errors import FormError
from fray.fight import play, power_actions
from fray.ui import places, wording
from fray.ui.dialogs.powers import openers
from fray.ui.game_forms import game_forms
from fray.ui.game_views import game_views
from fray.ui.runtime import App, do
from fray.ui.widgets import forms, kit
from fray.ui.widgets.forms import Form, Values


@forms.dialog
def check(app: App, who: tuple[str, ...]) -> Form:
    combatants, of_game = [*map(app.fight.combatant, who)], game_forms(app.game.key)
    damage = forms.text("damage", "Damage on a failure", "", lambda t: t.strip() and str(parse(t)))
    fields = [
        *of_game.check_fields(combatants),
        forms.number("modifier", "Modifier", 0, -20, 20),
        damage.hinting("Dice or a number, such as 6d6"),
        forms.select("on_pass", "Damage on a pass", "none", ("none", "half")),
        forms.select("status", "Status on a failure", "", ("", *game_views(app.game.key).statuses)),
        forms.stepper("rounds", "For rounds", 0, 0, 999).hinting("0 is until removed"),
    ]

    def roll(values: Values) -> None:
        called: Check = forms.fill(Check("", who), values)
        if called.kind == "damage" and not (called.damage or called.status):
            raise FormError({"damage": "With no roll, give some damage or a status."})
        call(app, called)

    title = f"{of_game.check_title}: {wording.names(combatants)}"
    return Form(title, fields, roll, "Roll", _kept(app, who), kit.buttons(openers.own_button()))


def _kept(app: App, who: tuple[str, ...]) -> Node:
    """Draw a chip for each of the table's own powers that can land with no user, like a trap."""
    keys = [
        kit.button(power.name, do(land, who, power.name))
        for power in app.fight.rules.powers
        if not isinstance(power.trigger, Always) and not all(map(lands_on_user, power.every_effect))
    ]
    return kit.picker("Land one of your own", "Your own powers", keys)


def land(app: App, who: tuple[str, ...], name: str) -> None:
    power = places.still_here((p for p in app.fight.rules.powers if p.name == name), "power")
    app.act(power_actions.apply_to(power, who), name)
    app.done()


def quick(app: App, who: tuple[str, ...], kind: str) -> None:
    call(app, Check(kind, who))


def call(app: App, called: Check) -> None:
    app.act(play.call(called), f"the {called.kind} roll")
    app.done()
