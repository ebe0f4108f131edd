"""The name, note and treasure of a fight or of an encounter that is being prepared."""

from fray.campaign import holdings, treasure
from fray.fight import lifecycle, loot
from fray.storage.codec import MAX_TEXT
from fray.ui.dialogs.goods import hoards
from fray.ui.runtime import App
from fray.ui.widgets import forms
from fray.ui.widgets.forms import Form, Values


@forms.dialog
def notes(app: App) -> Form:
    fight = app.fight
    lying = holdings.loot_of(fight, app.campaign)

    def save(values: Values) -> None:
        typed = values["treasure"]
        moves = treasure.retyped(loot.holder(fight), lying, typed, app.game, fight.rules)
        described = lifecycle.describe(values["name"], values["notes"], typed.text)
        app.act(lifecycle.together(described, loot.moving(*moves)), "the note and treasure")
        app.done()

    name = forms.text("name", "Name", fight.name).hinting("Left empty, it is named after its foes")
    note = forms.area("notes", "Note", fight.notes, MAX_TEXT)
    hoard = hoards.field(app, fight.rules, "Treasure", lying)
    fields = [name, note.hinting("Never shown in the players' view"), hoard]
    return Form(
        "Name, note and treasure", fields, save, below=hoards.preview(app, fight.rules, hoard)
    )
