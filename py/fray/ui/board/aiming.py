"""While a power waits for its targets, a tap on a tile picks one."""

import htpy as h
from htpy import Node

from fray.engine.combatant import AnyCombatant
from fray.engine.powers import targeting
from fray.engine.powers.model import Power
from fray.engine.powers.wording import describe, worked_out
from fray.engine.steps import Step
from fray.fight import play
from fray.fight.play import Prompt
from fray.reading.text.plurals import plural
from fray.ui import names, wording
from fray.ui.board import keypad
from fray.ui.runtime import App, Command, do
from fray.ui.widgets import forms, kit

_TARGETS, _PUT_OFF, _FRIENDS = "targets", "aiming put off", "aiming at friends"
"""Keys of the page's draft, which `App.done` clears."""

MOST_GROUPS = 4


def waiting(app: App, prompt: Prompt) -> Step | None:
    """Give the step whose targets the tiles are picking, if they are."""
    return None if app.selected or app.layers[0].draft.get(_PUT_OFF) else prompt.aiming


def targets(app: App) -> tuple[str, ...]:
    present = {combatant.id for combatant in app.fight.combatants}
    return tuple(who for who in app.layers[0].draft.get(_TARGETS, "").split() if who in present)


def proposed(app: App, step: Step, power: Power) -> tuple[str, ...]:
    """List whom the pad's key would aim at: those tapped or, until then, Fray's suggestion."""
    return targets(app) or targeting.suggested(app.game.powers, app.fight.scene(), step, power)


def _is_friendly(app: App, power: Power) -> bool:
    return app.game.powers.is_friendly(power)


def tile_command(app: App, step: Step, power: Power, tapped: AnyCombatant) -> Command | None:
    """Give the command that aims at a tile, or None if a tap on it picks it as usual.

    Harm is aimed at a friend only after the "At a friend" key, or to add to targets already tapped.
    """
    is_friend = tapped.side == app.fight.combatant(step.who).side
    if is_friend and not (
        _is_friendly(app, power) or targets(app) or app.layers[0].draft.get(_FRIENDS)
    ):
        return None
    return do(toggle, (tapped.id,)) if targeting.takes_many(power) else do(aim, (tapped.id,))


def pad(app: App, step: Step, power: Power) -> tuple[str, str, Node]:
    """Give the pad's title, its detail and its keys."""
    fight = app.fight
    user = fight.combatant(step.who)
    name = names.labels(fight.combatants, wording.PROMPT_ROOM)[user.id]
    title = f"{name}'s {power.name}: on whom?"
    if app.layer.draft.get(_PUT_OFF):
        resume = keypad.key("Pick the targets", do(forms.set_draft, _PUT_OFF, ""), "primary")
        return title, "The tiles work as usual until then.", h.div(".keypad.wide")[resume]
    chosen = proposed(app, step, power)
    whom = wording.names([fight.combatant(who) for who in chosen]) if chosen else "nobody"
    whom = names.as_on_tiles(whom, fight.combatants)
    groups = _groups(app, user, power) if targeting.takes_many(power) else []
    if not _is_friendly(app, power):
        on = bool(app.layer.draft.get(_FRIENDS))
        allow = do(forms.set_draft, _FRIENDS, "" if on else "on")
        groups.append(kit.button("At a friend", allow, pressed=on))
    keys = h.div(".keypad.wide.aiming")[
        kit.chips("Groups", groups) if groups else None,
        keypad.key(f"On {whom}", do(aim, chosen), "primary" if chosen else "", "r"),
        kit.button("Not yet", do(forms.set_draft, _PUT_OFF, "on")),
    ]
    title = title.replace("on whom", "who drinks it") if targeting.is_drunk(power) else title
    how = "Tap each one." if targeting.takes_many(power) else "Tap one."
    rules = fight.game.powers
    effect = describe(
        worked_out(power, rules.level_for(user, power), user.max_health), rules.vocabulary
    )
    return title, f"{how} {wording.capital(effect)}", keys


def _groups(app: App, user: AnyCombatant, power: Power) -> list[Node]:
    """Draw a chip for the whole of the side that it is meant for, and one for each group there."""
    side = [
        one
        for one in app.fight.combatants
        if one.up and one.presence == "here" and (one.side == user.side) == _is_friendly(app, power)
    ]
    by_name = {one.name: [kin for kin in side if kin.name == one.name] for one in side}
    short = names.shortened(app.fight.combatants, names.TILE_ROOM)
    groups = {
        f"All {len(kin)} {plural(short[name])}": kin for name, kin in by_name.items() if kin[1:]
    }
    if len(by_name) > 1:
        groups = {f"All {side[0].side}": side, **groups}
    chips = []
    for label, members in list(groups.items())[:MOST_GROUPS]:
        who = tuple(one.id for one in members)
        chips.append(kit.button(label, do(toggle, who), pressed=set(who) <= set(targets(app))))
    return chips


def toggle(app: App, who: tuple[str, ...]) -> None:
    """Add these combatants to the targets or, if they are all in already, take them out."""
    before = targets(app)
    all_in = set(who) <= set(before)
    after = [one for one in before if one not in who] if all_in else dict.fromkeys(before + who)
    app.layer.draft[_TARGETS] = " ".join(after)


def aim(app: App, who: tuple[str, ...]) -> None:
    app.act(play.pick_targets(who), "the choice of targets")
    app.done()
