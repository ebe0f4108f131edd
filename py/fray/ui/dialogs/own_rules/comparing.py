"""What a rule changes: one fight forecast with it and without it, side by side."""

from collections.abc import Callable
from math import hypot
from random import Random

import htpy as h
from htpy import Node

from fray.campaign import encounters
from fray.dice.rolls import AppDice
from fray.engine.own_rules import applying
from fray.engine.own_rules.model import OwnRule
from fray.engine.powers.model import Action, Manoeuvre, Reaction
from fray.engine.words import capital
from fray.fight import lifecycle
from fray.fight.forecast import MEASURES, Estimate, Forecast, share, with_own_rule
from fray.fight.state import Fight
from fray.ui.dialogs import rows
from fray.ui.dialogs.fight import forecast
from fray.ui.dialogs.own_rules import storing
from fray.ui.runtime import App, Panel, opens
from fray.ui.widgets import kit

_THIS, _SAMPLE = "this fight", "the sample"
_MOST_HEROES = 12
_COUNTED = (("wins", "fewer"), *((n, "less" if "health" in n else "fewer") for n in MEASURES))


def pick(app: App, key: str) -> Panel:
    rooms = [room for room in app.campaign.encounters if room.foes and app.campaign.active]
    choices = [
        *([(_THIS, app.fight.title, "This fight, as it stands")] if app.fight_id else []),
        *((room.id, _room(app, room.id).title, "Against your party, as it is") for room in rooms),
        (_SAMPLE, "The sample fight", "Four heroes against eight goblins and an ogre"),
    ]
    items = [kit.menu_item(title, about, opens(compared, key, it)) for it, title, about in choices]
    about = f"Pick a fight to forecast with {storing.find(app, key).name} on and off."
    more = None if rooms else kit.hint("With a party, your own rooms are listed here too.")
    return Panel("What does this change?", [h.p[about], kit.listing(items), more])


def _room(app: App, room_id: str) -> Fight:
    return encounters.without_party(app.campaign, encounters.find(app.campaign, room_id))


def _fight(app: App, which: str) -> Fight:
    """Make the fight to forecast, under this page's rules. Its dice are the same each time."""
    dice = AppDice(Random(1))
    if which == _THIS:
        return app.fight
    if which == _SAMPLE:
        fight = lifecycle.sample(app.game.key, dice)
    else:
        fight = encounters.with_party(app.campaign, _room(app, which), dice)
    return fight._replace(rules=rows.rules_here(app))


def compared(app: App, key: str, which: str) -> Panel:
    rule = storing.find(app, key)
    if app.layer.data is None:
        fight = _fight(app, which)
        forecast.require_two_sides(fight)
        both = {"On": with_own_rule(fight, rule, True), "Off": with_own_rule(fight, rule, False)}
        forecast.run(app, {name: Forecast(each, spells=True) for name, each in both.items()})
    on, off = app.layer.data.values()

    body = [
        forecast.progress(app),
        _nobody(app, rule, on.fight),
        _results(rule, on, off) if on.played > 1 and off.played > 1 else None,
        kit.hint(f"The margins are at 95% confidence. {_how_it_is_played(rule)}".strip()),
        forecast.not_counted(on.fight),
    ]
    return Panel(f"{rule.name}: {on.fight.title}", body, forecast.last_key(app))


def _nobody(app: App, rule: OwnRule, fight: Fight) -> Node:
    if any(applying.is_for(app.game.powers, rule.whose, c, fight.rules) for c in fight.combatants):
        return None
    return kit.warning("Nobody in this fight comes under the rule.")


def _how_it_is_played(rule: OwnRule) -> str:
    trigger = rule.power.trigger
    if isinstance(trigger, Action):
        return "Everyone it is for takes the action in the first round."
    if isinstance(trigger, Manoeuvre):
        return "Everyone it is for tries it, until it could do no more to the foe."
    if rule.offered and isinstance(trigger, Reaction) and rule.power.has_a_cost:
        return "The offer is taken when the blow would fell its victim, or carries a special."
    return "The offer is always taken." if rule.offered else ""


def _percent(found: Estimate) -> str:
    return f"{found.value:.0%} ± {max(1, found.margin * 100):.0f}"


def _mean(found: Estimate) -> str:
    places = 1 if found.margin >= 0.095 else 2
    return f"{found.value:.{places}f} ± {found.margin:.{places}f}"


def _results(rule: OwnRule, on: Forecast, off: Forecast) -> Node:
    lines: list[tuple[str, Callable[[Estimate], str], list[Estimate]]] = [
        ("Heroes win", _percent, [share(one.results["won"], one.played) for one in (on, off)])
    ]
    for name in MEASURES:
        label = capital(name.replace("health", on.fight.game.health.upper()))
        lines.append((label, _mean, [one.mean(name) for one in (on, off)]))
    for hero in on.heroes[:_MOST_HEROES]:
        falls = [share(one.falls[hero.id], one.played) for one in (on, off)]
        lines.append((f"{hero.label} falls", _percent, falls))
    table = [
        (label, *((h.b if _differ(*pair) else h.span)[shown(each)] for each in pair))
        for label, shown, pair in lines
    ]
    clear = [
        f"{'more' if pair[0].value > pair[1].value else less} {noun}"
        for (noun, less), (_, _, pair) in zip(_COUNTED, lines, strict=False)
        if _differ(*pair)
    ]
    verdict = f"With it on: {', '.join(clear)}." if clear else "No change beyond the margins."
    drawn = kit.table(f"The heroes, with {rule.name} on and off", ("", "On", "Off"), table)
    return [kit.lead(verdict), h.div(".margins")[drawn], forecast.cut_off([on, off])]


def _differ(one: Estimate, other: Estimate) -> bool:
    """Say whether two estimates are further apart than the margin of their difference."""
    return abs(one.value - other.value) > hypot(one.margin, other.margin)
