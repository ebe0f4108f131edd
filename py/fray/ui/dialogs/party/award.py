"""A finished fight's XP, gold and loot: who gets what, the referee's corrections, and the award."""

from collections import Counter
from functools import partial

import htpy as h
from htpy import Node

from fray.campaign import awards, campaigns, holdings, treasure
from fray.campaign.campaigns import Campaign
from fray.campaign.dungeon import rooms
from fray.engine import goods, prices
from fray.engine.coins import GP, MAX_COPPERS, coppers
from fray.engine.combatant import SURRENDERED, AnyCombatant
from fray.errors import require
from fray.fight import lifecycle, loot
from fray.fight.spoils import Award
from fray.fight.state import Fight
from fray.reading.text.plurals import plural
from fray.ui import places, wording
from fray.ui.dialogs.goods import hoards
from fray.ui.dialogs.goods.item import listing
from fray.ui.dialogs.party import starting
from fray.ui.game_forms import game_forms
from fray.ui.runtime import App, do, opens
from fray.ui.widgets import forms, kit
from fray.ui.widgets.forms import Form, Values

MOST_UNFOLDED = 2


def _sharing(app: App) -> awards.Sharing:
    return awards.shares(app.fight, app.fight_id, app.campaign)


def headline(fight: Fight, campaign: Campaign) -> str:
    coins = awards.treasure(fight, campaign).coins
    return hoards.headline(fight.game_key, awards.total_xp(fight, campaign), coins)


def sources(fight: Fight, campaign: Campaign) -> str:
    """Write the XP's sources, as in "7 Skeletons × 15 + Ogre 120 (estimate) + treasure 200"."""
    if fight.game.career().worth is None:
        return ""
    terms = []
    beaten = Counter(sorted((foe.name, awards.worth(fight, foe)) for foe in loot.beaten(fight)))
    for (name, (xp, estimated)), count in beaten.items():
        term = f"{name} {xp:,}" if count == 1 else f"{count} {plural(name)} × {xp:,}"
        terms.append(f"{term} (estimate)" if estimated else term)
    if value := awards.treasure(fight, campaign).to_count // GP:
        terms.append(f"treasure {value:,}")
    text = " + ".join(terms)
    if fight.spoils.xp is None:
        return text
    return f"Corrected from {awards.earned(fight, campaign):,}{': ' if text else ''}{text}"


def lines(fight: Fight, campaign: Campaign) -> list[str]:
    """Write a fight's award as lines of text, for a summary."""
    made = [*map(awards.in_words, fight.spoils.awards)]
    state = "Awarded" if made else "Not yet awarded"
    anything = made or awards.is_due(fight, campaign)
    return [f"{state}: {headline(fight, campaign)}.", *made] if anything else []


def section(app: App) -> Node:
    fight, campaign, sharing = app.fight, app.campaign, _sharing(app)
    made = fight.spoils.awards
    due = awards.for_fight(fight, campaign, sharing) if awards.is_due(fight, campaign) else ()
    if due:
        keys = [
            kit.button(f"Award {headline(fight, campaign)}", do(make), "primary", once=True),
            kit.row_key("Correct", opens(correct), "the total and the shares"),
        ]
    else:
        keys = [kit.button("Award XP or gold", opens(correct))]
    return kit.section(
        f"Awarded: {headline(fight, campaign)}" if made else "XP and treasure",
        kit.hint(sources(fight, campaign)),
        None if made else [_unpriced(app), _unbeaten(app), h.div(".buttons.in-a-row")[keys]],
        hoards.who_gets_what(made or due, sharing),
        _left_out(made or due, sharing),
        [_ready(app), kit.buttons(kit.button("Take it back", do(take_back)))] if made else None,
        None if made or fight.sample else _allies(app),
    )


def _unpriced(app: App) -> Node:
    game, rules = app.game, app.fight.rules
    names = ", ".join(
        game.item_name(item)
        for item in awards.within_reach(app.fight, app.campaign).items
        if not (prices.price(item, game, rules) or prices.is_ordinary(item, game, rules))
    )
    earns_xp = game.career().worth
    return kit.hint(f"No price yet, and so no XP: {names}.") if names and earns_xp else None


def _left_out(each: tuple[Award, ...], sharing: awards.Sharing) -> Node:
    given = {award.who for award in each}
    names = [member.name for member, _ in sharing if member.id not in given]
    return kit.hint(f"No share: {', '.join(names)}.") if each and names else None


def _ready(app: App) -> Node:
    """Draw each hero who now has the XP for a new level, with the key to take it."""
    needed, advance = app.game.career().next_level, game_forms(app.game.key).advance
    return [
        kit.part(f"{hero.name} has the XP for a new level", kit.listing([advance("party", hero)]))
        for hero in app.campaign.party
        if not app.fight.sample and (xp := needed(hero)) is not None and xp <= hero.earnings.xp
    ]


def _unbeaten(app: App) -> Node:
    """Draw switches that count foes who fled, slept or yielded as beaten, for XP and goods."""
    fight = app.fight
    worth = fight.game.career().worth

    def switch(label: str, foes: list[AnyCombatant]) -> Node:
        who = tuple(foe.id for foe in foes)
        xp = sum(awards.worth(fight, foe).xp for foe in foes) if worth else 0
        gain = f"({xp:,} XP)" if worth else "as beaten"
        counted = set(who) <= set(fight.beaten)
        return kit.switch(f"Count {label} {gain}", counted, do(count, who, not counted))

    living = [foe for foe in loot.foes(fight) if foe.health > 0 and not foe.has(SURRENDERED)]
    living = [foe for foe in living if worth or foe.presence != "fled"]
    each = [switch(foe.label, [foe]) for foe in living]
    if len(living) <= MOST_UNFOLDED:
        return each
    opened = forms.is_open(app, "Count only some")
    everyone = switch(f"all {len(living)} who live", living)
    return [everyone, forms.disclosure(app, "Count only some"), opened and each]


