"""The one clock, with its lights, timers and wandering checks."""

import pytest

from campaign.table import Referee
from dungeon.delving import Delver
from fray.campaign.dungeon import clock
from fray.campaign.dungeon.state import Countdown, GameTime
from fray.engine.combatant import Effect
from fray.engine.effects import Damage, Ongoing
from fray.engine.powers.model import Action, Power, Save, Several
from fray.fight.state import Outcome


def stock(hero, name):
    [item] = [item for item in hero.gear if name in item.row.name]
    return item.quantity


def fight_for(referee, rounds):
    """Have the ogre of the crypt die in that round."""
    referee.start("Crypt")
    clock = referee.app.fight.clock._replace(round=rounds, phase="melee", turn="heroes")
    referee.app.act(lambda fight, _: Outcome(fight._replace(clock=clock)), "the rounds")
    return referee.harm("Ogre", 9)


def test_e1_a_shield_holds_through_the_fight_and_the_torch_fails_with_the_last_turn():
    referee = Delver.at_the_door().tap("Light", "Brann's torch", "Mira,", "Shield").turns(1)
    assert (stock(referee["Brann"], "torch"), "ends in 1 turn" in referee.clock) == (1, True)
    assert "shielded" in fight_for(referee, 4).tile("Mira")
    assert "shielded" not in referee.end().party().tile("Mira")
    assert "Brann's torch burns low: 2 turns left." in referee.turns(2).text
    assert "Light 1 turn" in referee.turns(1).clock
    assert "Brann's torch goes out.The party is in darkness." in referee.turns(1).text
    assert referee.clock.split()[:5] == ["Turn", "6", "1", "h", "Dark"]


@pytest.mark.parametrize(
    ("game", "rounds", "turns"), [("sw", 10, 1), ("sw", 11, 2), ("aff", 11, 1)]
)
def test_a_fight_takes_whole_turns_and_undo_gives_them_back(game, rounds, turns):
    referee = fight_for(Delver.at_the_door(game).turns(1), rounds).end()
    ten_minutes = {"sw": 10, "aff": 60}[game]
    assert referee.campaign.time.rounds == (1 + turns) * ten_minutes
    assert referee.tap("Undo").campaign.time.rounds == ten_minutes


def test_a_table_that_only_fights_never_starts_the_clock():
    referee = Delver.at_the_door(every=None).win("Crypt").tap("Award").party().tap("Rest a day")
    assert (referee.campaign.time, referee.clock) == (None, "")


def test_passing_many_turns_stops_at_the_first_thing_that_happens():
    referee = Delver.at_the_door().tap("Light", "Mira's hooded lantern", "Clock", "Add a timer")
    referee.fill(name="The ritual", turns=5).tap("Start it", "Clock", "8 hours")
    assert ("Turn 5 " in referee.clock, "Time is up: The ritual." in referee.text) == (True, True)
    assert "Turn 22 " in referee.tap("Clock", "8 hours").clock
    assert referee.tap("Light", "Mira's hooded lantern").alerts == [
        "There is no flask of oil left."
    ]


def test_a_light_that_is_put_out_keeps_its_time():
    referee = Delver.at_the_door().tap("Light", "Brann's torch").turns(1).tap("Light", "Put out")
    assert "Dark" in referee.turns(3).clock
    assert "Light 5 turns" in referee.tap("Light", "Light again").clock
    assert stock(referee["Brann"], "torch") == 1


@pytest.mark.parametrize("game", ["sw", "aff"])
def test_the_penalty_for_darkness_lasts_through_a_fight_until_there_is_a_light(game):
    referee = Delver.at_the_door(game).tap("Light", "Brann's torch", "Light", "Put out")
    assert "darkness" in referee.tap("Give the penalty").win("Crypt").party().tile("Mira")
    assert "darkness" not in referee.tap("Light", "Light again").tile("Mira")


def test_checks_fall_due_as_often_as_the_referee_says_and_take_a_real_die():
    referee = Delver.at_the_door().tap("Clock", "Wandering checks")
    referee.fill(every=2, chance=2, real_dice="on").tap("Save")
    assert ("Check next turn" in referee.turns(1).clock, referee.can("Skip")) == (True, False)
    assert "Wandering check 3: nothing comes." in referee.turns(1).tap("3").text
    assert "Wandering monsters come." in referee.turns(2).tap("2").text


