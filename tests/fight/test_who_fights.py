"""Who is suggested as a target, and with what: archers, the hidden, the turned and trolls."""

import pytest

from campaign.table import Referee
from fight.sitting import GAMES, GOBLIN, Sitting, read
from fray.engine.powers import targeting
from fray.fight import edits, lifecycle, orders, play, power_actions
from fray.fight.corrections import fix
from fray.fight.forecast import Forecast
from fray.fight.players_view import seen_in
from rules.referee import FOES_FIRST, HEROES_FIRST, aff, foe, hero, monster, sw

ARCHERS = {
    "sw": "Brann (Ftr4): HP 30; long sword\nWil (Thf3): HP 10; back rank; short sword, short bow",
    "aff": f"{hero(name='Brann')}\n{hero('short sword, short bow', 'back rank', 'Wil')}",
}
BRANN, ODO = "Brann (Ftr3): HP 18; long sword", "Odo (Clr4): HP 18; mace"
TROLL = "Troll: HD 6+3; HP 5; AC 9[10]; Atk claw (1d4); Special: regenerate 3 (not fire or acid)"


@pytest.mark.parametrize("game", GAMES)
def test_a_partys_archer_in_the_back_rank_shoots(game):
    referee = Referee.prepared(game, ARCHERS[game]).start("Crypt")
    for each in (referee, referee.reloaded()):
        assert each.tile("Wil").endswith("attacking Ogre, shoot, back rank")


@pytest.mark.parametrize("game", GAMES)
def test_an_archer_who_is_added_late_shoots(game):
    referee = Referee.prepared(game, ARCHERS[game]).start("Crypt")
    referee.app.act(edits.remove(["wil"]), "that")
    referee.alter("Wil", gear=referee["Wil"].gear[::-1])
    referee.app.act(lifecycle.join([(referee["Wil"], 1)], from_party=True), "that")
    assert "shoot" in referee.reloaded().tile("Wil")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("in_the_fight", [True, False])
def test_an_edit_that_puts_an_archer_in_the_back_rank_takes_it_out_of_melee(game, in_the_fight):
    referee = Referee.prepared(game, ARCHERS[game].replace("back rank; ", "")).start("Crypt")
    referee.app.act(edits.target(referee.app.fight.combatants[-1].id, "wil"), "that")
    if in_the_fight:
        wil = referee.app.fight.combatant("wil")
        referee.app.act(edits.overrule(wil._replace(back_rank=True)), "that")
    else:
        referee.alter("Wil", back_rank=True)
    shown = referee.reloaded()
    assert "shoot" in shown.tile("Wil")
    assert "attacking Brann" in shown.tile("Ogre")


@pytest.mark.parametrize("pair", [("Foe", "Brann"), ("Brann", "Foe")])
@pytest.mark.parametrize("game", GAMES)
def test_a_hidden_foe_that_is_given_a_target_or_made_one_is_revealed(game, pair):
    fight = sw(BRANN, monster()) if game == "sw" else aff(hero(name="Brann"), foe())
    fight.do(edits.set_presence(fight.ids("Foe"), "hidden"))
    fight.aim(*pair)
    assert (fight.targets("Brann"), fight.targets("Foe")) == (["Foe"], ["Brann"])
    assert orders.in_the_field(fight.fight, "foes") == fight.ids("Foe")


def turned(*others):
    """Odo turns both skeletons, with Brann still to strike at the first."""
    fight = sw(ODO, BRANN, monster(name="2 Skeletons", rest="Special: undead"), *others)
    fight.aim("Brann", "Skeleton 1").declare("Odo", "Turn Undead", "Skeleton")
    fight.roll(*HEROES_FIRST, 10)
    assert fight["Skeleton 1"].has("fleeing")
    return fight


def test_those_who_were_fighting_the_turned_move_on_and_spells_leave_them_out():
    fight = turned(monster(name="Ogre"))
    assert (fight.targets("Brann"), fight.targets("Odo")) == (["Ogre"], ["Ogre"])
    assert play.prompt(fight.fight).ask.whom == fight["Ogre"].id
    fight.give("Brann", spells=("Fireball",)).declare("Brann", "Fireball")
    waiting = play.prompt(fight.fight).aiming
    meant = targeting.suggested(fight.game.powers, fight.fight.scene(), waiting, waiting.power)
    assert meant == fight.ids("Ogre")


