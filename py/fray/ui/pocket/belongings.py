"""What a hero has, on its sheet: spells, specials, items and the player's notes."""

import htpy as h
from htpy import Node

from fray.campaign.sheets import Sheet
from fray.engine.combatant import AnyCombatant, AnyItem
from fray.engine.own_rules import applying, sentence
from fray.engine.powers import available
from fray.engine.powers.model import Power, Spell
from fray.engine.powers.wording import describe_resistance, explain
from fray.engine.words import capital
from fray.ui import places, wording
from fray.ui.dialogs import gear
from fray.ui.dialogs.powers import spells
from fray.ui.game_views import game_views
from fray.ui.pocket.views import pocket_views
from fray.ui.runtime import App, do, opens
from fray.ui.widgets import forms, kit
from fray.ui.widgets.forms import Form, Values
from fray.ui.wording import dotted


def sections(app: App, own: Sheet) -> Node:
    hero = own.hero
    items = kit.listing((_item(app, hero, item) for item in hero.gear), "Nothing yet.")
    handle = kit.button("Gear", opens(gear.gear, "kept", hero.id))
    write = kit.button("Write notes", opens(notes, hero.id))
    return [
        _spells(app, own),
        _specials(app, own),
        _house_rules(app, own),
        kit.section("Items", items, kit.buttons(handle)),
        kit.section("Notes", hero.notes and h.p(".source")[hero.notes], kit.buttons(write)),
    ]


def _spells(app: App, own: Sheet) -> Node:
    hero = own.hero
    if not (hero.spells or app.game.powers.is_caster(hero)):
        return None
    choose = kit.button("Prepare spells", do(prepare, hero.id))
    return kit.section("Spells", spells.ready(app, "kept", hero), kit.buttons(choose))


def prepare(app: App, who: str) -> None:
    app.open(spells.spells, "kept", who)
    app.layer.draft["tab"] = spells.CHOOSE


def _does(app: App, hero: AnyCombatant, power: Power) -> str:
    rules = app.game.powers
    return explain(spells.own(app, hero, power), rules.vocabulary, rules.statuses)


def _specials(app: App, own: Sheet) -> Node:
    hero, powers = own.hero, app.game.powers
    of_class = pocket_views(app.game.key).features(hero, own.rules)
    found = [kit.entry(name, text) for name, text in of_class.items()]
    for power in (*powers.features(hero, own.rules), *hero.powers):
        if not isinstance(power.trigger, Spell) and power.name not in of_class:
            uses = spells.uses(app, "kept", hero, power)
            found.append(kit.entry(power.name, capital(_does(app, hero, power)), uses))
    # A class's bonuses to saves are already in the numbers on the keys that roll them.
    unsaid = (r for r in powers.resistances(hero) if r.kind != "saves" or r in hero.resistances)
    resistances = dict.fromkeys(map(describe_resistance, unsaid))
    found += [kit.entry(capital(text)) for text in resistances]
    return kit.section("Specials", kit.listing(found))


def _house_rules(app: App, own: Sheet) -> Node:
    """List the table's own rules for this hero, whatever it has in hand just now."""
    powers, found = app.game.powers, []
    for rule in own.rules.own_rules:
        if rule.on and applying.is_for(powers, rule.whose._replace(item=""), own.hero, own.rules):
            uses = spells.uses(app, "kept", own.hero, rule.power)
            found.append(kit.entry(rule.name, sentence.in_words(rule, powers.vocabulary), uses))
    return kit.section("House rules", kit.listing(found))


def _item(app: App, hero: AnyCombatant, item: AnyItem) -> Node:
    game, name = app.game, capital(wording.item_name(item, app.game))
    potion = available.potion_in(game.powers, item, places.rules(app, "kept", hero.id))
    does = _does(app, hero, potion) if potion else ""
    facts = dotted(wording.whereabouts(item), game_views(game.key).describe_item(item), does)
    use = kit.button("Use", do(gear.use, "kept", hero.id, item.id), name=f"Use: {name}", once=True)
    usable = item.quantity or (potion and item.quantity is None)
    return kit.entry(name, facts, use if usable else None)


@forms.dialog
def notes(app: App, who: str) -> Form:
    hero = places.get(app, "kept", who)

    def save(values: Values) -> None:
        places.put(app, "kept", "the notes", hero._replace(notes=values["notes"]))
        app.done()

    field = forms.area("notes", "Your notes", hero.notes)
    return Form(
        "Notes", [field.hinting("The referee sees them when you send the sheet back.")], save
    )
