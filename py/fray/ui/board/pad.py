"""The pad: whose roll it is, and the keys to enter it or to let the app play on."""

import htpy as h
from htpy import Node

from fray.dice.rolls import Ask
from fray.fight import edits, play
from fray.fight.play import Prompt
from fray.fight.state import Fight
from fray.ui import names, wording
from fray.ui.board import aiming, deciding, keypad, offers, openers
from fray.ui.runtime import App, do, opens
from fray.ui.widgets import kit

_PAD = h.section("#pad.pad", aria_label="Pad")
_PROMPT = h.div(".prompt")


def pad(app: App, prompt: Prompt) -> tuple[Node, str]:
    """Draw the pad, and give what it asks for in words."""
    fight, ask = app.fight, prompt.ask
    shown = play.ask_id(fight, ask)
    asked = play.open_question(fight, prompt)
    if prompt.over:
        title, detail, keys = _over(fight)
    elif asked:
        title, detail, keys = deciding.pad(app, *asked, shown)
    elif prompt.aiming and prompt.aiming.power:
        title, detail, keys = aiming.pad(app, prompt.aiming, prompt.aiming.power)
    elif ask and prompt.reactions:
        title, detail = wording.asking(ask, fight)
        keys = _reactions(fight, prompt, shown)
    elif ask and prompt.real and play.takes_a_verdict(fight, ask) and not app.digits:
        title, detail = wording.asking(ask, fight)
        keys = keypad.verdicts(lambda passed: do(judge, shown, passed), do(enter, shown, None))
    elif ask and prompt.real:
        title, detail = wording.asking(ask, fight)
        keys = (
            keypad.for_dice(
                ask.dice, app.digits, lambda n: do(enter, shown, n), do(enter, shown, None)
            )
            if ask.dice
            else _spell(app, ask.who, shown)
        )
    else:
        title, detail, keys = _app_dice(fight, ask)
    fresh = fight.clock.round > 1 and not (
        prompt.over or asked or prompt.used or fight.clock.phase or fight.pending_check
    )
    coming = (
        f"Starts round {fight.clock.round}" if fresh and prompt.real and ask and ask.dice else ""
    )
    brief = names.as_on_tiles(detail, fight.combatants)
    head = _PROMPT[
        h.p[h.strong[title], h.small[coming and [h.mark[coming], " "], brief]],
        h.output(".typed")[app.digits] if app.digits else None,
        kit.button("Cancel", do(cancel), "plain")
        if fight.pending_check and not prompt.reactions
        else None,
        kit.button("Skip", do(skip, shown), "plain", key="k", once=True)
        if prompt.can_skip and prompt.real and not asked
        else None,
        kit.button("Fix", do(openers.fixes), "plain", key="f", name="Fix a roll")
        if fight.round_record and app.fight_id
        else None,
    ]
    said = ". ".join(filter(None, (coming, title.rstrip("?"), detail)))
    return _PAD[head, keys], said


def _wide(*keys: Node) -> Node:
    return h.div(".keypad.wide")[keys]


def _spell(app: App, who: str, shown: str) -> Node:
    from fray.ui.dialogs.fight import checks, more
    from fray.ui.game_forms import game_forms

    caster = app.fight.combatant(who)
    field = game_forms(app.game.key).spell_points
    points = field in game_forms(app.game.key).counters(caster)
    left = getattr(caster.stats, field) if points else 0
    pay = kit.button(
        f"Spend a magic point ({left})", do(more.count, who, field, left - 1) if left else None
    )
    test = kit.button("Casting roll", opens(checks.check, (who,)))
    done = keypad.key("The spell is cast", do(enter, shown, None), "primary", "r")
    return _wide(
        pay if points else None, test if app.game.powers.tests_to_cast(caster) else None, done
    )


def _reactions(fight: Fight, prompt: Prompt, shown: str) -> Node:
    answers = [
        kit.button(
            names.as_on_tiles(label, fight.combatants), do(react, step.key, label), once=True
        )
        for step, label in offers.without_repeats(each[:2] for each in prompt.reactions)
    ]
    lands = keypad.key("Continue", do(enter, shown, None), "primary", "r")
    return h.div(".keypad.wide.reacting")[kit.chips("Reactions", answers), lands]


def _over(fight: Fight) -> tuple[str, str, Node]:
    sides = {combatant.belongs_to for combatant in (*fight.combatants, *fight.removed)}
    if len(sides) < 2:
        hero = kit.button(
            "Add a hero", do(openers.add, "hero"), "" if "heroes" in sides else "primary"
        )
        foes = kit.button(
            "Add foes", do(openers.add, "library"), "primary" if "heroes" in sides else ""
        )
        return "Who is fighting?", "A fight needs someone on each side.", _wide(hero, foes)
    standing = {combatant.side for combatant in fight.combatants if combatant.up}
    hidden = tuple(f.id for f in fight.combatants if f.up and f.presence == "hidden")
    goes_on = hidden and standing == sides and not fight.closing
    finish = keypad.key("End the fight", do(offers.end_fight), "" if goes_on else "primary")
    if goes_on:
        reveal = keypad.key("Reveal the hidden", do(reveal_all, hidden), "primary")
        return "Nobody is left in sight", "", _wide(reveal, finish)
    if fight.closing:
        return "The fighting has stopped", "The summary comes next.", _wide(finish)
    return (
        "The heroes have won" if "heroes" in standing else "No hero is left standing",
        "The summary comes next.",
        _wide(finish),
    )


def _app_dice(fight: Fight, ask: Ask | None) -> tuple[str, str, Node]:
    clock = fight.clock
    mixed = any(combatant.real_dice and combatant.up for combatant in fight.combatants)
    label = "Play round" if not (clock.phase or fight.pending_check) else "Continue"
    if mixed and clock.turn and ask and not fight.pending_check:
        label = f"{wording.SIDE_NAMES.get(clock.turn, 'They')} attack"
    one = keypad.key("One step", do(play_on, True)) if ask and _steps(fight) else None
    declared = [c for c in fight.combatants if c.up and c.plan.declared_power]
    coming = [f"{c.label}'s {c.plan.power}" for c in declared if c.id not in clock.acted]
    upcoming = wording.asking(ask, fight)[0] if ask else next(iter(coming), "")
    detail = f"Next: {upcoming}" if upcoming else "Nothing is left to roll."
    keys = keypad.key(label, do(play_on, False), "primary", "r"), one
    # With no real dice no numbers are ever asked for, so the results have their room.
    return "The app rolls", detail, _wide(*keys) if mixed else h.div(".keypad.wide.low")[keys]


def _steps(fight: Fight) -> bool:
    """Say whether the round has parts that are worth seeing one at a time."""
    return not fight.pending_check and fight.game.has_more_turns(fight.scene())


def enter(app: App, shown: str, total: int | None) -> None:
    app.act(play.as_shown(shown, play.enter(total)), "a roll")


def judge(app: App, shown: str, passed: bool) -> None:
    app.act(play.as_shown(shown, play.verdict(passed)), "a roll")


def react(app: App, key: str, label: str) -> None:
    app.act(play.react(key), f"“{label}”")


def skip(app: App, shown: str) -> None:
    app.act(play.as_shown(shown, play.skip()), "the skip")


def play_on(app: App, one_step: bool) -> None:
    app.act(play.play(one_step), "the app's rolls")


def cancel(app: App) -> None:
    app.act(play.cancel_call(), "cancelling a roll")


def reveal_all(app: App, who: tuple[str, ...]) -> None:
    app.act(edits.set_presence(who, "here"), "revealing the hidden")
