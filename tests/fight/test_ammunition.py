"""Arrows run out, thrown weapons leave the hand, and Undo, Fix, the odds and the forecast agree."""

import pytest

from campaign.table import Referee
from fight.sitting import GAMES, Sitting
from fray.campaign import treasure
from fray.engine import goods
from fray.engine.odds import mean
from fray.fight import edits, lifecycle, orders, play, power_actions
from fray.fight.forecast import Forecast
from fray.games.aff.data.tables import FUMBLES
from fray.games.aff.rules import fumbles

PIP = {
    "sw": "Pip (Thf5): HP 140; short bow, {}, dagger",
    "aff": "Pip: SKILL 9 STAMINA 140 LUCK 9; shortbow, {}, dagger",
}
POST = {
    "sw": "Post: HD 2; HP 500; AC 9[10]; Atk bump (1)",
    "aff": "Post: SKILL 1 STAMINA 500; club",
}
THROWER = "Gob: HD 1; HP 9; AC 7[12]; Atk javelin (1d6); 5 javelins"
WEREWOLF = {game: f"{line}; Special: needs silver" for game, line in POST.items()}


def archer(game, quiver="3 arrows", foe=POST, **options):
    table = Sitting(game, f"{PIP[game].format(quiver)}\n{foe[game]}", **options)
    pip = table["Pip"].id
    table.dice.showing = {f"{pip}/attack roll": 15, f"{pip}/shot": 9, "dodge": 5, "combat roll": 7}
    table.dice.showing |= {"heroes/initiative": 6, "foes/initiative": 1}
    return table


def quivers(table, who="Pip"):
    return [item.quantity for item in table[who].gear if goods.ammunition_kind(item)]


def offered(table):
    choice = orders.better_weapon(table.fight.scene(), table.fight.game, table["Pip"])
    return choice and choice.label


def odds(table):
    return table.fight.game.odds().odds(table.fight.scene(), table["Pip"], table["Post"])


@pytest.mark.parametrize(("game", "left"), [("sw", [1, 0, 0, 0]), ("aff", [2, 1, 0, 0])])
def test_e2_three_arrows_are_three_shots_and_one_comes_back(game, left):
    table = archer(game)
    assert offered(table) is None
    assert [quivers(table.play_rounds())[0] for _ in left] == left
    assert len([e for e in table.events("attack", "wound") if e.names[0] == "Pip"]) == 3
    assert offered(table) == "dagger"
    assert "Pip gets back an arrow." in table.do(lifecycle.end()).said
    assert table.party["Pip"].gear[1].quantity == 1


@pytest.mark.parametrize("game", GAMES)
def test_the_pad_has_the_count_and_another_weapon_is_one_tap_away(game):
    referee = Referee.prepared(game, PIP[game].format("1 arrow")).start("Crypt")
    referee.app.act(
        edits.overrule(referee.app.fight.combatants[1]._replace(health=99, max_health=99)), ""
    )
    while not referee.can("Pip: dagger?"):
        asked = play.prompt(referee.app.fight).ask
        if asked.purpose in ("attack roll", "shot") and asked.who == "pip":
            assert "1 arrow" in asked.detail
            referee.tap("7")
        else:
            referee.app.handle(lambda: referee.app.act(play.enter(), "a roll"))
    assert "no arrows" in referee.tile("Pip")
    assert referee.tap("Pip: dagger?")["Pip"].gear[0].row.name == "dagger"


@pytest.mark.parametrize("game", GAMES)
def test_a_shooter_with_no_count_shoots_on(game):
    table = archer(game, "rope").play_rounds(4)
    assert (table.fight.moves, offered(table)) == ((), None)
    assert len([e for e in table.events("attack", "wound") if e.names[0] == "Pip"]) >= 4


@pytest.mark.parametrize("special", ["silver", "+1"])
@pytest.mark.parametrize("game", GAMES)
def test_the_kind_that_can_hurt_is_suggested_and_otherwise_saved(game, special):
    special = "enchanted" if (game, special) == ("aff", "+1") else special
    quiver = f"9 {special} arrows, 9 arrows"
    wolf, post = (archer(game, quiver, foe).play_rounds() for foe in (WEREWOLF, POST))
    assert wolf["Post"].health < 500
    assert (quivers(wolf)[1], quivers(post)[0]) == (9, 9)
    assert max(quivers(wolf)[0], quivers(post)[1]) < 9


