"""The one operation that moves goods and coins: so many, from one holder to another.

A `Move` is data, and `carry_out` makes it. A holder is a combatant or a `Hoard`, named by its id.
The shop, the floor and the referee are holders too, but keep no count of what they have.
"""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, MutableMapping, Sequence
from typing import Any, NamedTuple

from fray.engine.coins import MAX_COPPERS, Coppers, gp
from fray.engine.combatant import MAX_GEAR, AnyCombatant, AnyItem
from fray.engine.events import Event
from fray.errors import require

LOOT, PURSE = "the loot", "the common purse"
SHOP, FLOOR, REFEREE, USED_UP = "the shop", "the floor", "the referee", "used up"
"""The ids of holders that are not combatants. Each has a space, as no combatant's id does."""

ROOM = "room "
"""A room's treasure is held under this and the room's id."""

AWARD, BEATEN, RECOVERED, SHOT, THROWN = "award", "beaten", "recovered", "shot", "thrown"
LEFT_BEHIND, TAKEN_BACK, REPRICED = "left behind", "taken back", "repriced"
"""The reasons for a move that the rules look for."""

MAX_STACK = 9999
MAX_HOARD = 500
_MOST_UNPACKED = 3
"""Up to this many weapons that arrive together are kept apart, so that each can be wielded."""
_A_POWER = r"\b(?:slaying|lightning|fire|frost|death)$"
_AMMUNITION = re.compile(
    r"(?!.*\b(?:scroll|wand|staff|rod|ring|potion|amulet)s?\b)"
    r".*\b(arrow|bolt|quarrel|sling stone)s?"
    rf"((?:(?<!bolt)(?<!bolts)|(?=.*{_A_POWER})) of .+)?",
    re.IGNORECASE,
)
"""A bolt of anything but a known power is taken for cloth."""
_NAMED_MISSILE = re.compile(rf"\b(?:javelin|dart)s? of .*{_A_POWER}", re.IGNORECASE)
_SUPPLIES = re.compile(r"arrow|bolt|provision|(?:\w+ )?ration|torch|candle|flask of oil")
_BY_THE_HANDFUL = re.compile(r"\b(?:dart|oil)s?\b", re.IGNORECASE)
SLING_STONE = "sling stone"


class Hoard(NamedTuple):
    """Coins and items that nobody is carrying: a room's treasure, the loot or the common purse."""

    coins: Coppers = 0
    items: tuple[AnyItem, ...] = ()
    text: str = ""
    """Whatever was written about it that is not coins or items."""
    xp_due: Coppers = 0
    """The worth of the treasure that has not yet been counted for XP, taken since or not.
    It is below 0 where a price has been lowered after it was counted."""

    @property
    def to_count(self) -> Coppers:
        """The worth that an award would now give XP for."""
        return max(0, self.xp_due)

    def validate(self) -> None:
        require(self.coins >= 0, "Treasure cannot be below 0.")
        require(len(self.items) <= MAX_HOARD, f"A treasure has at most {MAX_HOARD} items.")
        require(len({item.id for item in self.items}) == len(self.items), "Two items share an id.")


class Move(NamedTuple):
    """Either so many `coins` or one `item`, whose quantity is how many of it go."""

    source: str
    to: str
    coins: Coppers = 0
    item: AnyItem | None = None
    why: str = ""
    """A word or two for the log, such as "a repair"."""
    xp_due: Coppers = 0
    """How much of a hoard's `xp_due` comes or goes with it."""

    def validate(self) -> None:
        require(min(self.coins, self.xp_due) >= 0, "A sum cannot be below 0.")

    def reversed(self) -> "Move":
        return self._replace(source=self.to, to=self.source, why=TAKEN_BACK)


Holder = AnyCombatant | Hoard


# What a holder has.


def is_combatant(holder_id: str) -> bool:
    return " " not in holder_id


def coins_of(holder: Holder) -> Coppers:
    return holder.coins if isinstance(holder, Hoard) else holder.earnings.coins


def items_of(holder: Holder) -> tuple[AnyItem, ...]:
    return holder.items if isinstance(holder, Hoard) else holder.gear


def stack_in(holder: Holder, item_id: int) -> AnyItem:
    found = [item for item in items_of(holder) if item.id == item_id]
    require(found, "That is no longer there.")
    return found[0]


