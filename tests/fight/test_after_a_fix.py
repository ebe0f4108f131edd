"""What follows from a corrected roll: spells, morale, Luck and the removed."""

import pytest

from fight.sitting import ANYA, GOBLIN, Sitting
from fray.engine.choices import Check
from fray.errors import FrayError
from fray.fight import edits, play, power_actions
from fray.fight.corrections import fix
from rules.referee import FOES_FIRST, HEROES_FIRST, foe, hero, monster

BRANN = "Brann (Ftr3): HP 18; long sword"
SELA = "Sela (MU1): HP 12; dagger; Spells: magic missile"


def on_real_dice(game, *lines):
    table = Sitting(game, "\n".join(lines))
    return table.do(edits.use_dice([one.id for one in table.fight.combatants], True))


def aim(table, who, whom):
    return table.do(edits.target(*table.ids(who, whom)))


def take(table, words):
    offer = next(each for each in power_actions.on_offer(table.fight) if words in each.cause)
    return table.do(power_actions.take_offer(offer.key))


def test_a_spell_that_is_no_longer_spoilt_waits_for_its_turn():
    table = on_real_dice("sw", BRANN, SELA, monster(), monster(name="Orc"))
    aim(table, "Orc", "Brann")
    aim(table, "Foe", "Sela").do(power_actions.declare(table["Sela"].id, "Magic Missile"))
    table.enter(*FOES_FIRST, 15, 3).correct(table["Foe"].id, "attack roll", 2)
    assert table.said[-3:] == [
        "Fixed: Foe's attack roll was 2, not 15.",
        "So Sela is at 12 hp, not 9.",
        "So Sela has not used Magic Missile.",
    ]
    table.enter(15, 4, 2).do(play.pick_targets(table.ids("Foe"))).enter(2)
    assert table.said[-1] == "Foe loses 3 hp (Magic Missile)."
    assert len(table.events("fixed health")) == 1


def test_a_groups_morale_roll_stands_when_a_fix_changes_who_is_left_to_make_it():
    table = on_real_dice("sw", BRANN, monster(name="4 Orcs", hp=4)).harm("Orc 4", 9)
    take(aim(table, "Brann", "Orc 1").enter(*HEROES_FIRST, 15, 6), "Morale").enter(11)
    table.decide(table["Brann"].id, "attack roll", table["Orc 2"].id).reload()
    assert [one.label for one in table.fight.combatants if one.has("fleeing")] == ["Orc 1", "Orc 3"]
    assert table.fight.round_record.correction is None


def test_a_spell_whose_target_a_fix_has_slain_is_aimed_again_with_the_same_dice():
    table = on_real_dice("sw", BRANN, SELA, monster(hp=6), monster(name="Orc"))
    aim(table, "Brann", "Foe").do(power_actions.declare(table["Sela"].id, "Magic Missile"))
    table.enter(*HEROES_FIRST, 15, 2).do(play.pick_targets(table.ids("Foe"))).enter(2)
    table.correct(table["Brann"].id, "damage", 7).reload().do(play.pick_targets(table.ids("Orc")))
    assert (table["Foe"].health, table["Orc"].health) == (-1, 27)
    table.reload().correct(table["Sela"].id, "damage", 4)
    assert (table["Foe"].health, table["Orc"].health) == (-1, 25)
    table.correct(table["Brann"].id, "damage", 2)
    assert (table["Foe"].health, table["Orc"].health) == (-1, 30)


def test_a_spell_that_was_meant_for_the_fallen_stays_on_them():
    table = on_real_dice("sw", BRANN, SELA, monster(hp=6), monster(name="Orc"))
    aim(table, "Brann", "Foe").do(power_actions.declare(table["Sela"].id, "Magic Missile"))
    table.enter(*HEROES_FIRST, 15, 6).do(play.pick_targets(table.ids("Foe"))).enter(2)
    assert table.correct(table["Brann"].id, "damage", 7)["Foe"].health == -4


