"""What the rules put to the referee beside the results. Ignoring any of it costs no tap."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

import htpy as h
from htpy import Node

from fray.engine.events import Event
from fray.engine.powers import available
from fray.engine.powers.model import Action, Reminder, Spell
from fray.engine.steps import Step
from fray.fight import edits, orders, play, power_actions
from fray.fight.play import Prompt
from fray.fight.state import Fight
from fray.ui import names
from fray.ui.runtime import App, Command, do
from fray.ui.widgets import forms, kit

MOST_OF_A_KIND, MOST_REMINDERS, IN_A_ROW = 3, 2, 3

Offers = Iterator[tuple[str, Command]]


def offers(app: App, prompt: Prompt) -> Node:
    fight = app.fight
    if fight.pending_check:
        return None
    on_the_pad = [reaction.step.key for reaction in prompt.reactions]
    left = [step for step in power_actions.on_offer(fight) if step.key not in on_the_pad]
    distinct = without_repeats((step, step.cause) for step in left)
    found = [(label, do(take, step.key, step.cause)) for step, label in distinct]
    if prompt.over:
        found += _after_the_fight(fight) if app.fight_id else ()
    else:
        found += [*_openings(fight, prompt), *_getting_up(fight), *_flight(fight), *_dice(fight)]
        found += [*_walkover(fight), *_rearming(fight), *_allies_dice(fight, prompt)]
    buttons: list[Node] = [
        kit.button(names.as_on_tiles(label, fight.combatants), command, once=True)
        for label, command in found
    ]
    return kit.chips("Choices", _folded(app, buttons)) if buttons else None


def without_repeats(offered: Iterable[tuple[Step, str]]) -> list[tuple[Step, str]]:
    """Make one key of offers that read the same, as for two arrows' wounds. It takes the first."""
    alike: dict[str, list[Step]] = {}
    for step, label in offered:
        alike.setdefault(label, []).append(step)
    return [
        (steps[0], f"{label} (1 of {len(steps)})" if steps[1:] else label)
        for label, steps in alike.items()
    ]


def _folded(app: App, buttons: list[Node]) -> list[Node]:
    """Fold all but the newest offers behind a key, if they would need more than one row."""
    if len(buttons) <= IN_A_ROW:
        return buttons
    now, kept = str(app.fight.clock.round), IN_A_ROW - 1
    if app.layer.draft.get("offers") == now:
        return [*buttons, kit.button("Fewer choices", do(forms.set_draft, "offers", ""))]
    more = kit.button(f"{len(buttons) - kept} more choices", do(forms.set_draft, "offers", now))
    return [*buttons[-kept:], more]


def _openings(fight: Fight, prompt: Prompt) -> Offers:
    for phase in () if prompt.used else fight.game.openings(fight.scene()):
        yield f"Roll for {phase}", do(open_with, phase)


def _after_the_fight(fight: Fight) -> Offers:
    was_fought = any(one.belongs_to == "foes" for one in (*fight.combatants, *fight.removed))
    for step in play.after_the_fight(fight, offered=True) if was_fought else ():
        label = f"{fight.combatant(step.who).label}: {step.power.name if step.power else ''}"
        yield label, do(take_after_the_fight, step.key, label)


def ending_with(fight: Fight) -> str:
    """Name the rules that would be on offer, if the fighting stopped now."""
    steps = play.after_the_fight(fight, offered=True) if fight.rules.own_rules else ()
    return ", ".join(dict.fromkeys(step.power.name for step in steps if step.power))


def _getting_up(fight: Fight) -> Offers:
    fallen = [
        one
        for one in fight.combatants
        if one.effects and one.up and one.has(fight.game.prone) and one.id not in fight.clock.acted
    ]
    for one in fallen[:MOST_OF_A_KIND]:
        for choice in fight.game.choices(fight.scene(), one, 0):
            if choice.key == "rise" and not choice.refusal:
                verb = "fight on from the floor" if choice.chosen else "get up"
                key = "attack" if choice.chosen else "rise"
                yield f"{one.label}: {verb}?", do(choose, one.id, key)


def _rearming(fight: Fight) -> Offers:
    scene = fight.scene()
    better = ((one, orders.better_weapon(scene, fight.game, one)) for one in fight.combatants)
    for one, choice in islice(((one, choice) for one, choice in better if choice), MOST_OF_A_KIND):
        yield f"{one.label}: {choice.label}?", do(choose, one.id, choice.key)


