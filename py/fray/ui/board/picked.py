"""What takes the pad's place while combatants are picked: damage, healing and their dialogs."""

from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from fray.engine.combatant import AnyCombatant
from fray.fight import edits, lifecycle, orders
from fray.reading.text.plurals import plural
from fray.ui import names, wording
from fray.ui.board import keypad, powers, tiles
from fray.ui.dialogs import gear
from fray.ui.dialogs.fight import action, checks, effects, more
from fray.ui.game_views import game_views
from fray.ui.runtime import App, Panel, do, opens
from fray.ui.widgets import forms, frame, kit

NAME_ROOM = 14


def picked(app: App, combatants: list[AnyCombatant]) -> Node:
    first, alone = combatants[0], len(combatants) == 1
    head = h.div(".prompt")[
        h.p[h.strong[_title(app, combatants)], h.small[_next_tap(app, combatants)]],
        h.output(".typed")[app.digits] if app.digits else _wider_picks(app, combatants),
        kit.icon_button("close", "Back to the pad", do(frame.close_all), key="Escape"),
    ]
    return h.section("#picked.pad.picked", aria_label="Picked")[
        head,
        _about(app, first) if alone else None,
        powers.chips(app, combatants),
        _dialog_keys(app, combatants),
        amounts(app),
    ]


def _title(app: App, combatants: list[AnyCombatant]) -> str:
    first, count = combatants[0], len(combatants)
    if count > 1 and all(combatant.name == first.name for combatant in combatants):
        return f"{count} {plural(names.shortened(app.fight.combatants, NAME_ROOM)[first.name])}"
    labels = names.labels(app.fight.combatants, NAME_ROOM)
    title = " and ".join(labels[combatant.id] for combatant in combatants)
    return title if count == 1 or len(title) <= NAME_ROOM else f"{count} picked"


def _aiming(app: App, combatants: list[AnyCombatant]) -> bool:
    """Say whether a tap on the other side would pick a target."""
    return not app.several and len({combatant.side for combatant in combatants}) == 1


def _next_tap(app: App, combatants: list[AnyCombatant]) -> str:
    if not (_aiming(app, combatants) and any(combatant.up for combatant in combatants)):
        return "Tap others to add them."
    return f"Tap {'a foe' if combatants[0].side == 'heroes' else 'a hero'} to target it."


def _wider_picks(app: App, combatants: list[AnyCombatant]) -> Node:
    first, alone = combatants[0], len(combatants) == 1
    group = tuple(c.id for c in _in_sight(app, first.side) if c.name == first.name)
    keys = []
    if len(group) > 1 and not set(group) <= set(app.selected):
        name = f"All {len(group)} {plural(first.name)}"
        keys.append(kit.button(f"All {len(group)}", do(pick, group), "plain", name=name))
    allies = tuple(one.id for one in orders.allies(app.fight))
    if not keys and first.id in allies and not set(allies) <= set(app.selected):
        name = f"All {len(allies)} allies"
        keys.append(kit.button(f"{len(allies)} allies", do(pick, allies), "plain", name=name))
    if app.several or not (alone or keys):
        keys.append(kit.button(f"All {first.side}", do(pick_side, first.side), "plain"))
    if _aiming(app, combatants):
        keys.append(kit.button("Several" if alone else "Both sides", do(pick_several), "plain"))
    return keys


def _about(app: App, combatant: AnyCombatant) -> Node:
    """Draw a combatant's numbers and statuses and, on a wide screen, its whole stat block."""
    game, now = app.game, app.fight.clock.round
    words = [
        f"{wording.effect_word(effect, game)}, {wording.time_left(effect, now)}"
        for effect in tiles.distinct_effects(combatant)
        if game.condition(combatant, app.fight.rules) != "dead"
    ]
    words += [flag.word for flag in tiles.gear_flags(combatant, game.key)]
    words += [f"seen as {combatant.alias}"] if combatant.alias else []
    block = powers.specials(app, combatant)
    if app.host.has("wide"):
        from fray.ui.widgets import facts  # It brings in the reader, which a phone can do without.

        block = [facts.facts(game, combatant), block]
    return h.div(".about", tabindex=0, role="group", aria_label=f"About {combatant.label}")[
        kit.stats(game_views(game.key).numbers(combatant, app.fight.rules)),
        h.ul(".statuses")[[h.li[word] for word in words]] if words else None,
        block,
    ]


