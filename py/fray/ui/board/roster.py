"""Both sides' tiles, the line that the fallen fold into, and what a tap on a tile does."""

from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import takewhile

import htpy as h
from htpy import Node
from markupsafe import Markup

from fray.engine.combatant import SIDES, AnyCombatant
from fray.engine.events import Event
from fray.fight import orders
from fray.fight.play import Prompt
from fray.storage.history import RECENT, read_event
from fray.ui import names, wording
from fray.ui.board import aiming, tiles
from fray.ui.board.tiles import Marks, Name
from fray.ui.runtime import App, Command, do
from fray.ui.widgets import forms, kit
from fray.ui.widgets.icons import icon

TARGET_ROOM = 4
"""How many letters of a name there is room for on an attacker's tile."""

MOST_ACROSS = 5

_FALLEN = "fallen"
_ROSTER, _TIGHT_ROSTER = h.div("#roster.roster"), h.div("#roster.roster.tight")


def roster(app: App, prompt: Prompt, add: Command | None) -> Node:
    """Draw both sides. With no `add`, as between fights, there is no key for adding foes."""
    fight, fallen = app.fight, _folded(app)
    drawn, folded = _tiles(app, prompt), {combatant.id for combatant in fallen}
    adding = add and _add_key(add)
    sides = []
    for side in SIDES:
        members = [combatant.id for combatant in fight.combatants if combatant.side == side]
        shown = [who for who in members if who not in folded]
        cells: list[Node] = [kit.joined(drawn[who] for who in shown)]
        if side == "foes":
            cells.append(_fallen(app, fallen, drawn, adding) if fallen else adding)
        places = len(members) + 1 if side == "foes" else len(shown)
        if any(cells):
            sides.append(_side(side, _across(places))[cells])
    heroes = sum(combatant.side == "heroes" for combatant in fight.combatants)
    tight = heroes <= MOST_ACROSS and len(fight.combatants) - heroes >= 2 * MOST_ACROSS
    return (_TIGHT_ROSTER if tight else _ROSTER)[sides]


@cache
def _side(side: str, columns: int) -> h.Element:
    label = wording.SIDE_NAMES[side]
    return h.section(f"#side-{side}.side.{side}.across-{columns}", aria_label=label)


@cache
def _add_key(add: Command) -> Node:
    return kit.button([icon("plus"), "Add"], add, "add-tile", key="n", name="Add combatants")


def _across(cells: int) -> int:
    """Count a phone's columns: enough for two rows of tiles, or else as few as will do."""
    return 4 if cells in {11, 12} else min(MOST_ACROSS, max(2, (cells + 1) // 2))


def _fallen(app: App, fallen: list[AnyCombatant], drawn: dict[str, Markup], adding: Node) -> Node:
    shown = bool(app.layer.draft.get(_FALLEN)) or any(c.id in app.selected for c in fallen)
    labels = names.labels(app.fight.combatants, names.TILE_ROOM)
    fold = _fold(tuple(labels[c.id] for c in fallen), shown)
    return [h.div(".fallen")[fold, adding], kit.joined(drawn[c.id] for c in fallen if shown)]


@lru_cache(maxsize=4)
def _fold(fallen: tuple[str, ...], shown: bool) -> Markup:
    button = h.button(
        "#fallen.fold",
        type="button",
        data_do=do(forms.set_draft, _FALLEN, "" if shown else "on"),
        aria_expanded=str(shown).lower(),
    )
    return kit.drawn(button[icon("next"), h.span[h.b["Fallen or fled: "], names.listed(fallen)]])


def _latest_first(app: App) -> Iterator[Event]:
    return map(read_event, reversed(app.record.log[-RECENT:]))


def _folded(app: App) -> list[AnyCombatant]:
    """List those who were out before this round. A hero keeps a tile, to be seen and healed."""
    fight, now = app.fight, app.fight.clock.round
    out = [c for c in fight.combatants if not (c.up or (c.hero and c.belongs_to == "heroes"))]
    if now == 1 or not out:
        return []
    this_round = takewhile(lambda event: event.round >= now, _latest_first(app))
    lately = {event.who for event in this_round if event.kind in {"condition", "presence"}}
    if fight.round_record and fight.round_record.clock.round == now:
        lately |= {combatant.id for combatant in fight.round_record.combatants if combatant.up}
    return [combatant for combatant in out if combatant.id not in lately]


def _changes(app: App) -> Counter[str]:
    """Add up the health that each combatant has gained or lost in the last results."""
    changes: Counter[str] = Counter()
    for event in app.record.events(max(app.record.latest, len(app.record.log) - RECENT)):
        changes[event.whom or event.who] += event.amount if event.kind == "heal" else -event.amount
    return changes


def _tiles(app: App, prompt: Prompt) -> dict[str, Markup]:
    fight, ask = app.fight, prompt.ask if prompt.real and not app.selected else None
    own = names.shortened(fight.combatants, names.TILE_ROOM)
    clipped = names.shortened(fight.combatants, TARGET_ROOM)
    labels = {combatant.id: combatant.label for combatant in fight.combatants}
    as_target = {c.id: Name(own[c.name], clipped[c.name], c.number) for c in fight.combatants}
    picked = [combatant for combatant in fight.combatants if combatant.id in app.selected]
    aimed = {aim.target for combatant in picked if combatant.up for aim in combatant.plan.aims}
    acted = set(fight.clock.acted if fight.clock.turn else ())
    acted -= {step.who for step in fight.agenda.steps if not step.called}
    changes, wide, drawn = _changes(app), app.host.has("wide"), {}
    waiting = aiming.waiting(app, prompt)
    power = waiting and waiting.power
    pressed = aiming.targets(app) if power else app.selected
    if waiting and power:
        aimed = set(aiming.proposed(app, waiting, power))
    for one in fight.combatants:
        targets = dict.fromkeys(a.target for a in one.plan.aims if one.up and a.target in labels)
        marks = Marks(
            name=Name(one.name, own[one.name], one.number),
            targets=tuple(as_target[who] for who in targets),
            attacking=", ".join(labels[who] for who in targets),
            change=changes[one.id],
            picked=one.id in pressed,
            rolling=ask is not None and ask.who == one.id,
            targeted=one.id in aimed or (ask is not None and ask.whom == one.id),
            acted=one.id in acted,
            wide=wide,
        )
        now = fight.clock.round if one.effects else 0
        aims_it = aiming.tile_command(app, waiting, power, one) if waiting and power else None
        command = aims_it or do(tap, one.id)
        drawn[one.id] = tiles.tile(one, fight.game_key, fight.rules, now, marks, command)
    return drawn


def tap(app: App, who: str) -> None:
    """Pick someone or, if they are a foe of all who are picked, make them the target."""
    fight, tapped = app.fight, app.fight.combatant(who)
    picked = [combatant for combatant in fight.combatants if combatant.id in app.selected]
    if who in app.selected:
        app.selected = tuple(other for other in app.selected if other != who)
        app.several = app.several and bool(app.selected)
    elif app.several or not picked or any(one.side == tapped.side for one in picked):
        app.selected += (who,)
        app.several = app.several and any(one.side != tapped.side for one in picked)
    elif tapped.up and (able := [one for one in picked if one.up]):
        turning = f"{wording.names(able)} turning on {tapped.label}"
        app.act(orders.target([one.id for one in able], who), turning)
        app.done()
    else:
        app.selected = (who,)
