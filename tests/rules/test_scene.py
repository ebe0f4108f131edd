"""What a scene keeps from step to step is dropped when it would be out of date."""

from random import Random

import pytest

from fray.dice.rolls import AppDice
from fray.engine import goods, rounds
from fray.engine.combatant import Aim, Effect
from fray.fight import lifecycle
from fray.games.sw.game import GAME
from rules.referee import BRANN, MIRA, monster, sw


@pytest.fixture
def duels():
    """A tidy scene in which Brann and Mira each face a foe, and the four ids in that order."""
    fight = sw(BRANN, MIRA, monster(name="2 Foes"))
    scene = fight.fight.scene(AppDice(Random(1)))
    GAME.tidy(scene)
    return scene, *fight.ids("Brann", "Mira", "Foe 1", "Foe 2")


@pytest.mark.parametrize(
    "change", [{"health": 0}, {"presence": "fled"}, {"effects": (Effect("petrified"),)}]
)
def test_who_is_down_follows_each_change_and_stays_apart_in_a_copy(duels, change):
    scene, brann, mira, *_ = duels
    before = scene.copy()
    scene.put(scene[brann]._replace(**change))
    assert [one.id for one in scene.standing("heroes")] == [mira]
    assert (scene.copy().down, before.down) == ({brann}, set())
    scene.put(before[brann])
    assert [one.id for one in scene.standing("heroes")] == [brann, mira]


def test_a_fall_makes_the_fallen_and_its_attackers_untidy_but_a_wound_nobody(duels):
    scene, brann, _, first, _ = duels
    scene.harm(first, 1)
    assert scene.take_untidy() == []
    scene.harm(first, 100)
    assert scene.take_untidy() == [brann, first]
    assert scene.take_untidy() == []


def test_a_removal_makes_its_attackers_untidy(duels):
    scene, _, mira, _, second = duels
    del scene.combatants[second]
    assert scene.take_untidy() == [mira]


def test_whoever_has_no_target_is_given_one_when_a_foe_comes_into_sight(duels):
    scene, brann, _, first, second = duels
    scene.put(scene[first]._replace(health=0))
    scene.put(scene[second]._replace(presence="hidden"))
    GAME.tidy(scene)
    GAME.tidy(scene)
    assert scene[brann].plan.aims == ()
    scene.put(scene[first]._replace(health=1))
    GAME.tidy(scene)
    assert scene[brann].plan.aims == (Aim(first),)


def test_who_is_next_is_found_again_after_any_change(duels):
    scene, *_ = duels
    rounds.take_turn(scene, GAME)
    due = scene.next_up
    scene.put(due.with_effect(Effect("asleep")))
    assert GAME.next_turn(scene).who not in ("", due.id)


def test_who_is_next_is_found_again_after_goods_move(duels):
    scene, brann, mira, *_ = duels
    rounds.take_turn(scene, GAME)
    assert scene.next_up
    scene.move(goods.Move(brann, mira, item=scene[brann].gear[0]), GAME.item_name)
    assert scene.next_up is None


@pytest.mark.parametrize("seed", range(8))
def test_a_fight_on_one_scene_goes_as_it_does_on_a_new_scene_for_each_step(seed):
    fight = lifecycle.sample("sw", AppDice(Random(seed)))
    kept, anew = (fight.scene(AppDice(Random(seed))) for _ in range(2))
    while kept.clock.round < 6:
        now = {"combatants": tuple(anew.combatants.values()), "agenda": anew.agenda}
        anew = fight._replace(clock=anew.clock, **now).scene(anew.dice)
        assert rounds.take_step(kept, GAME) == rounds.take_step(anew, GAME)
        assert kept.combatants == anew.combatants


def test_a_new_plan_makes_its_maker_untidy_but_not_its_attackers(duels):
    scene, _, mira, first, _ = duels
    scene.take_untidy()
    scene.put(scene[first].aiming((Aim(mira),)))
    assert scene.take_untidy() == [first]


def test_a_changed_copy_keeps_its_type_and_every_other_field(duels):
    scene, brann, *_ = duels
    was = scene[brann]
    now = was._replace(health=1, name="Bran")
    assert type(now) is type(was)
    assert now._asdict() == was._asdict() | {"health": 1, "name": "Bran"}
