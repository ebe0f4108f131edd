"""The form in which a referee makes a rule, as a sentence of when, for whom and then what."""

from typing import NamedTuple

import htpy as h

from fray.engine.own_rules import sentence
from fray.engine.own_rules.model import OwnRule
from fray.errors import FormError, require
from fray.ui.dialogs.own_rules import storing
from fray.ui.dialogs.powers import form as power_form
from fray.ui.dialogs.powers.drafting import Drafting, Layout
from fray.ui.runtime import App, Panel, do
from fray.ui.widgets import forms, kit
from fray.ui.widgets.forms import Field

_KEEP = forms.tick("keep", "Keep it for new fights too", default=True)


class Drafted(NamedTuple):
    """A rule as its form now stands, with the controls of each part of its sentence."""

    rule: OwnRule
    drafting: Drafting
    when: Layout
    whom: Layout
    then: Layout


def drafted(was: OwnRule, now: Drafting) -> Drafted:
    """Read the rest of a rule from a draft whose power has been read."""
    when = [e for e in now.layout if isinstance(e, Field) and e.name.startswith("trigger")]
    whom: Layout = []
    then = now.layout[len(when) :]
    whose = now.read(was.whose, "whose", whom)
    rule = now.read(was, "rule", then, lambda _: sentence.offering(now.power))
    rule = rule._replace(power=now.power, whose=whose, on=was.on)
    return Drafted(rule, now, [*when], whom, then)


def _drafted(app: App, was: OwnRule) -> Drafted:
    words = sentence.vocabulary(power_form.vocabulary(app))
    return drafted(was, Drafting(was.power, app.layer.draft, words))


def _problem(app: App, now: Drafted) -> str:
    """Find the first thing that is wrong with the rule, but for its name."""
    named = now.rule._replace(power=now.rule.power._replace(name="Any"))
    return now.drafting.first_error or sentence.problem(named, app.game.powers.vocabulary)


def rule(app: App, was: OwnRule, key: str) -> Panel:
    """Draw the form. `key` is that of the rule which it replaces, or "" for a new one."""
    now = _drafted(app, was)
    body = [
        h.p(".in-a-line", role="status")[_problem(app, now) or storing.in_words(app, now.rule)],
        h.div(".rule-when")[power_form.drawn(app, [forms.name_field(was.name), *now.when])],
        kit.part("For whom", power_form.drawn(app, now.whom)),
        kit.part("Then", power_form.drawn(app, now.then)),
        power_form.small_print(app),
        forms.draw(app, [_KEEP]) if app.fight_id else None,
    ]
    return Panel(f"Edit {was.name}" if key else "New rule", body, kit.submit("Save"), do(save))


def save(app: App) -> None:
    was, key = app.layer.args
    now = _drafted(app, was)
    name = power_form.typed_name(app, was.name, now.drafting)
    if name.lower() != key and name.lower() in storing.listed(app):
        raise FormError({"name": f"There is already a rule called {name}."})
    if now.drafting.errors:
        raise FormError(now.drafting.errors)
    require(not _problem(app, now), _problem(app, now))
    made, label = now.rule._replace(power=now.rule.power._replace(name=name)), f"the rule {name}"
    storing.put(app, made, key or name, label)
    if app.fight_id and forms.value(app, _KEEP):
        storing.put_in_campaign(app, made, key or name, label)
    app.close()
