"""The one-attack form: its odds, its results, and what it remembers and leaves alone."""

from random import Random

import pytest

from campaign.table import Referee
from fight.sitting import ANYA, LoadedDice
from fray import api, games
from fray.engine.effects import Damage
from fray.engine.own_rules.model import OwnRule, Whose, with_rule
from fray.engine.own_rules.starters import SPLINTERED_SHIELDS
from fray.engine.powers.model import OnHit, Power
from fray.fight import one_attack
from fray.storage import packing
from fray.ui import wording
from fray.ui.attack import pair
from ui.desktop import FakeHost, User


def form(game, **showing):
    user = User().tap(f"One {games.game(game).short} attack")
    user.app.workspace.dice = LoadedDice()
    user.app.workspace.dice.showing = showing
    return user


def bar(user, name):
    user.wait()
    return next(e.text for e in user.controls() if e.name.startswith(f"{name} "))


def now(user):
    return pair.current(user.app)


def roll(user, *totals):
    return user.tap("Real dice", *map(str, totals))


def test_a_sunder_takes_three_taps_and_stores_no_fight_or_hero():
    user = form("aff", **{"a1/combat roll": 9, "a2/combat roll": 4, "sunder test": 5})
    user.app.workspace.dice.showing |= {"damage die": 3, "armour die": 1}
    user.tap("Sunder sword", "Roll")
    assert "Orc's sword loses 3 stamina, and is at 1 of 4" in user.text
    assert "Warrior, combat roll: 9 (2d6) + 8 SKILL + 2 Swords = 19" in user.text
    assert not user.app.workspace.entries()
    assert not user.app.campaign.party
    assert "A win earns a test of SKILL plus Strength" in user.tap("Rule: Sundering").text


def test_the_bars_are_the_exact_odds_and_follow_the_form():
    user = form("aff")
    warrior = "Warrior: SKILL 8 STAMINA 14; Swords 2, Strength 2; sword, leather hauberk"
    orc = "Orc: SKILL 7 STAMINA 10; sword, leather cuirass, small shield"
    assert f"{float(api.odds('aff', warrior, orc, 'trip')['prone']):.0%}" == "57%"
    assert "57% to trip" in bar(user, "Trip")
    user.fill(defender_size="large", defender_legs=4)
    harder = api.odds("aff", warrior, f"{orc}; size large; 4 legs", "trip")["prone"]
    assert f"{float(harder):.0%} to trip" in bar(user, "Trip")
    assert harder < 0.4


def test_again_carries_wounds_and_wear_on_and_swap_changes_sides():
    user = form("aff").tap("Sunder sword")
    roll(user, 9, 4, 5, 1, 1).tap("Again", "3", "11", "3", "1")
    assert "Warrior loses 3 STAMINA" in user.text  # A damaged sword's die is 1 lower.
    attacker, defender = now(user.tap("Swap")).both
    assert (attacker.name, attacker.gear[0].wear) == ("Orc", 2)
    assert (defender.name, defender.health) == ("Warrior", 11)
    assert now(user.tap("Make Orc whole")).attacker.gear[0].wear == 0


def test_a_trip_in_swords_and_wizardry_runs_through_the_save_with_no_initiative():
    user = roll(form("sw").tap("Trip"), 18, 6, 3)
    assert "falls prone" in user.text
    assert "nitiative" not in user.text
    defender = now(user.tap("Carry this on")).defender
    assert (defender.health, [effect.name for effect in defender.effects]) == (8, ["prone"])
    assert "Bandit is already prone" in user.text
    assert now(user).attacker.health == 18


def test_maximum_damage_goes_on_to_the_gear_save():
    user = roll(form("sw", **{"gear save": 2}), 15, 8)
    assert "Bandit's leather is damaged" in user.text
    assert "Rule: Gear damage" in [control.name for control in user.controls()]


