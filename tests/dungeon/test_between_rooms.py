"""What a referee is told between fights, and what the time between them does."""

import pytest

from dungeon.delving import Delver
from dungeon.test_rooms import GUARDS, with_pit, with_room
from fray.campaign.dungeon import lights, rooms
from fray.campaign.wandering import Line, Table
from fray.engine.effects import Damage, Modify
from fray.engine.powers.model import Action, Power, Several
from fray.fight import edits


def afflicted(referee, name, status, rounds):
    [who] = [one.id for one in referee.app.fight.combatants if one.label == name]
    referee.app.act(edits.afflict([who], status, rounds), "the status")
    return referee


def lit(game="sw"):
    return Delver.at_the_door(game).tap("Light", "Brann's torch")


@pytest.mark.parametrize(
    ("game", "rounds", "left"), [("aff", 8, []), ("aff", 70, [10]), ("sw", 10, []), ("sw", 14, [4])]
)
def test_the_turn_that_a_fight_takes_runs_down_the_foes_effects_as_it_does_the_heroes(
    game, rounds, left
):
    referee = lit(game).start("Crypt")
    for name in ("Ogre", "Brann"):
        afflicted(referee, name, "hexed", rounds)
    referee.tap("Menu", "The party flees").start("Crypt")
    brann, *_, ogre = referee.app.fight.combatants
    assert [e.until for e in ogre.effects] == [e.until for e in brann.effects] == left


def test_a_summary_says_that_the_party_fled_and_offers_the_same_room_and_not_the_next():
    referee = afflicted(lit().start("Crypt"), "Brann", "held", 90).tap("Menu", "The party flees")
    assert "The party flees." in referee.text
    assert (referee.can("Fight on Crypt"), referee.can("Start Shrine")) == (True, False)
    assert ("80 rounds left" in referee.text, "90 rounds" in referee.text) == (True, False)


def test_a_torch_that_goes_out_is_still_told_after_the_check_that_the_referee_rolls():
    referee = lit().turns(5).tap("Clock", "Wandering checks").fill(every=1, real_dice="on")
    referee.tap("Save", "Next turn", "4")
    assert "Brann's torch goes out." in referee.text
    assert "Wandering check 4: nothing comes." in referee.text


def test_sleep_says_that_it_puts_the_light_out_and_offers_to_light_it_again():
    referee = lit("aff").tap("Sleep a night")
    assert "Brann's torch is put out." in referee.text
    assert "Light 6 turns" in referee.tap("Light again: Brann's torch").clock
    assert not referee.can("Give the penalty")


def test_a_fight_that_starts_in_the_dark_offers_the_penalty():
    referee = lit("aff").tap("Sleep a night").start("Crypt").tap("Give the penalty")
    assert [one.has("darkness") for one in referee.app.fight.combatants] == [True, True, False]
    assert not lit("aff").start("Crypt").can("Give the penalty")


def test_after_its_first_day_the_clock_says_the_day():
    referee = lit().turns(2).tap("Rest a week", "Next turn")
    assert referee.clock.startswith("Day 8, turn 3 ")
    referee.tap("Clock", "Set the time").fill(day=9, hour=6, minute=0).tap("Save")
    assert referee.clock.split(" Dark")[0] == "Day 9, 06:00"


def test_nobody_is_surprised_once_they_talk():
    referee = Delver.at_the_door().visit("encounters/sw").tap("New wandering table")
    referee.fill(lines="1: 2 goblins").tap("Save").rolling(6, 1, 7).tap("Roll on")
    meeting = referee.campaign.meeting._replace(surprised="foes")
    assert "They are surprised." in referee.change(meeting=meeting).party().text
    assert "surprised" not in referee.tap("Talk").text