def how_many(item: AnyItem) -> int:
    """Count a stack. An item with no count is one."""
    return 1 if item.quantity is None else item.quantity


def ammunition_kind(item: AnyItem) -> str:
    """Give "arrow", "bolt" or "sling stone" for ammunition, and "" for anything else."""
    found = _AMMUNITION.fullmatch(item.row.name) if item.row.kind == "goods" else None
    return found[1].lower().replace("quarrel", "bolt") if found else ""


def shoots(weapon: AnyItem) -> str:
    """Give the kind of ammunition that a weapon takes, or ""."""
    name = weapon.row.name.lower() if weapon.row.kind == "weapon" else ""
    if "crossbow" in name or "arbalest" in name:
        return "bolt"
    if re.search(r"\bsling\b", name):
        return SLING_STONE
    return "arrow" if re.search(r"(?<!el)bow\b", name) else ""


def comes_by_the_handful(name: str) -> bool:
    """Say whether a weapon with no count stands for an endless supply, as a dart does."""
    return bool(_BY_THE_HANDFUL.search(name)) and not _NAMED_MISSILE.search(name)


def is_named(missile: AnyItem) -> bool:
    """Say whether a shot, javelin or dart has a power in its name, as an arrow of slaying does."""
    if missile.row.kind == "weapon":
        return bool(_NAMED_MISSILE.search(missile.row.name))
    found = _AMMUNITION.fullmatch(missile.row.name)
    return bool(found and (found[2] or "slaying" in found[0].lower()))


def is_special(ammunition: AnyItem) -> bool:
    return bool(ammunition.magic or ammunition.material) or is_named(ammunition)


def is_in_reserve(ammunition: AnyItem) -> bool:
    """Say whether this is special ammunition that is kept beside plain shots with no count."""
    return is_named(ammunition) or (is_special(ammunition) and ammunition.state == "stowed")


def lasting_id(item: AnyItem, holder: Holder) -> str:
    """Give the id that an item keeps from holder to holder, or "" if it is yet to be given one.

    What a hero began with has the hero's id and its own, so none needs to be stored until it moves.
    """
    if item.lasting_id or isinstance(holder, Hoard) or not holder.hero:
        return item.lasting_id
    return f"{holder.id}.{item.id}"


def likeness(item: AnyItem) -> AnyItem:
    """Strip an item of its ids, quantity and state, so that like items compare equal.

    Plain supplies, such as arrows, are alike whatever was paid for them.
    """
    if item.row.price and _SUPPLIES.fullmatch(item.row.name) and not is_special(item):
        item = item._replace(row=item.row._replace(price=0))
    return item._replace(id=0, lasting_id="", quantity=None, state="ready", both_hands=False)


def part(holder: Holder, stack: AnyItem, count: int | None = None) -> AnyItem:
    """Give so many of a stack, or all of it, as a move takes them.

    The whole stack keeps its lasting id, and a part of it is a new thing that has none yet.
    """
    if count is None or count == how_many(stack):
        return stack._replace(lasting_id=lasting_id(stack, holder))
    require(count >= 1, "Move at least one.")
    return stack._replace(quantity=count, lasting_id="")


# Moving.


def carry_out(holders: MutableMapping[str, Any], move: Move) -> None:
    """Take from the source and give to the other holder, for each that is among `holders`.

    Raises FrayError if the source has too little or the other has no room, and changes nothing.

    >>> holders = {LOOT: Hoard(500), PURSE: Hoard()}
    >>> carry_out(holders, Move(LOOT, PURSE, 200))
    >>> [hoard.coins for hoard in holders.values()]
    [300, 200]
    """
    require(move.source != move.to, "It is there already.")
    move.validate()
    changed = {}
    if move.source in holders:
        changed[move.source] = _without(holders[move.source], move)
    if move.to in holders:
        changed[move.to] = _with(holders[move.to], move)
    holders.update(changed)


def cut_down(holders: Mapping[str, Any], move: Move) -> Move | None:
    """Give as much of a move as can be made among these combatants, or None if none of it can."""
    if any(is_combatant(end) and end not in holders for end in (move.source, move.to)):
        return None
    source = holders.get(move.source)
    if source is None:
        return move
    if move.item is None:
        return move._replace(coins=min(move.coins, coins_of(source)))
    there = sum(map(how_many, _stacks_for(source, move.item)))
    if there >= how_many(move.item):
        return move
    return move._replace(item=move.item._replace(quantity=there)) if there else None