def test_unskilled_stance_and_armour_each_change_the_odds():
    user = form("sw")
    assert "50% to land" in bar(user, "Attack")
    assert "30% to land" in bar(user.fill(attacker_unskilled="on"), "Attack")
    assert "30% to land" in bar(user.fill(attacker_unskilled="", defender_armour="plate"), "Attack")
    assert "2 of 2" in roll(user.tap("Double-Striking"), 2).text


def test_a_wrong_roll_can_be_undone():
    user = roll(form("sw"), 2)
    assert "Warrior misses Bandit" in user.text
    assert "Warrior's damage" in user.tap("Undo", "19").text


def test_an_archer_is_not_struck_back():
    user = form("aff").fill(attacker_weapon="longbow")
    roll(user, 3, 11)
    assert "dodges" in user.text
    assert now(user.tap("Carry this on")).attacker.health == 14


def test_a_bad_number_is_explained_and_nothing_is_rolled():
    user = form("aff").fill(attacker_skill="lots").tap("Roll")
    assert user.alerts == ["Enter a whole number from 0 to 99."]
    assert len(user.app.layers) == 1
    assert now(user).attacker.stats.skill == 8


@pytest.mark.parametrize("game", games.KEYS)
def test_a_hero_from_the_party_is_only_copied(game):
    user = User(fragment=f"#/party/{game}").tap("Paste").fill(text=ANYA[game])
    user.tap("Read").wait(20).tap("Add")
    party = user.app.campaign.party
    user.app.arrive(f"#/attack/{game}")
    user.tap("Defender:", "Anya").fill(defender_health=3).tap("Roll")
    while "Make it a fight" not in user.text.rpartition("against")[2]:
        user.tap("Continue")
    fight = user.tap("Make it a fight").app.fight
    assert {one.side for one in fight.combatants} == {"heroes", "foes"}
    assert min(one.health for one in fight.combatants) <= 3
    assert user.app.campaign.party == party != ()


def test_a_foe_comes_from_the_library_or_a_paste():
    user = form("sw").tap("Attacker:", "Ghoul", "Use this one")
    assert len(user.tap("Roll").app.layer.data[-1].events) >= 3
    user.tap("Close", "Defender:", "Paste").fill(text="no stats here").tap("Read it")
    assert "not a stat block" in user.alerts[0]
    user.fill(text="Yeti: HD 5; HP 20; AC 6[13]; Atk 2 fists (1d6); Save 12").tap("Read it")
    assert [one.name for one in now(user).both] == ["Ghoul", "Yeti"]


def test_the_form_is_remembered_and_travels_as_a_link():
    user = form("aff").fill(defender_skill=11, defender_weapon="dagger").tap("Trip")
    assert now(user.reloaded()) == now(user)
    link = user.tap("Share").value("link")
    other = User(FakeHost(), "#" + link.partition("#")[2])
    assert not [key for key in other.host.storage.keys() if "attack" in key]  # noqa: SIM118
    assert now(other.tap("Open it")) == now(user)
    assert now(user.tap("Close", "Reset")).defender.stats.skill == 7
    assert now(user.tap("Put it back")).defender.stats.skill == 11


@pytest.mark.parametrize(("game", "first", "second"), [("aff", 9, 4), ("sw", 19, 4)])
def test_a_reload_keeps_the_real_dice_until_the_form_changes(game, first, second):
    user = roll(form(game), first)
    again = user.reloaded().tap("Back to the dice")
    assert again.app.layer.data == user.app.layer.data
    again.tap(str(second))
    assert again.reloaded().tap("Back to the dice").app.layer.data == again.app.layer.data
    assert again.reloaded().tap("Back to the dice", "Undo").app.layer.data == user.app.layer.data
    assert "Back to the dice" not in again.tap("Close", "Swap").reloaded().text


def test_a_full_storage_neither_loses_dice_nor_keeps_those_of_another_attack():
    user = roll(form("aff"), 9)
    user.host.storage.quota = user.host.storage.size
    steps = user.tap("4").app.layer.data
    assert user.tap("Close", "Back to the dice").app.layer.data == steps
    user = roll(form("aff"), 9).tap("Close")
    user.host.storage.quota = 1
    assert "Back to the dice" not in user.tap("Sunder sword").text + user.reloaded().text


