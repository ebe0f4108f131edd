"""The loot of a finished fight, and what has been recovered, lost and taken."""

from htpy import Node

from fray.campaign import holdings
from fray.engine import goods
from fray.fight import loot
from fray.fight.state import Fight
from fray.ui import wording
from fray.ui.dialogs.goods import item
from fray.ui.runtime.app import App
from fray.ui.runtime.commands import do
from fray.ui.widgets import kit


def section(app: App) -> Node:
    fight = app.fight
    lying, said = holdings.loot_of(fight, app.campaign), lines(app, fight)
    anything = lying.coins or lying.items or lying.text
    if not (anything or said):
        return None
    if fight.spoils.fled:
        back = kit.buttons(kit.button("They come back for it", do(come_back)))
        body = [kit.hint("The party left the field, and has no loot."), back if anything else None]
    else:
        stays = kit.hint("What nobody takes stays in the room." if fight.room and anything else "")
        body = [item.listing(app, "fight", loot.holder(fight), lying), stays]
    return kit.section("Loot", body, [kit.hint(line) for line in said])


def lines(app: App, fight: Fight) -> list[str]:
    """Say who got back, left behind or took what."""
    names = {hero.id: hero.name for hero in (*fight.combatants, *app.campaign.party)}
    at_the_end = (m for m in fight.moves if m.why in (goods.RECOVERED, goods.LEFT_BEHIND))
    taken = (m for m in fight.spoils.moves if not m.why and m.to in (*names, goods.PURSE))
    events = loot.events(fight, [*at_the_end, *taken], names)
    return [wording.sentence(event, fight.game) for event in events]


def come_back(app: App) -> None:
    app.act(loot.come_back(), "coming back for the loot")