def _flight(fight: Fight) -> Offers:
    who = tuple(c.id for c in fight.combatants if c.up and c.side == "foes" and c.has("fleeing"))
    if who:
        named = f"the {len(who)} fleeing" if len(who) > 1 else fight.combatant(who[0]).label
        yield f"Let {named} go", do(let_go, who)
    shaken = (e for one in who for e in fight.combatant(one).effects if e.name == "fleeing")
    if who and not any(effect.until for effect in shaken):
        yield f"Have {named} surrender", do(surrender, who)


def _walkover(fight: Fight) -> Offers:
    foes = [c for c in fight.combatants if c.up and c.side == "foes"]
    if foes and all(foe.helpless for foe in foes):
        yield "No foe can act: end it", do(end_fight)
    elif foes and all(foe.helpless or foe.belongs_to == "heroes" for foe in foes):
        yield "Only the charmed are left: end it", do(end_fight)
    else:
        return
    if names_of_rules := ending_with(fight):
        yield f"End it with {names_of_rules}", do(stop)


def _dice(fight: Fight) -> Offers:
    if fight.sample and fight.round_record is None and fight.clock.round == 1:
        real = any(combatant.real_dice for combatant in fight.combatants)
        label = "No dice? Let the app roll" if real else "Heroes roll real dice"
        yield label, do(hero_dice, not real)


def _allies_dice(fight: Fight, prompt: Prompt) -> Offers:
    """Offer to let the app roll for all the allies, when the pad asks for an ally's roll."""
    who = tuple(one.id for one in orders.allies(fight) if one.real_dice)
    if who[1:] and prompt.ask and prompt.ask.who in who and fight.clock.round == 1:
        yield f"App rolls for {len(who)} allies", do(hand_over, who)


def reminders(fight: Fight, latest: Sequence[Event]) -> Node:
    """List the notes that Fray cannot run, for those who just acted, were hit or will cast."""
    used = {e.cause: f"{e.thing}: {e.cause}" for e in latest if e.kind == "power" and e.cause}
    involved = {
        who
        for event in latest
        for who in (event.who, event.whom if event.amount or event.result == "hit" else "")
        if event.whom or (event.amount and event.kind != "heal") or event.kind == "unaffected"
    }
    notes = dict.fromkeys(
        f"{one.name}: {power.note or power.name}"
        for one in fight.combatants
        if one.id in involved
        for power in available.specials(fight.game.powers, one, fight.rules)
        if power.trigger == Reminder()
        or (power.note and power.note not in used and not isinstance(power.trigger, Spell | Action))
    )
    casters = [c for c in fight.combatants if c.plan.power and c.action == "cast" and c.up]
    caution = fight.game.powers.caution(fight.scene(), casters) if casters else ""
    shown = [*filter(None, (caution, *used.values(), *notes))][:MOST_REMINDERS]
    lines = [h.li(class_=note in used.values() and "in-the-log")[note] for note in shown]
    return h.ul(".reminders", aria_label="Reminders")[lines] if lines else None


def take(app: App, key: str, label: str) -> None:
    app.act(power_actions.take_offer(key), f"“{label}”")


def take_after_the_fight(app: App, key: str, label: str) -> None:
    app.act(play.take_after_the_fight(key), f"“{label}”")


def open_with(app: App, phase: str) -> None:
    app.act(play.open_with(phase), phase)


def choose(app: App, who: str, key: str) -> None:
    app.act(edits.choose(who, key), f"{app.fight.combatant(who).label}'s choice")


def let_go(app: App, who: tuple[str, ...]) -> None:
    app.act(edits.set_presence(who, "fled"), "the flight")
    app.done()


def surrender(app: App, who: tuple[str, ...]) -> None:
    app.act(orders.surrender(who), "the surrender")
    app.done()


def hero_dice(app: App, real: bool) -> None:
    """Give the heroes real dice, or give everyone the app's."""
    who = [combatant.id for combatant in app.fight.combatants if combatant.hero or not real]
    app.act(edits.use_dice(who, real), "the change of dice")


def hand_over(app: App, who: tuple[str, ...]) -> None:
    app.act(edits.use_dice(who, False), "the change of dice")


def stop(app: App) -> None:
    app.act(play.stop(), "stopping the fight")
    app.done()


def end_fight(app: App) -> None:
    from fray.ui.dialogs.fight import ending  # A fight starts without its dialogs.

    ending.finish(app)
