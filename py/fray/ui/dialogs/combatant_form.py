"""The form for a new or existing combatant."""

import re

from fray.engine.coins import GP, Earnings, coppers
from fray.engine.combatant import MAX_HEALTH, AnyCombatant
from fray.fight.state import MAX_COMBATANTS
from fray.ui import places
from fray.ui.dialogs.powers import openers
from fray.ui.game_forms import game_forms
from fray.ui.places import Place
from fray.ui.runtime import App, Panel, do
from fray.ui.widgets import forms, kit
from fray.ui.widgets.forms import Field, Form, Values

MAX_EARNED = 9_999_999

_GROUP = re.compile(r"(.*\S)\s+[x×]\s*([1-9][0-9]{0,3})", re.IGNORECASE)
"""A count typed into the name, as in "Goblin x 8"."""


def _blank(app: App, place: Place, hero: bool) -> AnyCombatant:
    combatant = game_forms(app.game.key).blank(hero)
    blank = combatant._replace(hero=hero, real_dice=hero, side="heroes" if hero else "foes")
    return places.as_hireling(blank) if place == "party" else blank


def _earnings_fields(combatant: AnyCombatant, earns: bool) -> list[Field]:
    xp, coins, share = combatant.earnings
    purse = forms.amount("purse", "Gold, gp", coins / GP, MAX_EARNED)
    if not earns:
        return forms.folded("More", purse)
    part = forms.amount("share", "Share", share, 10).hinting("Of XP and gold: 1 is full, 0.5 half")
    return [
        forms.number("earned", "XP", xp, 0, MAX_EARNED)._replace(short=True),
        purse,
        *(forms.folded("More", part) if combatant.hero else [part]),
    ]


def _fields(app: App, place: Place, combatant: AnyCombatant) -> list[Field]:
    new, rules = not combatant.id, places.rules(app, place, combatant.id)
    fields = [forms.name_field(combatant.name)]
    if new and place == "fight" and not combatant.hero:
        fields.append(forms.stepper("count", "How many", 1, 1, MAX_COMBATANTS))
    if not new and place != "foes":
        label = f"{app.game.health} now"
        fields.append(forms.number("health", label, combatant.health, -MAX_HEALTH, MAX_HEALTH))
    fields += game_forms(app.game.key).combatant_fields(combatant, rules, new)
    more = [forms.tick("real_dice", "Rolls real dice", combatant.real_dice)]
    more.append(forms.tick("back_rank", "Stays in the back rank", combatant.back_rank))
    if not combatant.hero or combatant.alias or combatant.belongs_to == "foes":
        alias = forms.text("alias", "Players know it as", combatant.alias)
        more.append(alias.hinting("Such as “a pale figure”. Empty uses its name"))
    if new and place == "fight":
        sides = {"heroes": "With the heroes", "foes": "Against them"}
        more.append(forms.select("side", "Side", combatant.side, sides))
        more.append(forms.tick("hidden", "Hidden for now"))
    seen = "The referee sees them if you send them" if place == "kept" else "Never shown to players"
    more.append(forms.area("notes", "Notes", combatant.notes).hinting(seen))
    if combatant.hero and place != "kept" and not new:
        theirs = forms.area("player_notes", "From the player", combatant.player_notes)
        more.append(theirs.hinting("The notes on the player's own sheet"))
    fields += _earnings_fields(combatant, combatant.hero or place == "party")
    fields += forms.folded("More", *more)
    folds = list(dict.fromkeys(field.fold for field in fields))
    return sorted(fields, key=lambda field: folds.index(field.fold))


def _built(app: App, place: Place, was: AnyCombatant, values: Values) -> AnyCombatant:
    rules, build = places.rules(app, place, was.id), game_forms(app.game.key).combatant
    given = {name: value for name, value in values.items() if value is not None}
    combatant = build(forms.fill(was, given), rules, values | {"was": was})
    if "health" in values or combatant.health == was.health == was.max_health:
        old, new = ((each.health, each.max_health) for each in (was, combatant))
        combatant = combatant._replace(health=forms.kept_up("health", old, new))
    xp, share = values.get("earned", was.earnings.xp), values.get("share", was.earnings.share)
    combatant = combatant._replace(earnings=Earnings(xp, coppers(values["purse"]), share))
    return combatant._replace(presence="hidden") if values.get("hidden") else combatant


def new(app: App, place: Place, hero: bool) -> Panel:
    title = "New hero" if hero else "New hireling" if place == "party" else "New foe"
    body = forms.draw(app, _fields(app, place, _blank(app, place, hero)))
    return Panel(title, body, kit.submit(f"Add to {places.NAMES[place]}"), do(create, place, hero))


def create(app: App, place: Place, hero: bool) -> None:
    blank = _blank(app, place, hero)
    values = forms.read(app, _fields(app, place, blank))
    if values.get("count") == 1 and (group := _GROUP.fullmatch(values["name"])):
        values |= {"name": group[1], "count": int(group[2])}
    combatant = _built(app, place, blank, values)
    if place == "party":
        places.enlist(app, f"adding {combatant.name}", combatant)
    else:
        places.add(app, place, [(combatant, values.get("count", 1))])
    app.done()


@forms.dialog
def edit(app: App, place: Place, who: str) -> Form:
    was = places.get(app, place, who)

    def save(values: Values) -> None:
        combatant = _built(app, place, was, values)
        places.put(app, place, f"the edit to {combatant.label}", combatant)
        app.done()

    keys = kit.buttons(openers.spells_button(place, was), openers.specials_button(place, was))
    return Form(f"Edit {was.label}", _fields(app, place, was), save, below=keys)
