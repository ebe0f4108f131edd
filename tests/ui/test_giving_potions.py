"""A friend gives the unconscious their own potion, with no need to hand it over first."""

import pytest

from campaign.table import Referee
from fray.engine import goods
from fray.engine.effects import Heal
from fray.engine.powers.model import Potion, Power, User
from fray.fight import edits, play, power_actions
from rules.referee import foe
from ui.test_plain_words import after, against

PARTY = (
    "Hal: SKILL 7 STAMINA 20 LUCK 7; sword\n"
    "Bo: SKILL 7 STAMINA 9 LUCK 7; sword, 2 potions of stamina"
)
CHIP = "Bo's Potion of Stamina"


def doses(one):
    return sum(goods.how_many(item) for item in one.gear if "potion" in item.row.name.lower())


def giving():
    referee = against("aff", PARTY, foe())
    referee.harm("Bo", 10)
    return referee.tap("Hal,", CHIP)


def test_it_takes_the_givers_turn_and_one_dose():
    referee = giving()
    assert referee.health("Bo") == -1
    referee.app.act(play.enter(), "the suggested target")
    referee = after(referee)
    assert "Hal gives Bo a potion of stamina" in referee.text
    assert (referee.health("Bo"), doses(referee["Bo"]), doses(referee["Hal"])) == (8, 1, 0)


def test_one_undo_puts_the_dose_back():
    referee = giving().tap("Undo")
    assert (doses(referee["Bo"]), doses(referee["Hal"])) == (2, 0)
    assert referee.app.fight.combatant("hal").plan.action == "fight"


def test_the_conscious_keep_their_potions():
    assert not against("aff", PARTY, foe()).tap("Hal,").can(CHIP)


def test_it_is_given_at_once_on_the_party_screen():
    referee = Referee.prepared("aff", PARTY).alter("Bo", health=-1).party().tap("Hal,", CHIP)
    referee.app.act(play.enter(), "the suggested target")
    assert (referee["Bo"].health, doses(referee["Bo"]), doses(referee["Hal"])) == (8, 1, 0)


@pytest.mark.parametrize("between_fights", [False, True])
@pytest.mark.parametrize(("bos_price", "hals_heals"), [(50, ""), (0, "1")])
def test_the_giver_keeps_a_like_potion_of_their_own(bos_price, hals_heals, between_fights):
    party = PARTY.replace("sword\n", "sword, potion of stamina\n")
    referee = Referee.prepared("aff", party) if between_fights else against("aff", party, foe())
    (sword, own), (_, theirs) = referee["Hal"].gear, referee["Bo"].gear
    if hals_heals:
        weak = Power("Potion of Stamina", Potion(), User(), effects=(Heal(hals_heals),))
        own = own._replace(power=weak)
    theirs = theirs._replace(row=theirs.row._replace(price=bos_price))
    for name, changes in {
        "Hal": {"gear": (sword, own)},
        "Bo": {"gear": (sword, theirs), "health": -1},
    }.items():
        if between_fights:
            referee.alter(name, **changes).party()
        else:
            referee.app.act(edits.overrule(referee[name]._replace(**changes)), "the potions")
    referee.tap("Hal,", CHIP).app.act(play.enter(), "the suggested target")
    assert (referee["Bo"].health, doses(referee["Bo"])) == (8, 1)
    assert referee["Hal"].gear == (sword, own)


def test_of_two_potions_with_one_name_the_one_chosen_is_drunk():
    referee = against("aff", PARTY, foe())
    sword, strong = referee["Bo"].gear
    weak = Power("Potion of Stamina", Potion(), User(), effects=(Heal("1"),))
    bo = referee["Bo"]._replace(health=1).given(strong._replace(power=weak))
    referee.app.act(edits.overrule(bo), "the potions")
    referee.app.act(power_actions.use_now(bo.id, weak.name, stack=strong.id), "the drink")
    assert referee["Bo"].health == 9
    assert referee["Bo"].gear == (sword, strong._replace(quantity=1), bo.gear[-1])
