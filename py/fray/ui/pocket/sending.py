"""A player's requests, and sending them to the referee."""

from collections.abc import Iterable
from itertools import groupby

import htpy as h
from htpy import Node

from fray.campaign import campaigns
from fray.campaign.sheets import Request, Sheet
from fray.engine.combatant import AnyCombatant
from fray.engine.game import Game
from fray.errors import require
from fray.sharing import player, referee
from fray.sharing.links import HeroLink
from fray.ui.dialogs import share
from fray.ui.pocket import changes
from fray.ui.runtime import App, Panel, do
from fray.ui.widgets import kit

MARKS = "Wounds, ticks and the like are your own marks, and are not sent. Tell the referee those."


def kept(app: App, who: str) -> Sheet:
    found = [each for each in app.campaign.kept if each.hero.id == who]
    require(found, "That hero is not kept on this device.")
    return found[0]


def repeated(sentence: str, times: int) -> str:
    return sentence if times == 1 else f"{sentence}, {times} times"


def sentences(asked: Iterable[Request], hero: AnyCombatant, game: Game) -> list[str]:
    """Put requests into words, with a run of the same one said once."""
    said = groupby(changes.sentence(request, hero, game) for request in asked)
    return [repeated(text, len(list(run))) for text, run in said]


def section(app: App, own: Sheet) -> Node:
    if not own.waiting:
        return None
    tried = referee.proposals(own.snapshot or own.hero, own.earlier, app.game, own.rules)
    notes = [("" if each.after else each.clash) or "Not on your sheet yet" for each in tried]
    notes += [""] * len(own.requests)
    rows = (
        (changes.sentence(request, own.hero, app.game), note, request.id)
        for request, note in zip(own.waiting, notes, strict=True)
    )
    entries = []
    for (text, note), run in groupby(rows, key=lambda row: row[:2]):
        ids = [request_id for *_, request_id in run]
        command = do(withdraw, own.hero.id, ids[-1])
        key = kit.button("Withdraw", command, name=f"Withdraw: {text}", once=True)
        entries.append(kit.entry(repeated(text, len(ids)), note, key))
    about = kit.hint("Send these back. A link from the referee clears each once it is answered.")
    return kit.section("Your requests", h.div(".requests")[kit.listing(entries)], about)


def withdraw(app: App, who: str, request_id: str) -> None:
    fewer = player.withdrawn(kept(app, who), [request_id], app.game)
    app.change_campaign(lambda now: campaigns.with_kept(now, fewer), "withdrawing a request")


def link(app: App, who: str) -> Panel:
    own, key = kept(app, who), app.game.key
    about = "The referee opens this, and sees each request before answering it."
    if own.snapshot is None:
        whole = HeroLink(key, own.hero, own.rules, origin=own.origin)
        return Panel("Send back", share.link(app, "Hero link", about, whole))
    marks = kit.hint(MARKS) if player.marked(own) else None
    if not own.waiting:
        return Panel("Send back", [kit.hint("You have nothing new to ask for."), marks])
    asked = changes.listed(sentences(own.waiting, own.hero, app.game))
    code = share.link(app, "Hero link", about, player.to_send(own, key))
    return Panel("Send back", [code, kit.part("It asks for", asked, marks)])
