"""Dividing XP and gold among the party: a finished fight's, a chest's and the common purse's."""

from collections.abc import Iterable, Sequence

from fray.campaign import campaigns, holdings
from fray.campaign.campaigns import Campaign
from fray.campaign.dungeon import journal
from fray.campaign.dungeon.state import Note
from fray.campaign.treasure import summary as contents
from fray.dice.rolls import AppDice
from fray.engine import coins, prices
from fray.engine.careers import Career, Worth
from fray.engine.coins import GP, Coppers
from fray.engine.combatant import AnyCombatant
from fray.engine.goods import AWARD, PURSE, REFEREE, Hoard, Move
from fray.errors import require
from fray.fight import edits, loot
from fray.fight.spoils import Award
from fray.fight.state import Fight, Outcome

Sharing = Sequence[tuple[AnyCombatant, float]]
"""Members of the party, each with its share."""


# Dividing.


def divided(rules: Career, xp: int, amount: Coppers, sharing: Sharing) -> tuple[Award, ...]:
    """Work out what each gets. XP is rounded down, and coins are divided to the last copper."""
    members = [(member, share) for member, share in sharing if round(share * 100)]
    whole = sum(round(share * 100) for _, share in members) if rules.worth else 100
    purses = coins.divided(amount, [share for _, share in members])
    awards = []
    for (member, share), purse in zip(members, purses, strict=True):
        plain, bonus = xp * round(share * 100) // whole, rules.bonus(member)
        classes = len(rules.xp_by_class(member)) or 1
        each = plain * (100 + bonus) // 100 // classes
        awards.append(Award(member.id, member.name, each, purse, bonus, classes))
    return tuple(awards)


def in_words(award: Award) -> str:
    """Say what one member gets, as in "Brann: 122 XP (with +5%), 50 gp."."""
    bonus = f" (with +{award.bonus}%)" if award.bonus else ""
    each = " to each class" if award.classes > 1 else ""
    xp = f"{award.xp:,} XP{each}{bonus}" if award.xp or not award.coins else ""
    gold = coins.gp(award.coins) if award.coins else ""
    return f"{award.name}: {', '.join(filter(None, (xp, gold)))}."


def noted(campaign: Campaign, note: Note, awards: Sequence[Award]) -> Campaign:
    """Log an award that was made with no fight, so that the evening's summary has it too."""
    summary = "\n".join([note.text, *(in_words(each) for each in awards if each.xp or each.coins)])
    return journal.with_awards(journal.added(campaign, note._replace(summary=summary)), awards)


def _paying(source: str, awards: Iterable[Award], counted: Coppers, why: str) -> list[Move]:
    moves = [Move(source, each.who, each.coins, why=why) for each in awards if each.coins]
    return [*moves, Move(source, REFEREE, why=why, xp_due=counted)] if counted else moves


def with_xp(campaign: Campaign, awards: Iterable[Award], sign: int = 1) -> Campaign:
    """Give the party the XP of some awards or, with a `sign` of -1, take it back."""
    members, rules = campaign.members, campaign.game.career()
    for each in awards:
        require(each.who in members, holdings.LEFT_THE_PARTY)
        members[each.who] = rules.with_more_xp(members[each.who], sign * each.xp, each.classes)
    return campaign._replace(party=tuple(members.values()))


# With no fight.


def party_shares(campaign: Campaign) -> Sharing:
    """Give the shares of those who are alive and not sitting out."""
    return [(member, member.earnings.share) for member in campaign.active]


def for_treasure(campaign: Campaign, hoard: Hoard, xp_each: int = 0) -> tuple[Award, ...]:
    """Work out what each would get of an unguarded treasure. In AFF the referee names the XP."""
    rules = campaign.game.career()
    xp = hoard.to_count // GP if rules.worth else xp_each
    return divided(rules, xp, hoard.coins, party_shares(campaign))


def treasure_handed_out(
    campaign: Campaign, source: str, hoard: Hoard, *, xp_each: int = 0, pooled: bool = False
) -> Campaign:
    """Award an unguarded treasure's XP, and divide its coins unless they are to be `pooled`.

    The `source` is a room, or the referee for a chest just typed. A room keeps its items until they
    are taken, and a chest's items and text go to the common purse.
    """
    awards = for_treasure(campaign, hoard._replace(coins=0) if pooled else hoard, xp_each)
    require(awards, "Nobody has a share.")
    moves = []
    if source == REFEREE:
        moves += [Move(source, PURSE, item=item, why=AWARD) for item in hoard.items]
        text = f"{campaign.purse.text}\n{hoard.text}".strip()
        campaign = campaign._replace(purse=campaign.purse._replace(text=text))
    moves += [Move(source, PURSE, hoard.coins, why=AWARD)] if pooled else []
    moves += _paying(source, awards, 0 if source == REFEREE else hoard.to_count, AWARD)
    had = contents(hoard._replace(text=""), campaign.game)
    verb = "takes" if source == REFEREE or not hoard.items else "finds"
    pool = " The coins go to the common purse." if pooled and hoard.coins else ""
    note = Note(f"The party {verb} a treasure{f': {had}' if had else ''}.{pool}")
    if hoard.items:  # The players may not know what an item is until somebody takes it.
        amount = f": {coins.gp(hoard.coins)}" if hoard.coins else ""
        note = note._replace(public=f"The party {verb} a treasure{amount}.{pool}")
    return noted(with_xp(holdings.moved(campaign, *moves), awards), note, awards)


