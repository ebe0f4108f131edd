"""Summaries as text, of one fight and of a whole evening."""

from htpy import Node

from fray.campaign import awards
from fray.campaign.campaigns import Campaign
from fray.campaign.dungeon import aftermath
from fray.campaign.dungeon.state import Note
from fray.engine.combatant import SURRENDERED, AnyCombatant
from fray.engine.scene import Clock
from fray.engine.words import count, number
from fray.fight.loot import foes
from fray.fight.state import Fight
from fray.storage import log_pages
from fray.storage.workspace import listing
from fray.ui.dialogs.party import award
from fray.ui.game_forms import game_forms
from fray.ui.names import listed
from fray.ui.runtime import App, do
from fray.ui.widgets import frame, heroes, kit

MOST_RECALLED = 6
"""How many fights the Party screen opens, to see what they have left."""


def heading(fight: Fight) -> str:
    rounds = fight.last_round if fight.clock != Clock() else 0
    return f"{fight.title}, {count(rounds, 'round')}"


def casualties(fight: Fight) -> list[str]:
    fates: dict[str, list[str]] = {}
    for foe in foes(fight):
        fates.setdefault(_fate(foe), []).append(foe.label)
    return [f"{fate}: {listed(labels)}." for fate, labels in fates.items()]


def _fate(foe: AnyCombatant) -> str:
    if foe.health > 0 and foe.has(SURRENDERED):
        return "Surrendered"
    if foe.health <= 0 or foe.put_out_by:
        return "Slain or out"
    if foe.presence == "fled" or foe.has("fleeing"):
        return "Fled"
    if foe.side == "heroes":
        return "Charmed"
    return "Helpless" if foe.helpless else "Still standing"


def losses(fight: Fight) -> list[str]:
    """Write a sentence, such as "Edda is dead", for each on the heroes' side who is not up."""
    ours = (hero for hero in fight.combatants if hero.belongs_to == "heroes")
    states = ((hero.label, fight.game.condition(hero, fight.rules)) for hero in ours)
    return [f"{who} {'has' if s == SURRENDERED else 'is'} {s}." for who, s in states if s != "up"]


def unfinished(app: App) -> Node:
    """Draw a link to each of the latest evening's fights that has something left to hand out."""
    entries = []
    for entry in listing.last_evening(app.workspace, app.game.key, MOST_RECALLED):
        saved, show = app.workspace.get(entry.name), do(frame.go, f"#/fight/{entry.id}")
        if saved and (left := awards.left_to_hand_out(saved.record.state, app.campaign)):
            entries.append(kit.menu_item(entry.title, f"The {', the '.join(left)}", show))
    return kit.section("Not yet handed out", kit.listing(entries))


def _health(hero: AnyCombatant, of: Fight | Campaign) -> str:
    condition = of.game.condition(hero, of.rules)
    state = "" if condition == "up" else f", {condition}"
    return f"{hero.label}: {number(hero.health)}/{hero.max_health} {of.game.health}{state}"


def fight_lines(app: App, fight: Fight) -> list[str]:
    return [
        heading(fight),
        *filter(None, [aftermath.flight(fight)]),
        *(f"{_health(hero, fight)}." for hero in fight.combatants if hero.belongs_to == "heroes"),
        *casualties(fight),
        *award.lines(fight, app.campaign),
        *award.loot_lines(app, fight),
        *aftermath.harms(app.campaign, fight, lambda hero: hero.label),
        *game_forms(fight.game_key).practice_lines(fight),
    ]


def copy_button() -> Node:
    return kit.button("Copy the evening's summary", do(copy))


def copy(app: App) -> None:
    """Copy the latest evening's fights, what was won between them, and the party as it now is."""
    campaign, entries = app.campaign, listing.last_evening(app.workspace, app.game.key)
    parts = [fight_lines(app, app.workspace.fight(entry.id).state) for entry in entries]
    notes = (line for line in log_pages.evening(campaign) if isinstance(line, Note))
    if between := [note.summary for note in notes if note.summary]:
        parts.append(["Between fights", *between])
    party = (f"{_health(h, campaign)}; {heroes.earnings(h, app.game)}." for h in campaign.party)
    parts.append(["The party now", *party])
    frame.copy(app, "\n\n".join("\n".join(lines) for lines in parts))
