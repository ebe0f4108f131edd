"""Going from room to room, and what play has left in each. The rooms as prepared do not change."""

import re
from collections import Counter
from collections.abc import Iterable

from fray.campaign import campaigns, holdings
from fray.campaign.campaigns import Campaign, Encounter
from fray.campaign.dungeon import clock, journal
from fray.campaign.dungeon.state import Visit
from fray.engine import goods, prices, upkeep
from fray.engine.combatant import AnyCombatant
from fray.errors import require
from fray.fight import between_fights, loot
from fray.fight.state import Fight

_SCORE = re.compile(r"\b(?:HD|HP|hp|AC|SKILL|STAMINA|Hit Dice|Armou?r Class|CL/XP):? ?[-−]?\d")
_FIELD = re.compile(
    r"\s*(?:Hit (?:Dice|Points)|Armou?r Class|Attacks?|Saving Throw|Move|Special|Alignment"
    r"|Challenge Level/XP|CL/XP|HD|AC|Atk|Save):"
)
_NEXT_SENTENCE = re.compile(r"(?<=[.!?]) (?=(?:[\dd-]+ )?[A-Z])")
_IN_BRACKETS = re.compile(r" \((?:[^()]|\([^()]*\))*\)")


def title(campaign: Campaign, room: Encounter) -> str:
    fight = Fight(campaign.game_key, campaign.rules, room.name, room.foes)
    return fight.title if room.name or room.foes else "New room"


def without_stats(text: str, names: Iterable[str]) -> str:
    """Cut the stat blocks of the foes with these names from a room's text, and keep its prose."""
    stems = [word[:4] for name in names for word in re.findall(r"\w+", name.lower())]

    def is_stats(words: str) -> bool:
        head, *scores = _SCORE.split(words)
        named = len(head.split()) <= 6 and any(stem in head.lower() for stem in stems)
        return bool(_FIELD.match(words)) or (len(scores) > 1 and (named or not head.strip(" (")))

    def prose(line: str) -> str:
        line = _IN_BRACKETS.sub(lambda found: "" if is_stats(found[0]) else found[0], line)
        return " ".join(part for part in _NEXT_SENTENCE.split(line) if not is_stats(part))

    lines = (kept for line in text.split("\n") if (kept := prose(line)) or not line)
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()


def with_id(campaign: Campaign, room_id: str) -> Encounter | None:
    return next((room for room in campaign.encounters if room.id == room_id), None)


def visit(campaign: Campaign, room_id: str) -> Visit:
    return next((each for each in campaign.visits if each.id == room_id), Visit(room_id))


def _with_visit(campaign: Campaign, changed: Visit) -> Campaign:
    return campaign._replace(visits=campaigns.put(campaign.visits, changed))


def entered(campaign: Campaign, room: Encounter) -> Campaign:
    """Take the party to a room. The players are told its number, as its name may be a secret."""
    if campaign.here == room.id:
        return campaign
    visits = (*campaigns.without(campaign.visits, room.id), visit(campaign, room.id))
    number = re.match(r"\d+[a-z]?\b", room.name, re.IGNORECASE)
    there = campaign._replace(here=room.id, visits=visits)
    public = f"The party enters {f'room {number[0]}' if number else 'a room'}."
    return journal.noted(there, f"The party enters {title(campaign, room)}.", public)


def left(campaign: Campaign) -> Campaign:
    return journal.noted(campaign, "The party leaves the room.")._replace(here="")


def onward(campaign: Campaign) -> tuple[Encounter, ...]:
    """List every room, starting from the one that the party was in last."""
    ids = [room.id for room in campaign.encounters]
    been = (*campaign.played, *(each.id for each in campaign.visits))
    start = next((ids.index(last) for last in reversed(been) if last in ids), 0)
    return (*campaign.encounters[start:], *campaign.encounters[:start])


def visited(campaign: Campaign) -> set[str]:
    return {*campaign.played, *(each.id for each in campaign.visits)}


def suggested(campaign: Campaign) -> Encounter | None:
    """Find the next room that the party has not been to."""
    been = visited(campaign)
    return next((room for room in onward(campaign) if room.id not in been), None)


def sprung(campaign: Campaign, room_id: str, trap: str) -> Campaign:
    was = visit(campaign, room_id)
    return _with_visit(campaign, was._replace(sprung=campaigns.ticked(was.sprung, trap, True)))


def likeness(campaign: Campaign, room: Encounter, fight: Fight) -> int:
    """Count the signs that a fight from format 1, which names no room, was played in this one.

    Either may have been renamed since, but a fight that has another room's title is that room's.
    """
    titled = [each.id for each in campaign.encounters if title(campaign, each) == fight.title]
    if fight.room or fight.sample or (titled and room.id not in titled):
        return 0
    fought = {(one.id, one.name) for one in fight.combatants + fight.removed}
    has_its_foes = bool(room.foes) and all((foe.id, foe.name) in fought for foe in room.foes)
    signs = bool(titled) + (fight.notes == room.note != "") + has_its_foes
    return signs and signs + (fight.spoils.loot.coins == visit(campaign, room.id).set_aside.coins)


