"""The fight's menu."""

from collections.abc import Iterator

from fray.campaign import encounters, holdings, treasure
from fray.fight import lifecycle, orders, play
from fray.ui.board import offers, results
from fray.ui.dialogs.fight import add, ending, forecast
from fray.ui.dialogs.party import notes
from fray.ui.runtime import App, Command, Panel, do, swaps
from fray.ui.widgets import forms, frame, keyboard, kit
from fray.ui.widgets.forms import Form, Values


def menu(app: App) -> Panel:
    fight, odds = app.fight, app.workspace.preferences.show_odds
    real = any(combatant.real_dice for combatant in fight.combatants)
    body = [
        kit.passage(fight.notes, "The room's text"),
        kit.switch("Heroes roll real dice", real, do(offers.hero_dice, not real)),
        kit.switch("Show odds", odds, do(show_odds, not odds)),
        kit.listing(kit.menu_item(*item) for item in _items(app)),
        kit.hint(frame.offline_state(app)),
    ]
    return Panel(fight.title, body)


def _items(app: App) -> Iterator[tuple[str, str, Command]]:
    fight = app.fight
    rules = f"#/rules/{fight.game_key}/{app.fight_id}"
    lying = treasure.summary(holdings.loot_of(fight, app.campaign), app.game)
    yield "Add combatants", "Reinforcements, allies or hidden foes", swaps(add.add, "library")
    yield "Log", "Every roll and modifier", swaps(results.log)
    yield "Forecast", "Will this fight kill the party?", swaps(forecast.forecast)
    yield "Rules", "This fight's house rules and tables", do(frame.go, rules)
    yield "Rename", fight.title, swaps(rename)
    yield "Note and treasure", lying, swaps(notes.notes)
    if not fight.sample:
        yield "Keep as a room", "Its foes, whole, to run again", do(keep)
    yield "Pause", "It is saved, and waits on the first screen", do(frame.go, "#/")
    yield "End the fight", "Casualties, XP and loot", do(ending.finish)
    if (offered := offers.ending_with(fight)) and not play.prompt(fight).over:
        yield f"End it with {offered}", "Pick who takes the offer first", do(offers.stop)
    if foes := orders.in_the_field(fight, "foes"):
        if orders.in_the_field(fight, "heroes"):
            yield "The party flees", "It ends the fight, with no loot", do(ending.flee)
        yield "The foes flee", "All who can", do(offers.let_go, foes)
        yield "The foes surrender", "They count as beaten", do(offers.surrender, foes)
    yield "Keys", "For a laptop", swaps(keyboard.keys)
    if app.host.has("update"):
        yield "Update Fray", "A new version is ready. The fight carries on", do(frame.apply_update)


def keep(app: App) -> None:
    fight, dice = app.fight, app.workspace.dice
    app.change_campaign(
        lambda now: encounters.kept_from(now, fight, dice), f"keeping {fight.title}"
    )
    app.done()
    app.say(f"{fight.title} is among your rooms.")


def show_odds(app: App, wanted: bool) -> None:
    app.workspace.prefer(show_odds=wanted)


@forms.dialog
def rename(app: App) -> Form:
    def save(values: Values) -> None:
        app.act(lifecycle.rename(values["name"]), "the new name")
        app.done()

    return Form("Rename", [forms.name_field(app.fight.title[:80])], save)