def _name(holder: Holder, holder_id: str) -> str:
    hoard = "The common purse" if holder_id == PURSE else "The treasure"
    return hoard if isinstance(holder, Hoard) else holder.label


def _holding(holder: Holder, coins: Coppers, items: Iterable[AnyItem], xp_gained: int) -> Holder:
    if isinstance(holder, Hoard):
        return Hoard(coins, tuple(items), holder.text, holder.xp_due + xp_gained)
    return holder._replace(earnings=holder.earnings._replace(coins=coins), gear=tuple(items))


def _stacks_for(holder: Holder, item: AnyItem) -> list[AnyItem]:
    """List the stacks that an item can be taken from: the very one first, and then its like."""

    def is_it(stack: AnyItem) -> bool:
        same_id = item.lasting_id and lasting_id(stack, holder) == item.lasting_id
        return bool(same_id) and stack.row.name == item.row.name

    like = likeness(item)
    found = [stack for stack in items_of(holder) if is_it(stack) or likeness(stack) == like]
    return sorted(
        found, key=lambda stack: (not is_it(stack), stack.row != item.row, stack.id != item.id)
    )


def _without(holder: Holder, move: Move) -> Holder:
    name, purse = _name(holder, move.source), coins_of(holder)
    short = f"{name} has {gp(purse)}, which is {gp(move.coins - purse)} short of {gp(move.coins)}."
    require(move.coins <= purse, short)
    counted = isinstance(holder, Hoard) and holder.to_count < move.xp_due
    require(not counted or move.why == REPRICED, "That treasure has been counted for XP since.")
    items = {stack.id: stack for stack in items_of(holder)}
    if move.item:
        stacks, wanted = _stacks_for(holder, move.item), how_many(move.item)
        there, thing = sum(map(how_many, stacks)), move.item.row.name
        require(stacks and (there or not wanted), f"{name} no longer has the {thing}.")
        require(wanted <= there, f"{name} has only {there} × {thing}, not {wanted}.")
        for stack in stacks:
            taken = min(wanted, how_many(stack))
            wanted -= taken
            if taken < how_many(stack) or _stays_when_empty(holder, stack, move):
                items[stack.id] = stack._replace(quantity=how_many(stack) - taken)
            elif taken or not wanted:
                del items[stack.id]
            if not wanted:
                break
        if not isinstance(holder, Hoard):
            holder = holder._replace(stats=holder.stats.parting_with(move.item, holder))
    return _holding(holder, purse - move.coins, items.values(), -move.xp_due)


def _stays_when_empty(holder: Holder, stack: AnyItem, move: Move) -> bool:
    """Say whether an emptied stack stays, as a quiver must to show that its shots are counted."""
    if isinstance(holder, Hoard) or stack.quantity is None or move.to == REFEREE:
        return False
    if move.why == TAKEN_BACK and move.item and move.item.lasting_id == stack.lasting_id:
        return False
    kind = ammunition_kind(stack)
    for_its_bow = kind and any(shoots(item) == kind for item in holder.gear)
    return bool(for_its_bow) or move.to == USED_UP or move.why in (SHOT, THROWN)


def _with(holder: Holder, move: Move) -> Holder:
    items, name = list(items_of(holder)), _name(holder, move.to)
    for item in _as_it_arrives(holder, move.item, move) if move.item else ():
        stacks = (at for at, stack in enumerate(items) if _stacks_on(stack, item, holder))
        if (onto := next(stacks, None)) is None:
            items.append(item._replace(id=max((old.id for old in items), default=0) + 1))
        else:
            items[onto] = _joined(items[onto], item)
    most = MAX_HOARD if isinstance(holder, Hoard) else MAX_GEAR
    require(len(items) <= most, f"{name} has no room: {most} items is the most.")
    coins = coins_of(holder) + move.coins
    require(coins <= MAX_COPPERS, f"{name} can hold at most {gp(MAX_COPPERS)}.")
    return _holding(holder, coins, items, move.xp_due)


def _joined(stack: AnyItem, item: AnyItem) -> AnyItem:
    """Make one stack of two. It has the lower price, of those that they have."""
    row = min(stack.row, item.row, key=lambda row: (not row.price, row.price))
    return stack._replace(row=row, quantity=how_many(stack) + how_many(item))


