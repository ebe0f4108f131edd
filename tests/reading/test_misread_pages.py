"""Fields and players' sheets that are easily misread, each with what it should come to."""

import pytest

from fray import api

HOUND = "Hound: HD 5; AC 5[14]; Atk"
CRAB = "Crab\nHD: 3\nAC: 6[13]\nAttacks:"
CHIEF = "Every band is led by a chief of 3 Hit Dice (145 XP) whose mail gives Armor Class 4 [15]."


def one(game, text):
    (block,) = api.read(game, text)
    return block


def blows(block):
    return [(each["name"], each["count"], each["damage"]) for each in block["attacks"]]


@pytest.mark.parametrize(
    ("text", "attacks"),
    [
        (
            "Boa\nHD: 3\nAC: 6[13]\nAttacks: 2 (Bite/Coils)\nDamage: 1d4/2d6",
            [("bite", 1, "1d4"), ("coils", 1, "2d6")],
        ),
        (
            (
                "Were\nHD: 3\nAC: 6[13]\nAttacks: 1 bite (or 1 weapon, in its other shape)\n"
                "Damage: 2d4 bite, 1d6 or by weapon"
            ),
            [("bite", 1, "2d4")],
        ),
        ("Slate Golem AC3, HD4, hp 21, at1, D2-8", [("attack", 1, "2d4")]),
        (f"{HOUND} 1 sting or 1 bite (1d4 or 1d8)", [("sting", 1, "1d4")]),
        (f"{HOUND} touch (1d4 Con damage)", [("touch", 1, "0")]),
        (f"{HOUND} 1pt", [("attack", 1, "1")]),
        (f"{CRAB} 1 (pincer or sting)\nDamage: 1d8 or 1d4", [("pincer", 1, "1d8")]),
        (f"{CRAB} 2\nDamage: pincer (1d8)", [("pincer", 2, "1d8")]),
        (
            f"{CRAB} 3\nDamage: 2 pincers (1d8), bite (1d4)",
            [("pincer", 2, "1d8"), ("bite", 1, "1d4")],
        ),
        (f"{HOUND} 2 claws, 1d3 each, bite, 1d6", [("claw", 2, "1d3"), ("bite", 1, "1d6")]),
        (f"{CRAB} 2, special\nDamage: 1d6", [("attack", 2, "1d6"), ("special", 1, "0")]),
        (
            f"{CRAB} 2 (claws) or 1 (bite)\nDamage: 1d8 claw, 1d8 claw or 1d10 bite + blood drain",
            [("claw", 2, "1d8")],
        ),
        (
            f"{HOUND} [2 × claw (1d6), 1 × bite (2d6)] or 1 × tail (1d6)",
            [("claw", 2, "1d6"), ("bite", 1, "2d6")],
        ),
        (f"{HOUND} 2x1d8(or by weapon)", [("attack", 2, "1d8")]),
        ("Eel\nAC: 6[13]\nHD: 3\nAT: 1 bite (1d6)", [("bite", 1, "1d6")]),
        ("Seer\nAC 8, HD 3, #AT 1 [staff or dart], DG 1d10", [("staff", 1, "1d10")]),
        (f"{HOUND} 1 claw x2 (1d4)", [("claw", 2, "1d4")]),
        (
            "Beast HD 6, AC 5[14], horn (2d4)/trample (2d8)",
            [("horn", 1, "2d4"), ("trample", 1, "2d8")],
        ),
        (f"{HOUND} bite (1d6 + 1d6/round)", [("bite", 1, "1d6")]),
        (
            f"{HOUND} +2 flail of woe (Nightbell) (1d8 + fear)",
            [("flail of woe nightbell", 1, "1d8+2")],
        ),
    ],
)
def test_attacks_have_their_printed_damage(text, attacks):
    assert blows(one("sw", text)) == attacks


