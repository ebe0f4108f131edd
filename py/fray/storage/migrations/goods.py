"""Gold became whole coppers, and a fight's treasure a hoard with the moves that emptied it."""

from typing import Any

from fray.storage.envelope import Document
from fray.storage.migrations.walking import Changes, Table, replaced

_LOOT, _REFEREE = "the loot", "the referee"


def _coppers(gold: float) -> int:
    return round(gold * 100)


def _in_coppers(data: Document) -> Document:
    return replaced(data, ("gold",), coins=_coppers(data.get("gold", 0)))


def _combatant(data: Document, _: Table) -> Document:
    if "gold" not in data.get("earnings", ()):
        return data
    return data | {"earnings": _in_coppers(data["earnings"])}


def _worth(spoils: Document) -> int:
    """Work out a treasure's worth for XP. Version 1 counted all of it, whether taken or not."""
    items = spoils.get("items", ())
    prices = sum(item["row"].get("price", 0) * item.get("quantity", 1) for item in items)
    return _coppers(spoils.get("gold", 0) + prices)


def _encounter(data: Document, _: Table) -> Document:
    if not (old := data.get("treasure")):
        return data
    coins, items = _coppers(old.get("gold", 0)), old.get("items")
    return data | {"treasure": replaced({}, coins=coins, items=items, xp_due=_worth(old))}


def _campaign(data: Document, _: Table) -> Document:
    """Move the treasure of each played room onto a visit to that room.

    A room that was played gave its fight a copy of its treasure and foes, so it pays no more. What
    it had is set aside whole, for the referee to put back if that fight never paid.
    """
    played = [room for room in data.get("encounters", ()) if room["id"] in data.get("played", ())]
    if not played:
        return data
    rooms = [
        {k: v for k, v in room.items() if v and k != "treasure"} if room in played else room
        for room in data["encounters"]
    ]
    return data | {"encounters": rooms, "visits": [*map(_visit, played)]}


def _visit(room: Document) -> Document:
    ids = [foe["id"] for foe in room.get("foes", ())]
    return replaced({}, id=room["id"], met=ids, looted=ids, set_aside=room.get("treasure"))


def _fight(data: Document, table: Table) -> Document:
    """Convert a fight's spoils to a hoard, and what was handed out to moves that can be undone."""
    old = data.get("spoils", {})
    if not (old or data.get("ended")):
        return data
    taken = {(each["owner"], each["item"]["id"]) for each in old.get("taken", ())}
    items = [item for item in old.get("items", ()) if ("", item["id"]) not in taken]
    coins, due, new = _coppers(old.get("gold", 0)), _worth(old), dict(data)
    for field in ("fighters", "removed") if data.get("ended") else ():
        for place, foe in enumerate(data.get(field, ())):
            as_paid = _with_its_level(foe) if old.get("awards") and table.game_key == "sw" else foe
            stripped, gear, purse = _looted(as_paid, data, taken)
            new[field] = [*new[field][:place], stripped, *new[field][place + 1 :]]
            items, coins, due = items + gear, coins + purse, due + purse
    moves = [{"source": _LOOT, "to": t["taker"], "item": t["item"]} for t in old.get("taken", ())]
    awards = [_in_coppers(award) for award in old.get("awards", ())]
    if awards:
        paying = {"source": _LOOT, "why": "award"}
        moves += [paying | {"to": a["who"], "coins": a["coins"]} for a in awards if "coins" in a]
        moves += [paying | {"to": _REFEREE, "xp_due": _worth(old)}] if _worth(old) else []
        coins = max(0, coins - sum(award.get("coins", 0) for award in awards))
        due -= _worth(old)
    numbered = [item | {"id": number} for number, item in enumerate(items, 1)]
    loot = replaced({}, coins=coins, items=numbered, xp_due=due)
    corrections = {name: old[name] for name in ("xp", "shares") if name in old}
    return new | {"spoils": replaced(corrections, loot=loot, awards=awards, moves=moves)}


def _with_its_level(foe: Document) -> Document:
    """Store a foe's hit dice or level as its challenge level, so a past award keeps its total.

    An award that has been made counted no specials.
    """
    stats = foe["sheet"]
    dice = stats.get("hit_dice", {})
    level = stats.get("level", 1) if stats.get("character_class") else dice.get("dice", 1)
    under_one = not level or (level == 1 and dice.get("plus", 0) < 0)
    if foe.get("side") == "heroes" or stats.get("xp") or stats.get("challenge") or under_one:
        return foe
    return foe | {"sheet": stats | {"challenge": str(level)}}


def _looted(
    foe: Document, fight: Document, taken: set[tuple[str, int]]
) -> tuple[Document, list[Any], int]:
    """Give a foe of a finished fight without its loot, then that gear, and any purse not yet paid.

    The purses of fallen monsters were in the treasure already, and on the monsters as well.
    """
    if foe.get("own_side", foe.get("side", "foes")) != "foes":
        return foe, [], 0
    gear = [item for item in foe.get("gear", ()) if (foe.get("id"), item["id"]) not in taken]
    fallen = foe["health"] <= 0
    if foe.get("presence") == "fled" or not (fallen or foe.get("id") in fight.get("beaten", ())):
        return foe | {"gear": gear} if taken else foe, [], 0
    own = [item for item in gear if item["row"].get("natural") or item.get("quantity") == 0]
    earnings = dict(foe.get("earnings", {}))
    purse = earnings.pop("coins", 0)
    lying = [replaced(item, ("state",)) for item in gear if item not in own]
    paid = fallen and not foe.get("hero")
    return foe | {"gear": own, "earnings": earnings}, lying, 0 if paid else purse


CHANGES: Changes = {
    "combatant": _combatant,
    "encounter": _encounter,
    "campaign": _campaign,
    "fight": _fight,
}
