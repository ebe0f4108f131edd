"""Wrapped names, named weapons, and attacks and remarks that stand outside the usual fields."""

import pytest

from fray import api, games
from fray.engine import goods
from fray.reading import treasure

NUMBERS = "HD 2; AC 7[12]; Atk bite (1d6); Save 16"
HEROES = {"sw": "Brann (Ftr3): HP 18", "aff": "Anya: SKILL 7 STAMINA 14 LUCK 9"}
SHEET = "Name,Orc,Ogre\nHD,1,4\nAC,6[13],5[14]\nAttacks,spear (1d6),club (1d8)\n{}\nSave,17,13"


def one(text):
    (block,) = api.read("sw", text)
    return block


def reminders(block):
    return [each["text"] for each in block["specials"] if each["kind"] == "reminder"]


def blows(block):
    return [(each["count"], each["name"], each["damage"]) for each in block["attacks"]]


def stacks(game, items):
    return [(games.game(game).item_name(i), i.row.kind, goods.how_many(i)) for i in items]


def carried(game, gear):
    (reading,) = games.game(game).statblocks().read(f"{HEROES[game]}; {gear}")
    return reading


@pytest.mark.parametrize(
    ("text", "name", "count", "warns"),
    [
        (f"Giant Cave\nSpider: {NUMBERS}", "Giant Cave Spider", 1, True),
        ("Giant Cave\nSpider\n" + NUMBERS.replace("; ", "\n"), "Giant Cave Spider", 1, True),
        (f"Dire\nWolves (3): {NUMBERS}", "Dire Wolf", 3, True),
        (f"In the hall lurks a Giant Cave\nSpider ({NUMBERS}).", "Giant Cave Spider", 1, True),
        (f"Up here are three cave\nspiders ({NUMBERS}).", "cave spider", 3, True),
        (f"Ancient Tomb\nGuardian: {NUMBERS}", "Guardian", 1, True),
        (f"The Black\nKnight: {NUMBERS}", "Knight", 1, True),
        (f"The room holds a broken table\nOrc ({NUMBERS}).", "Orc", 1, False),
        (f"# Giant Cave\nSpider: {NUMBERS}", "Spider", 1, False),
        (f"Giant Cave\n----------\nSpider: {NUMBERS}", "Spider", 1, False),
        (f"Giant Cave\n\nSpider: {NUMBERS}", "Spider", 1, False),
        (f"Giant Cave\n3 Spiders: {NUMBERS}", "Spider", 3, False),
        (f"The Old Cave\nSpider: {NUMBERS}", "Spider", 1, False),
        (f"Guard Room\nSpider: {NUMBERS}", "Spider", 1, False),
    ],
)
def test_a_wrapped_name_is_joined_and_a_heading_is_not(text, name, count, warns):
    block = one(text)
    assert (block["name"], block["count"], bool(block["warnings"])) == (name, count, warns)


@pytest.mark.parametrize(
    "attack",
    ["sonic pulse (2d6)", "blast of sand (2d6)", "spore burst (1d8)", "flare (2d6, save for half)"],
)
def test_an_attack_that_fills_the_air_is_no_blow(attack):
    block = one(f"Bat: HD 2; AC 7[12]; Atk bite (1d4), {attack}")
    assert blows(block) == [(1, "bite", "1d4")]
    assert len(block["specials"]) == 1
    assert f"Took “{attack}” as a special, with no roll to hit." in block["warnings"]


def test_a_blast_that_is_the_only_attack_stays_a_blow_and_says_so():
    block = one("Bat: HD 2; AC 7[12]; Atk sonic pulse (2d6)")
    assert blows(block) == blows(one(block["line"])) == [(1, "sonic pulse", "2d6")]
    assert block["warnings"] == ["Took “sonic pulse (2d6)” as a blow, with a roll to hit."]


@pytest.mark.parametrize(
    ("attack", "blow"),
    [
        ('"sonic pulse" (2d6)', (1, "sonic pulse", "2d6")),
        ("2 blasts (1d6)", (2, "blast", "1d6")),
        ("wind blast (1d6, range 15 ft)", (1, "wind blast", "1d6")),
        ("fire blast (1d6, +2 to hit)", (1, "fire blast", "1d6")),
    ],
)
def test_a_blast_that_is_aimed_or_in_quotes_is_a_blow(attack, blow):
    block = one(f"Bat: HD 2; AC 7[12]; Atk {attack}")
    assert blows(block) == blows(one(block["line"])) == [blow]


