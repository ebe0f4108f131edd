"""A player's changes were the JSON text of parts of a sheet. They become requests.

This runs before the other migrations, which then find the heroes and items inside each request.
"""

import json
import zlib
from collections import Counter
from itertools import count
from typing import Any

from fray.storage.envelope import Document, load_json
from fray.storage.migrations.walking import Changes, Table, replaced

_RECORDS = {"sheet": "stats", "earnings": "earnings"}
_THE_TABLES = ("id", "hero", "side", "presence", "number", "alias", "player_notes")
_MOST_SPENT = 500
_REFEREE = "the referee"


def _sent_id(stamp: list[int]) -> str:
    """Begin the id of a change that was sent. These sort by time, and before all other ids."""
    return f"0{stamp[0]:07}{stamp[1]:07}"


def _stamped(data: Document) -> Document:
    """Put a campaign revision of 0 in front of an `as_of` stamp, which was the clock alone."""
    return data | {"as_of": [0, *data["as_of"]]} if "as_of" in data else data


def _answers(heard: Any) -> list[Document]:
    """Convert the time of the last changes taken from each player into the referee's answers."""
    return [{"id": who, "done_up_to": _sent_id(stamp) + "z"} for who, stamp in heard if any(stamp)]


# From changes to requests.


def _parts(hero: Document) -> dict[str, str]:
    """Split a hero as version 1 did, to find the changes that a player had not yet sent."""
    found = replaced(hero, (*_RECORDS, *_THE_TABLES, "gear", "spent"))
    for record in _RECORDS:
        found |= {f"{record}.{name}": value for name, value in hero.get(record, {}).items()}
    found |= {f"spent.{name}": uses for name, uses in Counter[str](hero.get("spent", ())).items()}
    seen: Counter[str] = Counter()
    names = {}
    for item in sorted(hero.get("gear", ()), key=lambda item: item["id"]):
        thing: str = item["row"]["name"]
        seen[thing] += 1
        names[item["id"]] = f"gear.{seen[thing]}.{thing}"
        found[names[item["id"]]] = item | {"id": 0}
    found["order"] = [names[item["id"]] for item in hero.get("gear", ())]
    return {name: json.dumps(value, sort_keys=True) for name, value in found.items()}


def _requests(changes: list[Document], hero_id: str, table: Table) -> list[Document]:
    """Convert a player's changes to requests, in the order in which they must be carried out.

    A maximum goes before its score, and the order of the gear after any new items.
    """

    def place(change: Document) -> Any:
        return change.get("sent", []), "max_" not in change["part"], change["part"] == "order"

    found = []
    for change in sorted(changes, key=place):
        was, now = (load_json(change[key]) if change.get(key) else None for key in ("was", "now"))
        sent, part = change.get("sent"), change["part"]
        text = part if sent else json.dumps([hero_id, change])
        new_id = f"{_sent_id(sent) if sent else 'u'}{zlib.crc32(text.encode()):08x}"
        if asked := _asked(part, was, now, hero_id, table):
            found.append({"id": new_id, **asked})
    return found


def _asked(part: str, was: Any, now: Any, hero_id: str, table: Table) -> Document:
    group, _, name = part.partition(".")
    if part == "earnings.gold":
        coins = round((now or 0) * 100) - round((was or 0) * 100)
        return _moving(coins, hero_id, coins=abs(coins))
    if group == "gear":
        return _gear(was, now, hero_id)
    if part == "order":
        unmoved = [each for each in dict.fromkeys(was + now) if each in now]
        moved = next(n for n in count() if now[n:] == [i for i in unmoved if i not in now[:n]])
        names = [each.split(".", 2)[2] for each in now[:moved]]
        return {"wielded": [[name, ""] for name in names]} if names else {}
    blank: Document = {"name": "-", "health": 1, "max_health": 1}
    blank["sheet"] = {"skill": 0, "max_skill": 0} if table.game_key == "aff" else {}

    def holding(value: Any) -> Document:
        if value is None:
            return blank
        if group == "spent":
            return blank | {"spent": [name] * min(value, _MOST_SPENT)}
        return blank | {group: blank.get(group, {}) | {name: value} if name else value}

    field = f"{_RECORDS[group]}.{name}" if group in _RECORDS else group
    return {"edit": {"fields": [field], "was": holding(was), "now": holding(now)}}


def _gear(was: Document | None, now: Document | None, hero_id: str) -> Document:
    if not (was and now):
        return _moving(1 if now else -1, hero_id, item=was or now)
    counted = "quantity" in was and "quantity" in now
    gained = now["quantity"] - was["quantity"] if counted else 0
    altered = now | {"quantity": was["quantity"]} if counted else now
    moves = _moving(gained, hero_id, item=now | {"quantity": abs(gained)})
    return moves | ({"altered": [[was, altered]]} if altered != was else {})


def _moving(gained: int, hero_id: str, **what: Any) -> Document:
    source, to = (_REFEREE, hero_id) if gained > 0 else (hero_id, _REFEREE)
    return {"moves": [{"source": source, "to": to, **what}]} if gained else {}


# The records.


def _sheet(data: Document, table: Table) -> Document:
    """Convert a player's sheet, turning its sent and unsent changes into requests.

    `agreed` was the sheet as it was last sent, or as the last link left it.
    """
    hero, agreed = data["hero"], data.get("agreed")
    old, new = _parts(agreed or hero), _parts(hero)
    unsent = [
        {"part": part, "was": old.get(part), "now": new.get(part), "as_of": data.get("as_of")}
        for part in old | new
        if old.get(part) != new.get(part)
    ]
    return replaced(
        _stamped(data),
        ("agreed", "sent"),
        snapshot=agreed,
        earlier=_requests(data.get("sent", []), hero["id"], table),
        requests=_requests(unsent, hero["id"], table),
    )


def _changes_link(data: Document, table: Table) -> Document:
    asked = _requests(data["changes"], data["hero_id"], table)
    return replaced(data, ("changes",), requests=asked)


def _campaign(data: Document, _: Table) -> Document:
    return replaced(data, ("heard",), answers=_answers(data.get("heard", ())))


def _table_link(data: Document, _: Table) -> Document:
    ids = (hero["id"] for hero in data.get("heroes", ()))
    heard = zip(ids, data.get("heard", ()), strict=False)
    return replaced(_stamped(data), ("heard",), answers=_answers(heard))


def _hero_link(data: Document, _: Table) -> Document:
    answers = _answers([(data["hero"]["id"], data.get("heard", ()))])
    return replaced(_stamped(data), ("heard",), answers=answers[0] if answers else None)


def _player_link(snapshot: Document, _: Table) -> Document:
    """Convert one of the first player links, which held the view of a fight and no sheets."""
    game_key = "sw" if snapshot["game"].startswith("Swords") else "aff"
    return {"game_key": game_key, "rules": {}, "fight": snapshot}


CHANGES: Changes = {
    "sheet": _sheet,
    "campaign": _campaign,
    "changes link": _changes_link,
    "table link": _table_link,
    "hero link": _hero_link,
    "player link": _player_link,
}
