"""Treasure as it is typed, handing it out with no fight, the common purse and the log of moves."""

from typing import Any

import htpy as h
from htpy import Node

from fray import games
from fray.campaign import awards, encounters, holdings, treasure
from fray.campaign.campaigns import Campaign
from fray.engine import prices
from fray.engine.coins import GP, gp
from fray.engine.goods import PURSE, REFEREE, ROOM, Hoard
from fray.engine.words import capital
from fray.errors import require
from fray.fight.spoils import Award
from fray.fight.state import new_id
from fray.ui import wording
from fray.ui.dialogs.goods import item
from fray.ui.dungeon import log
from fray.ui.runtime import App, Panel, do, opens
from fray.ui.widgets import forms, kit
from fray.ui.widgets.forms import Field, Form, Values

MAX_XP = 1_000_000
_LONGEST = 8000


# Typing treasure.


def field(app: App, rules: Any, label: str = "Treasure", hoard: Hoard | None = None) -> Field:
    """Make the field for a treasure, which starts with the words for a `hoard` if there is one."""
    box = forms.area("treasure", label, treasure.write(hoard or Hoard(), app.game, rules), _LONGEST)
    return box._replace(
        read=lambda typed: treasure.read(box.read(typed), app.game, rules),
        hint="Such as 200 gp and 50 sp, ruby (100 gp), 2 potions of healing",
        live=True,
    )


def preview(app: App, rules: Any, of: Field) -> Node:
    """Show what the field has been read as so far, with its total."""
    from fray.reading import treasure as grammar

    typed, game = app.layer.draft.get(of.name, of.default)[:_LONGEST], app.game
    found = grammar.read(typed, game, rules)
    lines, total = [kit.entry(gp(found.coins), "In coins")] if found.coins else [], found.coins
    for each in found.items:
        worth = prices.value(each, game, rules)
        no_xp = game.career().worth and prices.is_ordinary(each, game, rules)
        priced = gp(worth) + (", and no XP" if no_xp else "") if worth else "No price"
        lines.append(kit.entry(capital(wording.item_name(each, game)), priced))
        total += worth
    for doubt in found.doubts:
        keys = [
            kit.button(label, do(answer, doubt, each, of.default), name=f"{label}: {doubt}")
            for label, each in (("Each", True), ("In all", False))
        ]
        lines.append(kit.entry(doubt, "Each, or in all? Until you say, it is only text.", keys))
    lines += [kit.entry(text, "Not read: kept as text") for text in found.unread]
    return h.div(".below", role="group", aria_label="What Fray reads")[
        kit.lead(f"In all: {gp(total)}") if lines else None, kit.listing(lines)
    ]


def answer(app: App, doubt: str, each: bool, default: str) -> None:
    from fray.reading import treasure as grammar

    typed = app.layer.draft.get("treasure", default)
    app.layer.draft["treasure"] = grammar.answered(typed, doubt, each=each)


# Handing it out.


def headline(game_key: str, xp: int, coins: int) -> str:
    each = "" if games.game(game_key).career().worth else " each"
    return f"{xp:,} XP{each}" + (f" and {gp(coins)}" if coins else "")


def who_gets_what(each: tuple[Award, ...], sharing: awards.Sharing) -> Node:
    shares, rows = {member.id: share for member, share in sharing}, []
    for award in each:
        xp = f"{award.xp:,} a class" if award.classes > 1 else f"{award.xp:,}"
        xp += f" (+{award.bonus}%)" if award.bonus else ""
        gold = h.span(".stat")[gp(award.coins)]
        rows.append((award.name, f"{shares.get(award.who, 1):g}", xp, gold))
    return kit.table("Who gets what", ("", "Share", "XP", "Gold"), rows) if rows else None


def _award_fields(app: App) -> list[Field]:
    xp = forms.number("xp", "XP each", 0, 0, MAX_XP)._replace(live=True)
    pooled = forms.tick("pooled", "Keep the coins in the common purse")._replace(live=True)
    return [pooled] if app.game.career().worth else [xp, pooled]


