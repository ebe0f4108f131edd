"""Correcting a roll of the latest round, or what was decided with it."""

from htpy import Node

from fray.dice.rolls import Roll
from fray.fight.corrections import fix
from fray.fight.state import Action, Fight
from fray.ui import names, wording
from fray.ui.board import keypad
from fray.ui.runtime import App, Panel, do, opens
from fray.ui.widgets import kit
from fray.ui.wording import dotted

MOST_SHOWN = 120


def fixes(app: App) -> Panel:
    """Show the rolls that can be corrected: those entered by hand first, and latest first."""
    fight = app.fight
    rolls = fix.rolls(fight)[::-1]
    rolls.sort(key=lambda roll: bool(roll.faces))
    items = []
    for roll in rolls[:MOST_SHOWN]:
        title, about = _in_words(fight, roll)
        about = names.as_on_tiles(about, fight.combatants)
        items.append(kit.menu_item(title, about, opens(one_roll, roll.ask.key)))
    body = [
        kit.hint("Pick a roll to change it or its target. Every other roll stays as it fell."),
        kit.listing(items, "No roll is open to correction. Undo goes further back."),
    ]
    return Panel(f"Rolls of round {(fight.round_record or fight).clock.round}", body)


def _in_words(fight: Fight, roll: Roll) -> tuple[str, str]:
    fight = fight._replace(combatants=fight.combatants + fight.lately_removed)
    title, detail = wording.asking(roll.ask, fight)
    if not roll.ask.dice:
        return title, f"On {_aimed_at(fight, roll)}"
    by = "rolled by the app" if roll.faces else "entered"
    return f"{title}: {roll.total}", dotted(detail, by)


def _aimed_at(fight: Fight, roll: Roll) -> str:
    """Name a power's targets, or say "the suggested targets" if the app chose them."""
    decisions = dict(fight.round_record.decisions if fight.round_record else ())
    if roll.ask.key not in decisions:
        return "the suggested targets"
    picked = decisions[roll.ask.key].split()
    return names.listed(c.label for c in fight.combatants if c.id in picked) or "nobody"


def one_roll(app: App, key: str) -> Panel:
    roll = fix.find(app.fight, key)
    if not roll.ask.dice:
        title, about = _in_words(app.fight, roll)
        return Panel(title, [kit.lead(f"{about}."), _amendment(app.fight, roll)])
    body = [
        kit.lead(f"It was {roll.total}. It should be {app.digits or '…'}"),
        keypad.for_dice(roll.ask.dice, app.digits, lambda total: do(correct, key, total)),
        _amendment(app.fight, roll),
    ]
    return Panel(_in_words(app.fight, roll)[0].rpartition(": ")[0], body)


def _amendment(fight: Fight, roll: Roll) -> Node:
    found = fix.amendment(fight, roll)
    if found is None:
        return None
    picks = [
        kit.button(names.as_on_tiles(label, fight.combatants), do(decide, roll.ask.key, key))
        for key, label in found.options.items()
    ]
    return kit.picker(found.title, found.title, picks)


def correct(app: App, key: str, total: int) -> None:
    _apply(app, fix.correct(key, total), f"Fixed: that roll is now {total}.")


def decide(app: App, key: str, option: str) -> None:
    _apply(app, fix.decide(key, option), "Fixed.")


def _apply(app: App, action: Action, said: str) -> None:
    """Apply a correction, with a notice if it needs another roll or the log shows no change."""
    before = app.record
    app.act(action, "the correction")
    app.done()
    record = app.fight.round_record
    if record and record.correction:
        app.say(f"{said} It needs another roll.")
    elif app.record.log == before.log:
        app.say(said)