def _as_it_arrives(holder: Holder, item: AnyItem, move: Move) -> list[AnyItem]:
    """List the items as they arrive: armour, shields and an unarmed finder's weapon are stowed."""
    item = item._replace(state="ready")
    if isinstance(holder, Hoard):
        return [item]
    if item.row.kind in ("goods", "tool"):
        return [item if move.source == REFEREE else _in_the_quiver(holder, item)]
    found = move.source in (LOOT, PURSE) or move.source.startswith(ROOM)
    unarmed = all(own.row.kind != "weapon" for own in holder.gear)
    if (found and unarmed) if item.row.kind == "weapon" else move.source != REFEREE:
        item = item._replace(state="stowed")
    count, joins = how_many(item), any(_stacks_on(own, item, holder) for own in holder.gear)
    stays_counted = count > _MOST_UNPACKED or comes_by_the_handful(item.row.name)
    if joins or move.source in (REFEREE, FLOOR) or stays_counted:
        return [item]
    ids = [item.lasting_id, *(f"{item.lasting_id}.{n}" for n in range(2, count + 1))]
    return [item._replace(quantity=None, lasting_id=item.lasting_id and each) for each in ids]


def _in_the_quiver(holder: AnyCombatant, item: AnyItem) -> AnyItem:
    """Adjust found ammunition, so that it does not change whether a shooter counts plain shots."""
    kind = ammunition_kind(item)
    if not (kind and any(shoots(weapon) == kind for weapon in holder.gear)):
        return item
    held = [own for own in holder.gear if ammunition_kind(own) == kind and not is_in_reserve(own)]
    if not held:
        return item._replace(state="stowed") if is_special(item) else item
    counts = all(own.quantity is not None for own in held)
    return item._replace(quantity=how_many(item)) if counts else item


def _stacks_on(stack: AnyItem, item: AnyItem, holder: Holder) -> bool:
    """Say whether like items stack. A combatant's single gear and uncounted ammunition do not."""
    if stack.row.name != item.row.name or likeness(stack) != likeness(item):
        return False
    if how_many(stack) + how_many(item) > MAX_STACK:
        return False
    if isinstance(holder, Hoard):
        return bool(stack.row == item.row)
    if ammunition_kind(item):
        return None not in (stack.quantity, item.quantity)
    return item.row.kind == "goods" or stack.quantity is not None


# The log.


def event(move: Move, name_of_item: str) -> Event:
    """Make a move's line for the log."""
    line = Event("moved", move.source, move.to, thing=name_of_item, cause=move.why)
    return line._replace(quantity=how_many(move.item) if move.item else 0, coins=move.coins)


def moves_anything(move: Move) -> bool:
    """Say whether a move is worth a line: one that only counts treasure for XP is not."""
    return bool(move.coins or (move.item and how_many(move.item)))


def compared(before: Sequence[Move], after: Sequence[Move]) -> tuple[list[Move], list[Move]]:
    """List the moves that are no longer in a list, the latest first, and those that are new."""
    if before == after[: len(before)]:
        return [], list(after[len(before) :])

    def beyond(moves: Iterable[Move], others: Iterable[Move]) -> list[Move]:
        unmatched, found = Counter(others), []
        for move in moves:
            unmatched[move] -= 1
            if unmatched[move] < 0:
                found.append(move)
        return found

    return beyond(before, after)[::-1], beyond(after, before)


def differences(before: AnyCombatant, after: AnyCombatant, other: str = REFEREE) -> list[Move]:
    """List the moves to and from an `other` holder that an edit to a combatant comes to.

    An item that is only changed, such as by a magic bonus, has not moved.
    """
    moves = []
    if gained := after.earnings.coins - before.earnings.coins:
        ends = (other, after.id) if gained > 0 else (after.id, other)
        moves.append(Move(*ends, abs(gained)))
    had, has = ({(i.id, i.row.name): i for i in one.gear} for one in (before, after))
    for key, item in (had | has).items() if before.gear != after.gear else ():
        was, now = (how_many(side[key]) if key in side else 0 for side in (had, has))
        if was != now and not item.row.natural:
            ends = (other, after.id) if now > was else (after.id, other)
            moves.append(Move(*ends, item=item._replace(quantity=abs(now - was))))
    return moves
