"""The action picker: target, choices with their odds, and the modifiers before any dice."""

from itertools import groupby
from typing import TYPE_CHECKING

import htpy as h
from htpy import Node

from fray.engine.choices import Choice, Refusal
from fray.engine.combatant import Aim, AnyCombatant
from fray.engine.scene import AnyScene
from fray.fight import edits, play
from fray.ui import names, wording
from fray.ui.board import powers
from fray.ui.dialogs.fight import chances, effects
from fray.ui.game_views import game_views
from fray.ui.runtime import App, Panel, do, opens
from fray.ui.widgets import forms, frame, kit, prose

if TYPE_CHECKING:
    from fray.engine.odds import Odds

NAME_ROOM = 12

_TARGET = "Change the target"
_CLOSED = "Not available"
_ENTERED = "The roll already entered is kept, and is read with any change made here."
_FIXED = (
    "What has been rolled stands. A new target or move counts from the next attack, "
    "and a new weapon or stance from next round."
)


def action(app: App, who: str) -> Panel:
    scene, game = app.fight.scene(), app.game
    combatant = scene[who]
    aims = game.aims(scene, combatant)
    prompt = play.prompt(app.fight)
    entered = any(key.startswith(f"{who}/") for key in prompt.used) and not app.fight.pending_check
    own_steps = [step for step in scene.steps if step.who == who and not step.called]
    rolling = own_steps[-1].number if own_steps else 0
    note = _FIXED if scene.in_mid_turn and (own_steps or not scene.clock.turn) else ""
    slot = min(int(app.layer.draft.get("slot", rolling)), len(aims) - 1)
    foe = scene.foe(combatant, aims[slot].target)
    choices = game.choices(scene, combatant, slot)
    if not game.powers.is_caster(combatant):
        choices = [_without_magic(choice) for choice in choices]
    wanted = app.workspace.preferences.show_odds
    odds = chances.by_choice(app, scene, combatant, foe, choices) if foe and wanted else {}
    current = odds.get(chances.DECLARED)
    body = [
        kit.warning(note or _ENTERED) if note or entered else None,
        kit.part("Spells and powers", powers.chips(app, [combatant])),
        _targets(app, scene, combatant, aims, slot),
        [_group(found, who, slot, odds) for found in _open_groups(choices)],
        _not_available(app, [choice for choice in choices if choice.refusal], who, slot),
        _before_the_dice(app, scene, combatant, foe, slot),
        current and chances.folded(app, current),
    ]
    waiting = scene.clock.turn == combatant.side and who not in scene.clock.acted
    footer = [
        kit.button("Go next", do(go_next, who)) if waiting else None,
        kit.button("Done", do(frame.close_all)),
    ]
    short = names.labels(app.fight.combatants, NAME_ROOM)
    return Panel(f"{short[who]} against {short[foe.id]}" if foe else combatant.label, body, footer)


def _before_the_dice(
    app: App, scene: AnyScene, combatant: AnyCombatant, foe: AnyCombatant | None, slot: int
) -> Node:
    labels, who = {one.id: one.label for one in scene.combatants.values()}, combatant.id
    sums = [
        kit.arithmetic(wording.line(s, labels)) for s in app.game.preview(scene, combatant, slot)
    ]
    warnings = [
        kit.warning(f"{foe.label}: {name}. {meaning}")
        for name, meaning in game_views(app.game.key).statuses.items()
        if foe and meaning and foe.has(name)
    ]
    keys = kit.buttons(
        kit.button("Add a modifier", opens(effects.effects, (who,))),
        sums and kit.button("Why?", opens(why, who, slot), name="Why these modifiers?"),
    )
    listed = kit.bullets("facts", sums) or kit.hint("Nothing to roll without a target.")
    return kit.part("Before the dice", listed, warnings, keys)


def _without_magic(choice: Choice) -> Choice:
    """Fold casting away. The referee can still allow it, as for a scroll."""
    closed = choice.key == "cast" and not choice.chosen
    return choice._replace(refusal=Refusal("Has no spells.", waivable=True)) if closed else choice


