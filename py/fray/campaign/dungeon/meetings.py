"""Meeting wandering monsters: who comes, who is surprised, how they react and how it ends."""

from fray.campaign import awards, encounters
from fray.campaign.campaigns import Campaign
from fray.campaign.dungeon import journal
from fray.campaign.dungeon.aftermath import roll_call
from fray.campaign.dungeon.state import Meeting, Note
from fray.campaign.wandering import Table
from fray.dice.rolls import AppDice
from fray.engine.combatant import SIDES
from fray.engine.exploring import reaction
from fray.errors import FrayError, require
from fray.fight import lifecycle
from fray.fight.corrections import recording
from fray.fight.state import Fight, settled

SURPRISE = {
    "heroes": "The party is surprised.",
    "foes": "They are surprised.",
    "both": "Both sides are surprised.",
    "none": "Nobody is surprised.",
}


def table_in_use(campaign: Campaign) -> Table | None:
    chosen = (each for each in campaign.wandering if each.id == campaign.wandering_checks.table)
    return next(chosen, next(iter(campaign.wandering), None))


def current(campaign: Campaign) -> Meeting:
    if campaign.meeting is None:
        raise FrayError("That meeting is over.")
    return campaign.meeting


def rolled(campaign: Campaign, table: Table | None, dice: AppDice) -> Campaign:
    """Roll a table's line and, if it has foes, their number, surprise and their reaction."""
    require(not campaign.meeting, "Fight, talk to or avoid the monsters who are here first.")
    if table is None:
        text = f"Wandering monsters come. {in_words(dice.throw('2d6')[0])}"
        return journal.noted(campaign, text, "", "warning")
    roll = dice.throw(table.dice)[0]
    line, name = table.line_for(roll), table.name or "Wandering monsters"
    if not line.groups:
        return journal.noted(campaign, f"{name}, {roll}: {line.text}", "", "warning")
    empty = Fight(campaign.game_key, campaign.rules)
    foes = lifecycle.join(line.counted(dice))(empty, dice).fight.combatants
    scene = empty._replace(combatants=(*campaign.active, *foes)).scene()
    rules = campaign.game.exploring()
    caught = [side for side in SIDES if dice.throw("1d6")[0] <= rules.surprised_on(scene, side)]
    surprised = "both" if len(caught) > 1 else "".join(caught) or "none"
    meeting = Meeting(line.text, foes, surprised, dice.throw("2d6")[0])
    text = f"{name}, {roll}: {who(meeting)}. {SURPRISE[surprised]} {in_words(meeting.reaction)}"
    return journal.noted(campaign._replace(meeting=meeting), text, "", "meeting")


def in_words(roll: int, modifier: int = 0) -> str:
    """Say what a reaction roll comes to.

    >>> in_words(8, 1)
    'Reaction 9: willing to talk.'
    """
    return f"Reaction {roll + modifier}: {reaction(roll + modifier)}."


def who(meeting: Meeting, as_seen: bool = False) -> str:
    if as_seen:
        return roll_call([f.alias or f.name for f in meeting.foes if f.presence == "here"])
    return roll_call([foe.name for foe in meeting.foes])


def fight(campaign: Campaign, dice: AppDice) -> Fight:
    """Make the meeting's fight. Surprise counts in a game that has it, unless there was talk."""
    meeting = current(campaign)
    foes = encounters.with_foes(campaign, meeting.foes)._replace(notes=meeting.text)
    begun = encounters.with_party(campaign, foes, dice)
    if meeting.talking or "surprise" not in begun.game.openings(begun.scene()):
        return begun
    surprised = meeting.surprised if meeting.surprised in SIDES else "none"
    begun = begun._replace(clock=begun.clock._replace(surprised=surprised))
    return recording.restarted(settled(begun, begun.scene())[0])


def worth(campaign: Campaign) -> int:
    """Count the XP that the monsters would give, which is none where the referee names the XP."""
    by_the_rules = campaign.game.career().worth
    return sum(by_the_rules(foe).xp for foe in current(campaign).foes) if by_the_rules else 0


def ended(campaign: Campaign, with_xp: bool = False) -> Campaign:
    """End the meeting with no fight. The players hear of it only if they talked."""
    meeting, xp = current(campaign), worth(campaign) if with_xp else 0
    campaign = campaign._replace(meeting=None)
    if not meeting.talking:
        return journal.noted(campaign, f"The party avoids {who(meeting)}.", "")
    text = "The party talks with {}, and they part in peace."
    seen = who(meeting, as_seen=True)
    note = Note(text.format(who(meeting)), seen and text.format(seen))
    if not xp:
        return journal.added(campaign, note)
    each = awards.divided(campaign.game.career(), xp, 0, awards.party_shares(campaign))
    require(each, "Nobody has a share.")
    return awards.noted(awards.with_xp(campaign, each), note, each)
