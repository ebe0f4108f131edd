"""The blocks that were read, under their headings, to be checked before they are added."""

from itertools import groupby

import htpy as h
from htpy import Node

from fray.engine.reading import Reading
from fray.engine.words import count
from fray.ui import places
from fray.ui.dialogs.paste import adding, rooms
from fray.ui.dialogs.paste.entry import entry
from fray.ui.dialogs.paste.work import Work, is_for_rooms, work
from fray.ui.game_forms import game_forms
from fray.ui.places import Place
from fray.ui.runtime import App, Panel, do
from fray.ui.widgets import forms, kit

PAGE = 20


def preview(app: App, place: Place) -> Panel:
    """Show what has been read from the pasted text, or the progress so far.

    Each of these panels is a form, which a stray tap beside it does not close.
    """
    pasted = work(app, place)
    as_rooms = pasted.as_rooms or is_for_rooms(app)
    add = do(adding.add_rooms, place) if as_rooms else do(adding.add, place, place)
    blocks = count(len(pasted.readings), "block")
    if app.layer.job:
        bar = h.progress(".working", max=1, value=f"{pasted.share_read:.3f}", aria_label="Reading")
        return Panel("Reading", [kit.hint(f"{blocks} so far."), bar], submit=add)
    if as_rooms and pasted.rooms:
        title = f"{adding.count_rooms(pasted.rooms)} read"
        return Panel(title, _rooms(app, place, pasted), _room_keys(place, pasted), add)
    offer = _offer_of_rooms(place, pasted)
    if not pasted.readings:
        said = f"No {app.game.short} stat block was found in that text."
        said += f" One looks like this: {game_forms(app.game.key).example}"
        return Panel("Nothing found", [h.p(".warning", role="alert")[said], offer], submit=add)
    body = [offer, _tools(app, place, pasted), _entries(app, place, pasted)]
    return Panel(f"{blocks} read", body, _destinations(app, place, pasted), add)


def _is_doubtful(reading: Reading) -> bool:
    return bool(reading.warnings or reading.combatant.questions)


def _only_doubtful(app: App, pasted: Work) -> bool:
    return forms.is_on(app, "doubtful") and any(map(_is_doubtful, pasted.readings))


def _tools(app: App, place: Place, pasted: Work) -> Node:
    if len(pasted.readings) == 1:
        return None
    doubtful, only = sum(map(_is_doubtful, pasted.readings)), _only_doubtful(app, pasted)
    narrow = do(forms.set_draft, "doubtful", "" if only else "on")
    keys = [
        kit.button(f"{doubtful} to check", narrow, pressed=only) if doubtful else None,
        kit.button("Tick none" if pasted.chosen() else "Tick all", do(tick_all, place)),
    ]
    return kit.chips("Blocks", keys)


def _entries(app: App, place: Place, pasted: Work) -> Node:
    readings, own, only = pasted.readings, adding.library(app), _only_doubtful(app, pasted)
    listed = [n for n, reading in enumerate(readings) if _is_doubtful(reading) or not only]
    shown, more = forms.paging(app, "shown", PAGE, "Show more")
    has_rooms = len({reading.section for reading in readings}) > 1
    parts: list[Node] = []
    for section, numbers in groupby(listed[:shown], lambda n: readings[n].section):
        listing = kit.listing(entry(app, place, n, own) for n in numbers)
        parts.append(kit.part(section, listing) if has_rooms and section else listing)
    return [parts, len(listed) > shown and more]


def _rooms(app: App, place: Place, pasted: Work) -> Node:
    own, rules, offers = adding.library(app), places.rules(app, place), 0
    for each in pasted.chosen_rooms():
        offers += len(each.room.named) - len(each.named)
        offers += not each.takes_offer and any(each.treasures(app.game, rules)[1][:2])
    take_all = kit.button(f"Take all {offers} suggestions", do(rooms.take_offers, place))
    shown, more = forms.paging(app, "shown", PAGE, "Show more")
    return [
        kit.chips("Rooms", [take_all]) if offers > 1 else None,
        [rooms.room(app, place, n, own) for n in range(min(shown, len(pasted.rooms)))],
        more if len(pasted.rooms) > shown else None,
    ]


def _offer_of_rooms(place: Place, pasted: Work) -> Node:
    keyed = sum(one.room.is_keyed or bool(one.room.heading and one.foes) for one in pasted.rooms)
    if place == "party" or not (keyed > 1 or any(each.room.lines for each in pasted.rooms)):
        return None
    said = kit.hint("This looks like a module's key. Each of its rooms can be kept for later.")
    return [said, kit.buttons(kit.button("Read as rooms", do(show_rooms, place, True)))]


def _room_keys(place: Place, pasted: Work) -> Node:
    add = do(adding.add_rooms, place) if pasted.chosen_rooms() else None
    other = kit.button(
        "Add to the library", do(adding.add, place, "foes") if pasted.chosen() else None
    )
    if pasted.as_rooms:
        other = kit.button("Read as blocks", do(show_rooms, place, False))
    return [kit.button(f"Add {adding.count_rooms(pasted.chosen_rooms())}", add, "primary"), other]


def show_rooms(app: App, place: Place, as_rooms: bool) -> None:
    work(app, place).as_rooms = as_rooms


def _destinations(app: App, place: Place, pasted: Work) -> Node:
    names = places.NAMES if app.fight_id else {**places.NAMES, "fight": "the room"}

    def key(to: Place, kind: str = "") -> Node:
        command = do(adding.add, place, to) if pasted.chosen() else None
        return kit.button(f"Add to {names[to]}", command, kind)

    others: tuple[Place, ...] = ("party", "foes")
    return [key(place, "primary"), [key(other) for other in others if other != place]]


def tick_all(app: App, place: Place) -> None:
    pasted = work(app, place)
    pasted.skipped = set(range(len(pasted.readings))) if pasted.chosen() else set()
