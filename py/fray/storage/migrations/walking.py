"""Finding every stored record of one kind, wherever version 1 of the format kept it.

A migration is a `Changes`: for some kinds of record, the function that converts one. All of it
works on plain JSON data and never on today's types, which will change again.
"""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from fray.storage.envelope import Document

_AGENDA = {"agenda": "agenda"}
_RULES = {"rules": "rules"}

_PARTS: Mapping[str, Mapping[str, str]] = {
    "fight": _RULES
    | _AGENDA
    | dict.fromkeys(("fighters", "origins", "removed"), "combatant")
    | {"tape": "round record", "upcoming_record": "round record", "spoils": "spoils"},
    "round record": _AGENDA
    | {"fighters": "combatant", "asides": "manual edit", "correction": "correction"},
    "manual edit": dict.fromkeys(("before", "result"), "combatant")
    | {"calls": "step", "events": "event"},
    "correction": {"edits": "manual edit", "were": "combatant", "event": "event"},
    "agenda": {"steps": "step", "offers": "step", "as_began": "combatant"},
    "step": {"power": "power"},
    "combatant": {"gear": "item", "powers": "power", "plan": "plan"},
    "spoils": {"items": "item", "taken": "taken", "awards": "award"},
    "taken": {"item": "item"},
    "rules": {"powers": "power"},
    "campaign": _RULES
    | dict.fromkeys(("party", "foes"), "combatant")
    | {"gear": "item", "kept": "sheet", "encounters": "encounter", "spares": "spare"},
    "sheet": _RULES
    | dict.fromkeys(("hero", "snapshot"), "combatant")
    | dict.fromkeys(("requests", "earlier"), "request"),
    "request": {"edit": "edit", "altered": "item", "moves": "move"},
    "edit": dict.fromkeys(("was", "now"), "combatant"),
    "move": {"item": "item"},
    "encounter": {"foes": "combatant", "treasure": "spoils"},
    "spare": {"hero": "combatant"},
    "journal": {"party": "combatant"},
    "table link": _RULES | {"heroes": "combatant"},
    "hero link": _RULES | {"hero": "combatant"},
    "changes link": {"requests": "request"},
}
"""For each kind of record, the fields that hold other records, and their kinds."""


class Table(NamedTuple):
    """The game that a record is for, and the rules stored with it, before this migration."""

    game_key: str
    rules: Document


Changes = Mapping[str, Callable[[Document, Table], Document]]
"""A function is given a record whose parts are already converted. It returns a new record and
leaves that one alone. Like the codec, it leaves out any field that holds its default."""

_NO_RULES: Document = {}


def replaced(data: Document, old: tuple[str, ...] = (), **new: Any) -> Document:
    """Give a record without its `old` fields, and with those of the `new` that hold anything."""
    kept = {name: value for name, value in data.items() if name not in old}
    return kept | {name: value for name, value in new.items() if value}


class Walk:
    """One migration at work on one document.

    The states in an undo history share most of their records, so each is converted only once.
    """

    def __init__(self, changes: Changes) -> None:
        self._changes = changes
        self._done: dict[tuple[int, int], tuple[Any, Table, Any]] = {}

    def converted(self, kind: str, data: Any, table: Table | None = None) -> Any:
        """Apply the migration all through a record of this kind, or a list of such records."""
        table = table or Table(data.get("game_key", ""), _NO_RULES)
        key = id(data), id(table.rules)
        if key not in self._done:  # Keeping `data` and `table` keeps their ids from being reused.
            self._done[key] = data, table, self._convert(kind, data, table)
        return self._done[key][2]

    def _convert(self, kind: str, data: Any, table: Table) -> Any:
        if type(data) is list:
            return [self.converted(kind, each, table) for each in data]
        if type(data) is not dict:
            return data
        parts = _PARTS.get(kind, {})
        if "rules" in parts:
            table = table._replace(rules=data.get("rules", _NO_RULES))
        inside = {
            name: self.converted(part, data[name], table)
            for name, part in parts.items()
            if data.get(name)
        }
        change = self._changes.get(kind)
        return change(data | inside, table) if change else data | inside