def purse_divided(campaign: Campaign) -> Campaign:
    """Divide the coins of the common purse by shares."""
    require(campaign.purse.coins, "The common purse has no coins.")
    awards = for_treasure(campaign, Hoard(campaign.purse.coins))
    require(awards, "Nobody has a share.")
    note = Note(f"The common purse is divided: {coins.gp(campaign.purse.coins)}.")
    return noted(holdings.moved(campaign, *_paying(PURSE, awards, 0, "a share")), note, awards)


# After a fight.


def within_reach(fight: Fight, campaign: Campaign) -> Hoard:
    """Give the loot that the party can take, which is none if it fled."""
    return Hoard() if fight.spoils.fled else holdings.loot_of(fight, campaign)


def treasure(fight: Fight, campaign: Campaign) -> Hoard:
    """Give the coins and the worth that the award is for, or was for once it is made."""
    if not fight.spoils.awards:
        return within_reach(fight, campaign)
    made = [move for move in fight.spoils.moves if move.why == AWARD]
    return Hoard(sum(move.coins for move in made), xp_due=sum(move.xp_due for move in made))


def worth(fight: Fight, foe: AnyCombatant) -> Worth:
    """Give the XP for beating a foe, which is none in a game where the referee names the XP."""
    by_the_rules = fight.game.career().worth
    return by_the_rules(loot.as_it_fought(fight, foe)) if by_the_rules else Worth(0)


def earned(fight: Fight, campaign: Campaign) -> int:
    """Count the XP that the rules give, before any correction: for foes, and one for each gp."""
    if fight.game.career().worth is None:
        return 0
    for_foes = sum(worth(fight, foe).xp for foe in loot.beaten(fight))
    return for_foes + treasure(fight, campaign).to_count // GP


def total_xp(fight: Fight, campaign: Campaign) -> int:
    return earned(fight, campaign) if fight.spoils.xp is None else fight.spoils.xp


def is_due(fight: Fight, campaign: Campaign) -> bool:
    """Say whether a finished fight has XP or coins to award."""
    anything = total_xp(fight, campaign) or treasure(fight, campaign).coins
    return bool(anything) and not fight.spoils.awards


def hired_id(fight_id: str, ally: AnyCombatant) -> str:
    """Return the id that an ally from this fight has once it is kept in the party."""
    return f"{fight_id}{ally.id}"[-32:]


def candidates(fight: Fight, campaign: Campaign) -> list[AnyCombatant]:
    """List those who could get an award: the party or, in a sample, the sample's heroes."""
    if fight.sample:
        return [each for each in fight.combatants if each.hero and each.belongs_to == "heroes"]
    return list(campaign.party)


def usual_share(member: AnyCombatant, fight: Fight, fight_id: str) -> float:
    """Return a member's share of an award, or 0 if it missed the fight or is still dead from it."""
    for each in fight.combatants + fight.removed:
        if member.id in (each.id, hired_id(fight_id, each)):
            dead = all(campaigns.is_dead(one, fight.game, fight.rules) for one in (each, member))
            return 0 if dead else member.earnings.share
    return 0


def shares(fight: Fight, fight_id: str, campaign: Campaign) -> Sharing:
    corrected = dict(fight.spoils.shares)
    return [
        (member, corrected.get(member.id, usual_share(member, fight, fight_id)))
        for member in candidates(fight, campaign)
    ]


def for_fight(fight: Fight, campaign: Campaign, sharing: Sharing) -> tuple[Award, ...]:
    xp, amount = total_xp(fight, campaign), treasure(fight, campaign).coins
    return divided(fight.game.career(), xp, amount, sharing)


def _require_open(fight: Fight) -> None:
    require(fight.ended, "The fight has not ended.")
    require(not fight.spoils.awards, "The award has been made. Take it back first.")


@edits.action
def correct(
    fight: Fight, _: AppDice, xp: int | None, shares: tuple[tuple[str, float], ...]
) -> Outcome:
    """Change the XP or the shares, before the award is made."""
    _require_open(fight)
    return Outcome(fight._replace(spoils=fight.spoils._replace(xp=xp, shares=shares)))


@edits.action
def award(fight: Fight, dice: AppDice, campaign: Campaign, sharing: Sharing) -> Outcome:
    """Give out the XP, and divide the coins that are in the loot."""
    require(not fight.spoils.awards, "The award has already been made.")
    awards = for_fight(fight, campaign, sharing)
    require(awards, "Nobody has a share.")
    _require_open(fight)
    moves = _paying(loot.holder(fight), awards, treasure(fight, campaign).to_count, AWARD)
    made = fight._replace(spoils=fight.spoils._replace(awards=awards))
    return loot.moving(*moves, names={each.who: each.name for each in awards})(made, dice)


@edits.action
def take_back(fight: Fight, _: AppDice) -> Outcome:
    names = {each.who: each.name for each in fight.spoils.awards}
    paid = [move for move in fight.spoils.moves if move.why == AWARD]
    return loot.taken_back(fight._replace(spoils=fight.spoils._replace(awards=())), paid, names)


def left_to_hand_out(fight: Fight, campaign: Campaign) -> list[str]:
    """List what of a finished fight nobody has had: its award, and its loot but for plain gear."""
    game, lying = fight.game, within_reach(fight, campaign)
    items = [game.item_name(i) for i in lying.items if not prices.is_ordinary(i, game, fight.rules)]
    return ["award", *items] if is_due(fight, campaign) else items