@pytest.mark.parametrize("special", ["", "; Special: poison (+2 save)"])
@pytest.mark.parametrize(
    "sentence",
    [
        "It also lashes with its tail for 1d8 damage.",
        "It can trample for 2-12 points of damage.",
        "It breathes fire for 3d6 damage.",
        "Its victims are immune to fire.",
    ],
)
def test_a_rule_that_only_the_description_has_is_shown_in_the_fight(sentence, special):
    block = one(f"Newt: {NUMBERS}{special}\n{sentence}")
    shown = [each["text"] for each in block["specials"] if each["kind"] in {"reminder", "question"}]
    assert blows(block) == [(1, "bite", "1d6")]
    assert any(sentence in text for text in shown)


@pytest.mark.parametrize(
    "prose", ["It sleeps for 1d6 days.", "The pit is deep. Whoever falls in takes 2d6 damage."]
)
def test_dice_that_are_no_attack_of_its_own_stay_in_the_notes(prose):
    block = one(f"Newt: {NUMBERS}\n{prose}")
    assert (block["specials"], block["notes"]) == ([], prose)


def test_a_bonus_to_hit_keeps_its_sign():
    assert reminders(one("Newt: HD 2; AC 7[12]; Atk bite (1d6, +2 to hit)")) == ["bite: +2 to hit"]


def test_blows_joined_by_a_plus_each_get_their_damage():
    block = one("Newt\nHD 2\nAC 7[12]\nAttacks: 2 claws + tail\nDamage: 1d3/1d3/1d8+1")
    assert blows(block) == [(2, "claw", "1d3"), (1, "tail", "1d8+1")]


def test_a_plural_with_bare_dice_is_an_attack_if_it_is_a_weapon_or_a_limb():
    block = one("Newt: HD 2; AC 7[12]; Atk dagger 1d4; claws 1d2; darts 1d3")
    assert "Atk dagger (1d4), claws (1d2) or darts (1d3);" in block["line"]


def test_a_hug_after_a_plus_keeps_its_own_bonus():
    block = one("Newt\nHD 2\nAC 7[12]\nAttacks: 1 bite + hug\nDamage: 1d6+1 + 2d6+2")
    assert blows(block) == [(1, "bite", "1d6+1")]
    assert ["2d6+2" in each["text"] for each in block["specials"]] == [True]


@pytest.mark.parametrize(
    "more", ["heals 1d6", "explodes 2d6 damage", "Equipment: wand of fire (6d6 damage)"]
)
def test_other_dice_after_the_attacks_are_shown_and_are_no_blow(more):
    block = one(f"Newt: HD 2; AC 7[12]; Atk bite (1d6); {more}; Save 16")
    assert "Atk bite (1d6); Save 16" in block["line"]
    assert more.removeprefix("Equipment: ") in block["warnings"][0]


@pytest.mark.parametrize("game", HEROES)
@pytest.mark.parametrize(("gear", "count"), [("javelin", 1), ("3 javelins", 3), ("5 javelins", 5)])
def test_a_line_and_a_treasure_have_javelins_of_lightning(game, gear, count):
    text, rules = f"{gear} of lightning", games.game(game)
    reading = carried(game, text)
    assert not reading.warnings
    for items in (reading.combatant.gear, treasure.read(text, rules, rules.rules).items):
        assert {each[:2] for each in stacks(game, items)} == {("javelin of lightning", "weapon")}
        assert sum(map(goods.how_many, items)) == count
        assert all(map(goods.is_named, items))


@pytest.mark.parametrize(
    ("game", "gear", "expected"),
    [
        ("sw", "mace of Woe +2", [("+2 mace of Woe", "weapon", 1)]),
        ("sw", "2 darts of sleep", [("dart of sleep", "weapon", 2)]),
        ("sw", "2 rusty axes", [("battle axe", "weapon", 1)] * 2),
        ("sw", "Equipment: oil of slipperiness", [("oil of slipperiness", "goods", 1)]),
        ("aff", "enchanted sword of fire", [("enchanted sword of fire", "weapon", 1)]),
    ],
)
def test_a_weapon_that_is_in_no_table_keeps_its_title_and_its_number(game, gear, expected):
    combatant, blocks = carried(game, gear).combatant, games.game(game).statblocks()
    assert stacks(game, combatant.gear) == expected
    (again,) = blocks.read(blocks.write(combatant))
    assert (again.combatant.gear, again.warnings) == (combatant.gear, ())


@pytest.mark.parametrize(
    ("text", "name", "kind"),
    [
        ("+1 javelin of lightning", "+1 javelin of lightning", "weapon"),
        ("javelin of lightning +1", "+1 javelin of lightning", "weapon"),
        ("Sword of Kas (500 gp)", "sword of Kas", "weapon"),
        ("+2 shield of faith", "+2 shield of faith", "shield"),
        ("dagger of solid gold (300 gp)", "dagger of solid gold", "goods"),
        ("chain of office", "chain of office", "goods"),
        ("sword of fire and ice", "sword of fire and ice", "goods"),
    ],
)
def test_treasure_tells_named_gear_from_valuables(text, name, kind):
    game = games.game("sw")
    found = treasure.read(text, game, game.rules)
    assert stacks("sw", found.items) == [(name, kind, 1)]
    written = treasure.write(0, found.items, game, game.rules)
    assert treasure.read(written, game, game.rules) == found


