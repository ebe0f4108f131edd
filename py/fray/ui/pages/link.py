"""The preview of a link. Nothing new is stored until the user says so."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from fray.campaign import encounters, party, treasure
from fray.campaign.campaigns import Campaign
from fray.engine.combatant import SIDES, AnyCombatant
from fray.engine.words import count, number
from fray.errors import FrayError, require
from fray.fight.one_attack import Pair
from fray.fight.state import Fight, new_id
from fray.sharing import fight_links, links
from fray.sharing.fight_links import FightLink
from fray.sharing.links import ChangesLink, HeroLink, RulesLink, TableLink
from fray.storage import documents
from fray.storage.codec import encode
from fray.storage.history import dumps
from fray.storage.workspace import listing
from fray.ui import wording
from fray.ui.dialogs.own_rules import linked as linked_rules
from fray.ui.dialogs.party import starting
from fray.ui.game_views import game_views
from fray.ui.pocket import keeping, receiving
from fray.ui.runtime import App, Page, Panel, do, opens
from fray.ui.widgets import frame, heroes, kit, players
from fray.ui.wording import dotted

_ONLY_ITS_OWN = (
    "This device has been played on too, so the party's goods and XP change only by what this "
    "fight has moved and awarded."
)


def page(app: App) -> Page:
    contents = links.read_again(app.fragment)
    body: Node
    if isinstance(contents, TableLink):
        title = players.title(contents.fight) if contents.fight else "The party"
        body = [players.time(contents.time), keeping.player_link(app, contents)]
    elif isinstance(contents, HeroLink):
        title, body = "A hero", keeping.hero_link(app, contents)
    elif isinstance(contents, ChangesLink):
        title, body = "From a player", receiving.preview(app, contents)
    elif isinstance(contents, RulesLink):
        title, body = "House rules", linked_rules.preview(app, contents)
    elif isinstance(contents, FightLink):
        title, body = "An encounter", _fight_in_play(app, contents)
    elif isinstance(contents, Pair):
        from fray.ui.attack import pair

        title, body = "One attack", pair.preview(app, contents)
    else:
        title, body = "An encounter", _encounter(app, contents)
    resumed = app.workspace.preferences.last_fight
    back = kit.buttons(kit.link("Back to your fight", f"#/fight/{resumed}")) if resumed else None
    return Page(f"{title} · Fray", [frame.bar(title), h.main(".column")[back, body]])


def _preview(fight: Fight, *what_it_would_do: Node) -> list[Node]:
    game, rules = fight.game, fight.rules
    off = [
        s.title for s in game.rulebook().sections if s.switch and not game.is_on(rules, s.switch)
    ]
    facts = dotted(
        game.title,
        "ended" if fight.ended else f"round {fight.clock.round}",
        f"switched off: {', '.join(off)}" if off else "all house rules on",
        f"{count(len(rules.rows), 'table row')} of its own" if rules.rows else "",
    )
    lying, summary = treasure.summary(fight.spoils.loot, game), game_views(game.key).summary
    about = map(kit.hint, (facts, fight.notes, lying and f"Treasure: {lying}."))
    parts = [kit.section(fight.title, *about, what_it_would_do)]
    for side in SIDES:
        own = (one for one in fight.combatants if one.side == side)
        rows = kit.listing((kit.entry(_as_it_stands(f), summary(f, rules)) for f in own), "Nobody.")
        parts.append(kit.section(wording.SIDE_NAMES[side], rows))
    return [*parts, linked_rules.in_force(game, rules)]


def _as_it_stands(one: AnyCombatant) -> str:
    health = f"{number(one.health)} of {one.max_health}"
    notes = [health] * (one.health != one.max_health) + ["hidden"] * (one.presence == "hidden")
    return f"{one.label} ({', '.join(notes)})" if notes else one.label


def _about_heroes(joining: Sequence[AnyCombatant], strangers: Sequence[AnyCombatant]) -> Node:
    said = [f"Adding it brings {wording.names(joining)} into your party."] if joining else []
    if strangers:
        kept = "The link's copies are kept on the Party screen, under Other copies."
        said.append(f"Your own {wording.names(strangers)} will be in it. {kept}")
    return [kit.hint(text) for text in said]


# A fight in play, which is the same fight on every device.


def _fight_in_play(app: App, link: FightLink) -> list[Node]:
    found = fight_links.arrival(app.workspace, link)
    if found.fight == "behind":
        there = kit.link("Open the one you have", f"#/fight/{link.id}", "button primary")
        said = kit.warning("You already have this fight, as far on as this or further.")
        return _preview(link.fight, said, kit.buttons(there))
    if refusal := fight_links.refusal(app.workspace, link):
        return _preview(link.fight, kit.warning(refusal))
    fight, is_new = link.fight, found.fight == "new"
    members = {} if fight.sample else app.workspace.saved_campaign(found.owner).record.state.members
    updated, gone = [hero for hero in found.newer if hero.id in members], found.gone
    preparable = (
        is_new and fight.combatants and not (fight.sample or link.ledger.party or fight.ended)
    )
    take = opens(which) if found.needs_asking else do(take_fight, True)
    keys = kit.buttons(
        kit.button("Add to my fights" if is_new else "Update my fight", take, "primary"),
        kit.button("Add to my rooms", do(add_encounter)) if preparable else None,
    )
    return _preview(
        fight,
        None if is_new else kit.hint("This is one of your fights, played on another device."),
        None if fight.sample else frame.other_campaign(app, found.owner, link.origin.title),
        _about_heroes([hero for hero in found.newer if hero.id not in members], found.strangers),
        kit.hint(_ONLY_ITS_OWN) if found.ledger == "add the fight's" else None,
        kit.hint(f"It brings {wording.names(updated)} up to date.") if updated else None,
        kit.warning(f"It removes {wording.names(gone)}, as was done there.") if gone else None,
        found.needs_asking and kit.warning("Both devices have played. Fray asks which to keep."),
        keys,
    )


def _link(app: App) -> FightLink:
    link = links.read_again(app.fragment)
    if not isinstance(link, FightLink):
        raise FrayError("That link is not a fight.")
    return link


def which(app: App) -> Panel:
    link = _link(app)
    found, game = fight_links.arrival(app.workspace, link), link.fight.game
    tables = []
    for hero in found.clashing:
        here = app.workspace.saved_campaign(found.owner).record.state.members[hero.id]
        tables.append(
            heroes.differences({"Here": here, "In the link": hero}, game, link.fight.rules)
        )
    note = "Those that you do not pick are kept on the Party screen, under Other copies."
    if found.fight == "both played":
        ours = app.workspace.saved_fight(link.id).record.state
        kept = "this campaign is kept whole, under Campaigns"
        theirs = link.fight.last_round
        note = f"Here it is in round {ours.last_round}, and in the link in round {theirs}."
        note += f" If you replace yours, {'Undo brings it back' if ours.sample else kept}."
    footer = [
        kit.button("Keep mine", do(take_fight, False)),
        kit.button("Replace mine", do(take_fight, True), "primary"),
    ]
    return Panel("Both devices have played", [h.p[note], tables], footer)


def take_fight(app: App, theirs: bool) -> None:
    link = _link(app)
    _require_room(app, link)
    fight_links.take(app.workspace, link, theirs)
    app.go(f"#/fight/{link.id}")
    if not link.fight.sample:
        app.host.ask_to_persist()


# An encounter, which is new each time that it is added.


def _encounter(app: App, fight: Fight) -> list[Node]:
    campaign = app.workspace.campaign(fight.game_key).state
    own, twins = party.heroes_in(fight, campaign), _twins(app, fight)
    preparable = fight.combatants and not (fight.sample or own)
    first = "" if twins else "primary"
    take = kit.buttons(
        kit.button("Add to my rooms", do(add_encounter), first) if preparable else None,
        kit.button("Add to my fights", do(add_fight), "" if preparable else first),
    )
    joining = [hero for hero in own if hero.id not in campaign.members]
    return _preview(fight, twins, _about_heroes(joining, _strangers(fight, campaign)), take)


def _strangers(fight: Fight, campaign: Campaign) -> list[AnyCombatant]:
    """List an encounter's own copies of members of the party, where they differ."""
    copies = (party.at_home(hero, fight, campaign) for hero in party.heroes_in(fight, campaign))
    return [hero for hero in copies if campaign.members.get(hero.id, hero) != hero]