def why(app: App, who: str, slot: int) -> Panel:
    """Show the rulebook sections that an attack's modifiers come from."""
    scene = app.fight.scene()
    used = {mod.rule for of in app.game.preview(scene, scene[who], slot) for mod in of.mods}
    parts = [prose.section(app, s, s.title) for s in app.game.rulebook().sections if s.key in used]
    return Panel("Why these modifiers", parts)


def _targets(
    app: App, scene: AnyScene, combatant: AnyCombatant, aims: tuple[Aim, ...], slot: int
) -> Node:
    """Draw the keys that aim each attack, folded away while the current one has a target."""
    foe = scene.foe(combatant, aims[slot].target)
    if foe and not forms.is_open(app, _TARGET):
        return forms.disclosure(app, _TARGET)
    short, one = names.labels(app.fight.combatants, NAME_ROOM), slot if len(aims) > 1 else None
    labels = [f"{n}: {short.get(aim.target, 'nobody')}" for n, aim in enumerate(aims, 1)]
    attacks = [
        kit.button(label, do(forms.set_draft, "slot", str(n)), pressed=n == slot)
        for n, label in enumerate(labels)
    ]
    picks = [
        kit.button(short[f.id], do(target, combatant.id, f.id, one), pressed=f is foe)
        for f in scene.combatants.values()
        if scene.foe(combatant, f.id)
    ]
    nobody = kit.button("Nobody", do(target, combatant.id, "", one), pressed=foe is None)
    return [
        forms.disclosure(app, _TARGET) if foe else None,
        kit.picker("Attack", "Attacks", attacks) if len(aims) > 1 else None,
        kit.picker("Target", "Target", [picks, nobody]),
    ]


def _open_groups(choices: list[Choice]) -> list[list[Choice]]:
    """Group the open choices. After the first, a group with nothing else to pick is left out."""
    allowed = (choice for choice in choices if not choice.refusal)
    groups = [list(found) for _, found in groupby(allowed, lambda choice: choice.group)]
    return groups[:1] + [group for group in groups[1:] if len(group) > 1 or not group[0].chosen]


def _group(choices: list[Choice], who: str, slot: int, odds: dict[str, "Odds"]) -> Node:
    keys = []
    for choice in choices:
        tip = [" ", h.small[choice.tip]] if choice.tip else None
        label = [h.span[choice.label, tip], chances.figure(odds.get(choice.key))]
        command = do(choose, who, choice.key, slot, False)
        keys.append(kit.button(label, command, "choice", pressed=choice.chosen))
    return kit.part(choices[0].group, h.div(".choices")[keys])


def _not_available(app: App, choices: list[Choice], who: str, slot: int) -> Node:
    """Draw the choices that are closed now, with the reasons, folded away."""
    closed: dict[Refusal, list[Choice]] = {}
    for choice in choices:
        if choice.refusal and forms.is_open(app, _CLOSED):
            closed.setdefault(choice.refusal, []).append(choice)
    reasons = (_closed(refusal, found, who, slot) for refusal, found in closed.items())
    return [forms.disclosure(app, _CLOSED), kit.bullets("closed", reasons)] if choices else None


def _closed(refusal: Refusal, choices: list[Choice], who: str, slot: int) -> Node:
    allow = [kit.row_key("Allow", do(choose, who, c.key, slot, True), c.label) for c in choices]
    labels = h.b[f"{', '.join(choice.label for choice in choices)}: "]
    return [h.span[labels, refusal.reason], refusal.waivable and allow]


def choose(app: App, who: str, key: str, slot: int, waive: bool) -> None:
    app.act(edits.choose(who, key, slot, waive), f"{app.fight.combatant(who).label}'s choice")
    app.done()


def target(app: App, who: str, whom: str, slot: int | None) -> None:
    app.act(edits.target(who, whom, slot), f"{app.fight.combatant(who).label}'s target")
    app.layer.draft[f"fold {_TARGET}"] = "" if slot is None else "on"


def go_next(app: App, who: str) -> None:
    app.act(edits.act_next(who), "the change of order")
    app.done()