@pytest.mark.parametrize("rolled", [(), (5,)])
def test_luck_is_not_spent_on_a_blow_that_a_fix_takes_away(rolled):
    table = take(on_real_dice("aff", hero(), foe()).enter(9, 4, 3), "Luck").enter(*rolled)
    table.correct(table["Hal"].id, "combat roll", 4)
    assert (table["Hal"].stats.luck, table["Foe"].health) == (7, 20)
    assert table.ask.purpose == "combat roll"


@pytest.mark.parametrize("entered", [(), (7,)])
def test_luck_on_a_wound_is_logged_in_the_round_of_that_wound(entered):
    table = on_real_dice("aff", hero(), foe()).enter(9, 4, 3, *entered)
    take(table, "Luck").enter(5)
    assert [event.round for event in table.record.events()] == [1, 1, 1]
    assert table.harm("Foe", 1).events("damage")[-1].round == 2


def test_the_blow_of_an_attacker_who_was_removed_is_fixed_under_its_name():
    table = on_real_dice("sw", BRANN, monster(), monster(name="Orc")).enter(*FOES_FIRST, 15, 3)
    gone = table["Foe"].id
    table.do(edits.remove([gone])).correct(gone, "damage", 5)
    assert table.said[-2:] == ["Fixed: Foe's damage was 5, not 3.", "So Brann is at 13 hp, not 15."]
    assert [one.label for one in table.fight.lately_removed] == ["Foe"]


def test_a_body_that_was_removed_comes_back_if_a_fix_spares_it():
    table = on_real_dice("sw", BRANN, monster(hp=4), monster(name="Orc"))
    aim(table, "Brann", "Foe").enter(*HEROES_FIRST, 15, 6).do(edits.remove(table.ids("Foe")))
    table.correct(table["Brann"].id, "damage", 1)
    assert table.said[-1] == "So Foe is at 3 hp, not −2, and is back in the fight."
    assert (table.ask.who, table.fight.removed) == (table["Foe"].id, ())
    assert "Foe is removed." not in table.said
    assert fix.rolls(table.fight)[-1].total == 1


def at_deaths_door():
    """A damage die of 1 leaves Hal alive. A 6 kills unless Luck is tested, so that blow waits."""
    table = on_real_dice("aff", hero(), foe()).harm("Hal", 19)
    return table.do(edits.afflict(table.ids("Foe"), "big", 0, "damage", 2)).enter(4, 9)


@pytest.mark.parametrize("first", [1, 6])
def test_luck_stays_tested_when_a_fix_changes_whether_its_wound_waits(first):
    table = at_deaths_door().enter(first)
    waiting = play.prompt(table.fight).reactions
    assert bool(waiting) == (first == 6)
    (table.do(play.react(waiting[0].step.key)) if waiting else take(table, "Luck")).enter(5)
    for die in (7 - first, first, 7 - first):
        table.reload().correct(table["Foe"].id, "damage die", die)
        assert (table["Hal"].health, table["Hal"].stats.luck) == ({1: -1, 6: -3}[die], 6)
        assert (table.ask, power_actions.on_offer(table.fight)) == (None, [])


def test_an_attacker_is_not_removed_while_its_blow_waits():
    table = at_deaths_door().enter(6)
    with pytest.raises(FrayError, match="Foe's blow is waiting on the pad"):
        table.do(edits.remove(table.ids("Foe")))
    assert table.do(play.enter()).do(edits.remove(table.ids("Foe")))["Hal"].dead


def test_an_edit_keeps_its_place_after_a_step_that_was_taken_twice():
    table = on_real_dice("aff", ANYA["aff"], GOBLIN["aff"])
    anya = table["Anya"].id
    table.do(play.call(Check("test", (anya,), damage="18", status="poisoned"))).enter(12)
    table.do(play.react(play.prompt(table.fight).reactions[0].step.key)).enter(2)
    assert table["Anya"].has("poisoned")
    table.do(edits.relieve([anya], "poisoned"))
    table.correct(anya, "SKILL test", 11).correct(anya, "SKILL test", 10)
    assert (table["Anya"].health, table["Anya"].effects) == (-3, ())
