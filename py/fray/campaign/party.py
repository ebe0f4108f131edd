"""One of each hero: the party holds it, and every unfinished fight shows that same hero.

A fight's change to a hero is carried to the party at the same tap (`follow`), and a fight is
brought up to date whenever it is looked at (`caught_up`). A sample has no tie to the party.
"""

from fray.campaign import awards, holdings
from fray.campaign.campaigns import Campaign, Spare
from fray.campaign.dungeon import aftermath, rooms
from fray.engine import targets, upkeep
from fray.engine.combatant import AnyCombatant
from fray.fight import between_fights
from fray.fight.corrections import recording
from fray.fight.state import Fight, settled

MAX_DEPARTED = 200


def at_home(hero: AnyCombatant, fight: Fight, campaign: Campaign) -> AnyCombatant:
    """Convert a fight's hero to the party's form, with its gear under the campaign's table rows."""
    rows = upkeep.corrections(fight.game, fight.rules, campaign.rules)
    home = between_fights.at_home(hero, fight.game_key, fight.clock.round)
    return home._replace(gear=upkeep.refitted(home.gear, rows))


def heroes_in(fight: Fight, campaign: Campaign) -> list[AnyCombatant]:
    """List a fight's combatants who are in the party, or who are heroes that belong there."""
    members = campaign.members
    return [
        each
        for each in fight.combatants
        if not fight.sample and (each.id in members or (each.hero and each.belongs_to == "heroes"))
    ]


def caught_up(fight: Fight, campaign: Campaign) -> Fight:
    """Update a fight's heroes from the party as it is now, unless it is finished or a sample.

    After a change from outside, Fix no longer reaches back past it.
    """
    if fight.sample or fight.ended:
        return fight
    if fight.room and not rooms.with_id(campaign, fight.room):
        fight = fight._replace(room="")
    scene, members = fight.scene(), campaign.members
    rows = upkeep.corrections(fight.game, campaign.rules, fight.rules)
    for place in fight.combatants:
        member = members.get(place.id)
        if member and at_home(place, fight, campaign) != member:
            refitted = member._replace(gear=upkeep.refitted(member.gear, rows))
            targets.put_in_its_rank(scene, between_fights.in_fight(refitted, place, fight))
            fight = aftermath.changed_outside(campaign, fight, place, refitted)
        elif not member and place.id in campaign.departed:
            del scene.combatants[place.id]
    if tuple(scene.combatants.values()) == fight.combatants:
        return fight
    current, _ = settled(fight, scene)
    return fight if current.combatants == fight.combatants else recording.restarted(current)


def follow(campaign: Campaign, before: Fight, after: Fight) -> Campaign:
    """Carry a change in a fight to the party: wounds, new heroes, awards, loot and time."""
    if after.sample:
        return campaign
    members, earlier = campaign.members, {each.id: each for each in before.combatants}
    for hero in heroes_in(after, campaign):
        member, old = members.get(hero.id), earlier.get(hero.id)
        if member is None:
            if not (before.ended or hero.id in campaign.departed):
                members[hero.id] = at_home(hero, after, campaign)
        elif old and (old != hero or before.clock.round != after.clock.round):
            members[hero.id] = at_home(hero, after, campaign)
        elif (old is None or before is after) and not after.ended:
            members[hero.id] = _armed_like(member, hero)
    party = tuple(members.values())
    followed = campaign if party == campaign.party else campaign._replace(party=party)
    if before.spoils.awards != after.spoils.awards:
        followed = awards.with_xp(followed, before.spoils.awards, -1)
        followed = awards.with_xp(followed, after.spoils.awards)
    return aftermath.followed(holdings.followed(followed, before, after), before, after)


def _armed_like(member: AnyCombatant, joined: AnyCombatant) -> AnyCombatant:
    """Give a member of the party the weapon that it took up as it joined, as an archer does."""
    first = [item for item in member.gear if item in joined.gear[:1]]
    return member.wielding(first[0]) if first and joined.back_rank else member


def noting_departures(before: Campaign, after: Campaign) -> Campaign:
    """Remember who has left the party, so that they leave its paused fights too."""
    members = after.members
    gone = dict.fromkeys(i for i in (*after.departed, *before.members) if i not in members)
    departed = tuple(gone)[-MAX_DEPARTED:]
    return after if departed == after.departed else after._replace(departed=departed)


def with_spare(campaign: Campaign, hero: AnyCombatant, origin: str) -> Campaign:
    """Keep a copy of a hero from `origin` among the spares, and leave the party as it is."""
    others = (spare for spare in campaign.spares if spare.hero != hero)
    return campaign._replace(spares=(*others, Spare(hero, origin)))


def with_hero(campaign: Campaign, hero: AnyCombatant, origin: str) -> Campaign:
    """Put a copy from `origin` in a hero's place, and keep the party's own as a spare."""
    member, spares = campaign.members.get(hero.id), campaign.spares
    if member and member != hero:
        spares = (*(s for s in spares if s.hero != member), Spare(member, "the party", origin))
    others = tuple(spare for spare in spares if spare.hero != hero)
    return holdings.edited(campaign, hero)._replace(spares=others)
