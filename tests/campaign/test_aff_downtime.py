"""AFF between fights: meals, potions and XP, on the Party screen and by a player's request."""

import pytest

from campaign.table import Referee
from fight.sitting import read
from fray.fight import lifecycle
from ui.pocket_users import edited, follow, fragment, keeping, sent, sheet

PARTY = """\
Anya: SKILL 6 STAMINA 10 LUCK 10; Bows 2; sword, 3 provisions, 2 rations, 2 potions of fortune
Bo: SKILL 7 STAMINA 12 LUCK 9; mace, 3 provisions, thieves' tools, potion of stamina"""


def at_home(**anya):
    referee = Referee.prepared("aff", PARTY).party()
    hero = referee["Anya"]
    stats, earnings = hero.stats._replace(skill=4, luck=9), hero.earnings._replace(xp=115)
    return referee.alter("Anya", stats=stats, earnings=earnings, **anya)


def counts(hero):
    return [item.quantity for item in hero.gear if item.quantity is not None]


def player_of(referee, name="Anya"):
    return keeping(name, fragment(referee.party().tap("Share")))


def awarded(referee, xp):
    referee.party().tap("Hand out treasure").fill(xp=xp).tap("Award")
    return referee


def test_a_meal_leaves_the_provisions_of_the_unhurt():
    referee = at_home(health=5).tap("Eat a meal")
    assert (referee["Anya"].health, counts(referee["Anya"])) == (7, [2, 2, 2])
    assert (counts(referee["Bo"])[0], referee["Bo"].stats.meals) == (3, 0)
    assert "Bo is unhurt, and needs no meal." in referee.text


def test_one_hero_eats_alone_from_the_pad_or_from_the_food_that_is_used():
    referee = at_home(health=5).alter("Bo", health=5).tap("Anya,")
    referee.press([key for key in referee.controls() if key.name == "Eat a meal"][-1])
    referee.tap("Gear of Anya", "Use: ration")
    assert (referee["Anya"].health, counts(referee["Anya"])) == (9, [2, 1, 2])
    assert referee["Bo"].health == 5
    assert "It heals nothing: Anya has had two meals today." in referee.tap("Use: ration").text


def test_food_is_not_spent_for_nothing_in_a_fight():
    referee = at_home(health=5).start("Crypt").tap("Anya,", "Gear", "Use: provision")
    assert referee.alerts == ["Food is eaten between fights, on the Party screen."]


def test_a_requested_potion_can_be_given_its_effect_once():
    referee = at_home()
    link = sent(player_of(referee).tap("Use: Potion of fortune"))
    follow(referee, link)
    [again] = [key for key in referee.controls() if key.name.startswith("Give its effect")]
    assert "LUCK: 9 → 11" in referee.tap("Give its effect").text
    follow(referee, link).press(again)
    anya = referee["Anya"]
    assert (anya.stats.luck, anya.stats.max_luck, counts(anya)) == (11, 11, [3, 2, 1])
    assert referee.alerts == ["That request has been answered."]


def test_a_requested_potion_that_is_only_accepted_says_so():
    referee = at_home()
    follow(referee, sent(player_of(referee).tap("Use: Potion of fortune"))).tap("Accept")
    assert (referee["Anya"].stats.luck, counts(referee["Anya"])) == (9, [3, 2, 1])
    assert "its effect is left to you" in referee.text


def test_a_meal_on_a_players_sheet_can_be_given_its_effect():
    referee = at_home(health=5)
    player = player_of(referee).tap("Use: Ration")
    follow(referee, sent(player)).tap("Give its effect")
    for anya in (sheet(player, "aff"), referee["Anya"]):
        assert (anya.health, anya.stats.meals, counts(anya)) == (7, 1, [3, 1, 2])


def test_xp_that_a_player_spends_comes_off_whatever_the_referee_has_awarded_since():
    referee = at_home()
    link = sent(edited(player_of(referee), earned=55))
    assert "Anya spends 60 XP" in follow(awarded(referee, 10), link).text
    assert "clash" not in referee.text
    assert referee.tap("Accept")["Anya"].earnings.xp == 65


def spending(user, what, cost):
    return user.tap("Spend XP").fill_in({"Raise": what, "XP it costs": cost}).tap("Spend")


def test_two_spends_that_are_sent_one_by_one_are_each_paid_once():
    referee = at_home()
    player = player_of(referee)
    awarded(referee, 10)
    for cost in (60, 40):
        follow(referee, sent(spending(player, "Bows", cost))).tap("Accept")
    assert (referee["Anya"].earnings.xp, referee["Anya"].stats.special("Bows")) == (25, 4)
    log = referee.party().tap("The evening's log").text
    assert "Anya spends 60 XP. Anya's Bows rises to 3." in log


def test_a_spend_that_the_referee_has_made_too_is_not_taken_off_again_unseen():
    referee = at_home()
    link = sent(spending(player_of(referee), "Bows", 50))
    spending(referee.tap("More for Anya"), "Bows", 50)
    assert "A clash." in follow(awarded(referee, 10), link).text


def test_a_spend_of_more_than_is_left_is_refused():
    referee = at_home()
    link = sent(spending(player_of(referee), "Bows", 100))
    spending(referee.tap("More for Anya"), "LUCK", 50)
    assert "Anya has only 65 XP." in follow(referee, link).text


