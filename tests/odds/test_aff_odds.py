"""AFF's exact odds against the real resolver, and against Icepool."""

from fractions import Fraction

import icepool
import pytest

from fray.engine.odds import mean
from fray.fight import edits
from fray.ui.game_views import game_views
from odds.brute_force import TOUGH, chances, odds_of, over_a_round
from rules.referee import ANYA, ORC, aff, foe, hero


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
    "shots both ways": lambda: aff(hero("sling"), foe("crossbow")),
}


def with_health(fight, **healths):
    for who, health in healths.items():
        fight.do(edits.overrule(fight[who]._replace(health=health, max_health=TOUGH)))
    return fight


def assert_odds_are_exact(fight):
    (hal, other), odds = fight.ids("Hal", "Foe"), odds_of(fight)
    shoots = "shoot" in game_views("aff").declared(fight["Hal"], fight.fight.rules)

    def count(events):
        ours = [e for e in events if e.who == hal and e.whom == other and e.kind != "tie"]
        blows = [e for e in events if e.kind in {"wound", "free hit"}]
        own_phase = ("shot",) if shoots else ("combat roll", "damage die")
        return {
            "hit": sum(e.sums[0].label in own_phase for e in ours),
            "lands": sum(e.who == hal for e in blows),
            "dealt": sum(e.amount for e in blows if e.who == hal),
            "risked": sum(e.amount for e in blows if e.who == other),
            "prone": sum(e.result == "tripped" for e in ours),
            "item_damaged": sum(e.wear > 0 for e in ours),
            "item_destroyed": sum(e.result == "destroyed" for e in ours),
        }

    exact = over_a_round(fight.fight, count)
    ever = {name: 1 - totals[0] for name, totals in exact.items()}
    assert (chances(odds.dealt), chances(odds.risked)) == (exact["dealt"], exact["risked"])
    for figure in ("hit", "prone", "item_damaged", "item_destroyed"):
        assert getattr(odds, figure) == ever[figure], figure
    assert odds.fells == sum(p for n, p in exact["dealt"].items() if n >= fight["Foe"].health)
    survives = sum(p for n, p in exact["risked"].items() if n < fight["Hal"].health)
    headlines = {
        "to land a blow": ever["lands"],
        "to land the free hit": 1,
        "to be unhurt": 1 - ever["risked"],
        "to get up and still be in the fight": survives,
        "to trip": ever["prone"],
    }
    assert odds.works == headlines.get(odds.means, ever["item_damaged"]) > 0


@pytest.mark.parametrize("name", FIGHTS)
def test_odds_match_every_roll_of_the_resolver(name):
    assert_odds_are_exact(with_health(FIGHTS[name](), Hal=TOUGH, Foe=TOUGH))


def armed():
    return aff(hero("sword, dagger"), foe("mace, leather cuirass, small shield"))


OFFERED = [key for key, c in armed().choices("Hal").items() if not c.refusal and key != "cast"]


@pytest.mark.parametrize("key", OFFERED)
def test_every_choice_offered_matches_a_whole_round(key):
    assert_odds_are_exact(with_health(armed().choose("Hal", key), Hal=TOUGH, Foe=TOUGH))


@pytest.mark.parametrize(
    ("ours", "theirs", "health"),
    [("sword", "longbow", 1), ("longbow", "sword", 1), ("small bite", "sling", TOUGH)],
)
def test_a_shot_comes_before_melee_and_changes_it(ours, theirs, health):
    fight = with_health(aff(hero(ours), foe(theirs)), Hal=health, Foe=health)
    assert_odds_are_exact(fight)
    assert mean(odds_of(fight).risked) > 0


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


@pytest.mark.parametrize(("name", "quantity"), [("javelin", 1), ("javelin of lightning", None)])
def test_the_odds_know_when_a_throw_leaves_the_sword_in_hand(name, quantity):
    fight = aff(hero("javelin, sword", "Swords 3"), foe("small bite"))
    row = fight.item("Hal", "javelin").row._replace(name=name)
    fight.alter("Hal", "javelin", row=row, quantity=quantity)
    assert_odds_are_exact(with_health(fight, Hal=TOUGH, Foe=TOUGH))


@pytest.mark.parametrize("daggers", [2, 3, 4, 5])
def test_both_fumbles_of_a_rapid_shot_count(daggers):
    """Hal fends off with his sword once every dagger has been thrown or fumbled away."""
    fight = aff(hero("throwing dagger, sword", "Swords 3"), foe("small bite"), reach=False)
    fight.alter("Hal", "throwing dagger", quantity=daggers).choose("Hal", "rapid")
    two = 2 @ icepool.d6
    rows = {5: "falls", 6: "drops", 8: "falls", 9: "drops"}
    fumble = two.map(lambda row: rows.get(row, ""))
    throw = two.map(lambda roll: {2: fumble, 12: "critical"}.get(roll, ""))
    dodge_falls = icepool.map(lambda roll, row: roll == 2 and row == "falls", two, fumble)

    def lead(first, second, *falls):
        throws = [first, second]
        has_sword = 2 + throws.count("drops") >= daggers
        hal = 3 * has_sword - 4 * ("falls" in throws)
        return -throws.count("critical") - 4 * any(falls) - hal

    def wins(ours, theirs, ahead):
        return ours == 12 or (ours > 2 and theirs < 12 and (theirs == 2 or ours + ahead > theirs))

    expected = icepool.map(wins, two, two, icepool.map(lead, throw, throw, *[dodge_falls] * 2))
    odds = odds_of(with_health(fight, Hal=TOUGH, Foe=TOUGH), "Foe", "Hal")
    assert odds.hit == expected.probability(True)


def test_odds_count_the_rest_of_the_melee():
    alone, helped = aff(hero(), foe()), aff(hero(), hero(name="Ida"), foe())
    expected = odds_of(alone.afflict("Hal", "the same", "attack", 1))
    assert mean(odds_of(helped).dealt) == mean(expected.dealt)


def test_there_are_no_odds_for_a_spell_or_against_the_fallen():
    assert odds_of(aff(hero(), foe()).choose("Hal", "cast")) is None
    fight = aff(hero(), foe())
    fight.harm("Foe", 20)
    assert odds_of(fight) is None
