"""A combatant's gear: handling it, adding to it and editing it."""

import re
from collections.abc import Iterator, Mapping

from htpy import Node

from fray.engine import goods, upkeep
from fray.engine.choices import Check
from fray.engine.coins import gp
from fray.engine.combatant import AnyCombatant, AnyItem, ItemState
from fray.engine.goods import REFEREE, Move
from fray.engine.powers import available
from fray.engine.words import capital
from fray.errors import FrayError, require
from fray.fight import edits
from fray.ui import places, shared_events, wording
from fray.ui.board import powers
from fray.ui.dialogs import repair, rows
from fray.ui.dialogs.fight import checks
from fray.ui.dialogs.goods import item as goods_item
from fray.ui.dialogs.goods import moving, shop
from fray.ui.game_forms import game_forms
from fray.ui.game_views import game_views
from fray.ui.places import Place
from fray.ui.runtime import App, Command, Panel, do, opens, swaps
from fray.ui.widgets import forms, frame, kit
from fray.ui.widgets.forms import Form, Values
from fray.ui.wording import dotted

_SOUNDS_MAGICAL = re.compile(
    r"[+−-]\d|\b(?:magic|enchanted|cursed|wand|scroll|potion)"
    r"|\b(?:ring|cloak|amulet|boots|bracers|gauntlets|girdle|belt|helm|rod|staff) of\b",
    re.IGNORECASE,
)


def gear(app: App, place: Place, who: str) -> Panel:
    owner = places.get(app, place, who)
    entries = [_entry(app, place, owner, item) for item in owner.gear]
    if place != "foes" and owner.earnings.coins:
        pay = kit.button("Give or spend", opens(moving.coins, place, who))
        entries.insert(0, kit.entry(gp(owner.earnings.coins), "In coins", pay))
    order = "The first weapon is in the main hand, and the next is the off-hand one or the spare."
    weapons = sum(item.row.kind == "weapon" for item in owner.gear)
    body = [kit.listing(entries, "Nothing yet."), weapons > 1 and kit.hint(order)]
    footer = [
        kit.button("Add an item", opens(add, place, who)),
        kit.button("Buy", opens(shop.shop, place, who)) if place != "foes" else None,
        kit.button("Done", do(frame.close_all), "primary"),
    ]
    return Panel(f"{owner.label}'s gear", body, footer)


def _entry(app: App, place: Place, owner: AnyCombatant, item: AnyItem) -> Node:
    name, keys = app.game.item_name(item), []
    if item.quantity is not None or item.row.name.lower().startswith("potion"):
        command = do(use, place, owner.id, item.id) if item.quantity != 0 else None
        keys.append(kit.button("Use", command, name=f"Use: {name}", once=True))
    ways = {} if upkeep.destroyed(app.game, item) else dict(_handling(app, place, owner, item))
    ways["Edit or give"] = opens(goods_item.stack, place, owner.id, item.id)
    keys += [kit.button(label, way, name=f"{label}: {name}") for label, way in ways.items()]
    detail = dotted(goods_item.describe(app, item), _by_hand(app, item))
    return kit.entry(capital(wording.item_name(item, app.game)), detail, below=kit.buttons(keys))


def _handling(
    app: App, place: Place, owner: AnyCombatant, item: AnyItem
) -> Iterator[tuple[str, Command]]:
    """Give the label and the command for each thing that can be done with an item as it now is."""
    who, kind = owner.id, item.row.kind
    first = next(each for each in owner.gear if each.row.kind == kind)
    if item.state == "stowed" and kind in {"armour", "shield"}:
        yield "Wear", do(moving.wield, place, who, item.id)
    elif item.state != "ready":
        label = "Take out" if item.state == "stowed" else "Pick up"
        yield label, do(move, place, who, item.id, "ready")
    elif item is not first and kind in {"weapon", "armour", "shield"}:
        yield "Wield" if kind == "weapon" else "Wear", do(moving.wield, place, who, item.id)
    playing = place == "fight" and app.fight_id and not item.row.natural
    if item.state == "ready" and not item.row.natural and kind != "goods":
        if playing:
            yield "Drop", do(move, place, who, item.id, "dropped")
        yield "Put away", do(move, place, who, item.id, "stowed")
    if item.wear:
        yield "Repair", opens(repair.repair, place, who, item.id)
    if playing and not app.fight.ended and _checks(app, who, item.id):
        yield "Call a roll", opens(call_roll, who, item.id)


