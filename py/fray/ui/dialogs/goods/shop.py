"""Buying from the game's tables and its list of ordinary goods."""

from typing import Any

import htpy as h

from fray.engine import goods, prices
from fray.engine.coins import GP, Coppers, coppers, gp
from fray.engine.combatant import AnyItem, Item
from fray.engine.goods import MAX_STACK, PURSE, SHOP, Move
from fray.engine.words import capital
from fray.errors import require
from fray.ui import places, wording
from fray.ui.dialogs.goods import moving
from fray.ui.game_views import game_views
from fray.ui.places import Place
from fray.ui.runtime import App, Panel, opens
from fray.ui.widgets import forms, kit
from fray.ui.widgets.forms import Field, Form, Values

QUIVER = 20
_SHELVES = {"Weapons": ("weapon",), "Armour": ("armour", "shield"), "Goods": ("goods", "tool")}


def stock(app: App, rules: Any) -> dict[str, AnyItem]:
    """Give the library's own items, then the table's rows by kind, and then ordinary goods."""
    own = {f"library {n}": item for n, item in enumerate(app.campaign.gear)}
    rows = app.game.rows(rules)
    table = sorted(rows, key=lambda key: (rows[key].kind != "weapon", rows[key].kind, key))
    between = app.game.career()
    names = dict.fromkeys((*between.wares, *between.supplies))
    wares = {name: Item(0, between.goods(name, 0), quantity=1) for name in names}
    return own | {key: Item(0, rows[key]) for key in table} | wares


def _purses(app: App, place: Place, who: str) -> dict[str, str]:
    buyer = places.get(app, place, who)
    own = {who: f"{buyer.label} ({gp(buyer.earnings.coins)})"}
    if moving.has_a_common_purse(app, place) and buyer.side == "heroes":
        own[PURSE] = f"Common purse ({gp(app.campaign.purse.coins)})"
    return own


def shop(app: App, place: Place, who: str) -> Panel:
    rules, shelf = places.rules(app, place, who), app.layer.draft.get("shelf", "Weapons")

    keys = []
    for key, item in stock(app, rules).items():
        if item.row.kind in _SHELVES[shelf] and not item.row.natural:
            name, price = capital(app.game.item_name(item)), prices.price(item, app.game, rules)
            label = h.span[name, " ", h.small(".stat")[gp(price)] if price else None]
            keys.append(kit.button(label, opens(purchase, place, who, key)))
    body = [
        kit.hint(" · ".join(_purses(app, place, who).values())),
        forms.tabs("What to buy", "shelf", _SHELVES, shelf),
        h.div(".key-grid.wares")[keys],
    ]
    return Panel(f"Buy for {places.get(app, place, who).label}", body)


@forms.dialog
def purchase(app: App, place: Place, who: str, key: str) -> Form:
    """Buy an item and pay for it. One with no listed price keeps the price paid, for resale."""
    rules, purses = places.rules(app, place, who), _purses(app, place, who)
    wares = stock(app, rules)
    require(key in wares, "That is no longer for sale.")
    item = wares[key]
    listed = prices.price(item, app.game, rules)
    usual = QUIVER if goods.ammunition_kind(item) else 1
    fields = [forms.stepper("count", "How many", usual, 1, MAX_STACK)._replace(live=True)]
    fields.append(_price_field(listed))
    if len(purses) > 1:
        fields.append(forms.select("payer", "Paid by", who, purses))

    def buy(values: Values) -> None:
        row = item.row if listed else item.row._replace(price=values["price"])
        bought, cost = item._replace(row=row, quantity=values["count"]), _cost(values)
        payment = Move(values.get("payer", who), SHOP, cost, why="a purchase")
        delivery = Move(SHOP, who, item=bought)
        moving.move(app, place, f"buying the {row.name}", payment, delivery)
        app.close()
        said = f"{places.get(app, place, who).label} buys {wording.so_many(bought, app.game)}"
        moving.report(app, place, delivery, f"{said} for {gp(cost)}.")

    typed = forms.so_far(app, fields)
    verb = f"Buy for {gp(_cost(typed))}" if typed else "Buy"
    numbers = "" if item.row.kind == "goods" else game_views(app.game.key).item_numbers(item)
    return Form(capital(app.game.item_name(item)), fields, buy, verb, kit.hint(numbers))


def _price_field(listed: Coppers) -> Field:
    price = forms.price(listed / GP)._replace(label="Price of one, gp", live=True)

    def read(typed: str) -> Any:
        require(typed.strip(), "Enter a price, or 0 if it is free.")
        return price.read(typed)

    return price._replace(default=price.default if listed else "", read=read)


def _cost(values: Values) -> Coppers:
    return coppers(values["price"]) * int(values["count"])
