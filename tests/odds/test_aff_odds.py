"""AFF's exact odds against the real resolver, and against Icepool."""

from fractions import Fraction

import icepool
import pytest

from fray.dice.exact import mean
from odds.brute_force import chances, every_outcome, odds_of
from rules.referee import ANYA, ORC, aff, foe, hero

FLOOR = "on the floor"


def tripped(attacker, victim):
    fight = aff(hero("spear"), foe("mace")).choose(attacker, "trip")
    fight.roll(*((11, 3) if attacker == "Hal" else (3, 11)), 11, 3)
    return fight.choose(victim, "rise")


def walled():
    fight = aff(hero("dagger"), foe("spear"), foe("spear", name="Gus")).choose("Gus", "wait")
    return fight.afflict("Foe, Gus", "spear wall")


FIGHTS = {
    "armour": lambda: aff(hero("sword", "Swords 2"), foe("spear, bronze plate, small shield")),
    "low dice give 0": lambda: aff(hero(), foe(), low_die_gives_zero=True).alter(
        "Hal", "sword", wear=1
    ),
    "no reach": lambda: aff(hero("dagger"), foe(), reach=False).afflict("Foe", "fog", "attack", -2),
    "all-out": lambda: aff(hero(), foe()).choose("Hal", "all-out-2").choose("Foe", "feint"),
    "push": lambda: (
        aff(hero(), foe("sword, plate")).choose("Hal", "push").choose("Foe", "defensive")
    ),
    "defensive": lambda: aff(hero(), foe()).choose("Hal", "defensive"),
    "fend off": lambda: aff(hero(), foe()).choose("Hal", "wait"),
    "ambush": lambda: aff(hero(), foe()).afflict("Hal", "ambush", "attack", 6),
    "wall": walled,
    "trip": lambda: aff(hero("spear", "Strength 1"), foe("small bite", "Dodge 2; 4 legs")).choose(
        "Hal", "trip"
    ),
    "sunder weapon": lambda: (
        aff(hero(), foe("bronze dagger"))
        .choose("Hal", "sunder-weapon")
        .afflict("Hal", "weak", "test", -3)
    ),
    "sunder shield": lambda: (
        aff(hero(), foe("sword, large shield"))
        .choose("Hal", "sunder-shield")
        .alter("Foe", "large shield", wear=2)
        .afflict("Hal", "weak", "test", -3)
    ),
    "free hit": lambda: tripped("Hal", "Foe"),
    "getting up": lambda: tripped("Foe", "Hal"),
    "shot": lambda: aff(hero("longbow", "Bows 1"), foe("sword", "Dodge 2")),
    "shots both ways": lambda: aff(hero("sling"), foe("crossbow")),
}


@pytest.mark.parametrize("name", FIGHTS)
def test_odds_match_every_roll_of_the_resolver(name):
    fight = FIGHTS[name]()
    fight.harm("Foe", 16)
    fight.harm("Hal", 17)
    (hal, other), before = fight.ids("Hal", "Foe"), fight["Foe"].gear

    def measure(scene):
        ours = [e for e in scene.events if e.who == hal and e.kind not in {"fumble", "tie"}]
        theirs = [e for e in scene.events if e.who == other]
        dealt = sum(e.amount for e in ours if e.kind in {"wound", "free hit"})
        return {
            "hit": any(e.whom == other for e in ours),
            "lands": any(e.kind in {"wound", "free hit"} for e in ours),
            "dealt": dealt,
            "risked": sum(e.amount for e in theirs if e.kind in {"wound", "free hit"}),
            "fells": dealt >= 4,
            "prone": any(
                e.name == FLOOR and e.source == hal and e.start > fight.round
                for e in scene[other].effects
            ),
            "item_damaged": [i.wear for i in scene[other].gear] != [i.wear for i in before],
            "item_destroyed": any(e.result == "destroyed" for e in ours),
        }

    # A fumbler's own wild blow is in none of the figures, so its dice need not be counted.
    exact = every_outcome(fight.fight, fight.game.step, measure, lambda ask: "fumble" in ask.slot)
    odds = odds_of(fight)
    assert (chances(odds.dealt), chances(odds.risked)) == (exact["dealt"], exact["risked"])
    for figure in ("hit", "fells", "prone", "item_damaged", "item_destroyed"):
        assert getattr(odds, figure) == exact[figure][True], figure
    headlines = {
        "to land a blow": exact["lands"][True],
        "to land the free hit": 1,
        "to be unhurt": exact["risked"][0],
        "to get up and still be in the fight": sum(exact["risked"][n] for n in range(3)),
        "to trip": exact["prone"][True],
    }
    assert odds.works == headlines.get(odds.means, exact["item_damaged"][True]) > 0


def test_what_each_headline_is_the_chance_of():
    names = ("armour", "defensive", "fend off", "trip", "sunder shield", "free hit", "getting up")
    assert [odds_of(FIGHTS[name]()).means for name in names] == [
        *("to land a blow", "to be unhurt", "to be unhurt", "to trip"),
        *("to damage the large shield", "to land the free hit"),
        "to get up and still be in the fight",
    ]


def blow(lead, die, track, armour):
    """One roll's damage, written out for Icepool from the rules alone."""

    def dealt(ours, theirs, fumble, damage_die, armour_die):
        wins = ours == 12 or (ours > 2 and theirs < 12 and (theirs == 2 or ours + lead > theirs))
        row = fumble if theirs == 2 else 0
        struck = track[damage_die - 1] * (2 if ours == 12 or row == 4 else 1)
        return max(0, struck - (0 if row == 10 else armour[armour_die - 1])) * wins

    two = 2 @ icepool.d6
    return icepool.map(dealt, two, two, two, die, icepool.d6)


def test_anya_against_the_orc_agrees_with_icepool():
    expected = blow(1, icepool.d6, (2, 3, 3, 3, 3, 4), (0, 0, 0, 1, 1, 1))
    assert chances(odds_of(aff(ANYA, ORC), "Anya", "Orc").dealt) == chances(dict(expected.items()))


def test_a_rapid_shot_agrees_with_icepool():
    odds = odds_of(aff(hero("longbow", "Bows 3"), foe("sword, plate")).choose("Hal", "rapid"))
    expected = 2 @ blow(0, icepool.d(3), (2, 3, 3), (1, 1, 2, 2, 3, 3))
    assert chances(odds.dealt) == chances(dict(expected.items()))
    assert odds.hit == 1 - (1 - Fraction(576, 1296)) ** 2


def test_odds_count_the_rest_of_the_melee():
    alone, helped = aff(hero(), foe()), aff(hero(), hero(name="Ida"), foe())
    expected = odds_of(alone.afflict("Hal", "the same", "attack", 1))
    assert mean(odds_of(helped).dealt) == mean(expected.dealt)


def test_there_are_no_odds_for_a_spell_or_against_the_fallen():
    assert odds_of(aff(hero(), foe()).choose("Hal", "cast")) is None
    fight = aff(hero(), foe())
    fight.harm("Foe", 20)
    assert odds_of(fight) is None
