"""Converting what an earlier version stored. The rules know nothing of the old shapes.

Old powers are converted by `reading.line.released`, since users' own files hold them as lines too.
This package is imported only when something old is opened. docs/formats.md says how to add to it.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from fray.storage import patch
from fray.storage.envelope import Document
from fray.storage.migrations import facts, first_release, goods, powers, sheets
from fray.storage.migrations.walking import Changes, Walk

_TO_VERSION_2: tuple[Changes, ...] = (
    sheets.CHANGES,
    first_release.ROUNDS,
    first_release.RECORDS,
    facts.CHANGES,
    goods.CHANGES,
    powers.CHANGES,
)
"""In the order in which they are made. Each finds the data as the one before has left it."""

_RECORD_KINDS = {"shelf": "campaign", "encounter link": "fight"}
"""The kinds of document whose state is a record of another name."""


def to_version_2(document: Document) -> Document:
    """Convert a document's state, its log, and every state that Undo and Redo lead to."""
    document = {name: part for name, part in document.items() if name != "shared"}
    if "state" not in document:
        return document
    kind: str = _RECORD_KINDS.get(document["kind"]) or document["kind"]
    walks = [Walk(changes) for changes in _TO_VERSION_2]

    def converted(state: Document) -> Any:
        for walk in walks:
            state = walk.converted(kind, state)
        return state

    old = document["state"]
    new = document | {"state": converted(old)}
    for side in ("undo", "redo"):
        if type(document.get(side)) is list:
            new[side] = _steps(document[side], old, converted)
    if type(document.get("log")) is list:
        new["log"] = [first_release.event(line) for line in document["log"]]
    return new


def _steps(steps: list[Any], state: Document, converted: Callable[[Document], Any]) -> list[Any]:
    """Follow the old patches from `state`, and make new ones between the converted states.

    A damaged step is given a patch that fits nothing, so that Undo stops there and says so.
    """
    found = []
    for step in reversed(steps):
        new = step | {"patch": None}
        with suppress(AttributeError, LookupError, TypeError, ValueError):
            then = patch.apply(state, step["patch"])
            new = first_release.undo_step(step) | {
                "patch": patch.diff(converted(state), converted(then)),
                "tail": [first_release.event(line) for line in step["tail"]],
            }
            state = then
        found.append(new)
        if new["patch"] is None:
            break
    return found[::-1]