def test_the_check_that_a_fight_brings_due_is_not_lost():
    referee = Delver.at_the_door(every=1).rolling(6).turns(1).win("Crypt").party()
    assert referee.can("Make the wandering check")
    assert "Wandering monsters come." in referee.rolling(1, 6).turns(1).text


def test_a_rest_moves_the_clock_that_the_referee_has_set():
    referee = Delver.at_the_door().tap("Light", "Brann's torch", "Clock", "Set the time")
    referee.fill(day=3, hour=23, minute=55).tap("Save")
    assert "Day 4, 00:05" in referee.turns(1).clock
    assert "Day 5, 00:05" in referee.tap("Rest a day").clock
    assert "5 turns left, out" in referee.tap("Light").text


def test_players_see_the_time_and_the_lights_and_no_timer():
    referee = Delver.at_the_door().tap("Light", "Brann's torch", "Clock", "Add a timer")
    referee.fill(name="The ritual").tap("Start it").turns(2)
    links = [referee.tap("Share with the players").value("link")]
    links.append(referee.start("Crypt").tap("Share").value("link"))
    seen = [Referee().follow(link).text for link in links]
    seen.append(Referee().follow(links[0]).tap("Keep Pip's sheet").text)
    for text in (*seen, referee.visit(f"table/{referee.app.fight_id}").text):
        assert "Turn 2 20 min Brann's torch: 4 turns left" in text
        assert "ritual" not in text


def trapped(game, effect, *saves):
    """Spring a trap on Brann, with the clock in use."""
    referee, trap = Delver.at_the_door(game), Power("Needle", Action(), Several(), saves, (effect,))
    rooms = (room._replace(traps=(trap,)) for room in referee.campaign.encounters)
    return referee.change(encounters=tuple(rooms)).turns(1).tap("Go to Crypt", "Brann,", "Spring")


RESTS = pytest.mark.parametrize(
    ("game", "rest"), [("sw", "Rest a day"), ("aff", "Eat a meal"), ("aff", "Sleep")]
)


@RESTS
def test_a_rest_does_not_escape_poison_that_is_still_at_work(game, rest):
    referee = trapped(game, Ongoing(Damage("1"), "15"))
    assert referee.tap(rest).alerts == ["Brann: Needle goes on each round. Wait it out, or end it."]
    assert referee.turns(2).health("Brann") == 15
    assert referee.tap(rest).health("Brann") > 15


@RESTS
def test_no_time_passes_and_no_fight_starts_while_a_trap_waits_for_its_save(game, rest):
    referee = trapped(game, Damage("1d6"), Save())
    before = referee.campaign
    for key in (rest, "Next turn", "Start Crypt", "Start a fight"):
        assert "waiting" in referee.tap(key).alerts[0]
    assert referee.campaign == before


@pytest.mark.parametrize("taps", [("Next turn",), ("Start Crypt", "Menu", "End the fight")])
def test_luck_against_a_wound_is_no_longer_offered_once_time_has_passed(taps):
    referee = trapped("aff", Damage("3"))
    assert referee.can("Brann: Luck against")
    assert not referee.tap(*taps).party().can("Brann: Luck against")


@pytest.mark.parametrize("turns", [0, 1])
@pytest.mark.parametrize(
    ("game", "rest", "left"), [("sw", "Rest a day", 2560), ("aff", "Sleep", 1120)]
)
def test_an_effect_that_outlasts_a_rest_is_shortened_by_it(game, rest, left, turns):
    referee = (
        Delver.at_the_door(game).turns(turns).alter("Brann", effects=(Effect("ill", until=4000),))
    )
    assert referee.tap(rest)["Brann"].effects == (Effect("ill", until=left),)


@pytest.mark.parametrize(
    "oil", ["3 pints of oil", "3 oil flasks", "3 flasks of lamp oil", "oil (3 flasks)"]
)
def test_fresh_oil_fills_up_a_lantern_that_is_burning(oil):
    referee = Delver.at_the_door(party=f"Ann (Ftr1): HP 5; mace, lantern, {oil}")
    referee.tap("Light", "Ann's lantern").turns(2).tap("Light", "Ann's lantern")
    assert referee.campaign.time.lights == (("Ann's lantern", 240, False),)
    assert stock(referee["Ann"], "oil") == 1


