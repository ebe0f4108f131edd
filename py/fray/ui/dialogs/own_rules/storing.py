"""The rules that the Rules page lists, and changes to them."""

from fray.campaign import campaigns
from fray.engine.own_rules import sentence
from fray.engine.own_rules.model import OwnRule, by_name, with_rule
from fray.engine.powers.model import MAX_NAME
from fray.ui import places
from fray.ui.dialogs import rows
from fray.ui.runtime import App


def to_take_up(app: App) -> dict[str, OwnRule]:
    """Give the rules that are listed even if not stored here: the starters, and the campaign's."""
    others = app.campaign.rules.own_rules if app.fight_id else ()
    return by_name(rule._replace(on=False) for rule in (*app.game.starter_rules, *others))


def listed(app: App) -> dict[str, OwnRule]:
    """Give every rule by lower-case name, with the table's own before the starters."""
    found = to_take_up(app) | by_name(rows.rules_here(app).own_rules)
    starters = by_name(app.game.starter_rules)
    return dict(sorted(found.items(), key=lambda item: item[0] in starters))


def find(app: App, key: str) -> OwnRule:
    return places.still_here((rule for name, rule in listed(app).items() if name == key), "rule")


def in_words(app: App, rule: OwnRule) -> str:
    return sentence.in_words(rule, app.game.powers.vocabulary)


def renamed(rule: OwnRule, taken: dict[str, OwnRule]) -> OwnRule:
    """Give a rule the first name of `Cleave`, `Cleave 2` and so on that is not taken."""
    name, number = rule.name, 1
    while name.lower() in taken:
        number += 1
        name = f"{rule.name[: MAX_NAME - 4]} {number}"
    return rule._replace(power=rule.power._replace(name=name))


def put(app: App, rule: OwnRule | None, instead_of: str, label: str) -> None:
    """Store a rule on this page, or delete one. A starter that is as it came need not be stored."""
    needless = rule is not None and to_take_up(app).get(instead_of.lower()) == rule
    changed = with_rule(rows.rules_here(app), None if needless else rule, instead_of)
    rows.set_rules(app, changed, label)


def put_in_campaign(app: App, rule: OwnRule, instead_of: str, label: str) -> None:
    app.change_campaign(
        lambda now: campaigns.with_rules(now, with_rule(now.rules, rule, instead_of)), label
    )
