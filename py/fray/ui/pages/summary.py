"""A finished fight: what happened, what it has left to hand out, and what comes next."""

import htpy as h
from htpy import Node

from fray.campaign.dungeon import aftermath, journal, rooms
from fray.engine.powers.model import FightEnd
from fray.ui import wording
from fray.ui.board import openers, results
from fray.ui.dialogs import repair
from fray.ui.dialogs.party import award, evening, starting
from fray.ui.dungeon import clock, log
from fray.ui.game_forms import game_forms
from fray.ui.runtime import App, Page, do, opens
from fray.ui.widgets import frame, heroes, kit


def page(app: App) -> Page:
    fight, game = app.fight, app.game
    party = [combatant for combatant in fight.combatants if combatant.belongs_to == "heroes"]
    bill, bill_lines = repair.bill(app, "fight", party)
    text = "\n".join([*evening.fight_lines(app, fight), *bill_lines])
    history = "As the fight left them. Heal, rest and repair on the Party screen."
    history = "A sample never touches your party." if fight.sample else history
    now = fight.clock.round if fight.sample else 0  # The party's effects have run on since.
    cards = heroes.cards([heroes.card(hero, game, fight.rules, now=now) for hero in party])
    harms = aftermath.harms(app.campaign, fight, lambda hero: hero.label)
    said = dict.fromkeys((aftermath.flight(fight), *evening.losses(fight), *harms))
    losses = kit.warning(" ".join(filter(None, said)))
    lines = [h.p[line] for line in (*evening.casualties(fight), *_by_the_tables_rules(app))]
    main = h.main(".column")[
        h.section(".section")[h.h2[evening.heading(fight)], losses, lines],
        None if fight.sample else [_meanwhile(app), clock.for_the_helpless(app), _next(app)],
        award.section(app),
        award.loot_section(app),
        game_forms(game.key).practice(app),
        kit.section("Heroes", kit.hint(history), cards) if party else None,
        bill if fight.sample else None,
        kit.buttons(
            kit.button("Copy the summary", do(frame.copy, text)),
            None if fight.sample else evening.copy_button(),
            kit.button("Log", opens(results.log), key="l"),
        ),
    ]
    share = kit.tool("share", "Share", do(openers.share), "s")
    bar = frame.bar("The fight is over", frame.undo_tools(app), share)
    return Page(f"{fight.title} · Fray", [bar, main], "The fight is over.")


def _by_the_tables_rules(app: App) -> list[str]:
    """Say what the rules for a fight's end did, since the board was gone before it could."""
    lines = []
    for rule in app.fight.rules.own_rules:
        events = app.record.recent_events() if rule.power.trigger == FightEnd() else ()
        own = [e for e in events if rule.name == e.cause or (rule.name == e.thing and e.cause)]
        if own:
            lines.append(f"{rule.name}: {' '.join(wording.sentence(e, app.game) for e in own)}")
    return lines


def _next(app: App) -> Node:
    """Offer the next room or, to a party that has left the field, the one that it left."""
    key, awarded = app.game.key, bool(app.fight.spoils.awards)
    if app.fight.spoils.fled:
        room = rooms.with_id(app.campaign, app.fight.room)
        onward = starting.key(app, room) if room and rooms.waiting(app.campaign, room) else None
    else:
        onward = starting.next_button(app.campaign, "primary" if awarded else "")
        onward = onward or kit.button("New fight", do(starting.new_fight, key), once=True)
    return h.div(".buttons.in-a-row")[kit.link("Party", f"#/party/{key}"), onward]


def _meanwhile(app: App) -> Node:
    """Say what the clock last warned of, such as a torch that went out as the fight ended."""
    warnings = [note for note in journal.latest(app.campaign) if note.kind == "warning"]
    return log.lines(app, warnings) if warnings else None
