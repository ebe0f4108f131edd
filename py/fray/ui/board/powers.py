"""The picked combatant's spells and powers as chips, so that declaring one is a single tap."""

from functools import partial

import htpy as h
from htpy import Node

from fray.engine import goods
from fray.engine.combatant import AnyCombatant
from fray.engine.powers import available, targeting
from fray.engine.powers.model import Kind, Reminder
from fray.engine.powers.wording import describe, describe_resistance, worked_out
from fray.fight import edits, play, power_actions
from fray.reading.text.plurals import plural
from fray.ui import names
from fray.ui.dungeon import traps
from fray.ui.runtime import App, do
from fray.ui.widgets import kit


def chips(app: App, combatants: list[AnyCombatant]) -> Node:
    first, found = combatants[0], _circumstances(app, combatants)
    if len(combatants) == 1 and first.up:
        usable = available.usable(app.game.powers, first, app.fight.rules)
        found = [*(chip for one in usable for chip in _chips(app, first, one)), *found]
        found += _friends_potions(app, first)
        found += _boost(app, first) if first.spells else []
    found += traps.chips(app, tuple(one.id for one in combatants))
    return h.div(".powers")[kit.chips("Spells and powers", found)] if found else None


def _chips(app: App, user: AnyCombatant, usable: available.Usable) -> list[Node]:
    """Draw a power's chip or, for one such as turning, a chip for each kind of foe."""
    power, left = usable
    labels = {"": power.name}
    if power.targets == Kind():
        kinds = targeting.kinds(app.game.powers, app.fight.scene(), user, power)
        verb, short = power.name.split()[0], names.shortened(app.fight.combatants, names.TILE_ROOM)
        labels = {kind: f"{verb} {plural(short[kind]).lower()}" for kind in kinds}
    price = app.game.powers.price(user, power)
    # One that cannot be paid for is dim, and a tap on it says why.
    kind = "dim" if available.why_not(app.game.powers, app.fight.scene(), user, usable) else ""
    found = []
    for on, label in labels.items():
        declared = user.plan.declared_power == (power.name, on)
        command = do(withdraw, user.id) if declared else do(use, user.id, power.name, on)
        counted = f"{label} ×{left}" if left and left > 1 else label
        face = [counted, h.small(aria_hidden="true")[price]] if price else counted
        found.append(kit.button(face, None if left == 0 else command, kind, pressed=declared))
    return found


def _friends_potions(app: App, user: AnyCombatant) -> list[Node]:
    """Draw a chip for each helpful potion of a friend who would have to be given it."""
    rules, found = app.game.powers, {}
    for friend in targeting.cannot_drink(app.fight.scene(), user):
        for item in friend.gear:
            potion = goods.how_many(item) and available.potion_in(rules, item, app.fight.rules)
            if potion and targeting.is_drunk(potion) and rules.is_friendly(potion):
                command = do(use, user.id, potion.name, "", friend.id, item.id)
                found[f"{friend.label}'s {potion.name}"] = command
    return [kit.button(label, command) for label, command in found.items()]


def _boost(app: App, caster: AnyCombatant) -> list[Node]:
    most, now = app.game.powers.most_boost(caster), caster.plan.boost
    less, more = (do(boost, caster.id, n) if 0 <= n <= most else None for n in (now - 1, now + 1))
    return [kit.nudge("extra magic points", f"+{now} to cast", less, more)] if most else []


def _circumstances(app: App, combatants: list[AnyCombatant]) -> list[Node]:
    """Draw a chip for each thing that a power depends on, such as being in sunlight."""
    found, needs = [], {}
    for one in combatants:
        usable = available.usable(app.game.powers, one, app.fight.rules)
        needs[one.id] = [p.circumstance for p in (*one.powers, *(each.power for each in usable))]
    for name in dict.fromkeys(name for own in needs.values() for name in own if name):
        who = tuple(one for one, own in needs.items() if name in own)
        holds = all(one.has(name) for one in combatants if one.id in who)
        found.append(kit.button(name.capitalize(), do(tick, who, name, not holds), pressed=holds))
    return found


def specials(app: App, combatant: AnyCombatant) -> Node:
    """List what a combatant's powers and resistances do, and what the referee must apply."""
    level, words = app.game.powers.level(combatant), app.game.powers.vocabulary
    lines = [
        h.li[power.note or power.name]
        if power.trigger == Reminder()
        else h.li[
            h.b[power.name], " ", describe(worked_out(power, level, combatant.max_health), words)
        ]
        for power in available.specials(app.game.powers, combatant, app.fight.rules)
    ]
    resistances = ", ".join(map(describe_resistance, combatant.resistances))
    lines += [h.li[resistances.capitalize()]] if resistances else []
    return h.ul(".specials")[lines] if lines else None


def use(app: App, who: str, name: str, on: str, owner: str = "", item_id: int = 0) -> None:
    """Declare a power for its user's turn, or use it at once if there is no turn to come.

    With an `item_id`, it is the potion in that item: the user's own, or else its `owner`'s.
    """
    at_once = not (app.fight_id and app.fight.combatant(who).up) or play.prompt(app.fight).over
    take = partial(power_actions.use_now if at_once else power_actions.declare, who, name, on)
    action = power_actions.with_potion_of(owner, item_id, who, take) if owner else take(item_id)
    app.act(action, f"{app.fight.combatant(who).label}'s {name}")
    app.done()


def withdraw(app: App, who: str) -> None:
    app.act(power_actions.withdraw(who), f"{app.fight.combatant(who).label}'s change of mind")
    app.done()


def boost(app: App, who: str, by: int) -> None:
    app.act(power_actions.boost(who, by), "the extra magic points")


def tick(app: App, who: tuple[str, ...], name: str, holds: bool) -> None:
    app.act(edits.afflict(who, name) if holds else edits.relieve(who, name), f"“{name}”")
    app.done()