def _fight(app: App) -> Fight:
    fight = links.read_again(app.fragment)
    if isinstance(fight, FightLink):
        return links.encounter(fight.fight)
    if not isinstance(fight, Fight):
        raise FrayError("That link is not an encounter.")
    return fight


def _source(fight: Fight) -> str:
    """Fingerprint a linked fight. This is also the id of the encounter made from it."""
    return documents.fingerprint(dumps(encode(fight)))


def _twins(app: App, fight: Fight) -> Node:
    """Draw a warning and a link to the existing copy, if this link has been added before."""
    source, campaign = _source(fight), app.workspace.campaign(fight.game_key).state
    same = encounters.prepared(campaign, "", fight._replace(room=""))
    found = [
        f"#/fight/{e.id}"
        for e in app.workspace.entries()
        if e.source == source and not e.binned
        if app.workspace.campaign_of(e) in ("", app.workspace.current(fight.game_key))
    ]
    rooms = (
        room for room in campaign.encounters if room.id == source or room._replace(id="") == same
    )
    found += [f"#/encounters/{fight.game_key}/{room.id}" for room in rooms]
    if not found:
        return None
    warning = kit.warning("You already have this one. Adding it again makes a second copy.")
    return [warning, kit.buttons(kit.link("Open the one you have", found[0], "button primary"))]


