"""What the party tries between fights, openly or in secret, and the traps that it springs."""

from collections.abc import Sequence

from fray.campaign import campaigns, stages
from fray.campaign.campaigns import Campaign
from fray.campaign.dungeon import journal, rooms, turns
from fray.dice.rolls import AppDice
from fray.engine.exploring import Attempt
from fray.engine.powers.model import Power
from fray.engine.scene import AnyScene, Scene
from fray.errors import require
from fray.fight import play, power_actions
from fray.fight.state import named


def on_offer(campaign: Campaign, who: Sequence[str]) -> dict[str, dict[str, Attempt]]:
    """Give what any of some heroes can try, by name, and then by the id of each who can."""
    found: dict[str, dict[str, Attempt]] = {}
    heroes = [h for h in map(campaign.members.get, who) if h and h.up and not h.helpless]
    for hero in heroes:
        for attempt in campaign.game.exploring().attempts(hero):
            found.setdefault(attempt.name, {})[hero.id] = attempt
    for name, able in found.items():
        if (first := next(iter(able.values()))).is_open_to_all:
            found[name] = {h.id: able.get(h.id, first._replace(number="")) for h in heroes}
    return found


def tried(
    campaign: Campaign, who: Sequence[str], name: str, dice: AppDice, *, modifier: int, secret: bool
) -> Campaign:
    """Have each who can try something. The app rolls a `secret` try, and the players never hear.

    One that takes a turn moves the clock, if that is in use.
    """
    able = on_offer(campaign, who).get(name, {})
    require(able, "None of them can try that.")
    attempt = next(iter(able.values()))
    check = attempt.check._replace(who=tuple(able), modifier=modifier)
    if attempt.takes_a_turn and campaign.time:
        campaign = turns.next_turns(campaign, 1, dice)
    if not secret:
        return stages.with_action(campaign, play.call(check), dice)
    scene: AnyScene = Scene(campaign.party, campaign.rules, dice=dice)
    for hero_id in able:
        campaign.game.powers.check(scene, scene[hero_id], check, hero_id)
    after = campaign._replace(party=campaigns.put(campaign.party, *scene.combatants.values()))
    return journal.with_results(after, named(scene.events, scene, scene), secret=True)


def trap_sprung(campaign: Campaign, trap: Power, who: Sequence[str], dice: AppDice) -> Campaign:
    """Spring one of the traps of the room that the party is in."""
    marked = rooms.sprung(campaign, campaign.here, trap.name)
    noted = journal.noted(marked, f"A trap is sprung: {trap.name}.", "A trap is sprung.")
    return stages.with_action(noted, power_actions.apply_to(trap, who, is_trap=True), dice)
