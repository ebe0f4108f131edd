"""The attack as it is resolved: each step with its arithmetic and rules, and the pad for real dice.

The dialog's `data` lists the attack as it stood after each tap, so Undo drops the last.
"""

import htpy as h
from htpy import Node

from fray.engine.combatant import AnyCombatant
from fray.engine.events import Event
from fray.engine.rulebook import Section
from fray.engine.words import number
from fray.errors import FrayError
from fray.fight import one_attack, play, power_actions
from fray.fight.one_attack import Attack, Pair
from fray.fight.play import Prompt
from fray.fight.state import Action
from fray.ui import wording
from fray.ui.attack import pair
from fray.ui.board import keypad, rows
from fray.ui.dialogs.party import starting
from fray.ui.game_forms import game_forms
from fray.ui.game_views import game_views
from fray.ui.runtime import App, Panel, do, opens
from fray.ui.widgets import kit, prose


def _attack(app: App) -> Attack:
    attack: Attack = app.layer.data[-1]
    return attack


def result(app: App, real_dice: bool) -> Panel:
    attack = _attack(app)
    title = pair.title(attack.pair)
    sections = {section.key: section for section in app.game.rulebook().sections}
    events = (e for e in wording.without_repeats(attack.events) if not wording.is_used_up(e))
    steps = [_step(app, event, sections) for event in events]
    told = h.ol(".steps", aria_live="polite")[steps]
    undo_key = kit.button("Undo", do(undo), "plain", once=True) if app.layer.data[1:] else None
    if waiting := attack.waiting:
        return Panel(title, [told, _entered(attack)], _pad(app, attack, waiting, undo_key))
    after = attack.result
    offers = [
        kit.button(step.cause, do(take_offer, step.key), once=True)
        for step in power_actions.on_offer(attack.fight)
    ]
    stopped = one_attack.why_not(after, attack.fight.rules)
    both_up = all(one.up for one in after.both)
    body = [
        told,
        kit.chips("Choices", offers),
        h.div(".two-sides")[[standing(app, one) for one in after.both]],
        both_up and kit.hint(stopped),
        kit.buttons(kit.button("Carry this on to the form", do(carry_on)), undo_key),
    ]
    repeat = None if stopped else do(again, real_dice)
    footer = [
        kit.button("Again", repeat, "primary", key="r", once=True),
        kit.button("Swap", do(swap) if both_up else None),
        kit.button("Make it a fight", do(make_a_fight)),
    ]
    return Panel(title, body, footer)


def _entered(attack: Attack) -> Node:
    record, labels = attack.fight.round_record, {one.id: one.label for one in attack.pair.both}
    rolls = [roll for roll in (record.rolls if record else ()) if roll.ask.dice]
    listed = (f"{labels.get(r.ask.who, 'The')}'s {r.ask.purpose} {r.total}" for r in rolls)
    return h.p(".entered")[" · ".join(listed) or "Enter what the dice show, or let the app roll."]


def _step(app: App, event: Event, sections: dict[str, Section]) -> Node:
    keys = (_rule_of(app, event), *(mod.rule for of in event.sums for mod in of.mods))
    titles = {key: sections[key].title for key in keys if key in sections}
    links = [
        kit.button(t, opens(rule, key), "plain", name=f"Rule: {t}") for key, t in titles.items()
    ]
    sentence = h.p[wording.sentence(event, app.game)]
    return h.li[sentence, rows.sums(event), h.div(".rule-links")[links] if links else None]


def _rule_of(app: App, event: Event) -> str:
    """Give the key of the rulebook section that an event of this kind comes from."""
    house = (rule.text.key for rule in app.game.house_rules.all if event.kind in rule.wordings())
    return next(house, game_forms(app.game.key).attack_form.rules.get(event.kind, ""))


def rule(app: App, key: str) -> Panel:
    [section] = [section for section in app.game.rulebook().sections if section.key == key]
    return Panel(section.title, prose.text(section))


def troubles(app: App, one: AnyCombatant) -> Node:
    """List what has put a combatant out of the fight, its gear's damage and its statuses."""
    words = [] if one.up else [app.game.condition(one, app.campaign.rules)]
    for item in one.gear:
        is_carried = item.state in ("ready", "stowed")
        if note := game_views(app.game.key).describe_item(item) if is_carried else item.state:
            words.append(f"{app.game.item_name(item)} {note}")
    words += dict.fromkeys(wording.effect_word(effect, app.game) for effect in one.effects)
    return kit.bullets("statuses", words)


def standing(app: App, one: AnyCombatant) -> Node:
    health = h.span[h.b[number(one.health)], f" of {one.max_health}"]
    head = h.div(".card-head")[h.strong[one.label], " ", health]
    return h.div(".card")[head, kit.meter(one.health, one.max_health), troubles(app, one)]


def _pad(app: App, attack: Attack, waiting: Prompt, undo_key: Node) -> Node:
    ask = waiting.ask
    if ask is None:
        return None
    title, detail = wording.asking(ask, attack.fight)
    shown = play.ask_id(attack.fight, ask)
    if ask.dice:
        keys = keypad.for_dice(
            ask.dice, app.digits, lambda n: do(enter, shown, n), do(enter, shown, None)
        )
    else:
        answers = [kit.button(r.label, do(react, r.step.key), once=True) for r in waiting.reactions]
        onward = keypad.key("Continue", do(enter, shown, None), "primary", "r")
        keys = h.div(".keypad.wide.reacting")[kit.chips("Reactions", answers), onward]
    typed = kit.typed(app.digits)
    asked = h.p(aria_live="polite")[h.strong[title], h.small[detail]]
    return h.section("#pad.pad", aria_label="Pad")[h.div(".prompt")[asked, typed, undo_key], keys]


def begin(app: App, now: Pair, real_dice: bool) -> None:
    attack = one_attack.begin(now, app.campaign.rules, app.workspace.dice, real_dice)
    pair.keep(app, now)
    if app.layer.view is not result:
        app.open(result, real_dice)
    app.layer.data = [attack]


def resume(app: App) -> None:
    steps = pair.dice(app)
    if not steps:
        pair.keep(app, pair.current(app))
        raise FrayError("Those dice could not be read. Enter them again.")
    app.open(result, True)
    app.layer.data = steps


def _show(app: App, steps: list[Attack]) -> None:
    app.layer.data = steps
    [real_dice] = app.layer.args
    if real_dice:
        pair.keep(app, steps[0].pair, steps)


def _answer(app: App, action: Action) -> None:
    _show(app, [*app.layer.data, one_attack.answer(_attack(app), action, app.workspace.dice)])


def enter(app: App, shown: str, total: int | None) -> None:
    _answer(app, play.as_shown(shown, play.enter(total)))


def react(app: App, key: str) -> None:
    _answer(app, play.react(key))


def take_offer(app: App, key: str) -> None:
    _answer(app, power_actions.take_offer(key))


def undo(app: App) -> None:
    _show(app, app.layer.data[:-1] or app.layer.data)


def again(app: App, real_dice: bool) -> None:
    begin(app, _attack(app).result, real_dice)


def carry_on(app: App) -> None:
    pair.keep(app, _attack(app).result)
    app.close()


def swap(app: App) -> None:
    pair.keep(app, _attack(app).result.swapped())
    app.close()


def make_a_fight(app: App) -> None:
    now = _attack(app).result if app.layer.view is result else pair.current(app)
    starting.begin(app, one_attack.as_fight(now, app.campaign.rules))