def _require_room(app: App, contents: Fight | FightLink) -> None:
    """Raise FrayError unless storage has room for three times the size of a linked fight.

    A fight is stored with its party and an undo step, and for a while a second time.
    """
    require(
        listing.has_room(app.workspace, 3 * len(dumps(encode(contents)))),
        "This encounter is too large for the room left in storage, so nothing was added. "
        "Backup and settings can make room.",
    )


def add_fight(app: App) -> None:
    """Start the linked fight. An encounter with no heroes of its own is met by the party."""
    linked = _fight(app)
    _require_room(app, linked)
    campaign = app.workspace.campaign(linked.game_key).state

    def with_spares(now: Campaign) -> Campaign:
        for hero in _strangers(linked, now):
            now = party.with_spare(now, hero, "a link")
        return now

    fight = party.caught_up(encounters.from_a_link(linked, campaign), campaign)
    if own := party.heroes_in(fight, campaign):
        # A hero among the `origins` is a player's own, and is shown to the players even if hidden.
        shown = (hero for hero in own if hero.id in campaign.members or hero.id not in fight.unseen)
        homes = (party.at_home(hero, fight, campaign) for hero in shown)
        origins = tuple(hero.ending(lambda effect: not effect.until) for hero in homes)
        fight = fight._replace(origins=origins)
    elif not (fight.sample or fight.begun):
        fight = encounters.with_party(campaign, fight, app.workspace.dice)
    starting.begin(app, fight, with_spares, _source(linked))


def add_encounter(app: App) -> None:
    fight = _fight(app)
    _require_room(app, fight)

    def added(now: Campaign) -> Campaign:
        again = any(room.id == _source(fight) for room in now.encounters)
        room_id = new_id(app.workspace.dice) if again else _source(fight)
        return encounters.saved(now, room_id, fight._replace(room=""))

    app.workspace.change_campaign(fight.game_key, added, f"adding {fight.title}")
    app.go(f"#/encounters/{fight.game_key}")
    app.host.ask_to_persist()