def _allies(app: App) -> Node:
    known = (*app.campaign.members, *app.campaign.departed)
    keys = [
        kit.button(f"Keep {ally.label} in the party", do(hire, ally.id), once=True)
        for ally in app.fight.combatants
        if ally.side == "heroes" and ally.up and not ally.hero
        if ally.id not in known and awards.hired_id(app.fight_id, ally) not in known
    ]
    return kit.chips("Allies", keys) if keys else None


def make(app: App) -> None:
    app.act(awards.award(app.campaign, _sharing(app)), "the award")


def take_back(app: App) -> None:
    app.act(awards.take_back(), "taking back the award")


def count(app: App, who: tuple[str, ...], beaten: bool) -> None:
    """Count some foes as beaten or not, unless a later fight in the same room is paused.

    Those whom this fight left in its room belong to any later fight there, until that ends.
    """
    room = rooms.with_id(app.campaign, app.fight.room) if app.fight.room else None
    if room and app.fight.ended:
        later = starting.under_way(app, app.campaign, room)
        require(not later, "A later fight in this room is paused. End it or delete it first.")
    app.act(loot.count_as_beaten(who, beaten), "the count of the beaten")


def hire(app: App, who: str) -> None:
    ally = app.fight.combatant(who)
    whole = campaigns.as_template(ally, awards.hired_id(app.fight_id, ally))
    hireling = places.as_hireling(whole.belonging_to("heroes"))
    as_now = hireling._replace(name=ally.label, health=ally.health)
    places.put(app, "party", f"hiring {ally.label}", as_now)


@forms.dialog
def correct(app: App) -> Form:
    fight, divides = app.fight, app.game.career().worth is not None
    total, lying = awards.total_xp(fight, app.campaign), holdings.loot_of(fight, app.campaign)
    xp = forms.number("xp", "XP in all" if divides else "XP each", total, 0, hoards.MAX_XP)
    gold = forms.amount("gold", "Gold in all, gp", lying.coins / GP, MAX_COPPERS // GP)
    shares = (forms.amount(f"share {m.id}", f"{m.name}'s share", n, 10) for m, n in _sharing(app))
    more = hoards.field(app, fight.rules, "More treasure")
    advice = "A share of 1 is a full one, 0.5 a half and 0 none."
    if divides and fight.spoils.xp is None:
        advice += " If you leave the XP as it is, it follows the treasure."
    fields = [xp._replace(short=True), gold, *shares, more]
    preview = hoards.preview(app, fight.rules, more)
    return Form("XP and treasure", fields, partial(_save, app), "Save", kit.hint(advice), preview)


def _save(app: App, values: Values) -> None:
    fight, campaign, more = app.fight, app.campaign, values["treasure"]
    shares = tuple(
        (member.id, share)
        for member, _ in _sharing(app)
        if (share := values[f"share {member.id}"])
        != awards.usual_share(member, fight, app.fight_id)
    )
    xp = fight.spoils.xp if values["xp"] == awards.total_xp(fight, campaign) else values["xp"]
    lying, holder = holdings.loot_of(fight, campaign), loot.holder(fight)
    counted = lying._replace(coins=coppers(values["gold"]))
    moves = treasure.corrections(holder, lying, counted, app.game, fight.rules)
    moves += treasure.added(holder, more, app.game, fight.rules)
    correction = lifecycle.together(
        awards.correct(None if xp == awards.earned(fight, campaign) else xp, shares),
        lifecycle.describe(fight.name, fight.notes, f"{lying.text}\n{more.text}".strip()),
        loot.moving(*moves),
    )
    app.act(correction, "the correction")
    app.done()


def loot_section(app: App) -> Node:
    fight = app.fight
    lying, said = holdings.loot_of(fight, app.campaign), loot_lines(app, fight)
    anything = lying.coins or lying.items or lying.text
    if not (anything or said):
        return None
    if fight.spoils.fled:
        back = kit.buttons(kit.button("They come back for it", do(come_back)))
        body = [kit.hint("The party left the field, and has no loot."), back if anything else None]
    else:
        stays = kit.hint("What nobody takes stays in the room." if fight.room and anything else "")
        body = [listing(app, "fight", loot.holder(fight), lying), stays]
    return kit.section("Loot", body, [kit.hint(line) for line in said])


def loot_lines(app: App, fight: Fight) -> list[str]:
    """Say who got back, left behind or took what."""
    names = {hero.id: hero.name for hero in (*fight.combatants, *app.campaign.party)}
    at_the_end = (m for m in fight.moves if m.why in (goods.RECOVERED, goods.LEFT_BEHIND))
    taken = (m for m in fight.spoils.moves if not m.why and m.to in (*names, goods.PURSE))
    events = loot.events(fight, [*at_the_end, *taken], names)
    return [wording.sentence(event, fight.game) for event in events]


def come_back(app: App) -> None:
    app.act(loot.come_back(), "coming back for the loot")
