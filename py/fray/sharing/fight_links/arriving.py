"""Working out how a fight's link stands to this device, before anything is changed."""

from typing import Literal, NamedTuple

from fray.campaign.campaigns import Campaign
from fray.campaign.dungeon import rooms
from fray.engine.combatant import AnyCombatant
from fray.errors import require
from fray.fight import between_fights
from fray.fight.state import Fight
from fray.sharing.fight_links.sending import FightLink
from fray.storage import accounts, documents
from fray.storage.codec import encode
from fray.storage.documents import Saved
from fray.storage.history import dumps
from fray.storage.revisions import NO_CHANGE, TREASURE, Revision
from fray.storage.workspace import Workspace, campaign_list


class Arrival(NamedTuple):
    """What taking a link would do."""

    fight: Literal["new", "further on", "behind", "both played"]
    owner: str
    """The history that it would go into."""
    ledger: Literal["take", "keep", "add the fight's"] = "keep"
    newer: tuple[AnyCombatant, ...] = ()
    """The heroes that it adds to the party or brings up to date."""
    clashing: tuple[AnyCombatant, ...] = ()
    """Its copies of heroes who have changed both here and there."""
    strangers: tuple[AnyCombatant, ...] = ()
    """Another table's copies of heroes who are in the party here. They never replace ours."""
    gone: tuple[AnyCombatant, ...] = ()
    """Our heroes who have been deleted there."""

    @property
    def needs_asking(self) -> bool:
        return self.fight == "both played" or bool(self.clashing)


def arrival(workspace: Workspace, link: FightLink) -> Arrival:
    name = f"fight:{link.id}"
    ours = workspace.get(name)
    if ours is None:
        found = Arrival("new", _its_campaign(workspace, link))
    else:
        fight: Fight = ours.record.state
        same_kind = (fight.game_key, fight.sample) == (link.game_key, link.fight.sample)
        require(same_kind, "This link clashes with another fight on this device.")
        found = Arrival("both played", workspace.history_of(link.id))
        if ours.revision.seen and ours.revision.has_seen(link.revision.played):
            return found._replace(fight="behind")
        if link.revision.has_seen(ours.revision.played):
            found = found._replace(fight="further on")
    if link.fight.sample:
        return found
    campaign_list.require_in_play(workspace, found.owner)
    return _with_heroes(workspace, link, found)


def _its_campaign(workspace: Workspace, link: FightLink) -> str:
    """Give the link's own campaign, even if it is new here.

    Every table's first campaign has the same name, so another table's goes to the one in use.
    """
    name = campaign_list.named_by(link.origin, link.game_key)
    current = workspace.current(link.game_key)
    is_ours = any(_same_table(workspace.outline(each), link) for each in (name, current))
    return name if link.origin.name or is_ours else current


def _same_table(owner: Saved, link: FightLink) -> bool:
    return not dict(owner.revision.seen).keys().isdisjoint(dict(link.table.seen))


def _with_heroes(workspace: Workspace, link: FightLink, found: Arrival) -> Arrival:
    owner = workspace.saved_campaign(found.owner)
    campaign = owner.record.state
    members, there = campaign.members, {one.id for one in link.fight.combatants}
    differing = [
        h for h in link.ledger.party if hero_mark(members.get(h.id), link) != hero_mark(h, link)
    ]
    our_table = found.fight != "new" or _same_table(owner, link)
    ahead = found.fight != "both played" and our_table and _has_seen_all(link, owner)
    if ahead or not members:
        gone = tuple(hero for hero in campaign.party if hero.id in link.ledger.departed)
        return found._replace(ledger="take", newer=tuple(differing), gone=gone)
    differing = [h for h in differing if h.id in there and h.id not in campaign.departed]
    found = found._replace(newer=tuple(hero for hero in differing if hero.id not in members))
    known = [hero for hero in differing if hero.id in members]
    if not our_table:
        return found._replace(strangers=tuple(known))
    if found.fight != "both played" and _is_old_news(link, owner):
        return found
    newer, clashing, they_had = list(found.newer), [], dict(link.linked.heroes)
    for hero in known:
        if hero_mark(members[hero.id], link) == they_had.get(hero.id):
            newer.append(hero)
        elif hero_mark(hero, link) != they_had.get(hero.id):
            clashing.append(hero)
    return found._replace(ledger="add the fight's", newer=tuple(newer), clashing=tuple(clashing))


def _has_seen_all(link: FightLink, owner: Saved) -> bool:
    """Say whether the sender's ledger has all of our play in it, by a backup or by a link.

    It may have seen some and then lost it, in a clash or by Undo, and so not have a fight at all.
    """
    campaign: Campaign = owner.record.state
    only_linked = campaign.linked.ledger == ledger_mark(campaign)
    latest = campaign.linked.played if only_linked else owner.revision.played
    ours, theirs = campaign.accounts, link.ledger.accounts
    lost = any(each.mark and accounts.counted(each.id, theirs, ours) == "" for each in ours)
    restocked = link.fight.room in stocked_later_here(link, owner)
    seen = link.table.has_seen(latest) or link.table.has_seen(owner.revision.played)
    return seen and not (lost or restocked)


def _is_old_news(link: FightLink, owner: Saved) -> bool:
    """Say whether our heroes already have all that a link's fight has done to them."""
    campaign: Campaign = owner.record.state
    counted = accounts.counted(link.id, accounts.of(campaign), link.ledger.accounts)
    played = link.revision.played
    seen = owner.revision.has_seen(played) or Revision(campaign.linked.seen).has_seen(played)
    return seen and counted in (None, accounts.mark(link.fight))


def stocked_later_here(link: FightLink, owner: Saved) -> set[str]:
    """List the link's rooms that the referee has given other treasure here since."""
    changes, found = dict(owner.revision.entries), set()
    for theirs, their_change in link.ledger.looted:
        ours = rooms.with_id(owner.record.state, theirs.id)
        change = changes.get((TREASURE, theirs.id), NO_CHANGE)
        if ours and ours.as_stocked != theirs.as_stocked and change != their_change:
            edited = change != changes.get(("encounters", theirs.id))
            unknown_there = edited and not link.table.has_seen(change)
            if unknown_there or owner.revision.has_seen(their_change):
                found.add(theirs.id)
    return found


def hero_mark(hero: AnyCombatant | None, link: FightLink) -> str:
    """Give a fingerprint of a hero, less whatever belongs to a fight."""
    at_home = hero and between_fights.at_home(hero, link.game_key)
    return documents.fingerprint(dumps(encode(at_home)))


def ledger_mark(campaign: Campaign) -> str:
    """Give a fingerprint of the party, its purse, its answers to players and its accounts."""
    ledger = campaign.party, campaign.purse, campaign.answers, campaign.accounts
    return documents.fingerprint(dumps(encode(ledger)))
