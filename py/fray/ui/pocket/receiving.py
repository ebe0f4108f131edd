"""The referee's page for a player's requests. Nothing changes until the referee answers."""

from itertools import groupby
from typing import Any, NamedTuple

import htpy as h
from htpy import Node

from fray import games
from fray.campaign import sheets
from fray.campaign.campaigns import Campaign
from fray.campaign.sheets import Verdict
from fray.engine.combatant import AnyCombatant
from fray.errors import FrayError
from fray.fight import between_fights, edits
from fray.sharing import links, referee, requests
from fray.sharing.links import ChangesLink
from fray.sharing.referee import Proposal
from fray.storage.workspace import campaign_list
from fray.ui.pocket import changes, sending
from fray.ui.runtime import App, do
from fray.ui.widgets import frame, kit

VERDICTS: dict[Verdict, str] = {
    "accepted": "Accepted",
    "done": "Already done",
    "declined": "Declined",
}
ONLY_COUNTED = "Accept only takes it off the count. If it was used at the table, tap Already done."


class _Found(NamedTuple):
    """The hero that a link is about: in the party, or else in the sample fight of this id."""

    hero: AnyCombatant
    rules: Any
    sample_id: str = ""


def _campaign(app: App, link: ChangesLink) -> Campaign:
    name = campaign_list.named_by(link.origin, link.game_key)
    campaign_list.require_in_play(app.workspace, name)
    campaign: Campaign = app.workspace.saved_campaign(name).record.state
    return campaign


def _find(app: App, link: ChangesLink) -> _Found:
    campaign = _campaign(app, link)
    if member := campaign.members.get(link.hero_id):
        return _Found(member, campaign.rules)
    for entry in app.workspace.entries():
        if entry.sample and not (entry.ended or entry.binned):
            fight = app.workspace.fight(entry.id).state
            for hero in fight.combatants:
                if hero.id == link.hero_id and fight.game_key == link.game_key:
                    at_home = between_fights.at_home(hero, link.game_key, fight.clock.round)
                    return _Found(at_home, fight.rules, entry.id)
    party = f"the party of {link.origin.title}" if link.origin.title else "the party"
    raise FrayError(
        f"These are changes to {link.name}, who is not in {party} on this device. "
        "Open the link on the referee's."
    )


def preview(app: App, link: ChangesLink) -> Node:
    game, campaign = games.game(link.game_key), _campaign(app, link)
    found = _find(app, link)
    hero, rules, _ = found
    asked = referee.unanswered(campaign, link)
    proposals = referee.proposals(sheets.for_player(hero), asked, game, rules)
    runs = groupby(proposals, lambda each: (changes.sentence(each.request, hero, game), each.clash))
    entries = [_entry(link, found, text, list(run), len(proposals)) for (text, _), run in runs]
    plain = [each.request.id for each in proposals if not each.clash]
    label = "Accept all" if len(plain) == len(proposals) else "Accept all that do not clash"
    accept = kit.button(label, do(answer, " ".join(plain), "accepted"), "primary", once=True)
    answers = campaign.answers_to(hero.id)
    earlier = []
    for verdict, word in VERDICTS.items():
        so_answered = (each for each in link.requests if answers.to(each.id) == verdict)
        earlier += [f"{word}: {text}" for text in sending.sentences(so_answered, hero, game)]
    nothing = f"Nothing new. {hero.name}'s own Hero link tells the player all of your answers."
    return [
        kit.section(
            f"{hero.name}'s player asks",
            frame.other_campaign(app, campaign_list.named_by(link.origin, link.game_key)),
            h.div(".requests")[kit.listing(entries, nothing)],
            kit.buttons(accept) if plain and len(entries) > 1 else None,
        ),
        kit.section("Answered", changes.listed(earlier)),
    ]