def test_a_tables_line_with_no_foes_is_read_again_when_it_is_saved():
    referee = Delver.at_the_door().change(wandering=(Table("t", "", (Line(1, 1, "2 Goblins"),)),))
    referee.visit("encounters/sw").tap("Edit Wandering monsters", "Save")
    [(foe, number)] = referee.campaign.wandering[0].lines[0].groups
    assert (foe.name, number) == ("Goblin", "2")


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        (f"It reeks.\n{GUARDS}\nA door.", "It reeks.\nA door."),
        (f"{GUARDS}. They play dice.", "They play dice."),
        ("A portcullis. 4 Orcs: HD 1; AC 6[13]; Atk spear (1d6)", "A portcullis."),
        ("Look out! 2d4 Orcs: HD 1; AC 6[13]; Atk spear (1d6)", "Look out!"),
        ("Two orcs (HD 1; AC 6[13]) play dice.", "Two orcs play dice."),
        ("Damp.\nOgre: SKILL 8 STAMINA 10; club\n\nA door.", "Damp.\n\nA door."),
        ("Hit Dice: 4+1\nArmor Class: 5 [14]\nAttacks: club (1d10)\nIt snores.", "It snores."),
        ("Test SKILL or lose 2 STAMINA. The door has AC 5 and 20 hp.", None),
        ("The statue has AC 2 and HP 30, and hides a key.", None),
    ],
)
def test_a_rooms_stat_blocks_are_cut_from_its_text(text, shown):
    assert rooms.without_stats(text, ["Orc", "Ogre"]) == (shown or text)


def test_the_party_screen_folds_a_rooms_stat_blocks_away():
    referee = with_room(GUARDS)
    den = referee.campaign.encounters[-1]._replace(note=f"It reeks.\n{GUARDS}")
    referee.change(encounters=(den,)).party().tap("Go to Den")
    assert ("It reeks." in referee.text, "CL/XP" in referee.text) == (True, False)
    assert GUARDS in referee.tap("Stat blocks").text


@pytest.mark.parametrize("in_a_fight", [False, True])
def test_a_traps_damage_is_asked_for_if_its_victim_rolls_real_dice(in_a_fight):
    referee = with_pit().tap("Go to Crypt")
    referee = referee.start("Crypt") if in_a_fight else referee
    referee.tap("Pip,", "Spring Pit", "1")
    assert "The damage, d6" in referee.text
    assert referee.tap("5")["Pip"].health == 7


def test_the_app_rolls_a_traps_damage_for_one_who_has_no_dice():
    referee = with_pit().alter("Pip", real_dice=False).tap("Go to Crypt").rolling(1, 5)
    assert referee.tap("Pip,", "Spring Pit")["Pip"].health == 7


@pytest.mark.parametrize("in_a_fight", [False, True])
def test_a_traps_lasting_status_does_not_name_the_trap_to_the_players(in_a_fight):
    referee = lit()
    gas = Power(
        "Idol's breath", Action(), Several(), (), (Damage("1d6"), Modify("attack", "-2", "15"))
    )
    crypt = referee.campaign.encounters[0]._replace(traps=(gas,))
    referee.change(encounters=(crypt,)).party().tap("Go to Crypt")
    (referee.start("Crypt") if in_a_fight else referee).tap("Pip,", "Spring Idol", "3")
    player = Delver().follow(referee.tap("Share").value("link")).tap("Keep Pip")
    assert ("trap −2" in player.text, "Idol" in player.text) == (True, False)
    referee.tap("Close")
    (referee.end() if in_a_fight else referee).party().turns(2)
    assert "Pip: Idol's breath ends." in referee.recap()
    assert "Idol" not in referee.recap(secrets=False)


def test_a_party_that_cannot_fight_or_run_is_overcome():
    referee = lit().start("Crypt")
    for name in ("Brann", "Mira", "Pip"):
        afflicted(referee, name, "held", 90)
    assert "1 round. The party is overcome." in referee.end().recap()


@pytest.mark.parametrize(("game", "rest"), [("sw", "Rest a week"), ("aff", "Sleep a night")])
@pytest.mark.parametrize("burnt_out", [False, True])
def test_players_are_in_darkness_only_once_the_referee_gives_its_penalty(game, rest, burnt_out):
    referee = lit(game)
    while burnt_out and referee.campaign.time.lights:
        referee.turns(1)
    assert "darkness" not in lights.for_players(referee.tap(rest).campaign)
    assert lights.for_players(referee.tap("Give the penalty").campaign).endswith("In darkness")
    assert "darkness" not in lights.for_players(referee.tap(rest).campaign)