def test_a_second_tab_keeps_the_dice_that_go_with_its_own_form():
    first = roll(form("aff"), 9)
    steps, host = first.app.layer.data, FakeHost(first.host.storage)
    host.features.add("another tab")
    second = User(host, "#/attack/aff")
    first.tap("Close", "Swap")
    assert second.tap("Back to the dice").app.layer.data == steps
    roll(first, 5)
    assert "Back to the dice" not in second.tap("Close", "Sunder sword").text
    assert first.reloaded().tap("Back to the dice").app.layer.data == first.app.layer.data


def test_putting_back_a_reset_form_brings_back_its_dice():
    user = roll(form("aff"), 9)
    steps = user.app.layer.data
    assert "Back to the dice" not in user.tap("Close", "Reset").text
    assert user.tap("Put it back").reloaded().tap("Back to the dice").app.layer.data == steps


def test_the_dice_of_a_long_attack_take_less_room_than_a_fight():
    squid = "Squid: HD 6; HP 30; AC 7[12]; Atk 10 tentacles (1d3); Save 11"
    user = pasted(form("sw"), "Attacker", squid).fill(defender_health=50)
    roll(user, *[19, 2] * 10)
    assert user.reloaded().tap("Back to the dice").app.layer.data[-1].result.defender.health == 30
    assert user.host.storage.size < 10_000


def test_stored_dice_that_cannot_be_read_are_dropped():
    user = roll(form("aff"), 9)
    user.app.workspace.local_store.put("attack-dice:aff", packing.pack('{"game_key": "aff"}'))
    again = user.reloaded().tap("Back to the dice")
    assert again.alerts == ["Those dice could not be read. Enter them again."]
    assert "Back to the dice" not in again.text


def test_it_uses_the_campaigns_rules():
    user = User(fragment="#/rules/aff").tap("Sundering")
    user.app.arrive("#/attack/aff")
    assert not [e for e in user.wait().controls() if e.name.startswith("Sunder")]
    assert "switched off" in user.text


@pytest.mark.parametrize("game", games.KEYS)
def test_any_taps_and_picks_leave_a_working_form(game, capsys):
    user, random, resolved = form(game), Random(2), 0
    leaves = ("Home", "Rules", "One ", "Make it a fight", "Share", "Attacker:", "Defender:")
    for _ in range(150):
        picks = [field for field in user.fields() if field.options]
        if picks and random.random() < 0.5:
            field = random.choice(picks)
            user.app.typed(field.attributes["name"], random.choice(field.options), False)
        else:
            keys = [e for e in user.controls() if not e.name.startswith(leaves)]
            rolls = [e for e in keys if e.name in ("Roll", "Again")]
            user.press(random.choice(rolls if rolls and random.random() < 0.3 else keys))
        user.wait(1)
        resolved += "Carry this on" in user.text
        assert not user.alerts
    assert resolved > 10
    assert not capsys.readouterr().err


@pytest.mark.parametrize("game_key", games.KEYS)
def test_every_starter_foe_can_attack_and_be_attacked(game_key):
    game, dice, told = games.game(game_key), LoadedDice(), 0
    for line in game.bestiary()[1][::3]:
        both = one_attack.from_lines(game, f"{line}\n{ANYA[game_key]}", game.rules, dice)
        for each in (both, both.swapped()):
            if not one_attack.why_not(each, game.rules):
                attack = one_attack.begin(each, game.rules, dice, real_dice=False)
                attack.result.validate()
                assert wording.UNREADABLE not in [wording.sentence(e, game) for e in attack.events]
                told += bool(attack.events)
    assert told > len(game.bestiary()[1]) // 2


def pasted(user, role, text):
    user.tap(f"{role}:", "Paste").fill(text=text).tap("Read it")
    return user.tap("Use") if user.app.layers[1:] else user