def test_a_label_that_comes_twice_loses_nothing_after_it():
    block = one(
        "sw",
        "Imp\nHit Dice: 4\nArmor Class: 5[14]\nSaving Throw: 14\nSaving Throw: 15\n"
        "Special: immune to fire\nChallenge Level/XP: 4/120",
    )
    assert (block["save"], block["specials"][0]["kind"]) == (14, "immune")
    assert "CL/XP 4/120" in block["line"]
    assert "15" in block["notes"]


@pytest.mark.parametrize(
    ("above", "name"),
    [
        ("Imp\n% in Lair: 20", "Imp"),
        ("Beetle: Giant Fire", "Beetle, Giant Fire"),
        ("Imp\nIt lurks in wells. It is\nseldom seen by day.", "Imp"),
    ],
)
def test_the_name_is_found_above_other_lines(above, name):
    assert one("sw", f"{above}\nHit Dice: 2\nArmor Class: 5[14]")["name"] == name


def test_a_range_of_challenge_levels_keeps_its_xp():
    assert "CL/XP 3/60" in one("sw", f"{HOUND} bite (1d4); CL/XP 3-4/60")["line"]


def test_labels_in_capitals_need_no_colon():
    block = one(
        "sw",
        "RAIDER\nFREQUENCY Rare\nNO. ENCOUNTERED 2d4\nSIZE Medium\nALIGNMENT Neutral\nMOVE 90ft\n"
        "ARMOUR CLASS 6 [13]\nHIT DICE 6\nMELEE ATTACKS By weapon\nEXPERIENCE 160 +4/hp",
    )
    assert (block["name"], blows(block)) == ("RAIDER", [("weapon", 1, "1d6")])
    assert "XP 160;" in block["line"]
    assert "XP is given as “160 +4/hp”: took 160." in block["warnings"]


@pytest.mark.parametrize(
    ("line", "key", "value"),
    [
        ("To Hit AC 0: 13 (+6)", "attack_bonus", 6),
        ("THAC0 By HD (17 [+2] to 13 [+6])", "attack_bonus", 3),
        ("SV 3 magic-user", "save", 14),
    ],
)
def test_another_games_way_of_giving_a_number(line, key, value):
    block = one("sw", f"Husk\nArmor Class 7 [12]\nHit Dice 3\n{line}\nAttacks bite (1d6)\nMove 9")
    assert (block[key], blows(block)) == (value, [("bite", 1, "1d6")])


@pytest.mark.parametrize(("printed", "is_rated"), [(12, True), (13, False), (75, False)])
def test_only_a_morale_for_2d6_is_a_rating(printed, is_rated):
    block = one("sw", f"{HOUND} bite (1d6); Morale {printed}")
    assert ("Morale" in block["line"].partition("Notes")[0]) == is_rated
    assert bool(block["warnings"]) != is_rated


@pytest.mark.parametrize(("claws", "warned"), [("2 claws", False), ("claw", True)])
def test_a_count_that_the_listed_attacks_do_not_come_to_has_a_warning(claws, warned):
    block = one("sw", f"{CRAB} 3\nDamage: {claws} (1d4), bite (1d8)")
    warning = "The number of attacks is given as “3”: took the 2 listed with the damage."
    assert block["warnings"] == [warning] * warned


def test_dice_are_no_armour_class():
    assert one("sw", "Grub\nHD 8 AC chain Bite 2d6 + grab")["ac"] == 10


def test_a_titled_sentence_after_the_weapons_is_no_gear():
    told = "Hardy: Unharmed by fire, cold, and electricity."
    block = one("sw", f"{CRAB} pincer (1d8)\nWeapons: dagger\n{told}")
    assert "goods" not in block["line"]
    assert told in block["notes"]


@pytest.mark.parametrize(
    ("more", "special"),
    [
        (", as well as poison", {"kind": "immune", "text": "immune to poison"}),
        (" and tickling", {"kind": "reminder", "text": "It is immune to cold and tickling."}),
    ],
)
def test_the_rest_of_a_list_of_immunities_runs_or_is_a_reminder(more, special):
    block = one("sw", f"{HOUND} bite (1d6)\nIt is immune to cold{more}.")
    assert block["specials"] == [{"kind": "immune", "text": "immune to cold"}, special]


