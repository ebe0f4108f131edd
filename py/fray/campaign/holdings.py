"""What the party, the common purse and the rooms hold, and the log of every move among them."""

from collections.abc import Iterable, Sequence
from typing import Any

from fray.campaign import campaigns
from fray.campaign.campaigns import Campaign
from fray.engine import goods, upkeep
from fray.engine.combatant import AnyCombatant
from fray.engine.events import Event
from fray.engine.goods import PURSE, REFEREE, ROOM, Hoard, Move
from fray.errors import require
from fray.fight import loot
from fray.fight.state import Fight

FOES = "the foes"
"""In the log, everyone in a fight who is not a member of the party."""

LEFT_THE_PARTY = "Someone whom that concerns is no longer in the party."
_RUN_TOGETHER = (goods.SHOT, goods.THROWN, goods.BEATEN)


def holders(campaign: Campaign) -> dict[str, Any]:
    """Give the members of the party, the common purse and each room's treasure, by id."""
    rooms = {ROOM + room.id: room.treasure for room in campaign.encounters}
    return {**campaign.members, PURSE: campaign.purse, **rooms}


def loot_of(fight: Fight, campaign: Campaign) -> Hoard:
    """Give the treasure that lies where a fight is, as it is now."""
    if not fight.room:
        return fight.spoils.loot
    in_the_room: Hoard = holders(campaign).get(loot.holder(fight), Hoard())
    return in_the_room._replace(text=fight.spoils.loot.text)


def moved(campaign: Campaign, *moves: Move) -> Campaign:
    """Make moves among the campaign's holders, the shop and the referee, and log them.

    Raises FrayError if any of them cannot be made.
    """
    return _logged(_carried_out(campaign, moves, set()), moves)


def edited(campaign: Campaign, *members: AnyCombatant, by: str = REFEREE) -> Campaign:
    """Put changed members in the party, and log what they have gained or lost as moves."""
    were = campaign.members
    known = (member for member in members if member.id in were)
    moves = [move for one in known for move in goods.differences(were[one.id], one, by)]
    return _logged(campaign._replace(party=campaigns.put(campaign.party, *members)), moves)


def followed(campaign: Campaign, before: Fight, after: Fight) -> Campaign:
    """Make and log the moves that a change to a fight has made, and take back those it has not.

    A move in play has already changed the fight's heroes, whom `party.follow` carries over.
    """
    for were, are, in_play in (
        (before.moves, after.moves, True),
        (before.spoils.moves, after.spoils.moves, False),
    ):
        undone, made = goods.compared(were, are)
        if not (undone or made):
            continue
        moves = _refitted([*(move.reversed() for move in undone), *made], after, campaign)
        theirs = before.combatants + after.combatants if in_play else loot.foes(after)
        campaign = _carried_out(campaign, moves, {one.id for one in theirs})
        lines = _unlogged(campaign.moves, _lines(campaign, undone))
        campaign = _logged(campaign._replace(moves=lines), made)
    return campaign


def _refitted(moves: list[Move], fight: Fight, campaign: Campaign) -> list[Move]:
    """Update the items in moves out of a fight with any corrections to table rows they missed."""
    rows = upkeep.corrections(fight.game, fight.rules, campaign.rules)
    return [
        move._replace(item=upkeep.refitted((move.item,), rows)[0]) if move.item else move
        for move in moves
    ]


def _carried_out(campaign: Campaign, moves: Sequence[Move], own: set[str]) -> Campaign:
    """Make some moves, but for the ends of them that are a fight's `own` combatants."""
    now = {who: holder for who, holder in holders(campaign).items() if who not in own}
    for end in {end for move in moves for end in (move.source, move.to)} - now.keys() - own:
        require(not end.startswith(ROOM), "The room that this concerns is no longer here.")
        require(not goods.is_combatant(end), LEFT_THE_PARTY)
    for move in moves:
        goods.carry_out(now, move)
    return campaign._replace(
        party=tuple(now.get(member.id, member) for member in campaign.party),
        purse=now[PURSE],
        encounters=tuple(
            room if now[ROOM + room.id] is room.treasure else room.left_with(now[ROOM + room.id])
            for room in campaign.encounters
        ),
    )


# The log.


def _lines(campaign: Campaign, moves: Iterable[Move]) -> list[Event]:
    """Make a line for each move that concerns the party, the common purse or a room."""
    names = {member.id: member.name for member in campaign.party} | {PURSE: ""}
    names |= {ROOM + room.id: room.name for room in campaign.encounters}
    lines = []
    for move in filter(goods.moves_anything, moves):
        if move.source in names or move.to in names:
            source, to = (FOES if goods.is_combatant(e) and e not in names else e for e in move[:2])
            thing = campaign.game.item_name(move.item) if move.item else ""
            line = goods.event(move._replace(source=source, to=to), thing)
            lines.append(line._replace(names=(names.get(source, ""), names.get(to, ""))))
    return lines


def _same_kind(one: Event, other: Event) -> bool:
    return all(getattr(one, f) == getattr(other, f) for f in ("who", "whom", "thing", "cause"))


def _plus(line: Event, more: Event, sign: int = 1) -> Event:
    quantity, coins = line.quantity + sign * more.quantity, line.coins + sign * more.coins
    return line._replace(quantity=quantity, coins=coins)


def _logged(campaign: Campaign, moves: Iterable[Move]) -> Campaign:
    """Add moves to the campaign's log.

    A fight's shots, and what its foes leave, take one line for each kind of thing. They join no
    line from before the latest note, which would put them in an earlier fight.
    """
    noted = max((note.number for note in campaign.journal[-1:]), default=0)
    earlier = tuple(line for line in campaign.moves if 0 < line.round < noted)
    log = [line for line in campaign.moves if not 0 < line.round < noted]
    for line in _lines(campaign, moves):
        at = len(log) - 1
        while at >= 0 and log[at].cause in _RUN_TOGETHER and not _same_kind(log[at], line):
            at -= 1
        if at >= 0 and line.cause in _RUN_TOGETHER and _same_kind(log[at], line):
            log[at] = _plus(log[at], line)
        else:
            log.append(line)
    return campaign._replace(moves=(*earlier, *log))


def _unlogged(log: tuple[Event, ...], undone: Iterable[Event]) -> tuple[Event, ...]:
    """Take moves that have been undone out of the log. One that is too old for it is reversed."""
    lines = list(log)
    for line in undone:
        for at in reversed(range(len(lines))):
            left = _plus(lines[at], line, -1)
            if _same_kind(left, line) and min(left.quantity, left.coins) >= 0:
                lines[at : at + 1] = [left] if left.quantity or left.coins else []
                break
        else:
            back = line._replace(who=line.whom, whom=line.who, names=line.names[::-1])
            lines.append(back._replace(cause=goods.TAKEN_BACK))
    return tuple(lines)
