"""Powers, which version 1 stored as one flat record, and version 2 as typed parts.

The conversion is the one that reads the released line, in `reading/line/released.py`.
"""

from typing import Any

from fray import games
from fray.reading.line import released
from fray.storage.codec import decode, encode
from fray.storage.envelope import Document
from fray.storage.migrations.walking import Changes, Table

_LATCHED = "latched on"


def _converted(data: Document, table: Table) -> Any:
    words = games.game(table.game_key).powers.vocabulary
    return encode(released.typed(decode(data, released.Flat), words))


def _with_powers(data: Document, table: Table) -> Document:
    if not data.get("powers"):
        return data
    return data | {"powers": [_converted(power, table) for power in data["powers"]]}


def _combatant(data: Document, table: Table) -> Document:
    """Convert a combatant's powers, and store a latch's damage on its latched status.

    Version 1 looked that damage up among its powers.
    """
    for power in [power for power in data.get("powers", ()) if power.get("latches")][:1]:
        flat = {"name": power["name"], "trigger": "hit", "damage": power["latches"]}
        grip = _converted(flat, table)
        effects = [
            effect | {"each_round": grip} if effect["name"] == _LATCHED else effect
            for effect in data.get("effects", ())
        ]
        data = data | {"effects": effects} if effects else data
    return _with_powers(data, table)


def _step(data: Document, table: Table) -> Document:
    """Convert the power on a step, so that one part way through goes on as it began.

    It may by now be one of its own cases, which had a number of targets and no kind of them.
    """
    if not data.get("power"):
        return data
    flat = decode(data["power"], released.Flat)
    flat = flat._replace(targets="any") if flat.most else flat
    words = games.game(table.game_key).powers.vocabulary
    return data | {"power": encode(released.as_it_stands(flat, words))}


CHANGES: Changes = {"combatant": _combatant, "rules": _with_powers, "step": _step}