@pytest.mark.parametrize("game", GAMES)
def test_a_chosen_kind_is_shot_and_a_better_one_is_offered(game):
    table = archer(game, "9 silver arrows, 9 arrows", WEREWOLF)
    table.do(edits.choose(table["Pip"].id, "ammunition-3")).play_rounds()
    assert (table["Post"].health, quivers(table)[0]) == (500, 9)
    assert offered(table) == "Plainest that hurts"


@pytest.mark.parametrize("game", GAMES)
def test_a_weapon_that_cannot_hurt_is_changed_for_one_that_can(game):
    assert offered(archer(game, "silver short sword", WEREWOLF)) == "silver short sword"
    assert offered(archer(game, "short sword", WEREWOLF)) is None


def test_magic_arrows_add_to_the_bow_to_hit_and_to_damage():
    table = archer("sw", "1 +2 arrow")
    table.do(edits.overrule(table["Pip"].with_item(table["Pip"].gear[0]._replace(magic=1))))
    [hit] = [e for e in table.play_rounds().events("attack") if e.names[0] == "Pip"]
    for arithmetic in (hit.sums[0], hit.sums[-1]):
        assert {("magic weapon", 1), ("magic arrow", 2)} <= {mod[:2] for mod in arithmetic.mods}


@pytest.mark.parametrize("game", GAMES)
def test_undo_gives_the_arrows_back(game):
    table = archer(game).play_rounds()
    assert quivers(table) != [3]
    while table.record.log:
        table.undo()
    assert (quivers(table), table.workspace.campaign(game).state.moves) == ([3], ())


def test_a_fix_that_fells_the_foe_sooner_saves_the_second_arrow():
    table = archer("sw", foe={"sw": POST["sw"].replace("500", "1")})
    table.dice.showing[f"{table['Pip'].id}/attack roll"] = 2
    assert quivers(table.play_rounds()) == [1]
    assert quivers(table.correct(table["Pip"].id, "attack roll", 19)) == [2]
    assert [line.quantity for line in table.workspace.campaign("sw").state.moves] == [1]


def test_a_fix_that_spends_another_arrow_leaves_fewer_to_have_been_given_away():
    foe = {"sw": POST["sw"].replace("500", "1") + "\nOrla (MU3): HP 9; dagger"}
    table = archer("sw", foe=foe).play_rounds()
    gift = table["Pip"].gear[1]
    table.do(edits.move(goods.Move(*table.ids("Pip", "Orla"), item=gift)))
    assert (quivers(table), quivers(table, "Orla")) == ([0], [2])
    table.correct(table["Pip"].id, "attack roll", 2)
    assert (quivers(table), quivers(table, "Orla")) == ([0], [1])


def test_the_odds_count_only_the_shots_that_there_are_arrows_for():
    none, one, two = (mean(odds(archer("sw", f"{n} arrows")).dealt) for n in (0, 1, 2))
    assert (none, two) == (0, 2 * one)
    mixed = archer("sw", "1 silver arrow, 9 arrows", WEREWOLF)
    assert mean(odds(mixed).dealt) == one > 0


def test_a_rapid_shot_with_one_arrow_is_one_shot():
    tables = [archer("aff", f"{n} arrows") for n in (1, 2)]
    one, two = (odds(t.do(edits.choose(t["Pip"].id, "rapid"))) for t in tables)
    assert 0 < mean(one.dealt) < mean(two.dealt)
    assert [quivers(table.play_rounds()) for table in tables] == [[0], [0]]


@pytest.mark.parametrize("game", GAMES)
def test_the_forecast_takes_up_the_dagger_when_the_arrows_run_out(game):
    foe = {game: POST[game].replace("500", "25")}
    armed, unarmed = archer(game, "1 arrow", foe), archer(game, "1 arrow", foe)
    unarmed.do(edits.overrule(unarmed["Pip"]._replace(gear=unarmed["Pip"].gear[:2])))
    assert [Forecast(table.fight).run(10).victory for table in (armed, unarmed)] == [1, 0]


@pytest.mark.parametrize("flees", [False, True])
@pytest.mark.parametrize("game", GAMES)
def test_a_javelin_is_thrown_once_and_comes_back_unless_the_party_flees(game, flees):
    hero = PIP[game].partition(";")[0] + "; javelin, dagger"
    table = Sitting(game, f"{hero}\n{POST[game]}")
    table.dice.showing = {"shot": 9, "combat roll": 7, "attack roll": 15}
    assert table.play_rounds(3).said.count("Pip throws the javelin.") == 1
    if flees:
        table.do(edits.set_presence(table.ids("Pip"), "fled"))
    gear = table.do(lifecycle.end()).party["Pip"].gear
    assert [(i.row.name, i.state) for i in gear] == [("javelin", "ready"), ("dagger", "ready")][
        flees:
    ]


