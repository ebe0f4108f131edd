"""The evening's log on screen, and as a recap to copy."""

from collections.abc import Callable, Iterable
from itertools import groupby

import htpy as h
from htpy import Node

from fray.campaign.dungeon.state import Note
from fray.engine.events import Event
from fray.engine.goods import PURSE, ROOM
from fray.storage import log_pages
from fray.ui import wording
from fray.ui.runtime import App, Panel, do, swaps
from fray.ui.widgets import frame, kit


def lines(app: App, told: Iterable[log_pages.Line], timed: bool = False) -> Node:
    """Draw some lines. If they are `timed`, each run of them is headed by the time on the clock."""
    items, time = list[Node](), ""
    for note in (_worded(app, line) for line in told):
        if timed and note.time not in ("", time):
            time = note.time
            items.append(h.li(".time")[time])
        secret = h.small[" secret"] if note.public == "" and note.kind != "result" else None
        kind = "warned" if note.kind in ("warning", "meeting") else None
        items.append(h.li(class_=kind)[note.text, secret])
    return h.ol(".notes")[items]


def _worded(app: App, line: log_pages.Line) -> Note:
    """Give any line as a note with its `text`, and with what the players are told."""
    if isinstance(line, Event):
        return Note(wording.sentence(line, app.game), _move_as_seen(app, line), "result")
    if line.event is None:
        return line
    worded = line._replace(text=wording.sentence(line.event, app.game))
    seen = worded.text if line.event.kind == "score" else wording.outcome(line.event, app.game)
    return worded if line.public == "" else worded._replace(public=seen, kind="result")


def _move_as_seen(app: App, move: Event) -> str:
    """Word a move of goods for the players, or return "" if no hero or common purse took part."""
    party = app.campaign.party
    known = {hero.id for hero in party if not hero.alias} | {PURSE}
    aliases = {hero.id: hero.alias for hero in party}
    source, to = (
        "" if end.startswith(ROOM) else aliases.get(end) or name
        for end, name in zip((move.who, move.whom), move.names, strict=True)
    )
    seen = wording.sentence(move._replace(names=(source, to)), app.game)
    return seen if known & {move.who, move.whom} else ""


def _other_evenings(app: App, view: Callable[[App, int], Panel], back: int) -> Node:
    earlier = back + 1 < log_pages.evenings(app.campaign)
    keys = [
        kit.button("The evening before", swaps(view, back + 1)) if earlier else None,
        kit.button("The evening after", swaps(view, back - 1)) if back else None,
    ]
    return kit.buttons(keys) if any(keys) else None


def log(app: App, back: int) -> Panel:
    """Show the latest evening, or the one that is so many `back`."""
    told = log_pages.evening(app.campaign, back)
    footer = [
        kit.button("Copy with secrets", do(copy, back, True)),
        kit.button("Copy for players", do(copy, back, False), "primary"),
    ]
    body = lines(app, told, timed=True) if told else kit.hint("Nothing has happened yet.")
    others = _other_evenings(app, log, back)
    return Panel("The evening's log", [others, body], footer if told else None)


def goods(app: App, back: int) -> Panel:
    """Show only an evening's moves of goods and coins."""
    moves = [line for line in log_pages.evening(app.campaign, back) if isinstance(line, Event)]
    body = lines(app, moves) if moves else kit.hint("Nothing changed hands that evening.")
    return Panel("Goods log", [_other_evenings(app, goods, back), body])


def copy(app: App, back: int, secrets: bool) -> None:
    """Copy an evening as text. The players' copy has only the last of each run of quiet turns."""
    notes = [_worded(app, line) for line in log_pages.evening(app.campaign, back)]
    if not secrets:
        told = (n._replace(text=n.public or n.text) for n in notes if n.public != "")
        runs = ((kind, list(run)) for kind, run in groupby(told, lambda note: note.kind))
        notes = [note for kind, run in runs for note in (run[-1:] if kind == "turn" else run)]
    texts = [f"[{note.time}] {note.text}" if note.time else note.text for note in notes]
    counted = ((text, len(list(same))) for text, same in groupby(texts))
    frame.copy(app, "\n".join(f"{text} ({n} times)" if n > 1 else text for text, n in counted))