def sides(fight):
    return {one.name: (one.side, one.hero, one.real_dice) for one in fight.combatants}


@pytest.mark.parametrize("game", games.KEYS)
@pytest.mark.parametrize("role", ["Attacker:", "Defender:"])
def test_a_party_hero_is_on_the_heroes_side_of_the_fight(game, role):
    user = Referee.prepared(game, ANYA[game]).visit(f"attack/{game}")
    found = sides(user.tap(role, "Anya", "Swap", "Make it a fight").app.fight)
    assert found.pop("Anya") == ("heroes", True, True)
    assert list(found.values()) == [("foes", False, False)]


def test_a_rule_for_the_heroes_is_theirs_whoever_attacks():
    rule = OwnRule(Power("Grit", OnHit(), effects=(Damage("5"),)), Whose("heroes"))
    user = form("sw").fill(defender_class="")
    user.app.change_campaign(lambda c: c._replace(rules=with_rule(c.rules, rule)), "the rule")
    assert "Grit" in roll(user.fill(defender_health=50), 15, 1).text
    assert "Bandit hits Warrior for 1" in roll(user.tap("Swap"), 15, 1).text
    assert "Grit" not in user.text


def test_making_whole_gives_back_skill_and_levels():
    user = roll(form("aff"), 12, 8, 1, 1).tap("Carry this on")
    assert now(user).defender.stats.skill == 6
    assert now(user.tap("Make Orc whole")).defender.stats.skill == 7
    wight = "Wight: HD 3; HP 20; AC 5[14]; Atk claw (1 + level drain); Save 14"
    user = roll(pasted(form("sw").tap("Swap"), "Attacker", wight), 19).tap("Carry this on")
    assert now(user).defender.stats.level == 2
    warrior = now(user.tap("Make Warrior whole")).defender
    assert (warrior.stats.level, warrior.health) == (3, 18)


def test_arrows_run_out_with_a_reason_and_can_be_refilled():
    user = pasted(form("sw"), "Attacker", "Pip (Thf5): HP 14; short bow, 2 arrows")
    assert "Pip has no attack left" in roll(user, 2, 2).text
    assert "shoots an arrow" not in user.text
    assert "45% to land" in bar(user.tap("Carry this on").fill(attacker_quantity_2=1), "Shoot")


@pytest.mark.parametrize("game", games.KEYS)
def test_a_weapon_that_cannot_hurt_has_no_chance_here_or_in_a_fight(game):
    wolf = {"sw": "HD 4; HP 20; AC 5[14]; Atk bite (1d6)", "aff": "SKILL 7 STAMINA 9; small bite"}
    user = pasted(form(game), "Defender", f"Wolf: {wolf[game]}; Special: needs silver")
    assert bar(user, "Attack").startswith("Attack 0% as this weapon cannot hurt it")
    assert "to land" in bar(user.fill(attacker_material_1="silver"), "Attack")
    user.fill(attacker_material_1="").tap("Make it a fight", "Warrior,", "Action")
    assert "0% cannot hurt" in next(e.text for e in user.controls() if e.text.startswith("Attack"))


def test_a_hero_who_is_attacked_has_the_heroes_reactions():
    rule = SPLINTERED_SHIELDS._replace(on=True)
    user = form("sw")
    user.app.change_campaign(lambda c: c._replace(rules=with_rule(c.rules, rule)), "the rule")
    roll(user.tap("Swap").fill(defender_shield="shield"), 19, 4)
    user.press(next(key for key in user.controls() if "Splintered" in key.name))
    warrior = now(user.tap("Carry this on")).defender
    assert (warrior.health, warrior.gear[-1].wear) == (18, 1)


def test_a_pair_remembers_which_of_the_two_came_from_the_party():
    both = now(form("sw"))
    first, second = both.both
    both = both.with_new(first, from_party=True).with_new(second, from_party=True)
    assert both.from_party == (first.id, second.id)
    assert both.with_new(first, from_party=False).from_party == (second.id,)
