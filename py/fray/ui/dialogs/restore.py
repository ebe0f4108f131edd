"""Restoring a backup: checking it, saying what will change, and asking what needs asking."""

from collections.abc import Generator, Iterator
from typing import NamedTuple

import htpy as h
from htpy import Node

from fray.engine.words import count
from fray.errors import FrayError
from fray.sharing import backup
from fray.sharing.backup import Plan, restoring
from fray.sharing.backup.merging import Merged
from fray.sharing.backup.reading import Backup, Job, T
from fray.sharing.backup.restoring import Way
from fray.ui import campaign_changes
from fray.ui.runtime import Panel, background, do
from fray.ui.runtime.app import App, Layer
from fray.ui.widgets import fights, forms, frame, kit

_THEIRS, _CLEARED = "the backup's side", "cleared fights"
_WAYS: tuple[Way, ...] = ("merge", "merge theirs", "replace")
_Lines = list[tuple[str, list[str]]]
"""The title of each campaign that would change, with a sentence for each change."""


class _Working(NamedTuple):
    title: str
    share: float = 0


class _Preview(NamedTuple):
    """For each way of restoring: what becomes of each campaign, that in words, and any warning."""

    plan: Plan
    outcomes: dict[Way, dict[str, Merged]]
    lines: dict[Way, _Lines]
    warnings: dict[Way, str]


def read_backup(app: App, data: bytes = b"") -> None:
    checking = backup.checking(data)
    app.open(dialog)
    app.layer.data = _Working("Checking the backup")
    background.start(app, _preparing(app, checking))


def _showing(layer: Layer, job: Job[T], start: float, stop: float) -> Generator[None, None, T]:
    """Do a job, and keep the dialog's progress between two shares while it lasts."""
    while True:
        try:
            layer.data = layer.data._replace(share=start + (stop - start) * next(job))
        except StopIteration as end:
            result: T = end.value
            return result
        yield


def _preparing(app: App, checking: Job[Backup]) -> Iterator[None]:
    layer = app.layer
    try:
        checked = yield from _showing(layer, checking, 0, 0.6)
        plan = yield from _showing(layer, backup.planning(app.workspace, checked), 0.6, 1)
        preview = _Preview(plan, {}, {}, {})
        for way in _WAYS:
            yield
            outcomes = preview.outcomes[way] = plan.outcomes(way)
            preview.lines[way] = _lines(plan, outcomes)
            yield
            preview.warnings[way] = _lack_of_room(app, plan, way)
        layer.data = preview
    except FrayError as refusal:
        layer.data = refusal


def _lines(plan: Plan, outcomes: dict[str, Merged]) -> _Lines:
    found = [
        (campaign_changes.title(merged.result.saved), lines)
        for name, merged in outcomes.items()
        if (lines := campaign_changes.lines(plan.copies[name][0], merged))
    ]
    samples = f"Adds {count(len(plan.samples), 'sample fight')}."
    return [*found, ("Samples", [samples])] if plan.samples else found


def _lack_of_room(app: App, plan: Plan, way: Way) -> str:
    todo = restoring.changes(app.workspace, plan, way)
    size = todo.size
    if size > plan.room:
        return "This device may have too little room. If so, nothing will be changed."
    dates = [saved.touched for saved in todo.left_out(plan.room - size).values()]
    if not dates:
        return ""
    return (
        f"This device has too little room. What will not fit: "
        f"{count(len(dates), 'finished fight')}, the latest from {fights.day(max(dates))}. "
        "Keep the file, which still has it all, or make room first."
    )


def dialog(app: App) -> Panel:
    state = app.layer.data
    if isinstance(state, FrayError):
        raise state
    if isinstance(state, _Working):
        bar = h.progress(".working", max=100, value=int(state.share * 100), aria_label="Done")
        if state.title == "Restoring":
            return Panel(state.title, [bar, kit.hint("Keep this open until it is done.")])
        body = [bar, kit.hint("Nothing is changed until you say so.")]
        return Panel(state.title, body, kit.button("Cancel", do(frame.close_all)))
    way: Way = "merge theirs" if app.layer.draft.get(_THEIRS) else "merge"
    same = state.lines[way] == state.lines["replace"]
    about = [
        _clashes(state, way),
        _what_happens("Merge or Replace" if same else "Merge", state, way),
        _cleared(app, state.outcomes[way]),
        None if same else _what_happens("Replace", state, "replace"),
    ]
    merge = kit.button("Merge", do(restore, way), "primary")
    footer = [kit.button("Replace", do(restore, "replace")), merge]
    return Panel("The backup is sound", about, footer)


def _what_happens(title: str, preview: _Preview, way: Way) -> Node:
    lines, warning = preview.lines[way], preview.warnings[way]
    listed = [h.div[h.strong[campaign], kit.bullets("changes", own)] for campaign, own in lines]
    nothing = h.p["Nothing new: this device has all that is in the backup."]
    return kit.part(title, listed if lines else nothing, kit.warning(warning))


def _clashes(preview: _Preview, way: Way) -> Node:
    found = [
        name
        for key, merged in preview.outcomes[way].items()
        for name in campaign_changes.clashes(*preview.plan.copies[key], merged)
    ]
    if not found:
        return None
    keys = [
        kit.button("This device's", do(forms.set_draft, _THEIRS, ""), pressed=way == "merge"),
        kit.button("The backup's", do(forms.set_draft, _THEIRS, "on"), pressed=way != "merge"),
    ]
    question = (
        f"This device and the backup have each changed {campaign_changes.some(found)}. Which do "
        "you want to go on with? The other is kept whole, as a campaign of its own."
    )
    return kit.part("Both have changed", h.p[question], kit.chips("Go on with", keys))


def _cleared(app: App, outcomes: dict[str, Merged]) -> Node:
    cleared = sum(len(merged.cleared) for merged in outcomes.values())
    label = f"Bring back {count(cleared, 'finished fight')} deleted from this device"
    return forms.switch(app, label, _CLEARED) if cleared else None


def restore(app: App, way: Way) -> None:
    layer, with_cleared = app.layer, forms.is_on(app, _CLEARED)
    job = backup.carrying_out(app.workspace, layer.data.plan, way, with_cleared)
    kept_apart = any(merged.apart for merged in layer.data.outcomes[way].values())
    layer.data = _Working("Restoring")

    def work() -> Iterator[None]:
        try:
            left_out = yield from _showing(layer, job, 0, 1)
        except FrayError as refusal:
            layer.data = refusal
            return
        app.go("#/")
        apart = " The other copy is under Campaigns." if kept_apart else ""
        if left_out:
            lacking = count(left_out, "finished fight")
            raise FrayError(f"The backup is restored but for {lacking}. Keep the file.{apart}")
        app.say(f"The backup is restored.{apart}")

    background.start(app, work())
