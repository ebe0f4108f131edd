"""One stack, whoever holds it: giving or selling so many of it, and changing it."""

from htpy import Node

from fray.campaign import treasure
from fray.engine import goods, prices
from fray.engine.coins import GP, Coppers, coppers, gp
from fray.engine.combatant import AnyCombatant, AnyItem
from fray.engine.goods import MAX_STACK, PURSE, REFEREE, SHOP, Hoard, Move
from fray.engine.powers import available
from fray.engine.words import capital
from fray.errors import FormError, FrayError, require
from fray.ui import places, wording
from fray.ui.dialogs import rows
from fray.ui.dialogs.goods import moving
from fray.ui.game_forms import game_forms
from fray.ui.game_views import game_views
from fray.ui.places import Place
from fray.ui.runtime import App, Panel, do, opens, swaps
from fray.ui.widgets import forms, kit
from fray.ui.widgets.forms import Field
from fray.ui.wording import dotted

MOST_LISTED = 100


def describe(app: App, item: AnyItem) -> str:
    words = game_views(app.game.key)
    if item.magic and not prices.price(item, app.game, app.campaign.rules):
        item = item._replace(row=item.row._replace(price=0))  # That is an ordinary one's price.
    return dotted(wording.whereabouts(item), words.describe_item(item), words.item_numbers(item))


def listing(app: App, place: Place, holder_id: str, hoard: Hoard) -> Node:
    """Draw a hoard's coins and items, each with the keys that move it."""
    give = kit.button("Give", opens(moving.coins, place, holder_id), name="Give the coins")
    entries = [kit.entry(gp(hoard.coins), "In coins", give)] if hoard.coins else []
    entries += [_entry(app, place, holder_id, item) for item in hoard.items[:MOST_LISTED]]
    return [kit.listing(entries), [kit.hint(line) for line in hoard.text.splitlines()]]


def _entry(app: App, place: Place, holder_id: str, item: AnyItem) -> Node:
    game, rules, several = app.game, places.rules(app, place), goods.how_many(item) > 1
    name, dialog = wording.item_name(item, game), opens(stack, place, holder_id, item.id)
    unpriced = not (prices.price(item, game, rules) or prices.is_ordinary(item, game, rules))
    key = kit.row_key("Price", dialog, f"the {name}") if unpriced else None
    if fetches := prices.fetches(item, game, rules):
        selling = dialog if several else do(sell, place, holder_id, item.id, False)
        key = kit.row_key("Sell", selling, f"the {name} for {gp(fetches)}", once=True)
    detail = describe(app, item)
    detail += " each" if several and detail.endswith(" gp") else ""
    detail = dotted(detail, "no price yet" if unpriced else "")
    return kit.entry(capital(name), detail, key, kit.row_key("Give", dialog, f"the {name}"))


# The dialog.


def fields(
    app: App, place: Place, who: str, item: AnyItem, count: str = "Number held"
) -> list[Field]:
    """List the fields that change an item. `count` is the label of the one for its quantity."""
    quantity = forms.number("quantity", count, item.quantity, 0, MAX_STACK, optional=True)
    price = forms.price(prices.price(item, app.game, places.rules(app, place, who)) / GP)
    return [
        quantity.hinting("Empty is not counted"),
        price.hinting("For one")._replace(live=True),
        *([_potion(app, item, places.rules(app, place, who))] if item.row.kind == "goods" else []),
        *game_forms(app.game.key).item_fields(item),
    ]


def _potion(app: App, item: AnyItem, rules: object) -> Field:
    """Make the pick-list of potions for an item. Any goods can hold one, whatever their name."""
    held = [*available.potions(app.game.powers, rules), *filter(None, [item.power])]
    known = {potion.name: potion for potion in held}
    named_for = available.potion_in(app.game.powers, item._replace(power=None), rules)
    labels = {"": f"As named: {named_for.name}" if named_for else "Nothing"}
    chosen = item.power.name if item.power else ""
    field = forms.select("power", "When drunk", chosen, labels | {name: name for name in known})
    return field._replace(read=lambda typed: known.get(field.read(typed)))


def as_typed(app: App, place: Place, who: str, item: AnyItem) -> AnyItem:
    """Give an item with whatever has been typed into its form."""
    values = forms.read(app, fields(app, place, who, item))
    filled: AnyItem = forms.fill(item, values)
    if coppers(values["price"]) != prices.price(item, app.game, places.rules(app, place, who)):
        filled = filled._replace(row=filled.row._replace(price=values["price"]))
    return filled._replace(wear=min(filled.wear, app.game.item_strength(filled)))


def _how_many(item: AnyItem) -> Field:
    held = goods.how_many(item)
    return forms.stepper("count", "How many", held, 1, held)._replace(live=True)


def _stack(app: App, place: Place, holder_id: str, item_id: int) -> AnyItem:
    return goods.stack_in(moving.holder(app, place, holder_id), item_id)


def _part(app: App, place: Place, holder_id: str, item: AnyItem) -> AnyItem:
    count = forms.value(app, _how_many(item)) if goods.how_many(item) > 1 else None
    return goods.part(moving.holder(app, place, holder_id), item, count)


def _fetches(app: App, place: Place, holder_id: str, item: AnyItem) -> Coppers:
    try:
        sold = _part(app, place, holder_id, as_typed(app, place, holder_id, item))
    except FrayError:
        return 0
    return prices.fetches(sold, app.game, places.rules(app, place, holder_id))