def test_counted_darts_run_out_and_all_come_back():
    table = Sitting("sw", f"Pip (MU3): HP 90; 4 darts, staff\n{POST['sw']}")
    table.dice.showing = {"attack roll": 15}
    used = [e.thing for e in table.play_rounds(3).events("attack") if e.names[0] == "Pip"]
    assert used == ["dart"] * 4 + ["staff"]
    assert table.do(lifecycle.end()).party["Pip"].gear[0].quantity == 4


def test_nobody_throws_a_second_dagger_unasked():
    table = Sitting("sw", f"Pip (Thf5): HP 90; 2 daggers\n{POST['sw']}")
    table.dice.showing = {"attack roll": 15}
    table.do(edits.choose(table["Pip"].id, "throw")).play_rounds(2)
    assert [item.state for item in table["Pip"].gear] == ["thrown", "ready"]


def found(table, text):
    """Give Pip what a treasure's text is read as."""
    game = table.fight.game
    for item in treasure.read(text, game, game.rules).items:
        table.do(edits.move(goods.Move(goods.SHOP, table["Pip"].id, item=item)))
    return table


@pytest.mark.parametrize("game", GAMES)
def test_special_arrows_that_are_found_leave_plain_ones_uncounted(game):
    kind = {"sw": "+1", "aff": "enchanted"}[game]
    table = found(archer(game, "rope"), f"2 {kind} arrows").play_rounds(3)
    assert (quivers(table), offered(table)) == ([2], None)
    table.do(edits.choose(table["Pip"].id, f"ammunition-{table['Pip'].gear[-1].id}"))
    table.play_rounds(3)
    assert (quivers(table), offered(table)) == ([0], None)
    assert table.stored().state == table.fight


def test_found_silver_arrows_are_shot_at_what_needs_them():
    table = found(archer("sw", "rope", WEREWOLF), "3 silver-tipped arrows").play_rounds()
    assert quivers(table) == [1]
    assert table["Post"].health < 500


@pytest.mark.parametrize("find", ["+1 arrow", "a silver arrow", "arrows", "black arrow"])
def test_a_find_with_no_number_is_no_endless_supply(find):
    assert sum(quivers(found(archer("sw", "3 arrows"), find))) == 4


def test_one_special_arrow_in_a_line_is_one():
    assert quivers(archer("sw", "arrows, +1 arrow, silver arrows")) == [None, 1, None]


def test_silver_sling_stones_are_counted_and_plain_ones_are_free():
    line = "Pip (Thf5): HP 140; sling, 1 sling stone, 2 silver sling stones"
    for foe, left in ((POST, [1, 2]), (WEREWOLF, [1, 0])):
        table = Sitting("sw", f"{line}\n{foe['sw']}").play_rounds(3)
        assert quivers(table) == left


def test_a_scroll_of_lightning_bolt_is_not_shot_from_a_crossbow():
    table = Sitting("sw", f"Pip (Thf5): HP 140; light crossbow, 1 bolt\n{POST['sw']}")
    found(table, "2 scrolls of lightning bolt").play_rounds(3)
    assert [item.quantity for item in table["Pip"].gear] == [None, 0, 2]


@pytest.mark.parametrize(("gear", "find"), [("3 darts", ""), ("rope", "3 darts")])
def test_a_few_darts_are_still_counted(gear, find):
    table = found(Sitting("sw", f"Pip (Thf5): HP 140; {gear}\n{POST['sw']}"), find)
    assert [item.quantity for item in table["Pip"].gear if item.row.name == "dart"] == [3]


def test_counted_javelins_stay_in_the_room_when_the_party_flees():
    table = Sitting("sw", f"Pip (Thf5): HP 140; 4 +1 javelins\n{POST['sw']}").play_rounds(2)
    table.do(edits.overrule(table["Pip"]._replace(presence="fled")), lifecycle.end())
    assert [item.quantity for item in table.fight.spoils.loot.items] == [2]


