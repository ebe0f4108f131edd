"""Facts that version 1 worked out afresh each time: deaths, whose side, and who was shot at."""

import re

from fray.storage.envelope import Document
from fray.storage.migrations.walking import Changes, Table, replaced

_AFF_DEAD_AT = -4
_FIGHTS_OWN_ID = re.compile(r"f\d+")
"""The id of someone who belongs to one fight. A member of the party has a lasting one."""


def _is_dead(combatant: Document, table: Table) -> bool:
    """Say whether version 1 took a combatant for dead, under the rules stored with it."""
    stats, health = combatant["sheet"], combatant["health"]
    if table.game_key == "aff":
        return bool(combatant.get("hero") and health <= _AFF_DEAD_AT)
    dead_at = -stats.get("level", 1) if table.rules.get("bleeding") else -1
    return bool(stats.get("character_class") and health <= dead_at)


def _own_side(combatant: Document) -> str:
    """Return the side that a charm has taken a combatant from, or "".

    The party stored its members on their own side.
    """
    charms = [effect for effect in combatant.get("effects", ()) if effect.get("applies") == "side"]
    if len(charms) % 2 == 0:
        return ""
    if combatant.get("side", "foes") == "foes":
        return "heroes"
    return "foes" if _FIGHTS_OWN_ID.fullmatch(combatant.get("id", "")) else ""


def _combatant(data: Document, table: Table) -> Document:
    return replaced(data, dead=_is_dead(data, table), own_side=_own_side(data))


def _fight(data: Document, _: Table) -> Document:
    """Record who was shot at in this round, which AFF's casters need and its rolls show."""
    clock, record = data.get("clock", {}), data.get("tape", {})
    if not clock.get("phase") or record.get("clock", {}).get("round", 1) != clock.get("round", 1):
        return data
    asks = (roll[0] for roll in record.get("rolls", ()))
    shots = [[who, whom] for who, purpose, _, _, whom, _ in asks if purpose == "shot" and whom]
    return data | {"clock": clock | {"shots": shots}} if shots else data


CHANGES: Changes = {"combatant": _combatant, "fight": _fight}