def test_the_turned_are_attacked_only_if_the_referee_says_so():
    fight = turned()
    assert (fight.targets("Brann"), fight.targets("Odo")) == ([], [])
    assert Forecast(fight.fight).run(3).results == {"won": 3}
    fight.aim("Brann", "Skeleton 2").roll(*HEROES_FIRST)
    assert fight.waiting == "Brann: attack roll"


def test_in_aff_the_fleeing_are_let_go_too():
    fight = aff(hero(), foe(), foe(name="Orc")).aim("Hal", "Foe").afflict("Foe", "fleeing")
    assert fight.targets("Hal") == ["Orc"]


def felled(damage):
    fight = sw(BRANN, ODO, TROLL)
    fight.roll(*HEROES_FIRST, 15, damage)
    return fight


@pytest.mark.parametrize("damage", [5, 7])
def test_the_pad_asks_before_a_troll_rises_in_the_round_that_it_fell(damage):
    fight = felled(damage)
    [burn] = play.prompt(fight.fight).reactions
    assert (fight["Troll"].health, burn.label) == (5 - damage, "Burn Troll, or it rises")
    assert fight.do(play.react(burn.step.key)) == ["Troll is burnt, and stays down."]
    assert (fight["Troll"].health, play.prompt(fight.fight).over) == (5 - damage, True)


def test_a_troll_that_is_not_burnt_rises_at_that_rounds_end():
    fight = felled(6)
    assert fight.do(play.enter()) == ["Troll regains 3 hp.", "Troll is back in the fight."]
    assert (fight["Troll"].health, fight.round) == (2, 2)


def test_a_troll_that_stays_down_for_now_costs_no_tap():
    fight = felled(8)
    assert (fight["Troll"].health, fight.round) == (0, 2)
    assert [offer.cause for offer in fight.fight.agenda.offers] == ["Burn Troll, or it rises"]


def test_a_burnt_troll_stays_burnt_when_its_wound_is_fixed():
    fight = felled(5)
    fight.do(play.react(play.prompt(fight.fight).reactions[0].step.key))
    fight.do(fix.correct(fix.rolls(fight.fight)[-1].ask.key, 6))
    assert (fight["Troll"].health, play.prompt(fight.fight).over) == (-1, True)


def test_burning_a_troll_takes_nobodys_action():
    fight = sw(BRANN, ODO, TROLL, monster()).aim("Brann", "Troll")
    fight.roll(*FOES_FIRST, 3, 3, 15, 6)
    fight.do(power_actions.take_offer(fight.fight.agenda.offers[-1].key))
    assert fight.waiting == "Odo: attack roll"
    fight.roll(3)
    assert (fight["Troll"].health, fight.round) == (-1, 2)


def numbers_seen(table):
    return sorted(one.number for one in seen_in(table.fight).values() if not one.hero)


@pytest.mark.parametrize("game", GAMES)
def test_those_hidden_before_the_first_roll_leave_no_gap_in_the_numbers(game):
    table = Sitting(game, f"{ARCHERS[game]}\n4 {GOBLIN[game]}", health=50)
    first, second, brann = table.ids("Goblin 1", "Goblin 2", "Brann")
    assert numbers_seen(table.do(edits.set_presence([first, second], "hidden"))) == [1, 2]
    assert table.ids("Goblin 3", "Goblin 4") == (first, second)
    assert numbers_seen(table.do(lifecycle.join(read(game, GOBLIN[game])))) == [1, 2, 3]
    assert numbers_seen(table.do(edits.target(second, brann))) == [1, 2, 3, 4]
    table.play_rounds().do(edits.set_presence(table.ids("Goblin 2"), "hidden"))
    assert numbers_seen(table) == [1, 3, 4]  # The players have seen that one go.


@pytest.mark.parametrize("game", GAMES)
def test_the_wounded_keep_the_numbers_that_the_log_has_given(game):
    table = Sitting(game, f"{ARCHERS[game]}\n4 {GOBLIN[game]}", health=50).harm("Goblin 3", 2)
    table.do(edits.set_presence(table.ids("Goblin 1"), "hidden"))
    assert (numbers_seen(table), table["Goblin 3"].health) == ([1, 2, 3], 48)
