"""Repairs, in a fight or in the party, and paying for them."""

from functools import partial

from htpy import Node

from fray.engine import upkeep
from fray.engine.coins import Coppers, coppers, gp
from fray.engine.combatant import AnyCombatant, AnyItem
from fray.engine.goods import PURSE, SHOP, Move
from fray.engine.words import capital, count
from fray.errors import FrayError, require
from fray.fight import edits, lifecycle
from fray.ui import places
from fray.ui.dialogs.goods import moving
from fray.ui.game_forms import game_forms
from fray.ui.game_views import game_views
from fray.ui.places import Place
from fray.ui.runtime import App, opens
from fray.ui.widgets import forms, kit
from fray.ui.widgets.forms import Field, Form, Values


def _rate(app: App, place: Place, item: AnyItem, mender: AnyCombatant) -> int:
    try:
        return app.game.quote(item, 1, mender, places.rules(app, place, mender.id)).rate
    except FrayError:
        return 0


def _allies(app: App, place: Place, owner: AnyCombatant) -> list[AnyCombatant]:
    if place == "kept":
        return [owner]
    return [each for each in places.everyone(app, place) if each.belongs_to == owner.belongs_to]


def _payer_field(app: App, place: Place, owner: AnyCombatant, item: AnyItem) -> Field:
    """Make the pick-list of who pays. The default is the owner if it can, or else no purse."""
    cost = app.game.quote(item, item.wear, None, places.rules(app, place, owner.id)).cost
    purses = {
        ally.id: f"{ally.label} ({gp(ally.earnings.coins)})"
        for ally in _allies(app, place, owner)
        if ally.earnings.coins
    }
    if moving.has_a_common_purse(app, place) and app.campaign.purse.coins:
        purses[PURSE] = f"Common purse ({gp(app.campaign.purse.coins)})"
    usual = owner.id if 0 < coppers(cost) <= owner.earnings.coins else ""
    return forms.select("payer", "Paid by", usual, purses | {"": "No purse"})


def _fields(app: App, place: Place, owner: AnyCombatant, item: AnyItem) -> list[Field]:
    fields = [
        forms.stepper("points", "Points to mend", item.wear, 1, item.wear)._replace(live=True)
    ]
    if game_forms(app.game.key).skilled_repairs:
        allies = [ally for ally in _allies(app, place, owner) if ally.health > 0] or [owner]
        best = max(allies, key=lambda ally: _rate(app, place, item, ally))
        menders = {ally.id: ally.label for ally in allies} | {"": "A hired craftsman"}
        able = best.id if _rate(app, place, item, best) else ""
        fields.append(forms.select("mender", "Repairer", able, menders)._replace(live=True))
        fields.append(forms.tick("tools", "The right tools are at hand")._replace(read=_confirmed))
    return [*fields, _payer_field(app, place, owner, item)]


def _confirmed(ticked: str) -> bool:
    require(ticked, "A repair takes the right tools. Tick this if they are at hand.")
    return True


def _mended(
    app: App, place: Place, who: str, item_id: int, values: Values
) -> tuple[AnyCombatant, Coppers, str]:
    mender = places.get(app, place, values["mender"]) if values.get("mender") else None
    owner, rules = places.get(app, place, who), places.rules(app, place, who)
    mended, quote = upkeep.repaired(app.game, owner, item_id, values["points"], mender, rules)
    cost = coppers(quote.cost)
    time = f", {count(quote.rate, 'point')} a {quote.period}, {count(quote.periods, quote.period)}"
    return mended, cost, gp(cost) + (time if quote.rate else "")


@forms.dialog
def repair(app: App, place: Place, who: str, item_id: int) -> Form:
    owner = places.get(app, place, who)
    item = owner.item(item_id)
    fields = _fields(app, place, owner, item)
    try:
        quote = kit.lead(_mended(app, place, who, item_id, forms.read(app, fields[:2]))[2])
    except FrayError as refusal:
        quote = kit.warning(str(refusal))
    damage = kit.hint(capital(game_views(app.game.key).describe_item(item)))
    mend = partial(_mend, app, place, who, item_id)
    return Form(f"Repair the {app.game.item_name(item)}", fields, mend, "Repair", damage, quote)


def _mend(app: App, place: Place, who: str, item_id: int, values: Values) -> None:
    mended, cost, quote = _mended(app, place, who, item_id, values)
    payer = values["payer"]
    paying = [Move(payer, SHOP, cost, why="a repair")] if payer else []
    if place == "fight":
        mending = edits.repair(who, item_id, values["points"], values.get("mender", ""))
        app.act(lifecycle.together(moving.in_the_fight(app, *paying), mending), "the repair")
    else:
        moving.move(app, place, "the repair", *paying, changed=mended)
    name = PURSE if payer in ("", PURSE) else places.get(app, place, payer).label
    app.close()
    app.say(f"Repaired for {quote}" + (f", paid by {name}." if payer else "."))


def bill(app: App, place: Place, heroes: list[AnyCombatant]) -> tuple[Node, list[str]]:
    """List damaged and destroyed gear with the cost of repair, both for the screen and as text."""
    game, entries, lines, total = app.game, [], [], 0
    for hero in heroes:
        quotes = upkeep.bill(game, hero, places.rules(app, place, hero.id))
        costs = {item.id: coppers(quote.cost) for item, quote in quotes}
        for item in (item for item in hero.gear if item.wear):
            name, key = f"{hero.label}'s {game.item_name(item)}", None
            detail = game_views(game.key).describe_item(item)
            if item.id in costs:
                key = kit.row_key("Repair", opens(repair, place, hero.id, item.id), name)
                detail += f": {gp(costs[item.id])}"
                total += costs[item.id]
            entries.append(kit.entry(name, capital(detail), key))
            lines.append(f"{name}, {detail}.")
    title = f"Repair bill: {gp(total)}"
    return kit.section(title, kit.listing(entries, "No gear is damaged.")), [*lines, f"{title}."]
