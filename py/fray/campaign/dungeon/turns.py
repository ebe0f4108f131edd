"""Letting time pass a turn at a time, with the wandering checks that fall due."""

from fray.campaign import stages
from fray.campaign.campaigns import Campaign
from fray.campaign.dungeon import clock, journal, meetings
from fray.campaign.dungeon.state import Note
from fray.dice.rolls import AppDice
from fray.errors import require
from fray.fight import power_actions


def next_turns(campaign: Campaign, turns: int, dice: AppDice) -> Campaign:
    """Pass some turns, which starts the clock if it has not been used."""
    return waited(clock.changed(campaign), turns * clock.rounds_a_turn(campaign), dice)


def waited(campaign: Campaign, rounds: int, dice: AppDice) -> Campaign:
    """Let rounds pass. With the clock in use, stop after any turn in which something happens."""
    campaign = _with_no_roll(campaign)
    if campaign.time is None:
        return clock.run_down(_with_ongoing_effects(campaign, rounds, dice), rounds)
    while rounds > 0:
        step = min(rounds, clock.rounds_a_turn(campaign))
        health = [hero.health for hero in campaign.party]
        campaign = _passed(_with_ongoing_effects(campaign, step, dice), step, dice)
        if (
            campaign.journal[-1].kind != "turn"
            or (campaign.time and campaign.time.checks_due)
            or campaign.meeting
            or campaign.waiting_steps
            or health != [hero.health for hero in campaign.party]
        ):
            break
        rounds -= step
    return campaign


def _with_no_roll(campaign: Campaign) -> Campaign:
    """Refuse to let time pass while a roll waits. What a finished one offered is now too late."""
    require(not campaign.waiting_steps, "Finish the roll that is waiting, or cancel it.")
    return campaign._replace(party_roll=None)


def ready_to_rest(campaign: Campaign) -> Campaign:
    """Refuse a rest that would skip a roll, or the damage or healing of the rounds to come."""
    campaign = _with_no_roll(campaign)
    for hero in clock.living(campaign):
        for effect in hero.effects:
            goes_on = f"{hero.name}: {effect.name} goes on each round."
            require(not (effect.each_round and effect.until), f"{goes_on} Wait it out, or end it.")
    return campaign


def _with_ongoing_effects(campaign: Campaign, rounds: int, dice: AppDice) -> Campaign:
    if not any(effect.each_round for hero in campaign.party for effect in hero.effects):
        return campaign
    return stages.with_action(campaign, power_actions.go_on_for(rounds), dice)


def _passed(campaign: Campaign, rounds: int, dice: AppDice) -> Campaign:
    """Pass a turn or less. The app makes the checks that are due, unless the referee does.

    While the party is in a meeting, they wait.
    """
    campaign = clock.moved_on(campaign, rounds)
    assert campaign.time
    turn, due = clock.rounds_a_turn(campaign), campaign.time.checks_due
    number = campaign.time.rounds // turn
    text = f"Turn {number}." if number < clock.TURNS_A_DAY else "A turn passes."
    text = text if rounds == turn else f"The party waits {clock.span(campaign, rounds)}."
    if not due or campaign.wandering_checks.real_dice or campaign.meeting:
        return clock.run_down(journal.noted(campaign, text, kind="turn"), rounds)
    roll = min(dice.throw("1d6")[0] for _ in range(due))
    campaign = clock.changed(campaign, checks_due=0)
    campaign = journal.noted(campaign, f"{text} {_result(campaign, roll, due)}", text, "turn")
    return _met(clock.run_down(campaign, rounds), roll, dice)


def checked(campaign: Campaign, roll: int, dice: AppDice) -> Campaign:
    """Make a wandering check with this roll of a d6. It is told with the turn that it is for."""
    require(1 <= roll <= 6, f"1d6 gives 1 to 6, not {roll}.")
    due = campaign.time.checks_due if campaign.time else 0
    campaign = clock.changed(campaign, checks_due=max(0, due - 1))
    result = Note(_result(campaign, roll), "", "turn", follows=bool(due))
    return _met(journal.added(campaign, result), roll, dice)


def _result(campaign: Campaign, roll: int, checks: int = 1) -> str:
    comes = roll <= campaign.wandering_checks.chance
    made = f"{checks} wandering checks, lowest" if checks > 1 else "Wandering check"
    return f"{made} {roll}: {'something' if comes else 'nothing'} comes."


def _met(campaign: Campaign, roll: int, dice: AppDice) -> Campaign:
    if roll > campaign.wandering_checks.chance:
        return campaign
    return meetings.rolled(campaign, meetings.table_in_use(campaign), dice)