def restocking(room: Encounter, source: str, hoard: goods.Hoard) -> list[goods.Move]:
    """List the moves that put all of a hoard in a room."""
    to = goods.ROOM + room.id
    items = (goods.Move(source, to, item=item) for item in hoard.items)
    return [goods.Move(source, to, hoard.coins, xp_due=hoard.to_count), *items]


def restocked(campaign: Campaign, room: Encounter, played: Fight | None) -> Campaign:
    """Give a room back its foes as prepared, and what was `set_aside` if its fight is gone.

    The loot of a fight that was `played` there comes back in its place, and has the goods of the
    foes who were beaten in it.
    """
    if played is None:
        hoard = visit(campaign, room.id).set_aside
        campaign = holdings.moved(campaign, *restocking(room, goods.REFEREE, hoard))
    looted = tuple(foe.id for foe in loot.beaten(played)) if played and played.ended else ()
    fresh = _with_visit(campaign, Visit(room.id, looted=looted))
    return fresh._replace(played=campaigns.ticked(fresh.played, room.id, False))


# Foes.


def waiting(campaign: Campaign, room: Encounter) -> tuple[AnyCombatant, ...]:
    """List who is in a room now: those that a fight left there, and those who are yet to be met.

    With no clock to say how long the party has been away, the timed effects on them have ended.
    """
    been, prepared = visit(campaign, room.id), {foe.id for foe in room.foes}
    hired = {member.name for member in campaign.party}
    away = campaign.time.rounds - been.left_at if campaign.time else -1
    stayed = (
        upkeep.waited(foe, away) if away >= 0 else foe.ending(lambda effect: effect.until > 0)
        for foe in been.left
        if foe.id in prepared or foe.id not in been.met
        if foe.belongs_to == "foes" or foe.label not in hired
    )
    now = campaigns.put(stayed, *(foe for foe in room.foes if foe.id not in been.met))
    return now if any(foe.belongs_to == "foes" for foe in now) or not been.met else ()


def to_fight(campaign: Campaign, room: Encounter) -> tuple[AnyCombatant, ...]:
    """List who is `waiting`, or else all of a room's foes afresh. None brings its loot twice."""
    looted = visit(campaign, room.id).looted
    return waiting(campaign, room) or tuple(
        without_loot(foe, campaign) if foe.id in looted else foe for foe in room.foes
    )


def without_loot(foe: AnyCombatant, campaign: Campaign) -> AnyCombatant:
    """Give a foe with no purse and no treasure. It has plain arms in the place of any fine ones."""
    game, rules, gear = campaign.game, campaign.rules, []
    for item in foe.gear:
        if item.row.natural or prices.is_ordinary(item, game, rules):
            gear.append(item)
        elif item.row.kind not in ("goods", "tool"):
            gear.append(item._replace(magic=0, row=item.row._replace(price=0)))
    return foe._replace(gear=tuple(gear), earnings=foe.earnings._replace(coins=0))


def after_a_fight(campaign: Campaign, before: Fight, after: Fight) -> Campaign:
    """Note who a finished fight has left in its room, or a change to who counts as beaten."""
    room = with_id(campaign, after.room)
    if room is None or (before.ended and before.beaten == after.beaten):
        return campaign
    been, staying = visit(campaign, room.id), _staying(after, campaign)
    looted = Counter(been.looted) + _looted(after) - _looted(before)
    if before.ended:
        stayed, there = _staying(before, campaign), {foe.id: foe for foe in been.left}
        for who in stayed.keys() - staying.keys():
            require(there.pop(who, None), f"{stayed[who].label} has been dealt with since.")
        back = {who: foe for who, foe in staying.items() if who not in stayed}
        been = been._replace(left=tuple((there | back).values()))
    else:
        numbers, ids = dict(after.numbers), {one.id for one in after.combatants + after.removed}
        met = (f.id for f in room.foes if f.id in ids or (f.number or 1) <= numbers.get(f.name, 0))
        been = been._replace(
            met=tuple(dict.fromkeys((*been.met, *met))),
            left=tuple(staying.values()),
            left_at=clock.counted_to(campaign, after),
        )
    return _with_visit(campaign, been._replace(looted=tuple(looted.elements())))


def _looted(fight: Fight) -> Counter[str]:
    beaten = (move.source for move in fight.spoils.moves if move.why == goods.BEATEN)
    return Counter(dict.fromkeys(beaten, 1))


def _staying(fight: Fight, campaign: Campaign) -> dict[str, AnyCombatant]:
    """Give those who are not the party's, beaten, fled or charmed, as they are between fights."""
    gone = {*campaign.members, *(one.id for one in (*fight.origins, *loot.beaten(fight)))}
    return {
        one.id: between_fights.at_home(one, fight.game_key, fight.clock.round)._replace(
            side=one.side, presence=one.presence, number=one.number
        )
        for one in fight.combatants
        if one.up and one.side == one.belongs_to and not one.has("fleeing") and one.id not in gone
    }
