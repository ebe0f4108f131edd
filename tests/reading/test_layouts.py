"""Finding blocks, however the page lays them out."""

import textwrap
from itertools import islice

import pytest

from fray.games.sw.reading import read
from fray.reading.pages import blocks

IMP = (
    "Mud Imp: HD 2; AC 6[13]; Atk 2 claws (1d3), tail lash (1d6-1); Move 9; Save 16; "
    "CL/XP 3/60; Special: flings filth"
)
EEL = "Eel, Fen: HD 1+1; AC -1[20]; Atk bite (1d4); Move 6; Save 17; CL/XP 1/15; Special: None."
BOTH = f"{IMP}\n{EEL}\n"
PROSE = "They attack at dusk. Nobody who has met one in the fens cares to talk about it."
LONG_LABELS = {"HD": "Hit Dice:", "AC": "Armor Class:", "Atk": "Attacks:", "Save": "Saving Throw:"}


def field_a_line(text):
    for short, long in LONG_LABELS.items():
        text = text.replace(f" {short} ", f" {long} ")
    return text.replace(": Hit", "\nHit").replace("; ", "\n")


def wrapped(text, width):
    return "\n".join(textwrap.fill(line, width) for line in text.splitlines())


def combatants(text):
    """Each block without its description, and its warnings."""
    return [(reading.in_its_room().combatant, reading.warnings) for reading in read(text)]