def test_the_javelins_that_a_foe_threw_are_loot():
    table = Sitting("aff", f"{PIP['aff'].format('rope')}\nOrc: SKILL 1 STAMINA 99; 4 javelins")
    table.play_rounds(2).harm("Orc", 99).do(lifecycle.end())
    assert sum(map(goods.how_many, table.fight.spoils.loot.items)) == 4


def test_a_failed_gear_save_damages_one_of_a_stack_and_fix_mends_it():
    table = Sitting("sw", f"Pip (Thf5): HP 140; 5 clubs\n{POST['sw']}")
    pip = table["Pip"].id
    table.dice.showing = {f"{pip}/attack roll": 1, "gear save": 1, "attack roll": 2}
    table.play_rounds()
    assert [(item.quantity, item.wear) for item in table["Pip"].gear] == [(4, 0), (1, 1)]
    table.correct(pip, "attack roll", 5)
    assert [(item.quantity, item.wear) for item in table["Pip"].gear] == [(5, 0)]


@pytest.mark.parametrize(
    ("game", "line", "throws"),
    [
        ("sw", "HD 1; HP 99; AC 7[12]; Atk javelin (1d6); 3 javelins", 3),
        ("sw", "HD 1; HP 99; AC 7[12]; Atk javelin (1d6); Equipment: 5 javelins", 5),
        ("sw", "HD 1; HP 99; AC 7[12]; Atk javelin (1d6)", 8),
        ("aff", "SKILL 5 STAMINA 99; 3 javelins", 3),
    ],
)
def test_a_foe_throws_only_the_javelins_that_it_is_said_to_have(game, line, throws):
    table = archer(game, "50 arrows", {game: f"Post: {line}"})
    reader = table.fight.game.statblocks()
    [again] = reader.read(reader.write(table["Post"]))
    assert again.combatant.gear == table["Post"].gear
    table.dice.showing |= {"damage": 1, "shot": 7}
    table.play_rounds(8)
    kind = "attack" if game == "sw" else "item"
    thrown = [e for e in table.events(kind) if e.names[0] == "Post" and e.thing != "fist"]
    assert len(thrown) == throws


def test_only_one_of_a_stack_is_knocked_from_the_hand():
    table = Sitting("sw", f"Mira (MU9): HP 20; Spells: fear\n{THROWER}")
    table.dice.showing = {"save": 1, "grip": 1}
    table.do(power_actions.use_now(table["Mira"].id, "Fear", table["Gob"].id)).play_rounds()
    assert [(i.quantity, i.state) for i in table["Gob"].gear] == [(4, "ready"), (1, "dropped")]


@pytest.mark.parametrize(("row", "state"), [(6, "dropped"), (9, "lost")])
def test_a_fumble_costs_only_one_of_a_stack(row, state):
    cass = Sitting("aff", "Cass: SKILL 7 STAMINA 9 LUCK 9; 5 throwing daggers")["Cass"]
    after = fumbles.set_back(cass, FUMBLES[row], cass.gear[0], 1)
    assert [(i.quantity, i.state) for i in after.gear] == [(4, "ready"), (1, state)]
    assert [effect.source for effect in after.effects] == ["2"] * (state == "dropped")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("quantity", [None, 1])
@pytest.mark.parametrize(
    ("name", "hits", "back"),
    [
        ("javelin of lightning", True, 0),
        ("javelin of lightning", False, 1),
        ("dart of slaying", True, 0),
        ("javelin of the hill folk", True, 1),
    ],
)
def test_a_javelin_or_dart_with_a_power_in_its_name_is_used_up_by_a_hit(
    game, quantity, name, hits, back
):
    table = Sitting(game, f"{PIP[game].split(';')[0]}; javelin\n{POST[game]}")
    pip, [javelin] = table["Pip"].id, table["Pip"].gear
    named = javelin._replace(row=javelin.row._replace(name=name), quantity=quantity)
    table.do(edits.overrule(table["Pip"].with_item(named)))
    table.dice.showing = {f"{pip}/attack roll": 19 if hits else 2, f"{pip}/shot": 9 if hits else 3}
    table.dice.showing |= {"dodge": 5 if hits else 11, "combat roll": 7}
    table.dice.showing |= {"heroes/initiative": 6, "foes/initiative": 1}
    table.play_rounds(2).do(lifecycle.end())
    assert sum("apply its power by hand" in line for line in table.said) == 1 - back
    assert sum(goods.how_many(i) for i in table.party["Pip"].gear if i.row.name == name) == back