def test_a_label_may_have_a_remark():
    assert "HD 8;" in one("sw", "Imp\nHit Dice (average hp): 8\nArmor Class: 5[14]")["line"]


def test_numbers_in_a_sentence_are_no_block():
    assert CHIEF in one("sw", f"{HOUND} bite (1d6)\n\n{CHIEF}")["notes"]


@pytest.mark.parametrize(
    ("field", "armour"),
    [("Armour 2", [2] * 7), ("Armor: Light Monster Armor (a thick pelt)", [0, 0, 0, 1, 1, 1, 2])],
)
def test_a_monsters_armour(field, armour):
    assert one("aff", f"Yak\nSkill 7\nStamina 12\n{field}")["armour"] == armour


def test_fields_after_blank_lines():
    block = one("aff", "Yak\nSkill 7\nStamina 9\n\nInitiative 2\n\nDamage as spear.")
    assert "spear" in block["line"].partition("Notes")[0]
    assert "Initiative 2" in block["line"]


def test_a_line_break_in_a_tables_header():
    assert "HD 4;" in one("sw", 'Name,"Hit\nDice",AC\nImp,4,5[14]')["line"]


def test_a_half_that_a_spreadsheet_made_a_date():
    block = one("sw", "Name,HD,AC,Atk\nRat,02-Jan,7[12],bite (1d3)")
    assert "HD 1d4 hp" in block["line"]
    assert "a spreadsheet has turned it into a date" in block["warnings"][0]


FIGHTER = "Name: Ulf\nClass: Fighter\nLevel: 1\nHP: 8"
SHEETS = {
    "Name: Ulf\nClass: Cleric\nLevel: 2\nHP: 9\nPoison: 11\nWands: 12\nBreath: 16": (
        "Ulf (Clr2): HP 9"
    ),
    "Name: Ulf\nClass: Magic-User\nLevel: 1\nHP: 3\nSaving Throw: +2 against spells": (
        "Ulf (MU1): HP 3"
    ),
    f"{FIGHTER}\nDEX: 15 (quick, AC [+1])\n\nAC: 16": "Ulf (Ftr1): HP 8; AC 3[16]; Dex 15",
    "Name: Ulf\nClass: Fighter\nHP: 8\nXP: 5,200 (4th level)": "Ulf (Ftr4): HP 8; XP 5200",
    f"{FIGHTER}\nXP: 2,000+350\nGold: 20 + 75 gp": "Ulf (Ftr1): HP 8; XP 2350; 95 gp",
    f"{FIGHTER}\nSTR: 17 +2\nDEX: 15 +1\nCHR: 7": "Ulf (Ftr1): HP 8; Str 17, Dex 15, Cha 7",
    "Corm Hallow....AC 14....HP 16\n3rd level dwarf Fighter (Lawful)\nMelee weapon: Spear [1d6]": (
        "Corm Hallow (Ftr3): HP 16; AC 5[14]; race dwarf; spear"
    ),
    "Odo\n\n3d6=12, 3d6=9\nHuman Fighter Level: 2\nHP: 7 (1d8-1)\n\nCurrent gold: 36gp 8sp": (
        "Odo (Ftr2): HP 7; 36.8 gp"
    ),
    "Isa     Neutral Human Druid 1\n\nDX 11\n\nWS 15\n\n5 Hit Points   Save 15": (
        "Isa (Drd1): HP 5; Dex 11, Wis 15"
    ),
    ".~-= Bor =-~.\n\nClass : Fighter\nLevel : 2\nHit Points : 14\nBase Hit Bonus : +3": (
        "Bor (Ftr2): HP 14; Attack bonus +3"
    ),
    f"{FIGHTER}\nEquipment:\n* Mace; to-hit: 1d20+2, damage: 1d6\n* Shield; AC [+1]\n\nAC: 15": (
        "Ulf (Ftr1): HP 8; AC 4[15]; mace, shield"
    ),
    "Ulf, Lawful Dwarf Fighter 2, Str 16, hp 12, chain, +1 buckler, mace": (
        "Ulf (Ftr2): HP 12; Str 16; race dwarf; chain, +1 shield, mace"
    ),
    "Ulf (Ftr2): S 16 I 9 W 8 D 12 C 14 X 7; HP 12; mace": (
        "Ulf (Ftr2): HP 12; Str 16, Dex 12, Con 14, Int 9, Wis 8, Cha 7; mace"
    ),
    "Yarrow (Ftr3): HP 20; long bow, 12 arrows +1": "Yarrow (Ftr3): HP 20; long bow, 12 +1 arrows",
}
AFF_SHEETS = {
    "Dorrel Finch / Dwarf / A Tinker\nSkill 7 Stamina 14 Luck 9\nMace": (
        "Dorrel Finch: SKILL 7 STAMINA 14 LUCK 9; mace"
    ),
    "Orm\nSkill 5 Stamina 12 Luck 9\nSpells: Ward, Glimmer\n9 gp\nStaff": (
        'Orm: SKILL 5 STAMINA 12 LUCK 9; quarterstaff, 9 gp; Spells: "Ward", "Glimmer"'
    ),
}