def test_a_fight_that_ends_on_another_device_takes_its_turn_from_torch_and_spell_once():
    referee = Delver.at_the_door().tap("Light", "Brann's torch", "Mira,", "Shield").turns(1)
    link = referee.start("Crypt").tap("Share", "Encounter").value("link")
    other = Referee(seed=5).follow(link).tap("Add to my fights").harm("Ogre", 9).end()
    referee.follow(other.tap("Share", "Encounter").value("link")).tap("Update my fight").party()
    assert referee.clock.split() == ["Turn", "2", "20", "min", "Light", "4", "turns"]
    assert not referee["Mira"].effects


@pytest.mark.parametrize(("own", "left"), [(1, (0, 2)), (0, (0, 1))])
def test_a_lantern_burns_its_holders_oil_before_a_friends(own, left):
    ann = f"Ann (Ftr1): HP 5; lantern, flask of oil (goods, quantity {own})"
    referee = Delver.at_the_door(party=f"Bo (Ftr1): HP 5; 2 flasks of oil\n{ann}")
    referee.tap("Light", "Ann's lantern")
    assert (stock(referee["Ann"], "oil"), stock(referee["Bo"], "oil")) == left


def test_each_check_that_is_due_takes_its_own_real_die():
    referee = Delver.at_the_door().tap("Clock", "Wandering checks")
    referee.fill(every=1, real_dice="on").tap("Save").turns(2)
    due = [referee.campaign.time.checks_due]
    due += [referee.tap("6").campaign.time.checks_due for _ in range(2)]
    assert due == [2, 1, 0]


def test_passing_many_turns_stops_for_a_real_die_and_the_app_clears_its_own_checks():
    referee = Delver.at_the_door(every=2).rolling(6).turns(2)
    assert referee.campaign.time.checks_due == 0
    referee.tap("Clock", "Wandering checks").fill(every=2, real_dice="on").tap("Save")
    assert "Turn 4 " in referee.tap("Clock", "8 hours").clock


def test_a_lantern_burns_oil_that_is_not_counted_when_the_counted_oil_has_run_out():
    ann = "Ann (Ftr1): HP 5; lantern, flask of oil (goods, quantity 0)"
    referee = Delver.at_the_door(party=f"Bo (Ftr1): HP 5; 2 flasks of oil\n{ann}")
    referee.alter("Bo", gear=(referee["Bo"].gear[0]._replace(quantity=None),))
    assert "Light 24 turns" in referee.tap("Light", "Ann's lantern").clock


def test_the_clock_names_whichever_timer_or_spell_ends_first():
    referee = Delver.at_the_door().tap("Mira,", "Shield", "Clock", "Add a timer")
    referee.fill(name="The ritual", turns=1).tap("Start it")
    assert "The ritual ends in 1 turn" in referee.clock
    assert "Mira: shielded ends in 1 turn" in referee.turns(1).clock


def test_the_clock_takes_twenty_timers_and_no_more():
    timers = (Countdown("The ritual", 10),) * 19
    referee = Delver.at_the_door().change(time=GameTime(timers=timers)).party()
    for alerts in ([], ["The clock has at most 20 lights or timers."]):
        referee.tap("Clock", "Add a timer").fill(name="The tide").tap("Start it")
        assert (referee.alerts, len(referee.campaign.time.timers)) == (alerts, 20)


@pytest.mark.parametrize(("game", "due"), [("sw", 3), ("aff", 0)])
def test_at_first_sw_has_a_check_every_turn_and_aff_has_none(game, due):
    campaign = clock.changed(Delver.at_the_door(game, every=None).campaign)
    assert clock.moved_on(campaign, 3 * clock.rounds_a_turn(campaign)).time.checks_due == due


def test_a_check_that_was_left_due_is_made_and_told_with_the_next():
    referee = Delver.at_the_door().tap("Clock", "Wandering checks").fill(every=1).tap("Save")
    referee.turns(1).change(time=referee.campaign.time._replace(checks_due=1), meeting=None)
    assert "2 wandering checks, lowest " in referee.party().tap("Next turn").text
    assert referee.campaign.time.checks_due == 0
