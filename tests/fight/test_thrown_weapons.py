"""What becomes of a thrower, and of the weapon, when the last one has been thrown."""

import pytest

from fight.sitting import Sitting
from fray.engine import goods
from fray.fight import edits, lifecycle

PIP = {
    "aff": "Pip: SKILL 9 STAMINA 140 LUCK 9; Swords 2; javelin, sword",
    "sw": "Pip (Ftr2): HP 140; javelin, long sword",
}
LAST_ONES = [("javelin", None), ("javelin", 1), ("javelin of lightning", None)]


def thrower(game, foe, name, quantity):
    table = Sitting(game, f"{PIP[game]}\n{foe}")
    javelin = table["Pip"].gear[0]
    javelin = javelin._replace(row=javelin.row._replace(name=name), quantity=quantity)
    table.dice.showing = {"shot": 9, "dodge": 5, "combat roll": 7, "damage die": 6}
    table.dice.showing |= {"heroes/initiative": 6, "foes/initiative": 1}
    return table.do(edits.overrule(table["Pip"].with_item(javelin)))


@pytest.mark.parametrize(("name", "quantity"), LAST_ONES)
def test_the_last_javelin_wounds_as_a_javelin_and_then_the_sword_is_drawn(name, quantity):
    table = thrower("aff", "Post: SKILL 1 STAMINA 500; club", name, quantity).play_rounds(2)
    assert "Pip (18) fends off Post (8)." in table.said
    weapons = [wound.sums[-1].mods[0].label for wound in table.events("wound")]
    assert weapons == [f"({name}, die 6)", "(sword, die 6)"]


@pytest.mark.parametrize(("name", "quantity"), LAST_ONES)
def test_the_last_javelin_dropped_in_a_fumble_can_be_thrown_again(name, quantity):
    table = thrower("aff", "Post: SKILL 1 STAMINA 500; club", name, quantity)
    table.dice.showing |= {"shot": 2, "fumble": 6}
    table.play_rounds(3).dice.showing |= {"shot": 3, "dodge": 11}
    assert table.said[-1] == f"Pip takes up the {name}."
    assert table.play_rounds().events("tie")[0].sums[0].label == "shot"
    javelins = [i for i in table.do(lifecycle.end()).party["Pip"].gear if i.row.name == name]
    assert [goods.how_many(item) for item in javelins] == [1]


def test_a_named_missile_that_armour_stops_still_has_its_power_applied():
    table = thrower("aff", "Post: SKILL 1 STAMINA 500; club, plate", "javelin of lightning", None)
    table.dice.showing |= {"damage die": 1, "armour die": 6}
    assert [wound.amount for wound in table.play_rounds().events("wound")] == [0]
    assert "Javelin of lightning, for Pip: apply its power by hand." in table.said


@pytest.mark.parametrize(("name", "quantity"), [*LAST_ONES, ("javelin", 3)])
def test_the_last_javelin_thrown_comes_back_with_its_damage(name, quantity):
    table = thrower("sw", "Post: HD 2; HP 500; AC 3[16]; Atk sword (1); plate", name, quantity)
    others = (quantity or 1) - 1
    table.dice.showing |= {"attack roll": 2, "gear save": 2}
    table.play_rounds(others).dice.showing[f"{table['Pip'].id}/attack roll"] = 1
    table.play_rounds().do(lifecycle.end())
    javelins = [item for item in table.party["Pip"].gear if item.row.name == name]
    assert {item.state for item in javelins} == {"ready"}
    wear = [item.wear for item in javelins for _ in range(item.quantity or 1)]
    assert sorted(wear) == [0] * others + [1]


def test_a_monster_has_as_many_named_darts_as_it_throws_in_a_round():
    imp = "Imp: HD 2; HP 500; AC 9[10]; Atk 3 darts of fire (1d6)"
    table = Sitting("sw", f"Pip (Ftr2): HP 140; long sword\n{imp}")
    table.dice.showing = {"attack roll": 18}
    assert sum("apply its power" in line for line in table.play_rounds().said) == 3
    assert sum("apply its power" in line for line in table.play_rounds().said) == 3
