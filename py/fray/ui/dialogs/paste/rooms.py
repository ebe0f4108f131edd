"""One room or wandering table in the preview: its text, its foes and its treasure."""

from collections.abc import Iterable

import htpy as h
from htpy import Node

from fray.reading import treasure
from fray.reading.mentions import Mention
from fray.reading.text.lines import unwrapped
from fray.ui import places
from fray.ui.dialogs.paste import adding
from fray.ui.dialogs.paste.entry import entry
from fray.ui.dialogs.paste.work import work
from fray.ui.places import Place
from fray.ui.runtime import App, do
from fray.ui.widgets import forms, kit

_SHORT_TEXT = 400
"""A longer text is folded after this many characters."""


def room(app: App, place: Place, n: int, own: adding.Library) -> Node:
    pasted = work(app, place).rooms[n]
    title = pasted.room.heading or "Text with no heading"
    ticked = kit.switch(title, not pasted.skipped, do(toggle, place, n))
    if pasted.skipped:
        return h.section(".room")[h.h3[ticked]]
    dice = {at: number for line in pasted.room.lines for at, number in line.foes}
    foes = kit.listing(
        entry(app, place, each, own, dice.get(at, "")) for at, each in enumerate(pasted.foes)
    )
    about = (_lines if pasted.room.lines else _text)(app, place, n)
    return h.section(".room")[h.h3[ticked], about, _treasure(app, place, n), foes]


def _text(app: App, place: Place, n: int) -> Node:
    found = work(app, place).rooms[n].room
    text, key = adding.note(found), f"text {n}"
    is_folded = len(text) > 1.2 * _SHORT_TEXT and not app.layer.draft.get(key)
    shown = f"{text[:_SHORT_TEXT].rpartition(' ')[0]}…" if is_folded else text
    more = kit.button("All of its text", do(forms.set_draft, key, "on")) if is_folded else None
    named = _named(app, place, n, enumerate(each for each, _ in found.named))
    return [shown and h.p(".source")[shown], more and kit.buttons(more), named]


def _lines(app: App, place: Place, n: int) -> Node:
    found = work(app, place).rooms[n].room
    rows = []
    for number, line in enumerate(found.lines):
        named = [(at, each) for at, (each, on) in enumerate(found.named) if on == number]
        rows.append([h.dt[line.rolls], h.dd[unwrapped(line.text), _named(app, place, n, named)]])
    return [kit.hint("A wandering table."), h.dl(".stat-facts")[rows]]


def _named(app: App, place: Place, n: int, named: Iterable[tuple[int, Mention]]) -> Node:
    taken, switches = work(app, place).rooms[n].named, []
    for at, each in named:
        label = [f"Add {each.name} × {each.dice} from the library ", h.small[f"“{each.text}”"]]
        switches.append(kit.switch(label, at in taken, do(toggle_named, place, n, at)))
    return switches


def _treasure(app: App, place: Place, n: int) -> Node:
    pasted, game, rules = work(app, place).rooms[n], app.game, places.rules(app, place)
    if pasted.room.lines:
        return None
    found, offered = pasted.treasures(game, rules)
    given, more = (treasure.write(each.coins, each.items, game, rules) for each in (found, offered))
    unread = "; ".join(found.unread)
    label = [f"Add {more} to its treasure ", h.small["The text mentions it"]]
    return [
        given and h.p(".treasure")[h.span["Treasure "], given],
        unread and kit.hint(f"Not counted, and kept in the text: {unread}"),
        more and kit.switch(label, pasted.takes_offer, do(toggle_offer, place, n)),
        [_doubt(place, n, doubt) for doubt in (*found.doubts, *offered.doubts)],
    ]


def _doubt(place: Place, n: int, doubt: str) -> Node:
    keys = [
        kit.button(label, do(answer, place, n, doubt, label == "Each"), name=f"{label}: {doubt}")
        for label in ("Each", "In all")
    ]
    return h.div(".question")[h.p[f"“{doubt}”: each, or in all?"], kit.buttons(keys)]


def toggle(app: App, place: Place, n: int) -> None:
    work(app, place).rooms[n].skipped ^= True


def toggle_offer(app: App, place: Place, n: int) -> None:
    work(app, place).rooms[n].takes_offer ^= True


def toggle_named(app: App, place: Place, n: int, at: int) -> None:
    work(app, place).rooms[n].named ^= {at}


def answer(app: App, place: Place, n: int, doubt: str, each: bool) -> None:
    work(app, place).rooms[n].answer(doubt, each)


def take_offers(app: App, place: Place) -> None:
    """Take every foe that is only named, and all the treasure that is only mentioned."""
    for pasted in work(app, place).rooms:
        pasted.takes_offer, pasted.named = True, set(range(len(pasted.room.named)))
