"""The one-attack form: an attacker, a defender, the odds of each action, and Roll."""

import htpy as h
from htpy import Node

from fray import games
from fray.engine.combatant import AnyCombatant
from fray.fight import one_attack
from fray.fight.one_attack import Pair
from fray.ui.attack import actions, pair, result
from fray.ui.attack.controls import Control, Controls
from fray.ui.game_forms import game_forms
from fray.ui.runtime import App, Page, Panel, do, opens
from fray.ui.widgets import forms, frame, kit
from fray.ui.widgets.icons import icon

ROLES = ("Attacker", "Defender")


def page(app: App) -> Page:
    now, form = pair.current(app), game_forms(app.game.key).attack_form
    tools = (
        kit.tool("swap", "Swap", do(swap)),
        kit.tool("erase", "Reset", do(reset), once=True),
        kit.tool("share", "Share", opens(share), "s"),
    )
    sides, details = [], []
    for one, role in zip(now.both, ROLES, strict=True):
        first, more = (
            forms.draw(app, [control.field for control in _controls(app, now, one, listed)])
            for listed in (form.main, form.details)
        )
        sides.append(
            h.section(".card", aria_label=role)[_name(one, role), first, _troubles(app, one)]
        )
        group = h.div(".part", role="group", aria_label=f"{role}'s details")
        details.append(group[h.h3[one.label], more])
    chief, others = actions.bars(app, now)
    elsewhere = [
        kit.button("Make it a fight", do(result.make_a_fight)),
        kit.link("Rules", f"#/rules/{app.game.key}"),
    ]
    other_games = (games.game(key) for key in games.KEYS if key != app.game.key)
    elsewhere += [kit.link(f"One {g.short} attack", f"#/attack/{g.key}") for g in other_games]
    main = h.main(".column.attack")[
        h.div(".two-sides.pair")[sides],
        h.div(".actions")[chief, others],
        h.div(".details")[kit.section("What applies", h.div(".two-sides")[details])],
        h.div(".elsewhere")[kit.buttons(*elsewhere)],
        _roll_keys(app, now),
    ]
    bar = frame.bar(["One attack ", h.small[app.game.short]], tools)
    return Page(f"One attack · {app.game.short}", [bar, main], on_change=do(change))


def _name(one: AnyCombatant, role: str) -> Node:
    label: Node = [h.span[h.small[role], " ", h.strong[one.label]], icon("next")]
    return kit.button(label, do(pick, one.id), "who", name=f"{role}: {one.label}. Pick another")


def _controls(app: App, now: Pair, one: AnyCombatant, listed: Controls) -> list[Control]:
    """List a combatant's controls, with its role in the name of each field."""
    attacking = one is now.attacker
    role = ROLES[not attacking].lower()
    return [
        control._replace(field=control.field._replace(name=f"{role} {control.field.name}"))
        for control in listed(one, app.campaign.rules, attacking)
    ]


def _every_control(app: App, now: Pair) -> dict[str, tuple[AnyCombatant, Control]]:
    form = game_forms(app.game.key).attack_form
    return {
        control.field.name: (one, control)
        for one in now.both
        for listed in (form.main, form.details)
        for control in _controls(app, now, one, listed)
    }


def _whole(app: App, one: AnyCombatant) -> AnyCombatant:
    return one_attack.made_whole(game_forms(app.game.key).attack_form.restored(one))


def _troubles(app: App, one: AnyCombatant) -> Node:
    """Draw what has been done to a combatant, with a button that undoes it all."""
    mend = kit.button("Make whole", do(restore, one.id), name=f"Make {one.label} whole")
    return None if _whole(app, one) == one else [result.troubles(app, one), mend]


def _roll_keys(app: App, now: Pair) -> Node:
    reason = one_attack.why_not(now, app.campaign.rules)
    return h.div(".roll-keys")[
        kit.warning(reason),
        kit.button("Back to the dice", do(result.resume)) if pair.has_dice(app) else None,
        kit.button("Real dice", None if reason else do(roll, True), once=True),
        kit.button("Roll", None if reason else do(roll, False), "primary", key="r", once=True),
    ]


def share(app: App) -> Panel:
    from fray.ui.dialogs.share import link

    about = "The two as they are on the form, and the action. It opens with the reader's own rules."
    return Panel("Share this attack", link(app, "Attack link", about, pair.current(app)))


def pick(app: App, who: str) -> None:
    from fray.ui.attack import picking  # The form opens without the library.

    app.open(picking.pick, who)


def change(app: App, name: str = "") -> None:
    """Take in a field that has changed. Its text stays as typed until something else changes."""
    now, typed = pair.current(app), app.layer.draft[name]
    if found := _every_control(app, now).get(name):
        one, control = found
        pair.keep(app, now.with_one(control.apply(one, forms.value(app, control.field))))
        if control.field.kind in ("text", "number"):
            app.layer.draft[name] = typed


def roll(app: App, real_dice: bool) -> None:
    now = pair.current(app)
    forms.read(app, [control.field for _, control in _every_control(app, now).values()])
    result.begin(app, now, real_dice)


def swap(app: App) -> None:
    pair.keep(app, pair.current(app).swapped())


def restore(app: App, who: str) -> None:
    now = pair.current(app)
    [one] = [one for one in now.both if one.id == who]
    pair.keep(app, now.with_one(_whole(app, one)))


def reset(app: App) -> None:
    app.unfinished["attack before reset"] = pair.current(app), pair.dice(app)
    pair.keep(app, pair.usual(app))
    app.say("The form is back to its usual pair.", do(undo_reset))


def undo_reset(app: App) -> None:
    pair.keep(app, *app.unfinished["attack before reset"])
