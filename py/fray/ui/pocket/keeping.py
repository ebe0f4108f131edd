"""The links that bring a sheet to its player: a player link, and a hero link."""

from collections import Counter

import htpy as h
from htpy import Node

from fray import games
from fray.campaign import campaigns, party, sheets
from fray.campaign.campaigns import Campaign
from fray.campaign.sheets import NEVER, Sheet
from fray.engine.game import Game
from fray.errors import FrayError
from fray.sharing import links, player, table
from fray.sharing.links import HeroLink, TableLink
from fray.storage.workspace import campaign_list
from fray.ui import wording
from fray.ui.pocket import changes, moves, sending
from fray.ui.pocket.receiving import VERDICTS
from fray.ui.runtime import App, do
from fray.ui.widgets import frame, heroes, kit, players

OLDER = "This link is older than your sheet, which stays as it is."
MARKS_REPLACED = "The referee's numbers replace your own marks."


def _kept(app: App, link: TableLink | HeroLink) -> dict[str, Sheet]:
    """Give the sheets on this device that are from a link's campaign, by their hero's id."""
    found = app.workspace.campaign(link.game_key).state.kept
    return {kept.hero.id: kept for kept in found if kept.origin.name == link.origin.name}


def _news(old: Sheet, link: HeroLink, game: Game) -> tuple[str, ...]:
    """Say what a link changes on a sheet, and what has become of each request."""
    new = player.updated(old, link)
    found = changes.lines(old.hero, new.hero, game)
    if player.marked(old._replace(snapshot=new.hero)) and player.marked(old):
        found.append(MARKS_REPLACED)
    for verdict, word in (*VERDICTS.items(), (None, "Still waiting, and not on your sheet")):
        asked = (each for each in old.waiting if link.answer_to(each.id) == verdict)
        found += [f"{word}: {text}" for text in sending.sentences(asked, old.hero, game)]
    return tuple(line[:200] for line in found)


def _store(app: App, link: HeroLink) -> None:
    """Keep a sheet, or replace the one that is here."""
    old = _kept(app, link).get(link.hero.id)
    news = _news(old, link, games.game(link.game_key)) if old else ()
    new = player.updated(old, link)._replace(news=news)
    app.workspace.change_campaign(
        link.game_key, lambda now: campaigns.with_kept(now, new), f"{link.hero.name}'s link"
    )


def keep(app: App, who: str) -> None:
    link = links.read_again(app.fragment)
    if not isinstance(link, TableLink | HeroLink):
        raise FrayError("That link has no hero in it.")
    _store(app, link.sheets[who] if isinstance(link, TableLink) else link)
    app.go(f"#/hero/{link.game_key}/{who}")
    app.host.ask_to_persist()


def _older(who: str) -> Node:
    """Warn that a link is older than the sheet, and offer to use it anyway.

    A referee with a new device and an old backup makes links that are older, yet right.
    """
    return [kit.warning(OLDER), kit.buttons(kit.button("Use this link anyway", do(keep, who)))]


def player_link(app: App, link: TableLink) -> Node:
    """Draw a player link's page, and update whichever of its heroes this device keeps."""
    game, updates = games.game(link.game_key), link.sheets
    for who, kept in _kept(app, link).items():
        if who in updates and kept.as_of < link.as_of:
            _store(app, updates[who])
    own = {who: kept for who, kept in _kept(app, link).items() if who in updates}
    yours = [_own(link, kept) for kept in own.values()]
    others = [
        kit.button(hero.name, do(keep, hero.id), name=f"Keep {hero.name}'s sheet")
        for hero in link.heroes
        if hero.id not in own
    ]
    about = kit.hint("Its sheet stays on this phone, and every later link brings it up to date.")
    title = "Keep another hero" if own else "Which hero is yours?"
    picker = kit.section(title, kit.buttons(*others), None if own else about) if others else None
    if seen := table.shown(link, wording.for_players(game)):
        note = (
            f"A snapshot of round {seen.round} · {seen.game}. It does not update, so ask the "
            "referee for a new one."
        )
        return [players.view(seen, yours or picker), kit.hint(note), picker if own else None]
    cards = [heroes.card(hero, game, link.rules) for hero in link.heroes]
    return [yours, picker, kit.section(link.origin.title or game.title, heroes.cards(cards))]


def _own(link: TableLink, kept: Sheet) -> Node:
    if link.as_of < kept.as_of:
        said = _older(kept.hero.id)
    elif kept.news:
        said = [kit.hint("Your sheet is up to date. What changed:"), changes.listed(kept.news)]
    else:
        said = kit.hint("Your sheet is up to date. Nothing on it has changed.")
    show = do(frame.show_sheet, link.game_key, kept.key)
    key = kit.button(f"Open {kept.hero.name}'s sheet", show, "primary")
    return kit.section(kept.hero.name, h.div(role="status")[said], kit.buttons(key))


def _its_campaign(app: App, link: HeroLink) -> str:
    """Give the link's own campaign if its hero is there, and otherwise the one in use."""
    name = campaign_list.named_by(link.origin, link.game_key)
    saved = app.workspace.outline(name)
    is_there = link.hero.id in saved.record.state.members and not saved.binned
    return name if is_there else app.workspace.current(link.game_key)


def hero_link(app: App, link: HeroLink) -> Node:
    game, hero = games.game(link.game_key), link.hero
    member = app.workspace.outline(_its_campaign(app, link)).record.state.members.get(hero.id)
    own = _kept(app, link).get(hero.id)
    newer = not own or own.snapshot is None or own.as_of < link.as_of
    from_player = member and link.as_of == NEVER
    keeping = "Update my copy" if own else "Keep on this device"
    joining = "Update the party's copy" if member else "Add to my party"
    keys = [
        kit.button(keeping, do(keep, hero.id) if newer else None, "" if from_player else "primary"),
        kit.button(joining, do(to_party), "primary" if from_player else ""),
    ]
    found = None
    if member:
        copies = {"Here": sheets.for_player(member), "In the link": hero}
        found = heroes.differences(copies, game, link.rules)
    elif own and link.as_of < own.as_of:
        found = _older(hero.id)
    elif own:
        news = _news(own, link, game) if newer else ()
        found = changes.listed(news) or kit.hint("Nothing has changed.")
    spells = h.small[f"Spells: {heroes.counted(Counter(hero.spells))}"] if hero.spells else None
    card = heroes.card(hero, game, link.rules, heroes.earned(hero, game), spells)
    return [
        kit.section(game.title, heroes.cards([card])),
        frame.other_campaign(app, _its_campaign(app, link)),
        kit.section("What changed", found),
        kit.buttons(*(keys[::-1] if from_player else keys)),
        moves.section(app, hero, game, link.rules),
    ]


def to_party(app: App) -> None:
    """Take a whole hero. The copy that it replaces is kept, in case that was the newer."""
    if isinstance(link := links.read_again(app.fragment), HeroLink):

        def with_hero(now: Campaign) -> Campaign:
            hero = sheets.at_table(link.hero, now.members.get(link.hero.id))
            return party.with_hero(now, hero, "a link")

        app.workspace.make_current(_its_campaign(app, link))
        app.workspace.change_campaign(link.game_key, with_hero, f"{link.hero.name}'s link")
        app.go(f"#/party/{link.game_key}")