def _by_hand(app: App, item: AnyItem) -> str:
    """Say so if carried goods sound magical, and the rules make nothing of that."""
    if item.row.kind != "goods" or game_views(app.game.key).describe_item(item):
        return ""
    if goods.ammunition_kind(item):
        return "shot only when chosen; apply its power by hand" if goods.is_named(item) else ""
    is_potion = available.potion_in(app.game.powers, item, app.campaign.rules)
    is_magic = item.magic or _SOUNDS_MAGICAL.search(item.row.name)
    return "changes no roll: apply its power by hand" if is_magic and not is_potion else ""


def use(app: App, place: Place, who: str, item_id: int) -> None:
    """Give a known potion its effect, and make a meal of food. Anything else is only counted."""
    owner, rules = places.get(app, place, who), places.rules(app, place, who)
    item = owner.item(item_id)
    potion = available.potion_in(app.game.powers, item, rules)
    on_the_board = bool(app.fight_id) if place == "fight" else app.route[0] == place == "party"
    if potion and on_the_board:
        powers.use(app, who, potion.name, "", item_id=item_id)
        return
    name, why = app.game.item_name(item), ""
    if kind := app.game.career().rest_on(item):
        require(place in ("party", "kept"), "Food is eaten between fights, on the Party screen.")
        try:
            app.game.rest(owner, kind, rules)
        except FrayError as refusal:
            why = f" It heals nothing: {refusal}"
        else:
            from fray.ui.dialogs.party import rest  # A fight starts without it.

            rest.rest_apart(app, place, (who,), kind, item_id)
            return
    moving.move(app, place, f"using the {name}", upkeep.using(owner, item_id))
    left = (item.quantity or 1) - 1
    app.say(f"{owner.label} uses {shared_events.so_many(name, 1)}: {left} left.{why}")


def move(app: App, place: Place, who: str, item_id: int, state: ItemState) -> None:
    if place == "fight":
        app.act(edits.move_item(who, item_id, state), "the change of gear")
    else:
        owner = places.get(app, place, who)
        changed = owner.with_item(owner.item(item_id)._replace(state=state))
        places.put(app, place, "the change of gear", changed)


@forms.dialog
def add(app: App, place: Place, who: str) -> Form:
    stock = shop.stock(app, places.rules(app, place, who))
    labels = {key: capital(app.game.item_name(item)) for key, item in stock.items()}
    pick = forms.select("pick", "Item", next(iter(stock)), labels)._replace(live=True)
    picked = stock[forms.value(app, pick)]
    pick = pick.hinting(game_views(app.game.key).describe_row(picked.row))

    def create(_: Values) -> None:
        item = goods_item.as_typed(app, place, who, picked)
        moving.move(app, place, f"adding the {item.row.name}", Move(REFEREE, who, item=item))
        app.close()

    kinds = game_forms(app.game.key).row_kinds
    own = [kit.button(capital(kind), swaps(rows.one_off, place, who, 0, kind)) for kind in kinds]
    fields = [pick, *goods_item.fields(app, place, who, picked, "How many")]
    return Form(
        "Add an item", fields, create, "Add", below=kit.picker("Or make your own", "Kinds", own)
    )


def _checks(app: App, who: str, item_id: int) -> Mapping[str, Check]:
    owner = app.fight.combatant(who)
    return game_forms(app.game.key).item_checks(owner, owner.item(item_id))


def call_roll(app: App, who: str, item_id: int) -> Panel:
    keys = [
        kit.button(label, do(roll, who, item_id, label)) for label in _checks(app, who, item_id)
    ]
    item = app.fight.combatant(who).item(item_id)
    return Panel(capital(app.game.item_name(item)), kit.key_grid(keys))


def roll(app: App, who: str, item_id: int, label: str) -> None:
    checks.call(app, _checks(app, who, item_id)[label])
