"""How every dialog makes a move, wherever its holders are, and the dialog that moves coins."""

from collections.abc import Callable
from typing import Any

from htpy import Node

from fray.campaign import awards, campaigns, holdings
from fray.engine import goods
from fray.engine.coins import GP, MAX_COPPERS, coppers, gp
from fray.engine.combatant import AnyCombatant
from fray.engine.goods import PURSE, SHOP, Holder, Move
from fray.engine.words import capital
from fray.errors import require
from fray.fight import edits, lifecycle, loot
from fray.fight.state import Action
from fray.ui import places
from fray.ui.places import Place
from fray.ui.runtime import App, Command, Panel, do
from fray.ui.widgets import forms, kit
from fray.ui.widgets.forms import Field

MOST_TAKERS = 40


def holder(app: App, place: Place, holder_id: str) -> Holder:
    if goods.is_combatant(holder_id):
        return places.get(app, place, holder_id)
    if place == "fight" and holder_id != PURSE:
        return holdings.loot_of(app.fight, app.campaign)
    holders: dict[str, Holder] = holdings.holders(app.campaign)
    require(holder_id in holders, "That room is no longer here.")
    return holders[holder_id]


def has_a_common_purse(app: App, place: Place) -> bool:
    return place == "party" or (place == "fight" and not app.fight.sample)


def takers(app: App, place: Place, source: str) -> dict[str, str]:
    """Give the names, by id, of those who could be handed something by this holder."""
    if place not in ("fight", "party"):
        return {}
    owner = holder(app, place, source)
    if place == "party":
        everyone = list(app.campaign.party)
    elif isinstance(owner, goods.Hoard):
        everyone = awards.candidates(app.fight, app.campaign)
    else:
        everyone = [one for one in app.fight.combatants if one.hero or one.side == owner.side]
    able = [one for one in everyone if one.id != source and not one.dead]
    names = {one.id: one.label for one in able if one.hero or one.health > 0}
    ours = isinstance(owner, goods.Hoard) or owner.side == "heroes"
    pooled = ours and source != PURSE and has_a_common_purse(app, place)
    return dict(list(names.items())[:MOST_TAKERS]) | ({PURSE: "Common purse"} if pooled else {})


def in_the_fight(app: App, *moves: Move) -> Action:
    """Make the action for some moves: in the round, or to and from the loot."""
    fight = app.fight
    if fight.ended or any(loot.holder(fight) in (move.source, move.to) for move in moves):
        names = {} if fight.sample else {hero.id: hero.name for hero in app.campaign.party}
        return loot.moving(*moves, names=names)
    return edits.move(*moves)


def move(
    app: App, place: Place, label: str, *moves: Move, changed: AnyCombatant | None = None
) -> None:
    """Make moves as one step, after putting in a combatant that has been `changed` for them."""
    first = [changed] if changed else []
    if place == "fight":
        editing = [edits.overrule(one, logged=False) for one in first]
        app.act(lifecycle.together(*editing, in_the_fight(app, *moves)), label)
    elif place == "party":
        made = loot.identified(moves, app.workspace.dice)
        app.change_campaign(lambda now: holdings.moved(holdings.edited(now, *first), *made), label)
    elif place == "kept":
        from fray.sharing import player  # A referee's device never needs it.

        sheet = next(each for each in app.campaign.kept if each.hero.id == app.route[-1])
        asked = player.traded(sheet, moves, app.game, changed)
        app.change_campaign(lambda now: campaigns.with_kept(now, asked), label)
    else:
        ends = {end for each in moves for end in (each.source, each.to) if goods.is_combatant(end)}
        holders: dict[str, Any] = {who: places.get(app, place, who) for who in ends}
        holders |= {one.id: one for one in first}
        for each in moves:
            goods.carry_out(holders, each)
        places.put(app, place, label, *holders.values())


def report(app: App, place: Place, made: Move, said: str) -> None:
    """Say what was done and, if it left a piece of gear stowed, offer to put that to use."""
    item = made.item
    if item and item.row.kind != "goods" and goods.is_combatant(made.to):
        if place == "fight" and app.fight.ended and not app.fight.sample:
            place = "party"
        gear = places.get(app, place, made.to).gear
        if gear[-1].state == "stowed" and goods.likeness(gear[-1]) == goods.likeness(item):
            label = "Wield it" if item.row.kind == "weapon" else "Wear it"
            app.say(f"{said} It is stowed.", do(wield, place, made.to, gear[-1].id), label)
            return
    app.say(said)


def wield(app: App, place: Place, who: str, item_id: int) -> None:
    if place == "fight":
        app.act(edits.wield(who, item_id), "the change of gear")
    else:
        owner = places.get(app, place, who)
        places.put(app, place, "the change of gear", owner.wielding(owner.item(item_id)))


def give_keys(app: App, place: Place, source: str, give: Callable[[str], Command]) -> Node:
    """Draw a key for each of a holder's `takers`. `give` makes the command for one's id."""
    names = takers(app, place, source)
    keys = [kit.button(name, give(who), once=True) for who, name in names.items()]
    return kit.picker("Give it to", "Give it to", keys)


# Coins.


def _amount(app: App, place: Place, source: str) -> Field:
    owner = holder(app, place, source)
    field = forms.amount("amount", "How many gp", goods.coins_of(owner) / GP, MAX_COPPERS // GP)
    return field if isinstance(owner, goods.Hoard) else field._replace(default="")


def coins(app: App, place: Place, source: str) -> Panel:
    owner = holder(app, place, source)
    whose = "The common purse" if source == PURSE else "The treasure"
    title = whose if isinstance(owner, goods.Hoard) else f"{owner.label}'s purse"

    body = [
        kit.lead(gp(goods.coins_of(owner))),
        forms.draw(app, [_amount(app, place, source)]),
        give_keys(app, place, source, lambda to: do(pay, place, source, to)),
    ]
    return Panel(title, body, kit.button("Spend it", do(pay, place, source, SHOP), once=True))


def pay(app: App, place: Place, source: str, to: str) -> None:
    amount = coppers(forms.value(app, _amount(app, place, source)))
    require(amount, "Enter how many gp.")
    name = takers(app, place, source).get(to)
    move(app, place, f"moving {gp(amount)}", Move(source, to, amount))
    app.close()
    app.say(f"{capital(name)} gets {gp(amount)}." if name else f"Spent {gp(amount)}.")
