"""Putting the blocks that were read into a fight, the party, the library or encounters."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice

from fray.campaign import campaigns, encounters, wandering
from fray.engine.combatant import MAX_GEAR, AnyCombatant
from fray.engine.reading import MAX_NOTES, Reading
from fray.errors import require
from fray.fight import lifecycle
from fray.fight.state import new_id
from fray.reading import rooms
from fray.reading.text.lines import tidy, unwrapped
from fray.reading.treasure import Treasure, as_hoard
from fray.ui import places, wording
from fray.ui.dialogs import library as library_dialog
from fray.ui.dialogs.paste.work import PastedRoom, Work, forget, in_role, work
from fray.ui.places import Place
from fray.ui.runtime import App

Library = Mapping[str, list[AnyCombatant]]
"""The user's own foes, by name in any letter case."""


def library(app: App) -> Library:
    by_name: dict[str, list[AnyCombatant]] = {}
    for foe in app.campaign.foes:
        by_name.setdefault(foe.name.casefold(), []).append(foe)
    return by_name


def namesakes(reading: Reading, own: Library) -> list[AnyCombatant]:
    return own.get(reading.combatant.name.casefold(), [])


def is_kept(reading: Reading, own: Library) -> bool:
    """Say whether the library already has a foe identical to the one that was read."""
    return any(_template(reading, foe.id) == foe for foe in namesakes(reading, own))


def _template(reading: Reading, entry_id: str) -> AnyCombatant:
    return campaigns.as_template(in_role(reading.template or reading.combatant, "foe"), entry_id)


def add(app: App, place: Place, destination: Place) -> None:
    """Add the ticked blocks to `destination`. `place` is where the text was pasted."""
    pasted = work(app, place)
    chosen = list(pasted.chosen().values())
    require(chosen, "Tick at least one block.")
    if destination == "foes":
        said = _add_to_library(app, pasted)
    else:
        if destination == "party":
            chosen = [r.for_party().changed(lambda f: f._replace(presence="here")) for r in chosen]
        places.add(app, destination, lifecycle.groups(chosen))
        said = f"Added {len(chosen)} to {places.NAMES[destination]}."
    forget(app, place)
    app.done()
    if destination != "fight":
        app.say(said)


def note(room: rooms.Room) -> str:
    """Return a room's text as its encounter keeps it, without the heading that is its name."""
    first, _, rest = room.text.partition("\n")
    line = tidy(first, margin=False).lstrip("# ")
    after = line.removeprefix(room.heading)
    is_heading = after != line and after[:1] in ".:"
    return unwrapped(f"{after.lstrip('.: ')}\n{rest}".strip() if is_heading else room.text)


def add_rooms(app: App, place: Place) -> None:
    pasted, dice = work(app, place), app.workspace.dice
    require(pasted.chosen_rooms(), "Tick at least one room.")
    wanted, tables = list[encounters.Room](), list[wandering.Table]()
    for each in pasted.chosen_rooms():
        if each.room.lines:
            tables.append(_table(app, pasted, each))
        wanted += _encounters(app, pasted, each)
    added = count_rooms(pasted.chosen_rooms())

    def change(now: campaigns.Campaign) -> campaigns.Campaign:
        return encounters.add(now, wanted, dice)._replace(wandering=(*now.wandering, *tables))

    app.change_campaign(change, f"adding {added}")
    app.host.ask_to_persist()
    forget(app, place)
    app.done()
    app.say(f"Added {added}.")


def count_rooms(some: Sequence[PastedRoom]) -> str:
    """Say what some pasted rooms come to, as in "3 rooms and 1 table"."""
    tables = sum(bool(each.room.lines) for each in some)
    counts = {"room": len(some) - tables, "table": tables}
    parts = [wording.count(count, noun) for noun, count in counts.items() if count]
    return " and ".join(parts) or "no rooms"


def _foes(pasted: Work, places: Iterable[int]) -> list[Reading]:
    """Return the ticked blocks among some. Nobody in a room is a hero."""
    ticked = (pasted.readings[n] for n in places if n not in pasted.skipped)
    return [each.as_hero(False) if each.combatant.hero else each for each in ticked]


def _named(app: App, pasted: PastedRoom, line: int) -> list[wandering.Group]:
    """Return the library's foes that were chosen for a room, or for one line of a table."""
    keys = library_dialog.keys_by_name(app)
    chosen = (pasted.room.named[at] for at in sorted(pasted.named))
    return [
        wandering.Group(library_dialog.entry(app, app.campaign.rules, keys[each.name]), each.dice)
        for each, on in chosen
        if on == line and each.name in keys
    ]


def _encounters(app: App, pasted: Work, own: PastedRoom) -> list[encounters.Room]:
    """Make a room's encounter. Text that is too long for one note goes on in further ones.

    A table makes one only of the blocks under it that none of its lines calls for.
    """
    room, game, rules = own.room, app.game, app.campaign.rules
    called_for = {own.foes[at] for line in room.lines for at, _ in line.foes}
    readings = _foes(pasted, (n for n in own.foes if n not in called_for))
    if room.lines:
        return [encounters.Room(room.heading, lifecycle.groups(readings))] if readings else []
    foes = lifecycle.groups(each.in_its_room() for each in readings)
    if own.named:
        foes += wandering.Line(1, 1, groups=tuple(_named(app, own, 0))).counted(app.workspace.dice)
    found = own.treasures(game, rules)[: 1 + own.takes_offer]
    items = islice((item for each in found for item in each.items), MAX_GEAR)
    numbered = tuple(item._replace(id=n) for n, item in enumerate(items, 1))
    hoard = as_hoard(Treasure(sum(each.coins for each in found), numbered), game, rules)
    pages = re.findall(rf"(?s).{{1,{MAX_NOTES}}}(?:\s|$)|.{{{MAX_NOTES}}}", note(room))
    first, *more = pages or [""]
    further = (encounters.Room(f"{room.heading} (continued)".strip(), note=text) for text in more)
    return [encounters.Room(room.heading, foes, first, hoard), *further]


def _table(app: App, pasted: Work, own: PastedRoom) -> wandering.Table:
    lines = []
    for number, line in enumerate(own.room.lines):
        groups = [
            wandering.Group(_template(reading, ""), dice)
            for at, dice in line.foes
            for reading in _foes(pasted, [own.foes[at]])
        ]
        groups += _named(app, own, number)
        text = unwrapped(line.text)[:MAX_NOTES]
        lines.append(wandering.Line(line.low, line.high, text, tuple(groups)))
    said = unwrapped(own.room.prose)[:MAX_NOTES]
    return wandering.Table(new_id(app.workspace.dice), own.room.heading, tuple(lines), said)


def _add_to_library(app: App, pasted: Work) -> str:
    """Add the ticked foes that the library does not already have, and return the notice."""
    own, chosen, foes = library(app), pasted.chosen(), []
    for n, reading in chosen.items():
        if not is_kept(reading, own):
            replaced = namesakes(reading, own) if n in pasted.replacing else []
            entry_id = replaced[0].id if replaced else new_id(app.workspace.dice)
            foes.append(_template(reading, entry_id))
    if foes:
        places.put(app, "foes", f"adding {wording.count(len(foes), 'foe')}", *foes)
        app.host.ask_to_persist()
    known = len(chosen) - len(foes)
    return f"Added {len(foes)} to the library." + (f" It already had {known}." if known else "")
