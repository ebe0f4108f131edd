"""Prepared encounters, and starting a fight with the party as it is."""

import re
from collections.abc import Collection, Iterable
from typing import NamedTuple

from fray.campaign import campaigns, holdings, party
from fray.campaign.campaigns import Campaign, Encounter
from fray.campaign.dungeon import rooms
from fray.dice.rolls import AppDice
from fray.engine import upkeep
from fray.engine.combatant import MAX_NAME, AnyCombatant
from fray.engine.goods import Hoard
from fray.errors import FrayError, require
from fray.fight import lifecycle
from fray.fight.spoils import Spoils
from fray.fight.state import Fight, new_id, settled


class Room(NamedTuple):
    """What an encounter is made from. `foes` is so many of each, as `lifecycle.join` takes them."""

    name: str
    foes: Collection[tuple[AnyCombatant, int]] = ()
    note: str = ""
    treasure: Hoard = Hoard()


def add(campaign: Campaign, wanted: Iterable[Room], dice: AppDice) -> Campaign:
    """Add an encounter for each room, at the end of the campaign's list."""
    for room in wanted:
        blank = Fight(campaign.game_key, campaign.rules, room.name[:MAX_NAME], notes=room.note)
        blank = blank._replace(spoils=Spoils(room.treasure))
        fight = lifecycle.join(room.foes)(blank, dice).fight
        campaign = saved(campaign, new_id(dice), fight)
    return campaign


def kept_from(campaign: Campaign, fight: Fight, dice: AppDice) -> Campaign:
    """Add an encounter to the campaign with this fight's foes, as they were before it."""
    foes = [foe for foe in fight.combatants if foe.belongs_to == "foes"]
    require(foes, "The fight has no foes yet.")
    whole = (
        campaigns.as_template(foe, foe.id)._replace(
            number=foe.number, presence="hidden" if foe.presence == "hidden" else "here"
        )
        for foe in foes
    )
    return saved(campaign, new_id(dice), fight._replace(combatants=tuple(whole)))


def find(campaign: Campaign, encounter_id: str) -> Encounter:
    if room := rooms.with_id(campaign, encounter_id):
        return room
    raise FrayError("That room is no longer here.")


def next_up(campaign: Campaign) -> Encounter | None:
    """Find the next unplayed encounter with foes, starting from the party's last room."""
    ahead = rooms.onward(campaign)
    return next((room for room in ahead if room.foes and room.id not in campaign.played), None)


def moved(campaign: Campaign, encounter_id: str, by: int) -> Campaign:
    """Move an encounter so many places later in the campaign's list, or earlier if negative."""
    encounter, order = find(campaign, encounter_id), list(campaign.encounters)
    place = order.index(encounter)
    order.insert(max(0, place + by), order.pop(place))
    return campaign._replace(encounters=tuple(order))


def prepared(campaign: Campaign, encounter_id: str, fight: Fight) -> Encounter:
    """Convert a fight to an encounter, keeping everything but the party."""
    members, rows = campaign.members, upkeep.corrections(fight.game, fight.rules, campaign.rules)
    foes = [each.planning(aims=()) for each in fight.combatants if each.id not in members]
    treasure = upkeep.refitted_hoard(holdings.loot_of(fight, campaign), rows)
    known = rooms.with_id(campaign, encounter_id)
    traps = known.traps if known else fight.traps
    stocked = known.stocked if known and known.treasure == treasure else None
    return Encounter(
        encounter_id, fight.name, upkeep.refit(foes, rows), fight.notes, treasure, traps, stocked
    )


def saved(campaign: Campaign, encounter_id: str, fight: Fight) -> Campaign:
    """Store a fight in the campaign as the encounter with this id."""
    require(
        all(hero.id in campaign.members for hero in party.heroes_in(fight, campaign)),
        "Heroes go in the party, which joins a room's fight when it starts.",
    )
    encounter = prepared(campaign, encounter_id, fight)
    before = rooms.with_id(campaign, encounter_id)
    if before and (before.id in campaign.played or rooms.visit(campaign, before.id).met):
        encounter = _numbered_as(encounter, before)
    return campaign._replace(encounters=campaigns.put(campaign.encounters, encounter))