@pytest.mark.parametrize(("what", "scores"), [("SKILL", (5, 7, 5, 10)), ("STAMINA", (4, 6, 6, 11))])
def test_a_score_that_is_bought_rises_with_its_full_value(what, scores):
    anya = spending(at_home(health=5).tap("More for Anya"), what, 15)["Anya"]
    assert (anya.stats.skill, anya.stats.max_skill, anya.health, anya.max_health) == scores
    assert anya.earnings.xp == 100


@pytest.mark.parametrize(
    ("typed", "scores"),
    [
        ({"max_skill": 7, "max_health": 11}, (5, 7, 6, 11)),
        ({"max_skill": 7, "skill": 3, "max_health": 11, "health": 9}, (3, 7, 9, 11)),
        ({"max_skill": 5, "max_health": 9}, (4, 5, 5, 9)),
    ],
)
def test_a_full_score_that_is_raised_in_the_form_takes_the_score_with_it(typed, scores):
    anya = at_home(health=5).tap("Edit Anya").fill(**typed).tap("Save")["Anya"]
    assert (anya.stats.skill, anya.stats.max_skill, anya.health, anya.max_health) == scores


def test_a_higher_full_stamina_brings_nobody_round():
    assert at_home(health=0).tap("Edit Anya").fill(max_health=11).tap("Save")["Anya"].health == 0


def test_a_monsters_hide_is_no_loot_and_tools_stay_plural():
    referee = at_home().start("Crypt")
    troll = read("aff", "Troll: SKILL 9 STAMINA 9; spear, monster medium armour")
    referee.app.act(lifecycle.join(troll), "it")
    referee.harm("Ogre", 9).harm("Troll", 9).end()
    assert [item.row.name for item in referee.campaign.encounters[0].treasure.items] == [
        "club",
        "spear",
    ]
    assert "thieves' tools" in [item.row.name for item in referee["Bo"].gear]


@pytest.mark.parametrize(("what", "scores"), [("SKILL", (5, 7, 5, 10)), ("STAMINA", (4, 6, 6, 11))])
def test_a_score_that_both_have_bought_rises_once(what, scores):
    referee = at_home(health=5)
    link = sent(spending(player_of(referee), what, 50))
    spending(referee.tap("More for Anya"), what, 50)
    anya = follow(referee, link).tap("Accept")["Anya"]
    assert (anya.stats.skill, anya.stats.max_skill, anya.health, anya.max_health) == scores
    assert anya.earnings.xp == 65


def test_xp_is_not_taken_unseen_for_a_score_that_a_potion_has_raised():
    referee = at_home()
    link = sent(spending(player_of(referee), "LUCK", 50))
    referee.tap("Gear of Anya", "Use: potion of fortune")
    assert "A clash." in follow(referee, link).text


def test_a_special_skill_that_is_typed_in_capitals_is_the_one_already_known():
    referee = at_home().tap("More for Anya", "Spend XP").fill_in({"Raise": "another"})
    referee.fill_in({"Its name": "BOWS", "XP it costs": 5}).tap("Spend")
    assert referee["Anya"].stats.skills == (("Bows", 3),)


@pytest.mark.parametrize(("theirs", "ours"), [("Bows", "Swords"), ("Swords", "Bows")])
def test_different_special_skills_that_player_and_referee_raise_both_stand(theirs, ours):
    referee = at_home()
    link = sent(spending(player_of(referee), theirs, 50))
    spending(referee.tap("More for Anya"), ours, 50)
    assert "clash" not in follow(referee, link).text
    anya = referee.tap("Accept")["Anya"]
    assert (dict(anya.stats.skills), anya.earnings.xp) == ({"Bows": 3, "Swords": 1}, 15)


def with_two_stacks_of_potions():
    referee = at_home()
    anya = referee["Anya"]
    dear = anya.gear[-1]._replace(row=anya.gear[-1].row._replace(price=90), quantity=5)
    return referee.alter("Anya", gear=anya.given(dear).gear)


def using_the_last_potion(user):
    user.press([key for key in user.controls() if key.name.lower().startswith("use: potion")][-1])
    return user


def test_a_requested_potion_comes_from_the_stack_that_the_player_tapped():
    referee = with_two_stacks_of_potions()
    follow(referee, sent(using_the_last_potion(player_of(referee)))).tap("Give its effect")
    assert (referee["Anya"].stats.luck, counts(referee["Anya"])) == (11, [3, 2, 2, 4])


def test_a_potion_comes_from_the_stack_that_the_referee_tapped_in_a_fight_or_out_of_one():
    referee = using_the_last_potion(with_two_stacks_of_potions().tap("Gear of Anya"))
    assert counts(referee["Anya"]) == [3, 2, 2, 4]
    using_the_last_potion(referee.start("Crypt").tap("Anya,", "Gear")).tap("Play round")
    assert counts(referee["Anya"]) == [3, 2, 2, 3]


def test_food_that_is_written_as_meals_is_counted_too():
    referee = Referee.prepared("aff", "Bo: SKILL 6 STAMINA 12 LUCK 10; spear, 3 meals").party()
    referee.alter("Bo", health=6).tap("Eat a meal")
    assert (referee["Bo"].health, counts(referee["Bo"])) == (8, [2])