def test_a_named_weapon_in_prose_is_offered_by_its_whole_name():
    game = games.game("sw")
    found = treasure.offered("A +1 javelin of lightning lies in the dust.", game, game.rules)
    assert stacks("sw", found.items) == [("+1 javelin of lightning", "weapon", 1)]


def test_a_remark_across_a_sheet_of_columns_is_kept_for_each_foe():
    found = api.read("sw", SHEET.format("Both are immune to fire,,"))
    assert list(map(reminders, found)) == [["Both are immune to fire"]] * 2


def test_one_cell_for_several_columns_gets_a_warning():
    found = api.read("sw", SHEET.format("Morale,8"))
    warning = "“Morale: 8” has one cell: took it for them all."
    assert [block["warnings"] for block in found] == [[warning]] * 2


@pytest.mark.parametrize("game", HEROES)
@pytest.mark.parametrize("pair", ["pair of daggers", "a brace of daggers"])
def test_a_pair_of_weapons_is_two(game, pair):
    (block,) = api.read(game, f"{HEROES[game]}; {pair}")
    assert (block["line"].count("dagger"), block["warnings"]) == (2, [])


def test_a_pair_of_boots_is_one_thing():
    assert one(f"{HEROES['sw']}; Equipment: pair of boots")["line"].endswith(
        "pair of boots (goods)"
    )


@pytest.mark.parametrize(
    ("printed", "blow", "kinds"),
    [("1d4 + 2 fire", "1d4", ["damage"]), ("1d6+1 + 2 cold damage", "1d6+1", ["damage"])],
)
def test_points_of_an_element_after_a_spaced_plus_are_a_rider(printed, blow, kinds):
    block = one(f"Imp: HD 2; AC 7[12]; Atk claw ({printed}); Save 16")
    assert block["attacks"][0]["damage"] == blow
    assert [special["kind"] for special in block["specials"]] == kinds


def test_a_class_with_xp_and_no_level_is_a_character_unless_it_has_a_monsters_fields():
    assert one("Ilse (MU): HP 6; XP 2,500")["line"].startswith("Ilse (MU2): HP 6; XP 2500")
    assert not one("Shaman (cleric): HP 8; AC 7[12]; Atk club (1d6); XP 30")["hero"]


@pytest.mark.parametrize("more", ["AC 7[12]", "Damage 1d8", "Morale 7"])
def test_a_foe_with_a_class_in_its_name_and_a_worth_in_xp_is_no_hero(more):
    assert not one(f"Bandit (thief): HP 14; {more}; XP 60")["hero"]


@pytest.mark.parametrize("metal", ["cold iron", "cold-iron blade"])
def test_cold_iron_is_no_element(metal):
    assert blows(one(f"Imp: HD 2; AC 7[12]; Atk claw (1d8 + 1 {metal})"))[0][2] == "1d8+1"


@pytest.mark.parametrize("limb", ["pincers", "mandibles", "spikes", "rocks", "kiss", "proboscis"])
def test_a_limb_that_ends_in_s_is_no_verb(limb):
    block = one(f"Newt: HD 2; AC 7[12]; Atk bite (1d6); {limb} 1d4")
    assert f"Atk bite (1d6), {limb} (1d4);" in block["line"]


@pytest.mark.parametrize(
    ("attacks", "damage", "dice", "hugs"),
    [
        ("2 paws + hug", "1d4/1d4 + 2d8", ["1d4"], 1),
        ("2 claws + 1 bite + hug", "1d4/1d4/1d6 + 2d8", ["1d4", "1d6"], 1),
        ("2 claws + bite", "1d4/1d4 + 1d8", ["1d4", "1d8"], 0),
        ("2 claws + bite", "1d4/1d8 + 1d6 fire", ["1d4", "1d8"], 0),
        ("claw + bite", "1d4/1d8+1d6", ["1d4", "1d8+1d6"], 0),
    ],
)
def test_the_last_attack_has_the_dice_after_a_plus_if_it_has_no_others(attacks, damage, dice, hugs):
    block = one(f"Bear\nHD 4\nAC 7[12]\nAttacks: {attacks}\nDamage: {damage}")
    assert [blow[2] for blow in blows(block)] == dice
    assert block["line"].count("2d8, if both") == hugs