@pytest.mark.parametrize(
    ("game", "text", "line"),
    [*(("sw", *pair) for pair in SHEETS.items()), *(("aff", *pair) for pair in AFF_SHEETS.items())],
)
def test_a_players_sheet_is_a_hero(game, text, line):
    block = one(game, text)
    assert (block["line"].partition("; Notes: ")[0], block["hero"]) == (line, True)


def test_a_beast_with_no_weapon_has_the_starters_of_its_name():
    wolf = one("aff", "Wolf: SKILL 7 STAMINA 6")
    assert wolf["line"] == "Wolf: SKILL 7 STAMINA 6; small bite"
    assert wolf["warnings"] == [
        "No weapon is named: gave it a small bite, as the starter Wolf has."
    ]


@pytest.mark.parametrize(
    "odds",
    [
        "surprise in\nmud on 1-5 on 1d6",
        "surprises on 1-3",
        "surprise (1-4 on 1d6)",
        "hides 4 in 1d6",
    ],
)
def test_odds_among_the_attacks_are_no_blow(odds):
    block = one("sw", f"{CRAB} pincer (1d4), {odds}\nSaving Throw: 14")
    assert blows(block) == [("pincer", 1, "1d4")]
    assert len(block["specials"]) == 1


def test_a_surprise_attack_with_damage_is_a_blow():
    assert blows(one("sw", f"{HOUND} surprise bite (2d6)")) == [("surprise bite", 1, "2d6")]


@pytest.mark.parametrize(
    "end", ["\n▶ Gulp: It gulps a foe; save versus death to get out.", "; Special: gulps"]
)
def test_xp_after_an_alignment_is_read_although_a_semicolon_follows(end):
    line = "AC 0 [19], HD 9, Att 1 × bite (2d8), ML 9, AL Neutral, XP 1600, NA 0 (1), TT None"
    assert "; XP 1600" in one("sw", f"Pike\n{line}{end}")["line"].partition("Notes")[0]


@pytest.mark.parametrize(
    "listed", ["2 HD 75, 3 HD 145", "\n3 HD 145, 4 HD 240\n5 HD 360", "75 (2 HD), 145 (3 HD)"]
)
def test_xp_listed_by_hit_dice_is_the_entry_for_its_own(listed):
    block = one("sw", f"{CRAB} pincer (1d4)\nXP: {listed}")
    assert "; XP 145;" in block["line"]
    assert block["warnings"][0].endswith("took 145.")
