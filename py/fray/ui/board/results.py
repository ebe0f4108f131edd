"""The last results beside the pad, and the whole log. Both run from old to new."""

from collections.abc import Iterable
from itertools import groupby

import htpy as h
from htpy import Node
from markupsafe import Markup

from fray.engine.events import Event
from fray.fight.play import Prompt
from fray.ui import names, wording
from fray.ui.board import rows, telling
from fray.ui.board.offers import reminders
from fray.ui.runtime import App, Panel, do, opens, swaps
from fray.ui.widgets import forms, frame, kit

MOST_SHOWN, EARLIER, LOG_PAGE = 200, 10, 60
NAME_ROOM = 12
FEW = 4
"""Up to this many new results have their arithmetic under them on a wide screen."""

_PANEL = h.section("#results.results", aria_label="Last results")
_ROWS, _ENTERED = h.ol(".rows"), h.p(".entered")
_WAITING = "The correction needs another roll. Whatever came after that point comes back with it."
_OPENING = "Tap a combatant to pick its action or target, or to hurt or heal it."


def results(app: App, prompt: Prompt, offers: Node) -> tuple[Node, str]:
    """Draw the panel, and give its newest results in words."""
    record, fight = app.record, app.fight
    start = max(0, record.latest - EARLIER, len(record.log) - MOST_SHOWN)
    short = names.of_labels(
        (c.label for c in fight.combatants if c.hero),
        (c.label for c in fight.combatants if not c.hero),
        NAME_ROOM,
    )
    lines = [
        rows.result(n, e, tuple(names.swapped(name, short) for name in e.names), fight.game_key)
        for n, e in enumerate(record.events(start), start)
        if not wording.is_used_up(e)
    ]
    body = [
        _ROWS[_rows(app, lines, start > 0)] if lines else None,
        kit.hint(_OPENING)
        if fight.combatants and not (lines or fight.begun or fight.notes)
        else None,
        reminders(fight, [line.event for line in lines if line.place >= record.latest]),
        h.p(".fight-note")[fight.notes] if fight.notes and not fight.begun else None,
        _entered(app, prompt),
        kit.warning(_WAITING) if fight.round_record and fight.round_record.correction else None,
    ]
    scroller = h.div(
        id="latest",
        data_rewind=f"{len(record.log)}-{len(prompt.used)}",  # See patch.js.
        class_="scroller",
        tabindex=0,
        data_do=opens(log),
        data_key="l",
    )
    panel = _PANEL[scroller[h.div[body]], offers]
    return panel, " ".join(line.sentence for line in lines if line.place >= record.latest)


def _rows(app: App, results: list[telling.Result], cut_short: bool) -> Markup:
    """Draw the lines. The first round's count would be too low if its start is `cut_short`."""
    latest, found, last_round = app.record.latest, list[Markup](), None
    heroes = {combatant.id for combatant in app.fight.combatants if combatant.side == "heroes"}
    worked = app.host.has("wide") and len(app.record.log) - latest <= FEW
    for number, lines in telling.lines(results, latest, heroes):
        if last_round not in (None, number):
            found.append(rows.heading(number))
        for line in lines:
            places = tuple(sorted(one.place for one in line.results))
            fresh, hurts = places[-1] >= latest, _hurts(line, heroes)
            if fresh or not (cut_short and last_round is None and line.brief.mark == "count"):
                found.append(
                    rows.drawn(line, fresh, hurts, opens(result, places), worked and fresh)
                )
        last_round = number
    return kit.joined(found)


def _hurts(line: telling.Line, heroes: set[str]) -> bool:
    """Say whether it tells of a wound to the heroes' side, a fall, or a status from a foe."""
    return any(
        one.brief.mark in ("wound", "critical", "fall")
        or (one.brief.mark == "status" and one.event.by not in ("", *heroes))
        for one in line.results
        if one.subject in heroes
    )


def _entered(app: App, prompt: Prompt) -> Node:
    """List the real rolls that have been entered and have no result yet."""
    fight, record = app.fight, app.fight.round_record
    if record is None:
        return None
    waiting = prompt.used if record.lines else (*record.used, *prompt.used)
    labels = names.labels(fight.combatants, NAME_ROOM)
    real = {c.id: labels[c.id] for c in fight.combatants if c.real_dice} | wording.SIDE_NAMES
    rolls = [r for r in record.rolls if r.ask.key in waiting and r.ask.who in real and r.ask.dice]
    listed = " · ".join(f"{real[roll.ask.who]} {roll.total}" for roll in rolls[-4:])
    return _ENTERED[f"Entered: {listed}"] if listed else None


def in_full(app: App, events: Iterable[Event]) -> Node:
    """Draw each event's sentence over its arithmetic."""
    events = wording.without_repeats(events)
    return h.ol(".lines")[
        [h.li[h.span[wording.sentence(event, app.game)], rows.sums(event)] for event in events]
    ]


def result(app: App, places: tuple[int, ...]) -> Panel:
    """Show the events behind one row, with their arithmetic."""
    events = [event for place in places for event in app.record.events(place, place + 1)]
    title = f"Round {events[0].round}" if events else "That has been undone"
    return Panel(title, in_full(app, events), kit.button("The whole log", swaps(log)))


def log(app: App) -> Panel:
    record = app.record
    shown = int(app.layer.draft.get("shown", LOG_PAGE))
    events = record.events(max(0, len(record.log) - shown))
    rounds = [
        kit.part(f"Round {number}", in_full(app, same_round))
        for number, same_round in groupby(events, lambda event: event.round)
    ]
    earlier = kit.button("Show earlier", do(forms.set_draft, "shown", str(shown + LOG_PAGE)))
    body = h.div(".below")[
        earlier if len(record.log) > shown else None,
        rounds or kit.hint("Nothing has happened yet."),
    ]
    return Panel("Log", body, kit.button("Copy the log", do(copy_log)) if events else None)


def copy_log(app: App) -> None:
    lines = []
    for number, events in groupby(app.record.events(), lambda event: event.round):
        lines.append(f"Round {number}")
        for event in wording.without_repeats(events):
            lines += [
                wording.sentence(event, app.game),
                *(f"    {s}" for s in wording.arithmetic(event)),
            ]
    frame.copy(app, "\n".join(lines))