def _entry(link: ChangesLink, found: _Found, text: str, run: list[Proposal], in_all: int) -> Node:
    """Draw a request, or a run of the same one, with what it would change and its three answers."""
    ids, last = " ".join(each.request.id for each in run), run[-1]
    game = games.game(link.game_key)
    has_effect = last.after and referee.effect_of(last.request, game, found.rules)

    def key(label: str, verdict: Verdict, possible: bool = True) -> Node:
        command = do(answer, ids, verdict) if possible else None
        is_plain = len(run) == in_all and not (last.clash or has_effect)
        kind = "primary" if verdict == "accepted" and is_plain else ""
        return kit.button(label, command, kind, name=f"{label}: {text}", once=True)

    effect = None
    if last.after:
        lines = changes.lines(run[0].before, last.after, game)
        same = last.after == last.before
        effect = "\n".join(lines) or ("You have this already." if same else None)
    keys = kit.buttons(
        key("Accept", "accepted", last.after is not None),
        key("Already done", "done"),
        key("Decline", "declined"),
    )
    clash = kit.warning(f"A clash. {last.clash}") if last.clash else None
    command, label = do(give_effect, run[0].request.id), "Give its effect"
    give = kit.button(label, command, "primary", name=f"{label}: {text}", once=True)
    offer = [kit.hint(ONLY_COUNTED), None if found.sample_id else kit.buttons(give)]
    below = [clash, offer if has_effect else None, keys]
    return kit.entry(sending.repeated(text, len(run)), effect, below=below)


def _link(app: App) -> ChangesLink:
    """Read the link that is open, and put its campaign in use."""
    link = links.read_again(app.fragment)
    if not isinstance(link, ChangesLink):
        raise FrayError("That link has no changes in it.")
    _find(app, link)
    app.workspace.make_current(campaign_list.named_by(link.origin, link.game_key))
    return link


def give_effect(app: App, request_id: str) -> None:
    """Accept a request with its effect. After the last, show the result on the Party screen."""
    link, workspace = _link(app), app.workspace
    before = _campaign(app, link)
    after = referee.accepted_with_effect(before, link, request_id, workspace.dice)
    workspace.change_campaign(link.game_key, lambda _: after, f"answering {link.name}'s player")
    if not referee.unanswered(after, link):
        app.go(f"#/party/{link.game_key}")
    was, now = (each.members[link.hero_id] for each in (before, after))
    said = "; ".join(changes.lines(was._replace(gear=now.gear), now, after.game)) or "No change"
    if not after.waiting_steps:
        app.say(f"{said}.")
    elif app.route[0] != "party":
        app.say("Its roll is waiting on the Party screen.")


def answer(app: App, request_ids: str, verdict: Verdict) -> None:
    """Give the same answer to each of these requests. After the last, go back to the game."""
    link, workspace, ids = _link(app), app.workspace, request_ids.split()
    hero, rules, sample_id = _find(app, link)
    name = campaign_list.named_by(link.origin, link.game_key)
    label, game = f"answering {hero.name}'s player", games.game(link.game_key)
    used = (each for each in link.requests if each.id in ids and verdict == "accepted")
    is_left = any(referee.effect_of(each, game, rules) for each in used)
    reminder = f"What {hero.name} used is off the count, and its effect is left to you. " * is_left
    if sample_id and verdict == "accepted":
        fight, sheet = workspace.fight(sample_id).state, sheets.for_player(hero)
        for request in referee.unanswered(_campaign(app, link), link):
            if request.id in ids:
                sheet = requests.carried_out(sheet, request, fight.game, rules)
        at_table = sheets.at_table(sheet, hero)
        placed = between_fights.in_fight(at_table, fight.combatant(hero.id), fight)
        workspace.act(sample_id, edits.overrule(placed), label)
    workspace.change_campaign(
        link.game_key, lambda now: referee.answered(now, link, ids, verdict), label
    )
    if not referee.unanswered(_campaign(app, link), link):
        resumed = sample_id or workspace.preferences.last_fight
        resumed = resumed if workspace.get(f"fight:{resumed}") else ""
        app.go(f"#/fight/{resumed}" if resumed else f"#/party/{link.game_key}")
        here = sample_id or not resumed or workspace.history_of(resumed) == name
        source = "" if here else f" from {campaign_list.title(workspace.outline(name))}"
        app.say(f"{reminder}Your next link{source} gives {hero.name}'s player the answers.")
    elif reminder:
        app.say(reminder.strip())
