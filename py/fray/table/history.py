"""A fight or a shelf together with its log and its undo history.

Log lines and undo steps are kept as finished JSON text, so a tap never encodes old ones again and
a start never decodes them. A step holds outcomes, not an action to run again, so undo and redo
give back exactly what was there, dice included, whatever has happened to the rules since.
"""

import json
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, Generic, NamedTuple, TypeVar

from fray.core.events import Event
from fray.core.plain import from_plain, to_plain
from fray.errors import FrayError, require
from fray.table import patch
from fray.table.fight import Fight, Outcome
from fray.table.shelf import Shelf

State = TypeVar("State", bound=Fight | Shelf)

DEPTH = 60
dumps = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), check_circular=False).encode


class Record(NamedTuple, Generic[State]):
    """`latest` is where in the log the last action's lines begin."""

    state: State
    log: tuple[str, ...] = ()
    latest: int = 0
    undo: tuple[str, ...] = ()
    redo: tuple[str, ...] = ()

    def events(self, start: int = 0, stop: int | None = None) -> list[Event]:
        return [read_event(line) for line in self.log[start:stop]]


@lru_cache(maxsize=256)
def read_event(line: str) -> Event:
    try:
        return from_plain(json.loads(line), Event)
    except ValueError:
        return Event("unreadable")


def changed(record: Record[State], state: State, label: str) -> Record[State]:
    """Move on to a new state, as one step that can be undone."""
    return _advance(record, record._replace(state=state), label, len(record.log))


def played(record: Record[Fight], outcome: Outcome, label: str) -> Record[Fight]:
    """Take in an action's outcome, as one step with any pad entries that it settles."""
    keep = max(0, len(record.log) - outcome.retracted)
    lines = tuple(dumps(to_plain(event)) for event in outcome.events)
    latest = keep if lines else min(record.latest, keep)
    after = Record(outcome.fight, record.log[:keep] + lines, latest, record.undo)
    return _advance(record, after, label, keep, outcome.entry, outcome.settles)


def _advance(
    record: Record[State],
    after: Record[State],
    label: str,
    keep: int,
    entry: bool = False,
    settles: bool = False,
) -> Record[State]:
    if after.state == record.state and after.log == record.log:
        return record
    undo, back = list(record.undo), to_plain(record.state)
    while settles and undo and (step := json.loads(undo[-1])).get("entry"):
        back = patch.apply(back, step["patch"])
        undo.pop()
    change = patch.diff(to_plain(after.state), back)
    undo.append(_step(label, change, keep, record.log[keep:], record.latest, entry))
    return after._replace(undo=tuple(undo if entry else undo[-DEPTH:]), redo=())


def _step(label: str, change: Any, keep: int, tail: Iterable[str], latest: int, entry: bool) -> str:
    fields = {"label": label, "patch": change, "keep": keep, "latest": latest, "entry": entry}
    return f'{dumps(fields)[:-1]},"tail":[{",".join(tail)}]}}'


def label(steps: tuple[str, ...]) -> str:
    """What the next of these steps would undo or redo."""
    return str(json.loads(steps[-1]).get("label", ""))[:80] if steps else ""


def undone(record: Record[State]) -> Record[State]:
    require(record.undo, "There is nothing to undo.")
    moved, opposite = _take(record, record.undo[-1])
    return moved._replace(undo=record.undo[:-1], redo=(*record.redo, opposite))


def redone(record: Record[State]) -> Record[State]:
    require(record.redo, "There is nothing to redo.")
    moved, opposite = _take(record, record.redo[-1])
    return moved._replace(undo=(*record.undo, opposite), redo=record.redo[:-1])


def _take(record: Record[State], text: str) -> tuple[Record[State], str]:
    """Apply a step. Returns the new record, and the step that leads back from it."""
    now = to_plain(record.state)
    try:
        step = json.loads(text)
        then = patch.apply(now, step["patch"])
        state = from_plain(then, type(record.state), record.state.game.types)
        keep, latest = (from_plain(step[name], int) for name in ("keep", "latest"))
        log = record.log[:keep] + tuple(map(dumps, step["tail"]))
        fields = from_plain(step["label"], str), bool(step["entry"])
    except (LookupError, TypeError, ValueError) as error:
        raise FrayError("That step of the undo history is damaged.") from error
    opposite = _step(
        fields[0], patch.diff(then, now), keep, record.log[keep:], record.latest, fields[1]
    )
    return record._replace(state=state, log=log, latest=latest), opposite
