"""What a fight leaves behind in the dungeon: time gone by, and its lines in the log."""

from collections import Counter
from collections.abc import Callable
from functools import reduce

from fray.campaign.campaigns import Campaign, is_dead
from fray.campaign.dungeon import clock, journal, rooms
from fray.engine.combatant import IDLE, SURRENDERED, AnyCombatant, Combatant
from fray.engine.words import count
from fray.fight import loot, players_view
from fray.fight.between_fights import LASTING
from fray.fight.state import Fight


def followed(campaign: Campaign, before: Fight, after: Fight) -> Campaign:
    """Carry a fight's end and its award to the clock, its room and the log."""
    if after.ended and not before.ended:
        seen = {*players_view.seen_in(after), *(one.id for one in after.removed if one.health <= 0)}
        told = _told(campaign, after, lambda one: one.name)
        disguised = {one.id for one in after.combatants + after.removed if one.alias}
        undisguised = tuple(one for one in after.origins if one.id not in disguised)
        public = _told(
            campaign,
            after._replace(origins=undisguised),  # A lost level would give away a class.
            lambda one: (one.alias or one.name) if one.id in seen else "",
        )
        campaign = journal.noted(campaign, told, None if public == told else public)
        campaign = clock.after_a_fight(campaign, after)
        if not campaign.waiting_steps:
            campaign = campaign._replace(party_roll=None)
    if after.ended:
        campaign = rooms.after_a_fight(campaign, before, after)
    if before.spoils.awards != after.spoils.awards:
        if any(each.xp for each in before.spoils.awards):
            campaign = journal.noted(campaign, "The award of XP is taken back.")
        campaign = journal.with_awards(campaign, after.spoils.awards)
    return campaign


def roll_call(names: list[str]) -> str:
    """List names with their numbers, as in "Goblin × 3, Ogre"."""
    counts = Counter(filter(None, names))
    return ", ".join(f"{name} × {n}" if n > 1 else name for name, n in counts.items())


def flight(fight: Fight) -> str:
    """Say how the party lost the field, or nothing if it held it."""
    heroes = [one for one in fight.combatants if one.belongs_to == "heroes"]
    ran = any(hero.presence == "fled" or hero.has("fleeing") for hero in heroes)
    if ran and (fight.spoils.fled or not any(hero.up for hero in heroes)):
        return "The party flees."
    return "The party is overcome." if fight.spoils.fled else ""


def harms(campaign: Campaign, fight: Fight, name: Callable[[AnyCombatant], str]) -> list[str]:
    """Tell what a fight has done for good to the party, such as a level or a shield lost."""
    now = {one.id: one for one in fight.combatants + fight.removed}
    found = []
    for was in fight.origins:
        if (hero := now.get(was.id)) and name(hero):
            words = [each for who, each in fight.earlier_harms if who == was.id]
            words += journal.changes(campaign, was, hero)
            caught = (each for each in LASTING if hero.has(each) and not was.has(each))
            words += [f" is {status}." for status in caught if status != SURRENDERED]
            found += [name(hero) + each for each in words]
    return found


def changed_outside(
    campaign: Campaign, fight: Fight, was: AnyCombatant, now: AnyCombatant
) -> Fight:
    """Keep what has befallen a member while a fight was paused out of that fight's `harms`."""
    origins, earlier = {one.id: one for one in fight.origins}, fight.earlier_harms
    if origin := origins.get(was.id):
        if journal.changes(campaign, was, now) or journal.changes(campaign, now, was):
            earlier += tuple((was.id, words) for words in journal.changes(campaign, origin, was))
            origin = origin._replace(stats=now.stats, max_health=now.max_health, gear=now.gear)
        caught = (e for e in now.effects if e.name in LASTING and not was.has(e.name))
        origins[was.id] = reduce(Combatant.with_effect, caught, origin)
    return fight._replace(origins=tuple(origins.values()), earlier_harms=earlier)


def _told(campaign: Campaign, fight: Fight, name: Callable[[AnyCombatant], str]) -> str:
    """Tell a fight in a few sentences, leaving out anyone whose `name` is empty."""
    foes = loot.foes(fight)
    heroes = [one for one in fight.combatants + fight.removed if one.belongs_to == "heroes"]
    staying = [foe for foe in foes if foe.up]
    fates = {
        "Slain or out": [foe for foe in foes if foe.health <= 0],
        "Surrendered": [foe for foe in foes if foe.health > 0 and foe.has(SURRENDERED)],
        "Fled": [foe for foe in foes if foe.health > 0 and foe.presence == "fled"],
        "Charmed": [foe for foe in staying if foe.side == "heroes"],
        **{f"Left {status}": [foe for foe in staying if foe.has(status)] for status in IDLE},
        "Left petrified": [foe for foe in foes if foe.health > 0 and foe.has("petrified")],
        "Dead": [hero for hero in heroes if is_dead(hero, fight.game, fight.rules)],
    }
    against = roll_call([*map(name, foes)])
    sentences = [
        f"A fight{f' with {against}' if against else ''}, {count(fight.last_round, 'round')}.",
        *(f"{fate}: {n}." for fate, who in fates.items() if (n := roll_call([*map(name, who)]))),
        *harms(campaign, fight, name),
        flight(fight),
    ]
    return " ".join(sentences).strip()
