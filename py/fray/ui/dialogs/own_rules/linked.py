"""The preview of a link that holds rules, and adding them to a campaign."""

from typing import Any

from htpy import Node

from fray import games
from fray.campaign import campaigns
from fray.campaign.campaigns import Campaign
from fray.engine.game import Game
from fray.engine.own_rules import sentence
from fray.engine.own_rules.model import OwnRule, by_name, with_rule
from fray.errors import FrayError
from fray.sharing import links
from fray.sharing.links import RulesLink
from fray.storage.workspace import campaign_list
from fray.ui.dialogs.own_rules import storing
from fray.ui.runtime import App, do
from fray.ui.widgets import kit


def in_force(game: Game, rules: Any) -> Node:
    """List the table's own rules that are on, for the preview of a fight."""
    words = game.powers.vocabulary
    on = [kit.entry(r.name, sentence.in_words(r, words)) for r in rules.own_rules if r.on]
    return kit.section("Its table's own rules", kit.listing(on))


def _arrivals(link: RulesLink, campaign: Campaign) -> list[OwnRule]:
    """Give each rule as the campaign would hold it. It never replaces a different rule."""
    here = by_name((*campaign.game.starter_rules, *campaign.rules.own_rules))
    found = []
    for rule in link.own_rules:
        same = (own for own in here.values() if _but_for_name(own) == _but_for_name(rule))
        name = rule.name[:70].lower()
        twin = next((own for own in same if own.name.lower().startswith(name)), None)
        found.append(twin or storing.renamed(rule, here)._replace(on=False))
        here[found[-1].name.lower()] = found[-1]
    return found


def _but_for_name(rule: OwnRule) -> OwnRule:
    return rule._replace(power=rule.power._replace(name=""), on=False)


def preview(app: App, link: RulesLink) -> Node:
    game = games.game(link.game_key)
    saved = app.workspace.saved_campaign(app.workspace.current(game.key))
    campaign, entries = saved.record.state, []
    for sent, kept in zip(link.own_rules, _arrivals(link, campaign), strict=True):
        note = ""
        if kept in campaign.rules.own_rules:
            note = f"You have this already, switched {'on' if kept.on else 'off'}."
        elif kept.name.lower() != sent.name.lower():
            note = f"You have another rule by this name, so this one becomes “{kept.name}”."
        words = sentence.in_words(sent, game.powers.vocabulary)
        entries.append(kit.entry(sent.name, words, below=kit.hint(note)))
    where = f"They go to “{campaign_list.title(saved)}”, for new fights. Undo takes them out."
    on = kit.button("Add and switch on", do(add, True), "primary")
    keys = kit.buttons(on, kit.button("Add, switched off", do(add, False)))
    return kit.section(f"For {game.title}", kit.listing(entries), kit.hint(where), keys)


def add(app: App, on: bool) -> None:
    link = links.read_again(app.fragment)
    if not isinstance(link, RulesLink):
        raise FrayError("That link holds no rules.")

    def added(campaign: Campaign) -> Campaign:
        rules = campaign.rules
        for rule in _arrivals(link, campaign):
            rules = with_rule(rules, rule._replace(on=on or rule.on))
        return campaigns.with_rules(campaign, rules)

    app.workspace.change_campaign(link.game_key, added, "adding rules from a link")
    app.go(f"#/rules/{link.game_key}")
    app.host.ask_to_persist()