def _numbered_as(room: Encounter, before: Encounter) -> Encounter:
    """Undo a swap of numbers among a room's foes, whom its fights know by those that they had."""
    had = {foe.id: foe.number for foe in before.foes}
    kept = {(foe.name, had[foe.id]) for foe in room.foes if foe.id in had}
    free = sorted({(foe.name, foe.number) for foe in room.foes} - kept)
    added = sorted((foe.name, foe.number, foe.id) for foe in room.foes if foe.id not in had)
    had |= {who: number for (*_, who), (_, number) in zip(added, free, strict=False)}
    foes = (foe._replace(number=had.get(foe.id, foe.number)) for foe in room.foes)
    return room._replace(foes=tuple(foes))


def as_preparation(before: Campaign, after: Campaign) -> Campaign:
    """Count a change that leaves the party's goods alone as stocking rooms, which is not logged."""
    if (before.party, before.purse) != (after.party, after.purse):
        return after
    stocked = (
        now if now.treasure == was.treasure else now._replace(stocked=None)
        for was, now in zip(before.encounters, after.encounters, strict=True)
    )
    return after._replace(encounters=tuple(stocked), moves=before.moves)


def with_foes(
    campaign: Campaign, foes: tuple[AnyCombatant, ...], earlier: Iterable[AnyCombatant] = ()
) -> Fight:
    """Make a fight that has only some foes. Newcomers are numbered after them and any `earlier`."""
    numbers: dict[str, int] = {}
    for foe in (*foes, *earlier):
        numbers[foe.name] = max(numbers.get(foe.name, 0), foe.number or 1)
    fight = Fight(campaign.game_key, campaign.rules, "", foes, numbers=tuple(numbers.items()))
    return settled(fight, fight.scene())[0]


def without_party(campaign: Campaign, encounter: Encounter, as_it_is_now: bool = False) -> Fight:
    """Make a fight that has only an encounter's foes, as prepared or as play has left them.

    Its treasure stays in the room. Nobody who joins it gets an id that has been used there.
    """
    foes = rooms.to_fight(campaign, encounter) if as_it_is_now else encounter.foes
    been = rooms.visit(campaign, encounter.id)
    used = (*been.met, *(foe.id for foe in been.left))
    return with_foes(campaign, foes, encounter.foes)._replace(
        name=encounter.name,
        serial=max((int(each[1:]) for each in used if re.fullmatch(r"f\d{1,5}", each)), default=0),
        notes=encounter.note,
        spoils=Spoils(Hoard(text=encounter.treasure.text)),
        room=encounter.id,
    )


def for_a_link(fight: Fight, campaign: Campaign) -> Fight:
    """Give a fight a copy of its room's treasure and traps, for a device without the room."""
    spoils = fight.spoils._replace(loot=holdings.loot_of(fight, campaign))
    return fight._replace(spoils=spoils, traps=find(campaign, fight.room).traps)


def from_a_link(fight: Fight, campaign: Campaign) -> Fight:
    """Tie a linked encounter to its room if that is here, so its treasure is found only once."""
    if rooms.with_id(campaign, fight.room):
        looted = rooms.visit(campaign, fight.room).looted
        foes = (rooms.without_loot(f, campaign) if f.id in looted else f for f in fight.combatants)
        spoils = Spoils(Hoard(text=fight.spoils.loot.text))
        return fight._replace(combatants=tuple(foes), spoils=spoils)
    return fight._replace(room="")


def with_party(campaign: Campaign, fight: Fight, dice: AppDice) -> Fight:
    """Bring the active party into a fight that has not begun, ahead of everyone else."""
    heroes = [(hero, 1) for hero in campaign.active]
    joined = lifecycle.join(heroes, from_party=True)(fight, dice).fight
    there = len(fight.combatants)
    return joined._replace(combatants=joined.combatants[there:] + joined.combatants[:there])