def _awarding(app: App, hoard: Hoard) -> tuple[Node, Node]:
    """Draw the choices for a treasure's award with what each would get, and its button."""
    fields, campaign = _award_fields(app), app.campaign
    values = forms.so_far(app, fields)
    if values is None:
        return forms.draw(app, fields), kit.submit("Award")
    xp = values.get("xp", hoard.to_count // GP)
    each = awards.for_treasure(campaign, hoard._replace(coins=0) if values["pooled"] else hoard, xp)
    table = who_gets_what(each, awards.party_shares(campaign)) if xp or hoard.coins else None
    label = f"Award {headline(app.game.key, xp, hoard.coins)}" if table else "Award"
    return [forms.draw(app, fields), table], kit.submit(label)


def _hand_out(app: App, source: str, hoard: Hoard) -> None:
    values = forms.read(app, _award_fields(app))
    xp, pooled = values.get("xp", hoard.to_count // GP), values["pooled"]
    typed = source == REFEREE and (hoard.items or hoard.text)
    require(xp or hoard.coins or typed, "There is nothing to award.")
    app.change_campaign(
        lambda now: awards.treasure_handed_out(now, source, hoard, xp_each=xp, pooled=pooled),
        "the award of treasure",
    )
    rest = " The rest is with the common purse." if typed else ""
    app.say(f"Awarded {headline(app.game.key, xp, hoard.coins)}.{rest}")


def chest(app: App) -> Panel:
    rules = app.campaign.rules
    typed = field(app, rules)
    values = forms.so_far(app, [typed])
    choices, key = _awarding(app, values["treasure"] if values else Hoard())
    body = [forms.draw(app, [typed]), preview(app, rules, typed), choices]
    return Panel("Hand out treasure", body, key, do(award_chest))


def award_chest(app: App) -> None:
    hoard: Hoard = forms.value(app, field(app, app.campaign.rules))
    items = tuple(each._replace(lasting_id=new_id(app.workspace.dice)) for each in hoard.items)
    _hand_out(app, REFEREE, hoard._replace(items=items))
    app.done()


def room(app: App, room_id: str) -> Panel:
    encounter = encounters.find(app.campaign, room_id)
    hoard, name = encounter.treasure, encounter.name
    title = f"Treasure: {name}" if name else "Treasure"
    lying = item.listing(app, "party", ROOM + room_id, hoard)
    if not (hoard.coins or (hoard.to_count >= GP and app.game.career().worth)):
        return Panel(title, lying if hoard.items or hoard.text else kit.hint("Nothing is left."))
    choices, key = _awarding(app, hoard)
    return Panel(title, [lying, choices], key, do(award_room, room_id))


def award_room(app: App, room_id: str) -> None:
    hoard = encounters.find(app.campaign, room_id).treasure
    _hand_out(app, ROOM + room_id, hoard)
    if not hoard.items:
        app.done()


# The common purse.


def section(app: App) -> Node:
    """Draw the Party screen's part for goods and gold."""
    purse, logged = app.campaign.purse, app.campaign.moves or app.campaign.log_pages
    anything = purse.coins or purse.items or purse.text
    held = item.listing(app, "party", PURSE, purse) if anything else kit.hint("It is empty.")
    keys = kit.buttons(
        kit.button("Hand out treasure", opens(chest)),
        kit.button(f"Divide {gp(purse.coins)}", do(divide), once=True) if purse.coins else None,
        kit.row_key("Correct", opens(correct), "the common purse"),
        kit.button("Goods log", opens(log.goods, 0)) if logged else None,
    )
    return kit.section("Common purse", held, keys)


def divide(app: App) -> None:
    each = awards.for_treasure(app.campaign, Hoard(app.campaign.purse.coins))
    app.change_campaign(awards.purse_divided, "dividing the common purse")
    app.say(", ".join(f"{award.name} gets {gp(award.coins)}" for award in each) + ".")


@forms.dialog
def correct(app: App) -> Form:
    def corrected(now: Campaign, typed: Hoard) -> Campaign:
        now = holdings.moved(now, *treasure.retyped(PURSE, now.purse, typed, now.game, now.rules))
        return now._replace(purse=now.purse._replace(text=typed.text))

    def save(values: Values) -> None:
        label = "the correction to the common purse"
        app.change_campaign(lambda now: corrected(now, values["treasure"]), label)
        app.done()

    rules = app.campaign.rules
    held = field(app, rules, "What it holds", app.campaign.purse)
    return Form("Correct the common purse", [held], save, below=preview(app, rules, held))