def stack(app: App, place: Place, holder_id: str, item_id: int) -> Panel:
    item, carried = _stack(app, place, holder_id, item_id), goods.is_combatant(holder_id)
    movable = place != "foes" and goods.how_many(item) and not item.row.natural
    own_numbers = swaps(rows.one_off, place, holder_id, item_id, item.row.kind)
    more = [
        kit.button("Change its numbers", own_numbers) if carried else None,
        kit.button("Save to the library", do(keep, place, holder_id, item_id)),
        kit.button("Delete", do(delete, place, holder_id, item_id), once=True),
    ]
    body = [
        _giving(app, place, holder_id, item) if movable else None,
        kit.part("Change it", forms.draw(app, fields(app, place, holder_id, item))),
        kit.key_grid(more),
    ]
    title = capital(wording.item_name(item, app.game))
    return Panel(title, body, kit.submit("Save"), do(save, place, holder_id, item_id))


def _giving(app: App, place: Place, holder_id: str, item: AnyItem) -> Node:
    fetches = _fetches(app, place, holder_id, item)
    selling = kit.button(f"Sell for {gp(fetches)}", do(sell, place, holder_id, item.id), once=True)
    return [
        forms.draw(app, [_how_many(item)]) if goods.how_many(item) > 1 else None,
        moving.give_keys(app, place, holder_id, lambda to: do(give, place, holder_id, item.id, to)),
        kit.buttons(selling) if fetches else kit.hint("It can be sold once it has a price."),
    ]


def _change(
    app: App, place: Place, holder_id: str, was: AnyItem, now: AnyItem | None
) -> tuple[AnyCombatant | None, list[Move]]:
    """Give a carrier with its item changed or deleted, or the moves that do that in a hoard."""
    owner = moving.holder(app, place, holder_id)
    if now == was:
        return None, []
    if not isinstance(owner, Hoard):
        gone = [Move(holder_id, REFEREE, item=goods.part(owner, was))]
        return (owner.with_item(now), []) if now else (None, gone)
    items = tuple(filter(None, (now if item == was else item for item in owner.items)))
    after, rules = owner._replace(items=items), places.rules(app, place)
    return None, treasure.corrections(holder_id, owner, after, app.game, rules)


def save(app: App, place: Place, holder_id: str, item_id: int) -> None:
    was = _stack(app, place, holder_id, item_id)
    if app.layer.draft.get("count", str(goods.how_many(was))) != str(goods.how_many(was)):
        advice = "This is how many to give or sell. Number held changes the count."
        raise FormError({"count": advice})
    changed, moves = _change(app, place, holder_id, was, as_typed(app, place, holder_id, was))
    label = f"the edit to the {was.row.name}"
    if changed:
        places.put(app, place, label, changed)
    elif moves:
        moving.move(app, place, label, *moves)
    app.close()


def delete(app: App, place: Place, holder_id: str, item_id: int) -> None:
    """Delete as many as “How many” says."""
    was = _stack(app, place, holder_id, item_id)
    left = goods.how_many(was) - goods.how_many(_part(app, place, holder_id, was))
    rest = was._replace(quantity=left) if left else None
    changed, moves = _change(app, place, holder_id, was, rest)
    moving.move(app, place, f"deleting the {was.row.name}", *moves, changed=changed)
    app.close()


def give(app: App, place: Place, holder_id: str, item_id: int, to: str) -> None:
    """Hand over so many, with any changes that have been typed for them."""
    was = _stack(app, place, holder_id, item_id)
    now = as_typed(app, place, holder_id, was)
    changed, moves = _change(app, place, holder_id, was, now)
    given = _part(app, place, holder_id, now)
    gift = Move(holder_id, to, item=given)
    name = moving.takers(app, place, holder_id).get(to, "")
    moving.move(app, place, f"giving the {was.row.name}", *moves, gift, changed=changed)
    app.close()

    moving.report(app, place, gift, f"{name} gets {wording.so_many(given, app.game)}.")


def sell(app: App, place: Place, holder_id: str, item_id: int, as_in_form: bool = True) -> None:
    """Sell so many. The money stays with their holder, unless that is loot already divided."""
    was = _stack(app, place, holder_id, item_id)
    now = as_typed(app, place, holder_id, was) if as_in_form else was
    changed, moves = _change(app, place, holder_id, was, now)
    sold = _part(app, place, holder_id, now)
    fetched = prices.fetches(sold, app.game, places.rules(app, place, holder_id))
    require(fetched, f"The {was.row.name} has no price.")
    divided = place == "fight" and app.fight.spoils.awards and not goods.is_combatant(holder_id)
    to = PURSE if divided and moving.has_a_common_purse(app, place) else holder_id
    moves += [Move(holder_id, SHOP, item=sold), Move(SHOP, to, fetched, why="a sale")]
    moving.move(app, place, f"selling the {was.row.name}", *moves, changed=changed)
    if as_in_form:
        app.close()
    where = ", for the common purse" if to != holder_id else ""
    app.say(f"Sold {wording.so_many(sold, app.game)} for {gp(fetched)}{where}.")


def keep(app: App, place: Place, holder_id: str, item_id: int) -> None:
    typed = as_typed(app, place, holder_id, _stack(app, place, holder_id, item_id))
    item = typed._replace(id=0, lasting_id="", wear=0, state="ready")
    require(item not in app.campaign.gear, "That is already in the library.")
    label = f"keeping the {item.row.name}"
    app.change_campaign(lambda now: now._replace(gear=(*now.gear, item)), label)
    app.say(f"The {app.game.item_name(item)} is in the library.")