def _dialog_keys(app: App, combatants: list[AnyCombatant]) -> Node:
    first, alone = combatants[0], len(combatants) == 1
    who = tuple(combatant.id for combatant in combatants)
    quick = game_views(app.game.key).quick_checks(combatants)
    return h.div(".dialog-keys")[
        kit.tool("action", "Action", opens(action.action, first.id), "a")
        if alone and first.up
        else None,
        kit.tool("gear", "Gear", opens(gear.gear, "fight", first.id), "g") if alone else None,
        kit.tool("status", "Status", opens(effects.effects, who), "t"),
        [kit.tool("die", label, do(checks.quick, who, kind)) for kind, label in quick.items()],
        _dice_key(combatants) if not alone and first.side == "heroes" else None,
        kit.tool("more", "More", opens(more.more, who), "o"),
    ]


def _dice_key(combatants: list[AnyCombatant]) -> Node:
    real = any(combatant.real_dice for combatant in combatants)
    who = tuple(combatant.id for combatant in combatants)
    return kit.tool("die", "App rolls" if real else "Real dice", do(more.use_dice, who, not real))


def amounts(app: App) -> Node:
    """Draw the keys that hurt or heal whoever is picked."""
    return _digits(app.digits) if app.digits or app.layer.draft.get("digits") else _amounts()


@lru_cache(maxsize=1)
def _amounts() -> Markup:
    wounds = [keypad.key(f"−{n}", do(harm, n), "wound", name=f"{n} damage") for n in range(1, 15)]
    heals = [keypad.key(f"+{n}", do(harm, -n), "heal", name=f"Heal {n}") for n in range(1, 7)]
    other = kit.button("…", do(forms.set_draft, "digits", "on"), name="Another amount")
    return kit.drawn(keypad.grid(21, "Damage and healing")[wounds, heals, other])


def _digits(typed: str) -> Node:
    amount = int(typed or 0)
    return keypad.digits(
        typed,
        keypad.key(
            "Hurt", do(harm, amount) if amount else None, "wound", "Enter" if amount else None
        ),
        keypad.key("Heal", do(harm, -amount) if amount else None, "heal", "h"),
    )


def pick_several(app: App) -> None:
    app.several = True


def _in_sight(app: App, side: str) -> list[AnyCombatant]:
    return [c for c in app.fight.combatants if c.side == side and c.up and c.presence == "here"]


def pick(app: App, who: tuple[str, ...]) -> None:
    app.selected = tuple(dict.fromkeys((*app.selected, *who)))


def pick_side(app: App, side: str) -> None:
    pick(app, tuple(combatant.id for combatant in _in_sight(app, side)))


def harm(app: App, amount: int) -> None:
    """Hurt those picked, or heal them if it is negative. Ask before raising the dead."""
    chosen = [combatant for combatant in app.fight.combatants if combatant.id in app.selected]
    dead = tuple(one.id for one in chosen if one.dead)
    if amount < 0 and dead:
        app.open(heal_the_dead, tuple(one.id for one in chosen if not one.dead), dead, -amount)
    else:
        apply_harm(app, tuple(one.id for one in chosen), amount)


def heal_the_dead(app: App, living: tuple[str, ...], dead: tuple[str, ...], amount: int) -> Panel:
    named = wording.names([app.fight.combatant(one) for one in dead])
    # On a phone these keys open over the healing keys, where a double tap would land.
    spare = (
        kit.button("Heal only the living", do(apply_harm, living, -amount), "primary", once=True)
        if living
        else kit.button("Leave it", do(frame.close_all), "primary", once=True)
    )
    raising = kit.button(
        f"Raise, with {amount} {app.game.health}", do(raise_dead, living, dead, amount), once=True
    )
    title = f"{named} {'is' if len(dead) == 1 else 'are'} dead"
    return Panel(title, kit.hint("Healing does nothing for the dead."), [raising, spare])


def raise_dead(app: App, living: tuple[str, ...], dead: tuple[str, ...], amount: int) -> None:
    """Raise the dead with so much health, and heal the living by as much."""
    named = wording.names([app.fight.combatant(one) for one in dead])
    both = lifecycle.together(edits.raise_dead(dead, amount), edits.harm(living, -amount))
    app.act(both, f"raising {named}")
    app.done()


def apply_harm(app: App, who: tuple[str, ...], amount: int) -> None:
    named = wording.names([app.fight.combatant(one) for one in who])
    app.act(edits.harm(who, amount), f"{'damage to' if amount > 0 else 'healing'} {named}")
    app.done()