LAYOUTS = {
    "CRLF and a mark": "\ufeff" + BOTH.replace("\n", "\r\n"),
    "PDF characters": BOTH.replace(" ", "\u00a0").replace("fl", "ﬂ").replace("-1", "–1"),
    "title and prose": f"Fen Beasts\n\n{PROSE}\n{IMP}\n\n{PROSE}\n\n{EEL} \n{PROSE}",
    "commas": BOTH.replace(";", ","),
    "quoted cells": "".join(f'"{line}"\n'.replace(";", '";"') for line in (IMP, EEL)),
    "one line": f"{IMP}; {EEL}",
    "Markdown list": "".join(f"- **{line.replace(':', ':**', 1)}\n" for line in (IMP, EEL)),
    "field a line": field_a_line(BOTH),
    "double spaced": field_a_line(BOTH).replace("\n", "\n\n"),
    "ruled names": field_a_line(BOTH).replace("\nHit", "\n------\nHit"),
    "broken labels": field_a_line(BOTH).replace("Saving ", "Saving\n").replace("Hit ", "Hit\n"),
    "entries with prose": f"{field_a_line(IMP)}\n\n{PROSE}\n{field_a_line(EEL)}\n\n{PROSE}",
    "Markdown table": (
        "| Name | HD | AC | Attacks | Move | Save | CL/XP | Special |\n|---|---|\n"
        "|Mud Imp|2|6[13]|2 claws (1d3), tail lash (1d6-1)|9|16|3/60|flings filth|\n"
        "| Eel, Fen | 1+1 | -1[20] | bite (1d4) | 6 | 17 | 1/15 | |"
    ),
    "CSV": (
        "Monster,HD,AC,Atk,Move,Save,CL/XP,Special\n"
        'Mud Imp,2,6[13],"2 claws (1d3), tail lash (1d6-1)",9,16,3/60,flings filth\n'
        '"Eel, Fen",1+1,-1[20],bite (1d4),6,17,1/15,'
    ),
    **{f"wrapped at {width}": wrapped(BOTH, width) for width in range(20, 90, 3)},
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_layout_changes_nothing(layout):
    clean = combatants(BOTH)
    assert [(imp.name, warnings) for imp, warnings in clean] == [("Mud Imp", ()), ("Eel, Fen", ())]
    assert combatants(LAYOUTS[layout]) == clean


@pytest.mark.parametrize("change", [str.lower, str.upper])
@pytest.mark.parametrize("text", [BOTH, field_a_line(BOTH)])
def test_any_letter_case(change, text):
    def numbers(source):
        return [(combatant.stats, combatant.gear) for combatant, _ in combatants(source)]

    assert numbers(change(text)) == numbers(text)


def test_blocks_inside_a_wrapped_sentence():
    page = wrapped(
        "The cellar is damp. Behind the casks are 4 rats (HD 1; AC 7[12]; Atk bite (1d3); "
        "Save 17) and a toad (HD 3; AC 6[13]; Atk tongue (1d8); Save 14). They are hungry.",
        60,
    )
    rat, toad = read(page)
    assert (rat.combatant.name, rat.number, rat.combatant.stats.save) == ("rat", 4, 17)
    assert (toad.combatant.name, toad.combatant.stats.save, toad.combatant.notes) == (
        "toad",
        14,
        "They are hungry.",
    )
    assert rat.warnings == toad.warnings == ()


def test_a_name_above_the_prose_is_taken_with_a_warning():
    (reading,) = read(field_a_line(IMP).replace("\n", f"\n{PROSE}\n", 1))
    assert reading.warnings == ("Took the name from an earlier heading, “Mud Imp”.",)


def test_prose_alone_has_no_blocks():
    assert combatants(f"{PROSE}\nMove 3 squares.\nIts AC 4 is hard to beat.\nSpecial: none") == []


def test_each_source_reads_as_its_own_block():
    readings = list(read(LAYOUTS["entries with prose"]))
    assert [reading.source for reading in readings] == [field_a_line(IMP), field_a_line(EEL)]


@pytest.mark.parametrize(
    ("head", "name", "number"),
    [
        ("Orcs (6)", "Orc", 6),
        ("6 orcs", "orc", 6),
        ("3 WOLVES", "WOLF", 3),
        ("Harpies x2", "Harpy", 2),
        ("two Men-at-Arms", "Man-at-Arms", 2),
        ("4 Hounds of Night", "Hound of Night", 4),
        ("2 Zombies, Damp", "Zombie, Damp", 2),
        ("Hydra (6 headed)", "Hydra (6 headed)", 1),
        ("E\N{COMBINING ACUTE ACCENT}lan", "Élan", 1),
        ("Two Face", "Two Face", 1),
        ("Attack Dog (HD 2)", "Attack Dog (HD 2)", 1),
        ("Living Treasure", "Living Treasure", 1),
        ('<b>Ann & "Bo"</b>', '<b>Ann & "Bo"</b>', 1),
        ("St. Élan; the 🐉: Jr", "St. Élan; the 🐉: Jr", 1),
    ],
)
def test_names_and_numbers(head, name, number):
    (reading,) = read(f"{head}: HD 2; AC 6[13]; Atk bite (1d4); Save 16")
    assert (reading.combatant.name, reading.number, reading.warnings) == (name, number, ())


def test_the_first_blocks_come_before_the_rest_is_looked_at(monkeypatch):
    tidied = []
    tidy = blocks.tidy
    monkeypatch.setattr(blocks, "tidy", lambda line: tidied.append(line) or tidy(line))
    assert len(list(islice(read(BOTH * 1000), 3))) == 3
    assert 3 <= len(tidied) < 20


COLUMNS = [
    ["Name", "Mud Imp", '"Eel, Fen"'],
    ["HD", "2", "1+1"],
    ["AC", "6[13]", "-1[20]"],
    ["Attacks", '"2 claws (1d3), tail lash (1d6-1)"', "bite (1d4)"],
    ["Move", "9", "6"],
    ["Save", "16", "17"],
    ["CL/XP", "3/60", "1/15"],
    ["Special", "flings filth", ""],
]
SHEETS = {
    "plain": COLUMNS,
    "no title over the labels": [["", *COLUMNS[0][1:]], *COLUMNS[1:]],
    "a blank line": [*COLUMNS[:2], [" "], *COLUMNS[2:]],
    "an empty row": [*COLUMNS[:4], ["", "", ""], *COLUMNS[4:]],
    "a subheading": [*COLUMNS[:3], ["", "", ""], ["In a fight", "", ""], *COLUMNS[3:]],
    "labels last": [[*cells, label] for label, *cells in COLUMNS],
    "labels in the middle": [[first, label, second] for label, first, second in COLUMNS],
    "an empty column": [["", *row] for row in COLUMNS],
    "a header above": [["", "Values", "Values"], *COLUMNS],
    "a title above": [["Fen report", "", ""], *COLUMNS],
    "a source above": [["Source: Fen"], *COLUMNS],
}


@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize("sheet", SHEETS)
def test_a_sheet_with_a_column_for_each_foe(sheet, delimiter):
    text = "\n".join(map(delimiter.join, SHEETS[sheet]))
    assert combatants(text) == combatants(BOTH)


def test_a_column_of_remarks_is_no_foe():
    imp, eel = read("\n".join(",".join([*row, "checked"]) for row in COLUMNS))
    assert imp.warnings == ("The column “checked” has no numbers, and is left out.",)
    assert eel.combatant.name == "Eel, Fen"


def test_a_block_right_under_a_sheet_is_no_row_of_it():
    sheet = "\n".join(map(",".join, COLUMNS))
    readings = read(f"{sheet}\nThey bite, and they hold on.\nNewt: HD 2, AC 7[12], Atk bite (1d4)")
    assert [each.combatant.name for each in readings] == ["Mud Imp", "Eel, Fen", "Newt"]


def test_a_row_with_a_comma_outside_quotes_is_warned_of():
    imp, eel = read("Name,Imp,Eel\nHD,2,1\nAC,6[13],7[12]\nAtk,claw (1),bite (2), tail (3)")
    assert "has too many cells" in eel.warnings[0]
    assert [item.row.name for item in imp.combatant.gear] == ["claw"]
